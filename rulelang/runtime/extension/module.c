/* The extension module. It is one translation unit, so that the compiler can inline across its files. */

#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <stdbool.h>
#include <stdint.h>

#include "descriptors.c"
#include "objects.c"
#include "text.c"
#include "words.c"
#include "link.c"
#include "shortcuts.c"

typedef PyObject *(*Shortcut)(Link *, PyObject *const *);

static inline PyObject *take(Shortcut shortcut, Link *link, PyObject *const *arguments) {
    if (link->is_busy) Py_RETURN_NONE;
    link->is_busy = true, link->buffer.size = 0;
    PyObject *result = shortcut(link, arguments);
    link->is_busy = false;
    return result || PyErr_Occurred() ? result : Py_NewRef(Py_None);
}

#define DEFINE_METHOD(shortcut, parameters) \
    static PyObject *shortcut##_method(PyObject *self, PyObject *const *arguments, Py_ssize_t count) { \
        if (count != (parameters)) return PyErr_Format(PyExc_TypeError, "expected %d arguments", parameters); \
        return take(shortcut, (Link *)self, arguments); \
    }
#define METHOD(name, shortcut) {name, (PyCFunction)(void (*)(void))shortcut##_method, METH_FASTCALL, NULL}

DEFINE_METHOD(legal, 2)
DEFINE_METHOD(apply, 3)
DEFINE_METHOD(action, 1)
DEFINE_METHOD(view, 2)
DEFINE_METHOD(view_text, 2)
DEFINE_METHOD(read_view, 1)
DEFINE_METHOD(start, 1)
DEFINE_METHOD(sample, 3)

static PyMethodDef METHODS[] = {
    METHOD("legal", legal),
    METHOD("apply", apply),
    METHOD("action", action),
    METHOD("view", view),
    METHOD("view_text", view_text),
    METHOD("read_view", read_view),
    METHOD("new", start),
    METHOD("sample", sample),
    {NULL, NULL, 0, NULL},
};

static PyTypeObject LINK_CLASS = {
    PyVarObject_HEAD_INIT(NULL, 0)
    .tp_name = "rulelang_extension.Link",
    .tp_basicsize = sizeof(Link),
    .tp_flags = Py_TPFLAGS_DEFAULT,
    .tp_new = new_link,
    .tp_dealloc = free_link,
    .tp_methods = METHODS,
};

static PyModuleDef MODULE = {PyModuleDef_HEAD_INIT, .m_name = "rulelang_extension", .m_size = -1};

PyMODINIT_FUNC PyInit_rulelang_extension(void) {
    EVENT_KEY = PyUnicode_InternFromString("event"), ACTION_KEY = PyUnicode_InternFromString("action");
    if (!EVENT_KEY || !ACTION_KEY || !(NO_ARGUMENTS = PyTuple_New(0))) return NULL;
    for (int64_t seat = 0; seat < 32; seat++)
        if (!(SINGLE_SEATS[seat] = tuple_of(&seat, 1))) return NULL;
    PyObject *module = PyModule_Create(&MODULE);
    if (module && PyModule_AddType(module, &LINK_CLASS) < 0) Py_CLEAR(module);
    return module;
}
