/* A link to one native referee, and its life. `runtime.extension.link` makes it. */

#define RECENT_BITS 13

/* The first members of a referee's context. */
typedef struct {
    int64_t *words;
    char *state;
} Context;

typedef struct {
    const Descriptor *type;
    PyObject *info, *name, *codec;
    int is_secret;
} EventKind;

enum { HANDLE, TO_MOVE, IS_OVER, TABLE, MESSAGE, INFO, SEEN, CODEC };

typedef struct {
    PyObject_HEAD
    PyObject *arguments; /* They own every object that the link borrows. */
    int64_t (*call)(Context *, int, const char *, int64_t, const char *);
    Context *context;
    /* Making an object can run Python code, and so another thread. That must not use the context or the buffer. */
    bool is_busy;
    Buffer buffer;
    Py_ssize_t state_bytes, players, entity_count, descriptor_count;
    struct {
        int legal, step, view, start, sample, sample_hook;
    } calls;
    PyTypeObject *action_class, *event_class;
    PyObject *slots, *actions, *action_kinds;
    Descriptor *descriptors;
    const Descriptor *view, *state, *observation;
    EventKind *events;
    Entity *entities;
    int64_t *highest_ids;
    /* The actions that were listed lately, by their keys. No key is 0, so an unused row matches none. */
    struct {
        int64_t key;
        PyObject *action;
    } recent[1 << RECENT_BITS];
} Link;

static void free_link(PyObject *self) {
    Link *link = (Link *)self;
    for (size_t at = 0; at < 1 << RECENT_BITS; at++) Py_XDECREF(link->recent[at].action);
    free_descriptors(link->descriptors, link->descriptor_count);
    PyMem_Free(link->events), PyMem_Free(link->entities), PyMem_Free(link->highest_ids);
    PyMem_Free(link->buffer.bytes);
    Py_XDECREF(link->arguments);
    Py_TYPE(self)->tp_free(self);
}

static bool read_kinds(Link *link, PyObject *events, PyObject *entities) {
    Py_ssize_t position;
    link->entity_count = PyTuple_GET_SIZE(entities);
    link->events = PyMem_Calloc(PyTuple_GET_SIZE(events) + 1, sizeof *link->events);
    link->entities = PyMem_Calloc(link->entity_count + 1, sizeof *link->entities);
    link->highest_ids = PyMem_Calloc(link->entity_count + 1, sizeof *link->highest_ids);
    if (!link->events || !link->entities || !link->highest_ids) return PyErr_NoMemory();
    for (Py_ssize_t at = 0; at < PyTuple_GET_SIZE(events); at++) {
        EventKind *one = link->events + at;
        PyObject *row = PyTuple_GET_ITEM(events, at);
        if (!PyArg_ParseTuple(row, "nOUpO", &position, &one->info, &one->name, &one->is_secret, &one->codec))
            return false;
        one->type = link->descriptors + position;
    }
    for (Py_ssize_t at = 0; at < link->entity_count; at++) {
        Entity *one = link->entities + at;
        PyObject *row = PyTuple_GET_ITEM(entities, at);
        if (!PyArg_ParseTuple(row, "nUULL", &position, &one->key, &one->next_id_key, &one->first_id, &one->limit))
            return false;
        one->row = link->descriptors + position;
    }
    return true;
}

static bool read_link(Link *link, PyObject *arguments) {
    unsigned long long call, context;
    Py_ssize_t view, state, observation;
    PyObject *owner, *events, *entities, *table;
    link->arguments = Py_NewRef(arguments);
    if (!PyArg_ParseTuple(
            arguments, "(KKOnn)(iiiiii)(OOOO)(nnn)O!O!O!O!",
            &call, &context, &owner, &link->state_bytes, &link->players,
            &link->calls.legal, &link->calls.step, &link->calls.view, &link->calls.start,
            &link->calls.sample, &link->calls.sample_hook,
            &link->action_class, &link->event_class, &link->slots, &link->actions,
            &view, &state, &observation,
            &PyDict_Type, &link->action_kinds, &PyTuple_Type, &events, &PyTuple_Type, &entities,
            &PyTuple_Type, &table
        ))
        return false;
    link->call = (void *)(uintptr_t)call, link->context = (void *)(uintptr_t)context;
    link->descriptor_count = PyTuple_GET_SIZE(table);
    if (!(link->descriptors = read_descriptors(table))) return false;
    link->view = link->descriptors + view, link->state = link->descriptors + state;
    link->observation = link->descriptors + observation;
    return read_kinds(link, events, entities);
}

static PyObject *new_link(PyTypeObject *class, PyObject *arguments, PyObject *Py_UNUSED(keywords)) {
    PyObject *link = class->tp_alloc(class, 0);
    if (link && !read_link((Link *)link, arguments)) Py_CLEAR(link);
    return link;
}

/* The slots of states, actions and events. Their descriptors spare a search by name. */

static inline PyObject *get_slot(Link *link, int slot, PyObject *owner) {
    PyObject *descriptor = PyTuple_GET_ITEM(link->slots, slot);
    return Py_TYPE(descriptor)->tp_descr_get(descriptor, owner, NULL);
}

static inline bool set_slot(Link *link, int slot, PyObject *owner, PyObject *value) {
    PyObject *descriptor = PyTuple_GET_ITEM(link->slots, slot);
    return Py_TYPE(descriptor)->tp_descr_set(descriptor, owner, value) == 0;
}
