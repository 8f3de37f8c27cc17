/* The methods of `runtime.shortcuts.Shortcuts`. Each gives NULL where it does not apply, or with an exception. */

static PyObject *EVENT_KEY, *ACTION_KEY, *NO_ARGUMENTS, *SINGLE_SEATS[32];

static PyObject *tuple_of(const int64_t *words, Py_ssize_t count) {
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t at = 0; tuple && at < count; at++) {
        PyObject *word = PyLong_FromLongLong(words[at]);
        if (word) PyTuple_SET_ITEM(tuple, at, word);
        else Py_CLEAR(tuple);
    }
    return tuple;
}

/* Seats */

static PyObject *seats_of(uint32_t movers) {
    if (movers && !(movers & (movers - 1))) return Py_NewRef(SINGLE_SEATS[__builtin_ctz(movers)]);
    int64_t seats[32], count = 0;
    for (; movers; movers &= movers - 1) seats[count++] = __builtin_ctz(movers);
    return tuple_of(seats, count);
}

/* The player, if they are to move, or with None the only mover. */
static bool find_actor(Link *link, PyObject *state, PyObject *player, int64_t *actor) {
    PyObject *movers = get_slot(link, TO_MOVE, state);
    bool is_found = movers && PyTuple_CheckExact(movers);
    if (is_found && player == Py_None) {
        is_found = PyTuple_GET_SIZE(movers) == 1;
        if (is_found) player = PyTuple_GET_ITEM(movers, 0);
    } else is_found = is_found && PyLong_CheckExact(player) && PySequence_Contains(movers, player) == 1;
    is_found = is_found && to_integer(player, 0, link->players - 1, actor);
    Py_XDECREF(movers);
    return is_found;
}

/* Calls into the referee */

static int64_t ask(Link *link, int call, PyObject *handle, int64_t player) {
    if (!handle || !PyBytes_CheckExact(handle)) return -1;
    return link->call(link->context, call, PyBytes_AS_STRING(handle), player, "");
}

/* The referee writes the new state straight into its handle. */
static PyObject *change(Link *link, int call, const char *state, int64_t player, const char *words, int64_t *reply) {
    PyObject *handle = PyBytes_FromStringAndSize(NULL, link->state_bytes);
    if (!handle) return NULL;
    char *own = link->context->state;
    link->context->state = PyBytes_AS_STRING(handle);
    *reply = link->call(link->context, call, state, player, words);
    link->context->state = own;
    if (*reply < 0) Py_CLEAR(handle);
    return handle;
}

static PyObject *first_step(Link *link, int call, int64_t player, const char *words) {
    int64_t reply;
    PyObject *handle = change(link, call, "", player, words, &reply);
    if (!handle) return NULL;
    return Py_BuildValue("NkN", handle, (unsigned long)(uint32_t)reply, tuple_of(link->context->words, reply >> 32));
}

/* Actions */

static PyObject *looked_up(Link *link, PyObject *key) {
    PyObject *action = key ? PyObject_GetItem(link->actions, key) : NULL;
    Py_XDECREF(key);
    return action;
}

static inline PyObject *packed_action(Link *link, int64_t key) {
    size_t row = (uint64_t)key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - RECENT_BITS);
    if (link->recent[row].key != key) {
        PyObject *action = looked_up(link, PyLong_FromLongLong(key));
        if (!action) return NULL;
        link->recent[row].key = key;
        Py_XSETREF(link->recent[row].action, action);
    }
    return Py_NewRef(link->recent[row].action);
}

static PyObject *legal(Link *link, PyObject *const *arguments) {
    int64_t actor;
    if (!find_actor(link, arguments[0], arguments[1], &actor)) return NULL;
    PyObject *handle = get_slot(link, HANDLE, arguments[0]);
    int64_t reply = ask(link, link->calls.legal, handle, actor);
    Py_XDECREF(handle);
    if (reply < 0) return NULL;
    const int64_t *words = link->context->words;
    Py_ssize_t length = reply >> 32, total = reply & 1 ? length : 0;
    for (Py_ssize_t at = total; at < length; at += words[at] < 0 ? 1 - words[at] : 1) total++;
    PyObject *actions = PyList_New(total);
    for (Py_ssize_t found = 0; actions && found < total; found++) {
        int64_t key = *words++;
        PyObject *action = key < 0 ? looked_up(link, tuple_of(words, -key)) : packed_action(link, key);
        words += key < 0 ? -key : 0;
        if (action) PyList_SET_ITEM(actions, found, action);
        else Py_CLEAR(actions);
    }
    return actions;
}

static PyObject *action(Link *link, PyObject *const *arguments) {
    PyObject *data = arguments[0], *name = PyDict_CheckExact(data) ? PyDict_GetItemWithError(data, ACTION_KEY) : NULL;
    PyObject *row = name && PyUnicode_CheckExact(name) ? PyDict_GetItemWithError(link->action_kinds, name) : NULL;
    if (!row) return NULL;
    Writer writer = {&link->buffer, link->highest_ids, false};
    const Descriptor *type = link->descriptors + PyLong_AsSsize_t(PyTuple_GET_ITEM(row, 1));
    if (PyDict_Contains(type->table, ACTION_KEY) || !write_word(&writer, PyLong_AsLongLong(PyTuple_GET_ITEM(row, 0))))
        return NULL;
    if (write_fields(&writer, data, type, 0, true) != PyDict_GET_SIZE(data) - 1) return NULL;
    return looked_up(link, tuple_of(word_at(&writer, 0), link->buffer.size / sizeof(int64_t)));
}

/* Events */

