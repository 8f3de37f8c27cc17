/* From the Python objects of JSON to words, as `Codec.parse` and `Codec.put` do.

   It takes only plain, valid values, with their keys in order. For anything else a function gives false, and
   the codec then converts the value or says what is wrong with it. */

typedef struct {
    Buffer *out;
    int64_t *highest_ids; /* For each entity type, the highest id that was met. */
    bool lenient;         /* Secret fields may be missing. */
} Writer;

static bool write_compound(Writer *w, PyObject *data, const Descriptor *type);

static inline bool write_word(Writer *w, int64_t word) {
    return append(w->out, &word, sizeof word);
}

static inline int64_t *word_at(const Writer *w, size_t offset) {
    return (int64_t *)(w->out->bytes + offset);
}

static inline bool to_integer(PyObject *data, int64_t low, int64_t high, int64_t *number) {
    int overflow;
    if (!data || !PyLong_CheckExact(data)) return false;
    *number = PyLong_AsLongLongAndOverflow(data, &overflow);
    return !overflow && low <= *number && *number <= high;
}

static inline bool write_value(Writer *w, PyObject *data, const Descriptor *type) {
    int64_t word;
    if (type->kind == OPTIONAL) {
        if (!write_word(w, data != Py_None)) return false;
        if (data == Py_None) return true;
        type = type->parts->type;
    }
    switch (type->kind) {
    case INTEGER: return to_integer(data, type->low, type->high, &word) && write_word(w, word);
    case REFERENCE:
        if (!to_integer(data, -1, type->high, &word)) return false;
        if (word > w->highest_ids[type->low]) w->highest_ids[type->low] = word;
        return write_word(w, word);
    case BOOLEAN: return PyBool_Check(data) && write_word(w, data == Py_True);
    case REAL:
        if (!PyFloat_CheckExact(data) || !isfinite(PyFloat_AS_DOUBLE(data))) return false;
        return append(w->out, &((double){PyFloat_AS_DOUBLE(data)}), sizeof(double));
    case NAME:
        if (!PyUnicode_CheckExact(data)) return false;
        return to_integer(PyDict_GetItemWithError(type->table, data), 0, INT64_MAX, &word) && write_word(w, word);
    default: return write_compound(w, data, type);
    }
}

/* Writes the fields from `first` on, and gives how many of them the dict has, or -1. */
static Py_ssize_t write_fields(Writer *w, PyObject *dict, const Descriptor *type, Py_ssize_t first, bool lenient) {
    Py_ssize_t found = 0;
    for (const Part *part = type->parts + first; part < type->parts + type->count; part++) {
        PyObject *value = Py_XNewRef(PyDict_GetItemWithError(dict, part->key));
        bool is_written = value ? write_value(w, value, part->type)
                                : lenient && part->fallback && !PyErr_Occurred() && append_bytes(w->out, part->fallback);
        found += value != NULL;
        Py_XDECREF(value);
        if (!is_written) return -1;
    }
    return found;
}

static inline bool is_sequence(PyObject *data) {
    return PyList_CheckExact(data) || PyTuple_CheckExact(data);
}

/* A key's comparison can run Python code, which might change the list. */
static inline bool write_item(Writer *w, PyObject *items, Py_ssize_t at, const Descriptor *type) {
    if (at >= Py_SIZE(items)) return false;
    PyObject *item = Py_NewRef(PySequence_Fast_GET_ITEM(items, at));
    bool is_written = write_value(w, item, type);
    Py_DECREF(item);
    return is_written;
}

/* Whether the key that was just written, from `start`, comes after the one at `*last`, which it replaces. */
static bool key_rises(const Writer *w, const Descriptor *type, size_t *last, size_t start) {
    size_t before = *last;
    *last = start;
    if (!before) return true;
    for (size_t offset = 0; type->low && start + offset < w->out->size; offset += sizeof(int64_t))
        if (*word_at(w, before + offset) != *word_at(w, start + offset))
            return *word_at(w, before + offset) < *word_at(w, start + offset);
    return false;
}

static bool write_object(Writer *w, PyObject *dict, const Descriptor *type) {
    Py_ssize_t count = PyDict_GET_SIZE(dict), position = 0;
    bool is_written = count <= type->high && write_word(w, count);
    size_t last = 0;
    for (PyObject *key, *value; is_written && count && PyDict_Next(dict, &position, &key, &value); count--) {
        size_t start = w->out->size;
        Py_INCREF(value);
        is_written = write_value(w, key, type->parts[0].type) && key_rises(w, type, &last, start)
                     && write_value(w, value, type->parts[1].type);
        Py_DECREF(value);
    }
    return is_written && !count;
}

