/* From words to the Python objects of their JSON, as `Codec.reader` does. */

typedef struct {
    const int64_t *next;
    bool masked; /* The words are as a player sees them. */
} Reader;

static PyObject *read_compound(Reader *in, const Descriptor *type);

static inline double take_real(Reader *in) {
    double real;
    memcpy(&real, in->next++, sizeof real);
    return real;
}

static inline PyObject *read_value(Reader *in, const Descriptor *type) {
    if (type->kind == OPTIONAL) {
        if (!*in->next++) return Py_NewRef(Py_None);
        type = type->parts->type;
    }
    if (type->kind <= REFERENCE) return PyLong_FromLongLong(*in->next++);
    if (type->kind == NAME) return Py_NewRef(PyTuple_GET_ITEM(type->names, *in->next++));
    if (type->kind == BOOLEAN) return Py_NewRef(*in->next++ ? Py_True : Py_False);
    return type->kind == REAL ? PyFloat_FromDouble(take_real(in)) : read_compound(in, type);
}

/* It takes over the value, which may be NULL. */
static inline bool set_item(PyObject *dict, PyObject *key, PyObject *value) {
    bool is_set = value && PyDict_SetItem(dict, key, value) == 0;
    Py_XDECREF(value);
    return is_set;
}

static bool read_fields(Reader *in, const Descriptor *type, PyObject *dict, bool has_keys) {
    for (const Part *part = type->parts; part < type->parts + type->count; part++) {
        if (part->fallback && in->masked && !*in->next++) {
            if (has_keys && PyDict_DelItem(dict, part->key) < 0) return false;
        } else if (!set_item(dict, part->key, read_value(in, part->type))) return false;
    }
    return true;
}

static PyObject *read_tuple(Reader *in, const Descriptor *type) {
    PyObject *list = PyList_New(type->count);
    for (Py_ssize_t at = 0; list && at < type->count; at++) {
        PyObject *item = read_value(in, type->parts[at].type);
        if (item) PyList_SET_ITEM(list, at, item);
        else Py_CLEAR(list);
    }
    return list;
}

static PyObject *read_compound(Reader *in, const Descriptor *type) {
    if (type->kind == TUPLE) return read_tuple(in, type);
    if (type->kind == RECORD) {
        /* A copy of a dict with the same keys is made in one piece, and need not grow. */
        PyObject *dict = PyDict_Copy(type->table);
        if (dict && !read_fields(in, type, dict, true)) Py_CLEAR(dict);
        return dict;
    }
    Py_ssize_t count = type->kind == ARRAY ? type->high : *in->next++;
    const Descriptor *first = type->parts->type;
    if (type->kind == OBJECT) {
        PyObject *dict = PyDict_New();
        for (Py_ssize_t at = 0; dict && at < count; at++) {
            PyObject *key = PyTuple_GET_ITEM(first->names, *in->next++);
            if (!set_item(dict, key, read_value(in, type->parts[1].type))) Py_CLEAR(dict);
        }
        return dict;
    }
    PyObject *list = PyList_New(count);
    for (Py_ssize_t at = 0; list && at < count; at++) {
        PyObject *item = type->kind == PAIRS ? read_tuple(in, type) : read_value(in, first);
        if (item) PyList_SET_ITEM(list, at, item);
        else Py_CLEAR(list);
    }
    return list;
}
