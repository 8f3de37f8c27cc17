/* The types of a game, as `descriptors.py` describes them. Every object here is borrowed from that table. */

enum { INTEGER, REFERENCE, BOOLEAN, REAL, NAME, OPTIONAL, TUPLE, RECORD, ARRAY, LIST, SET, PAIRS, OBJECT };

typedef struct Descriptor Descriptor;

typedef struct {
    const Descriptor *type;
    PyObject *key, *key_text, *fallback; /* The last is NULL, unless the field may be left out. */
} Part;

struct Descriptor {
    int kind;
    long long low, high;
    Py_ssize_t count;
    Part *parts;
    PyObject *names, *name_texts, *table;
};

static void free_descriptors(Descriptor *all, Py_ssize_t count) {
    for (Py_ssize_t at = 0; all && at < count; at++) PyMem_Free(all[at].parts);
    PyMem_Free(all);
}

static bool read_descriptor(PyObject *row, Descriptor *type, const Descriptor *all) {
    PyObject *parts;
    if (!PyArg_ParseTuple(
            row, "iLLO!OOO", &type->kind, &type->low, &type->high, &PyTuple_Type, &parts, &type->names,
            &type->name_texts, &type->table
        ))
        return false;
    type->count = PyTuple_GET_SIZE(parts);
    if (!(type->parts = PyMem_Calloc(type->count + 1, sizeof(Part)))) return PyErr_NoMemory();
    for (Py_ssize_t at = 0, position; at < type->count; at++) {
        Part *part = &type->parts[at];
        PyObject *given = PyTuple_GET_ITEM(parts, at);
        if (!PyArg_ParseTuple(given, "nUSO", &position, &part->key, &part->key_text, &part->fallback))
            return false;
        part->type = all + position;
        if (part->fallback == Py_None) part->fallback = NULL;
    }
    return true;
}

static Descriptor *read_descriptors(PyObject *table) {
    Py_ssize_t count = PyTuple_GET_SIZE(table);
    Descriptor *all = PyMem_Calloc(count + 1, sizeof *all);
    if (!all) return (Descriptor *)PyErr_NoMemory();
    for (Py_ssize_t at = 0; at < count; at++)
        if (!read_descriptor(PyTuple_GET_ITEM(table, at), all + at, all)) {
            free_descriptors(all, count);
            return NULL;
        }
    return all;
}

/* A buffer that grows. It is kept from call to call. */

typedef struct {
    char *bytes;
    size_t size, room;
} Buffer;

static bool grow(Buffer *buffer, size_t more) {
    size_t room = 2 * (buffer->size + more) + 4096;
    char *bytes = PyMem_Realloc(buffer->bytes, room);
    if (!bytes) return PyErr_NoMemory();
    buffer->bytes = bytes, buffer->room = room;
    return true;
}

static inline bool append(Buffer *buffer, const void *bytes, size_t size) {
    if (buffer->room - buffer->size <= size && !grow(buffer, size)) return false;
    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    return true;
}

static inline bool append_bytes(Buffer *buffer, PyObject *bytes) {
    return append(buffer, PyBytes_AS_STRING(bytes), PyBytes_GET_SIZE(bytes));
}