static bool write_pair(Writer *w, PyObject *pair, const Descriptor *type, size_t *last) {
    size_t start = w->out->size;
    Py_INCREF(pair);
    bool is_written = is_sequence(pair) && Py_SIZE(pair) == 2 && write_item(w, pair, 0, type->parts[0].type)
                      && key_rises(w, type, last, start) && write_item(w, pair, 1, type->parts[1].type);
    Py_DECREF(pair);
    return is_written;
}

static bool write_compound(Writer *w, PyObject *data, const Descriptor *type) {
    if (type->kind == RECORD)
        return PyDict_CheckExact(data) && write_fields(w, data, type, 0, w->lenient) == PyDict_GET_SIZE(data);
    if (type->kind == OBJECT) return PyDict_CheckExact(data) && write_object(w, data, type);
    if (!is_sequence(data)) return false;
    Py_ssize_t count = Py_SIZE(data);
    if (type->kind == TUPLE || type->kind == ARRAY) {
        if (count != (type->kind == TUPLE ? type->count : type->high)) return false;
    } else if (count > type->high || !write_word(w, count)) return false;
    size_t last = 0;
    for (Py_ssize_t at = 0; at < count; at++) {
        size_t start = w->out->size;
        if (type->kind == PAIRS) {
            if (at >= Py_SIZE(data) || !write_pair(w, PySequence_Fast_GET_ITEM(data, at), type, &last)) return false;
        } else if (!write_item(w, data, at, type->parts[type->kind == TUPLE ? at : 0].type)) return false;
        if (type->kind == SET && !key_rises(w, type, &last, start)) return false;
    }
    return true;
}

/* Views. A state's words begin with the ids of all its entities, and their fields come after the state's. */

typedef struct {
    const Descriptor *row;
    PyObject *key, *next_id_key;
    long long first_id, limit;
    size_t head; /* Where its next id, its count and its ids are written. */
} Entity;

static bool write_head(Writer *w, PyObject *view, Entity *entity, Py_ssize_t *keys) {
    PyObject *given = PyDict_GetItemWithError(view, entity->next_id_key);
    int64_t next_id = entity->first_id;
    if (PyErr_Occurred() || (given && !to_integer(given, 0, entity->row->parts->type->high, &next_id))) return false;
    *keys += 1 + (given != NULL);
    PyObject *rows = PyDict_GetItemWithError(view, entity->key);
    if (!rows || !PyList_CheckExact(rows) || PyList_GET_SIZE(rows) > entity->limit) return false;
    entity->head = w->out->size;
    bool is_written = write_word(w, next_id) && write_word(w, PyList_GET_SIZE(rows));
    for (Py_ssize_t left = PyList_GET_SIZE(rows); is_written && left; left--) is_written = write_word(w, 0);
    return is_written;
}

static bool write_rows(Writer *w, PyObject *view, const Entity *entity) {
    const Part *id_part = entity->row->parts;
    PyObject *rows = Py_XNewRef(PyDict_GetItemWithError(view, entity->key));
    bool is_written = rows && PyList_CheckExact(rows);
    int64_t id = -1, *highest = &w->highest_ids[id_part->type->low];
    for (Py_ssize_t at = 0; is_written && at < word_at(w, entity->head)[1]; at++) {
        PyObject *row = at < PyList_GET_SIZE(rows) ? Py_NewRef(PyList_GET_ITEM(rows, at)) : NULL;
        is_written = row && PyDict_CheckExact(row)
                     && to_integer(PyDict_GetItemWithError(row, id_part->key), id + 1, id_part->type->high, &id)
                     && write_fields(w, row, entity->row, 1, true) == PyDict_GET_SIZE(row) - 1;
        word_at(w, entity->head)[2 + at] = id;
        Py_XDECREF(row);
    }
    if (id > *highest) *highest = id;
    Py_XDECREF(rows);
    return is_written;
}

static bool write_view(
    Writer *w, PyObject *view, const Descriptor *state, const Descriptor *observation, Entity *entities, Py_ssize_t count
) {
    Py_ssize_t keys = 0, found;
    if (!PyDict_CheckExact(view) || !write_word(w, 0)) return false;
    for (Py_ssize_t at = 0; at < count; at++) {
        w->highest_ids[at] = -1;
        if (!write_head(w, view, entities + at, &keys)) return false;
    }
    if ((found = write_fields(w, view, state, 0, true)) < 0) return false;
    keys += found;
    for (Py_ssize_t at = 0; at < count; at++)
        if (!write_rows(w, view, entities + at)) return false;
    if ((found = write_fields(w, view, observation, 0, true)) < 0) return false;
    for (Py_ssize_t at = 0; at < count; at++) {
        int64_t *next_id = word_at(w, entities[at].head);
        if (*next_id <= w->highest_ids[at]) *next_id = w->highest_ids[at] + 1;
    }
    return keys + found == PyDict_GET_SIZE(view);
}
