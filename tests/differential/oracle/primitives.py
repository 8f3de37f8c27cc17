"""Operators, built-in functions and methods. Wherever it can, Python itself does the work."""

import math
import operator

from tests.differential.oracle.values import (
    Fault,
    List,
    Map,
    checked,
    hash_of,
    items,
    order,
    pairs,
    present,
)

_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
    "**": operator.pow,
    "|": operator.or_,
    "&": operator.and_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
}
_ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
_UNARY = {"+": operator.pos, "-": operator.neg, "~": operator.invert}
_MISSING = object()


def unary(sign, value):
    return not value if sign == "not" else checked(_UNARY[sign](present(value)))


def binary(sign, left, right):
    result = _ARITHMETIC[sign](present(left), present(right))
    if isinstance(left, List) or isinstance(right, List):
        return List(result)
    return Map(result) if isinstance(left, Map) else checked(result)


def compare(sign, left, right):
    if sign in ("==", "is", "!=", "is not"):
        return (left == right) == (sign in ("==", "is"))
    if sign in ("in", "not in"):
        return (left in list(items(right))) == (sign == "in")
    if isinstance(present(left), frozenset):
        return _ORDERINGS[sign](left, present(right))
    return _ORDERINGS[sign](order(left), order(present(right)))


def _sort_key(key):
    return order if key is None else lambda item: order(key(item))


def _extreme(pick):
    def function(first, *others, key=None, **default):
        given = (first, *others) if key else [present(value) for value in (first, *others)]
        candidates = given if others else items(first)
        return pick(candidates, key=_sort_key(key), **default)

    return function


def _sorted(collection, key=None, reverse=False):
    return List(sorted(items(collection), key=_sort_key(key), reverse=bool(reverse)))


def _sum(collection, start=0):
    for item in items(collection):
        start = binary("+", start, item)
    return start


def _next(collection, default=_MISSING):
    first = next(iter(items(collection)), default)
    if first is _MISSING:
        raise Fault("the collection is empty")
    return first


def _numeric(function):
    return lambda *arguments: checked(function(*map(present, arguments)))


FUNCTIONS = {
    "len": lambda collection: len(present(collection)),
    "range": lambda *bounds: List(range(*map(present, bounds))),
    "enumerate": lambda collection, start=0: List(enumerate(items(collection), start)),
    "zip": lambda *collections: List(zip(*map(items, collections), strict=False)),
    "reversed": lambda collection: List(reversed(items(collection))),
    "sorted": _sorted,
    "min": _extreme(min),
    "max": _extreme(max),
    "sum": _sum,
    "any": lambda collection: any(items(collection)),
    "all": lambda collection: all(items(collection)),
    "next": _next,
    "list": lambda collection=(): List(items(collection)),
    "set": lambda collection=(): frozenset(items(collection)),
    "dict": lambda entries=(): entries if isinstance(entries, Map) else Map(items(entries)),
    "bool": bool,
    "hash": hash_of,
    **{function.__name__: _numeric(function) for function in (abs, int, float, round, divmod, pow)},
    **{name: _numeric(getattr(math, name)) for name in ("gcd", "isqrt", "floor", "ceil", "sqrt")},
}

MUTATORS = {
    *("append", "extend", "insert", "remove", "pop", "clear", "sort", "reverse", "add", "discard"),
    *("update", "intersection_update", "difference_update", "symmetric_difference_update"),
    *("popitem", "setdefault"),
}


def query(receiver, name, arguments):
    """Calls a method that changes nothing."""
    match name:
        case "copy":
            return receiver
        case "keys":
            return frozenset(receiver)
        case "values":
            return List(value for _, value in pairs(receiver))
        case "items":
            return List(pairs(receiver))
    return getattr(receiver, name)(*arguments)


def mutate(receiver, name, arguments, keywords):
    """Calls a method that changes its receiver. Gives the receiver's new value and the method's result."""
    if name == "sort":
        return _sorted(receiver, **keywords), None
    if name == "popitem":
        name, arguments = "pop", [max(receiver, key=order)]
        changed, value = mutate(receiver, name, arguments, {})
        return changed, (arguments[0], value)
    if name == "pop" and isinstance(receiver, frozenset):
        least = min(receiver, key=order)
        return receiver - {least}, least
    if name == "extend":
        arguments = list(map(items, arguments))
    mutable = {List: list, frozenset: set, Map: dict}[type(receiver)](receiver)
    result = getattr(mutable, name)(*arguments)
    return type(receiver)(mutable), result
