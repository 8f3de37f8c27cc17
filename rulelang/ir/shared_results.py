"""Proves, where the form of `terminal` shows it, that all seats always get the same result."""

from typing import Any

from rulelang.ir import nodes as ir
from rulelang.ir.ops import Op


def returns_alike(function: ir.Function, callers: frozenset[ir.Function] = frozenset()) -> bool:
    """Whether each list that a function of the checked form returns has only equal items.

    False means that there is no proof. The function must have no effects, so that equal expressions have
    equal values.
    """
    returned = [node.value for one in function.body for node in one.walk() if isinstance(node, ir.Return)]
    return function not in callers and all(
        value is None or _alike(value, callers | {function}) for value in returned
    )


def _alike(value: ir.Expr, callers: frozenset[ir.Function]) -> bool:
    match value:
        case ir.Const(value=None):
            return True
        case ir.Const(value=tuple(items)):
            return len(set(items)) == 1
        case ir.Make(items=items):
            return all(_same(item, items[0]) for item in items)
        case ir.Primitive(op=Op.WRAP | Op.REPEAT, arguments=[inner, *_]) | ir.Widen(value=inner):
            return _alike(inner, callers)
        case ir.Conditional():
            return _alike(value.then, callers) and _alike(value.otherwise, callers)
        case ir.Call():
            return returns_alike(value.function, callers)
        case ir.Reduce(kind=ir.Reduction.COLLECT, clauses=[clause]):
            read = {node.var for node in value.element.walk() if isinstance(node, ir.Local)}
            return read.isdisjoint(ir.bound_vars(clause.target)) or _alike(clause.source, callers)
    return False


def _same(left: Any, right: Any) -> bool:
    """Whether two nodes, or two of their fields, are written alike."""
    if type(left) is not type(right):
        return False
    if isinstance(left, ir.Node):
        return all(_same(getattr(left, name), getattr(right, name)) for name in left.field_names)
    if isinstance(left, list):
        return len(left) == len(right) and all(map(_same, left, right))
    return bool(left == right)