static PyObject *read_event(Link *link, Reader *in, const EventKind *kind) {
    PyObject *event = link->event_class->tp_new(link->event_class, NO_ARGUMENTS, NULL);
    bool is_read = event && PyDict_SetItem(event, EVENT_KEY, kind->name) == 0
                   && read_fields(in, kind->type, event, false) && set_slot(link, INFO, event, kind->info)
                   && set_slot(link, SEEN, event, Py_None) && set_slot(link, CODEC, event, kind->codec);
    if (!is_read) Py_CLEAR(event);
    return event;
}

static bool read_seen(Link *link, Reader *in, const EventKind *kind, PyObject *event) {
    PyObject *seen = PyList_New(link->players);
    in->masked = true;
    for (Py_ssize_t player = 0; seen && player < link->players; player++) {
        PyObject *own = *in->next++ ? read_event(link, in, kind) : Py_NewRef(Py_None);
        if (own) PyList_SET_ITEM(seen, player, own);
        else Py_CLEAR(seen);
    }
    in->masked = false;
    bool is_read = seen && set_slot(link, SEEN, event, seen);
    Py_XDECREF(seen);
    return is_read;
}

static PyObject *read_events(Link *link, Py_ssize_t length) {
    PyObject *events = PyList_New(0);
    Reader in = {link->context->words, false};
    while (events && in.next - link->context->words < length) {
        const EventKind *kind = link->events + *in.next++;
        PyObject *event = read_event(link, &in, kind);
        if (!event || (kind->is_secret && !read_seen(link, &in, kind, event)) || PyList_Append(events, event) < 0)
            Py_CLEAR(events);
        Py_XDECREF(event);
    }
    return events;
}

/* States */

/* The words of an action of this game, or of its JSON. */
static PyObject *message_of(Link *link, PyObject *given) {
    PyObject *own = Py_IS_TYPE(given, link->action_class) ? Py_NewRef(given) : action(link, &given);
    PyObject *table = own ? get_slot(link, TABLE, own) : NULL;
    PyObject *message = table == link->actions ? get_slot(link, MESSAGE, own) : NULL;
    Py_XDECREF(own), Py_XDECREF(table);
    return message;
}

static PyObject *apply(Link *link, PyObject *const *arguments) {
    PyObject *state = arguments[0], *after = NULL;
    int64_t actor, reply = 0;
    if (!find_actor(link, state, arguments[2], &actor)) return NULL;
    PyObject *message = message_of(link, arguments[1]), *before = message ? get_slot(link, HANDLE, state) : NULL;
    if (before && PyBytes_CheckExact(before)) {
        const char *words = PyBytes_AS_STRING(PyTuple_GET_ITEM(message, 1));
        after = change(link, link->calls.step, PyBytes_AS_STRING(before), actor, words, &reply);
    }
    PyObject *movers = after ? seats_of((uint32_t)reply) : NULL;
    PyObject *events = movers ? read_events(link, reply >> 32) : NULL;
    if (events && !(set_slot(link, HANDLE, state, after) && set_slot(link, TO_MOVE, state, movers)
                    && set_slot(link, IS_OVER, state, (uint32_t)reply ? Py_False : Py_True)))
        Py_CLEAR(events);
    Py_XDECREF(message), Py_XDECREF(before), Py_XDECREF(after), Py_XDECREF(movers);
    return events;
}

static PyObject *start(Link *link, PyObject *const *arguments) {
    int64_t seed;
    if (!to_integer(arguments[0], INT64_MIN, INT64_MAX, &seed)) return NULL;
    return first_step(link, link->calls.start, 0, (const char *)&seed);
}

/* Views */

static bool ask_view(Link *link, PyObject *const *arguments, Reader *in) {
    int64_t player;
    if (!to_integer(arguments[1], 0, link->players - 1, &player)) return false;
    if (ask(link, link->calls.view, arguments[0], player) < 0) return false;
    *in = (Reader){link->context->words, true};
    return true;
}

static PyObject *view(Link *link, PyObject *const *arguments) {
    Reader in;
    return ask_view(link, arguments, &in) ? read_compound(&in, link->view) : NULL;
}

static PyObject *view_text(Link *link, PyObject *const *arguments) {
    Reader in;
    if (!ask_view(link, arguments, &in) || !print_value(&link->buffer, &in, link->view)) return NULL;
    return PyUnicode_DecodeASCII(link->buffer.bytes, link->buffer.size, NULL);
}

/* It gives a memoryview, so that the words need no objects of their own. */
static PyObject *read_view(Link *link, PyObject *const *arguments) {
    Writer writer = {&link->buffer, link->highest_ids, true};
    if (!write_view(&writer, arguments[0], link->state, link->observation, link->entities, link->entity_count))
        return NULL;
    PyObject *bytes = PyBytes_FromStringAndSize(link->buffer.bytes, link->buffer.size);
    PyObject *whole = bytes ? PyMemoryView_FromObject(bytes) : NULL;
    PyObject *words = whole ? PyObject_CallMethod(whole, "cast", "s", "q") : NULL;
    Py_XDECREF(bytes), Py_XDECREF(whole);
    return words;
}

static PyObject *sample(Link *link, PyObject *const *arguments) {
    int64_t player, seed;
    if (!PyMemoryView_Check(arguments[0]) || !to_integer(arguments[1], 0, link->players - 1, &player)
        || !to_integer(arguments[2], INT64_MIN, INT64_MAX, &seed))
        return NULL;
    const Py_buffer *words = PyMemoryView_GET_BUFFER(arguments[0]);
    Writer writer = {.out = &link->buffer};
    bool is_written = (link->calls.sample_hook < 0 || write_word(&writer, link->calls.sample_hook))
                      && write_word(&writer, seed)
                      && append(&link->buffer, (const char *)words->buf + sizeof seed, words->len - sizeof seed);
    return is_written ? first_step(link, link->calls.sample, player, link->buffer.bytes) : NULL;
}
