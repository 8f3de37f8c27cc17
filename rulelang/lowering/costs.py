"""The size of a value, which the fuel for an operation on all of it depends on."""

from functools import cache, reduce

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Cost
from rulelang.ir.types import Type

FREE_STEPS = 48
"""An operation that can cost no more than this is covered by the estimate for the loop around it."""
_SMALL = 64
"""A value that can have no more items than this is taken to have them all."""


@cache
def most_items(type: Type) -> int:
    """Counts the scalars, and one for each collection."""
    if isinstance(type, t.Collection):
        return 1 + t.capacity(type) * max(sum(map(most_items, t.parts(type))), 1)
    return max(sum(map(most_items, t.parts(type))), 1)


def _is_constant(type: Type) -> bool:
    resizable = (
        part
        for part in t.closure(type)
        if isinstance(part, t.Collection) and not (isinstance(part, t.List) and part.fixed)
    )
    return all(most_items(part) <= _SMALL for part in resizable)


def items(value: ir.Expr) -> ir.Expr:
    """Code that counts them. The value must be cheap to read twice."""
    type = value.type
    if _is_constant(type):
        return build.integer(most_items(type))
    size = t.Int(0, min(most_items(type), 2**56))
    match type:
        case t.Optional():
            held = ir.Widen(size, items(build.inner(value, checked=False)))
            return ir.Conditional(size, build.is_none(value), build.zero(size), held)
        case t.Tuple():
            return _sum(list(map(items, build.members(value))))
    if all(map(_is_constant, t.parts(type))):
        each = sum(map(most_items, t.parts(type)))
        return times(build.length(value), each)
    clauses, item = build.each(build.pairs(value) if isinstance(type, t.Map) else value)
    return ir.Reduce(size, ir.Reduction.SUM, clauses, build.arithmetic("+", items(item), 1))


def keys(whole: ir.Expr) -> ir.Expr:
    """Code that counts the items of a set's or a map's keys."""
    clauses, key = build.each(whole)
    if _is_constant(key.type):
        return times(build.length(whole), most_items(key.type))
    size = t.Int(0, min(most_items(whole.type), 2**56))
    return ir.Reduce(size, ir.Reduction.SUM, clauses, build.arithmetic("+", items(key), 1))


def is_counted_at_once(type: Type) -> bool:
    """Whether `items` needs no loop."""
    collections = (part for part in t.closure(type) if isinstance(part, t.Collection))
    return all(_is_constant(inner) for part in collections for inner in t.parts(part))


def is_repacked(node: ir.Widen) -> bool:
    """Whether a back end that packs its values must copy this one."""
    return _packing(node.value.type) != _packing(node.type)


def is_lent(argument: ir.Expr) -> bool:
    """Whether it is a list that only loses its bound, for which a call needs no copy."""
    match argument:
        case ir.Widen(t.List(wanted, None), ir.Expr(type=t.List(given))):
            return _packing(given) == _packing(wanted)
    return False


def _packing(type: Type) -> object:
    if isinstance(type, t.Collection):
        return type.limit, t.never_full(type) and type.item, *map(_packing, t.parts(type))
    return t.byte_size(type), *map(_packing, t.parts(type))


def times(rows: ir.Expr, each: int) -> ir.Expr:
    return rows if each == 1 else build.arithmetic("*", rows, each)


def _sum(numbers: list[ir.Expr]) -> ir.Expr:
    return reduce(lambda total, number: build.arithmetic("+", total, number), numbers)


def steps(counts: list[ir.Expr], cost: Cost) -> ir.Expr:
    total = _sum(counts) if cost == 1 else build.arithmetic("//", _sum(counts), cost.value)
    return total if (known := build.fold(total)) is build.UNKNOWN else build.integer(known)
