/* Makes `legal` and `step` on any native referee from C, which saves cffi's cost on each call and each action.

   Each function is bound to a tuple of a link, the slower Python function for the same job, the table of
   actions and a list of recent ones. Whatever is unusual, such as a fault, is left to the slower function.
   The GIL guards the link's context, so its words are copied before anything can run Python code. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdint.h>

#define RECENT_BITS 13

/* The first members of a referee's context. */
typedef struct {
    int64_t *words;
    char *state;
} Context;

typedef struct {
    int64_t (*call)(Context *, int, const char *, int64_t, const char *);
    Context *context;
    int kind;
    Py_ssize_t state_bytes;
    int64_t keys[1 << RECENT_BITS];
} Link;

enum { LINK, SLOWER, TABLE, RECENT };

static Link *link_of(PyObject *bound) {
    return PyCapsule_GetPointer(PyTuple_GET_ITEM(bound, LINK), NULL);
}

static PyObject *slower(PyObject *bound, PyObject *const *arguments, Py_ssize_t count) {
    return PyObject_Vectorcall(PyTuple_GET_ITEM(bound, SLOWER), arguments, count, NULL);
}

static PyObject *tuple_of(const int64_t *words, Py_ssize_t count) {
    PyObject *tuple = PyTuple_New(count);
    for (Py_ssize_t at = 0; tuple && at < count; at++) {
        PyObject *word = PyLong_FromLongLong(words[at]);
        if (word) PyTuple_SET_ITEM(tuple, at, word);
        else Py_CLEAR(tuple);
    }
    return tuple;
}

static PyObject *looked_up(PyObject *bound, PyObject *key) {
    PyObject *action = key ? PyObject_GetItem(PyTuple_GET_ITEM(bound, TABLE), key) : NULL;
    Py_XDECREF(key);
    return action;
}

/* A packed key is never 0, so an unused slot matches none. */
static PyObject *packed_action(PyObject *bound, Link *link, int64_t key) {
    PyObject *recent = PyTuple_GET_ITEM(bound, RECENT);
    size_t slot = (uint64_t)key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - RECENT_BITS);
    if (link->keys[slot] == key) return Py_NewRef(PyList_GET_ITEM(recent, slot));
    PyObject *action = looked_up(bound, PyLong_FromLongLong(key));
    if (action) {
        link->keys[slot] = key;
        PyList_SetItem(recent, slot, Py_NewRef(action));
    }
    return action;
}

/* (state, player) -> the list of actions */
static PyObject *legal(PyObject *bound, PyObject *const *arguments, Py_ssize_t count) {
    Link *link = link_of(bound);
    int64_t reply = link->call(link->context, link->kind, PyBytes_AS_STRING(arguments[0]), PyLong_AsLong(arguments[1]), "");
    if (reply < 0) return slower(bound, arguments, count);
    Py_ssize_t length = reply >> 32, total = 0;
    PyObject *copy = PyBytes_FromStringAndSize((char *)link->context->words, length * sizeof(int64_t));
    if (!copy) return NULL;
    const int64_t *words = (const int64_t *)PyBytes_AS_STRING(copy);
    for (Py_ssize_t at = 0; at < length; at += words[at] < 0 ? 1 - words[at] : 1) total++;
    PyObject *actions = PyList_New(total);
    for (Py_ssize_t found = 0; actions && found < total; found++) {
        int64_t key = *words++;
        PyObject *action = key < 0 ? looked_up(bound, tuple_of(words, -key)) : packed_action(bound, link, key);
        words += key < 0 ? -key : 0;
        if (action) PyList_SET_ITEM(actions, found, action);
        else Py_CLEAR(actions);
    }
    Py_DECREF(copy);
    return actions;
}

/* (state, player, message, oracle) -> (state, movers, events) */
static PyObject *step(PyObject *bound, PyObject *const *arguments, Py_ssize_t count) {
    if (arguments[3] != Py_None) return slower(bound, arguments, count);
    Link *link = link_of(bound);
    const char *action = PyBytes_AS_STRING(PyTuple_GET_ITEM(arguments[2], 1));
    int64_t reply = link->call(link->context, link->kind, PyBytes_AS_STRING(arguments[0]), PyLong_AsLong(arguments[1]), action);
    if (reply < 0) return slower(bound, arguments, count);
    PyObject *state = PyBytes_FromStringAndSize(link->context->state, link->state_bytes);
    PyObject *copy = PyBytes_FromStringAndSize((char *)link->context->words, (reply >> 32) * sizeof(int64_t));
    PyObject *events = copy ? tuple_of((const int64_t *)PyBytes_AS_STRING(copy), reply >> 32) : NULL;
    PyObject *movers = PyLong_FromLongLong(reply & UINT32_MAX);
    PyObject *result = state && events && movers ? PyTuple_Pack(3, state, movers, events) : NULL;
    Py_XDECREF(state), Py_XDECREF(copy), Py_XDECREF(events), Py_XDECREF(movers);
    return result;
}

static PyMethodDef JOBS[] = {
    {"legal", (PyCFunction)(void (*)(void))legal, METH_FASTCALL, NULL},
    {"step", (PyCFunction)(void (*)(void))step, METH_FASTCALL, NULL},
};

static void free_link(PyObject *capsule) {
    free(PyCapsule_GetPointer(capsule, NULL));
}

/* (is_step, call, context, kind, state_bytes, slower, table) -> the function. `slower` keeps the context alive. */
static PyObject *bind(PyObject *Py_UNUSED(module), PyObject *arguments) {
    int is_step, kind;
    unsigned long long call, context;
    Py_ssize_t state_bytes;
    PyObject *fallback, *table;
    if (!PyArg_ParseTuple(arguments, "pKKinOO", &is_step, &call, &context, &kind, &state_bytes, &fallback, &table)) return NULL;
    Link *link = calloc(1, sizeof *link);
    if (!link) return PyErr_NoMemory();
    link->call = (void *)(uintptr_t)call, link->context = (void *)(uintptr_t)context;
    link->kind = kind, link->state_bytes = state_bytes;
    PyObject *recent = PyList_New(is_step ? 0 : 1 << RECENT_BITS);
    PyObject *bound = Py_BuildValue("NOON", PyCapsule_New(link, NULL, free_link), fallback, table, recent);
    for (Py_ssize_t at = 0; bound && at < PyList_GET_SIZE(recent); at++) PyList_SET_ITEM(recent, at, Py_NewRef(Py_None));
    PyObject *function = bound ? PyCFunction_New(&JOBS[is_step], bound) : NULL;
    Py_XDECREF(bound);
    return function;
}

static PyMethodDef METHODS[] = {{"bind", bind, METH_VARARGS, NULL}, {NULL, NULL, 0, NULL}};
static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "stepper", .m_size = -1, .m_methods = METHODS};

PyMODINIT_FUNC PyInit_stepper(void) {
    return PyModule_Create(&MODULE);
}
