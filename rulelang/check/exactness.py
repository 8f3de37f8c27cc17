"""Compares integers with reals exactly, as Python does. A large integer has no real of its own."""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.ops import Op
from rulelang.ir.types import REAL, Type

_EXACT = 2**53
_PAIR = t.Tuple((REAL, t.Int(-(2**10), 2**10)))
"""The nearest real and the remainder. Rounding keeps the order of numbers, so such pairs have it too."""


def rounds(first: Type, second: Type) -> bool:
    """Whether bringing the two to one type could round an integer."""
    first, second = t.optional(first).inner, t.optional(second).inner
    if REAL in (first, second):
        return any(isinstance(one, t.Int) and max(-one.low, one.high) > _EXACT for one in (first, second))
    return any(map(rounds, t.parts(first), t.parts(second)))


def unrounded(items: ir.Expr) -> ir.Expr | None:
    """A tuple of the numbers as they were written, if giving them one type could round an integer."""
    if isinstance(items, ir.Make) and isinstance(items.type, t.List | t.Set) and items.type.item == REAL:
        items = build.tuple_of(*(one.value if isinstance(one, ir.Widen) else one for one in items.items))
    types = items.type.items if isinstance(items.type, t.Tuple) else ()
    return items if REAL in types and any(rounds(type, REAL) for type in types) else None


def comparable(value: ir.Expr, other: Type) -> ir.Expr:
    """The value, with a pair for each number where it or a value of the other type would be rounded."""
    type, other = value.type, t.optional(other).inner
    if not rounds(type, other):
        return value
    match type:
        case t.Optional():

            def unless_none(it: ir.Expr) -> ir.Expr:
                held = comparable(build.inner(it, checked=False), other)
                maybe = t.optional(held.type)
                return ir.Conditional(maybe, build.is_none(it), build.zero(maybe), convert(held, maybe))

            return build.bind(value, unless_none)
        case t.Tuple():
            return build.bind(
                value, lambda it: build.tuple_of(*map(comparable, build.members(it), t.parts(other)))
            )
        case t.Map():
            clauses, pair = build.each(build.pairs(value))
            pair = comparable(pair, t.Tuple(t.parts(other)))
            key, held = t.parts(pair.type)
            return ir.Reduce(t.map_of(key, held), ir.Reduction.COLLECT, clauses, pair)
        case t.List() | t.Set():
            clauses, item = build.each(value)
            item = comparable(item, t.parts(other)[0])
            if isinstance(type, t.List):
                return build.collect(clauses, item)
            return ir.Reduce(t.set_of(item.type), ir.Reduction.COLLECT, clauses, item)
        case t.Int():
            rest = _PAIR.items[1]
            return build.bind(
                value,
                lambda it: ir.Make(_PAIR, [convert(it, REAL), build.primitive(rest, Op.ROUNDING_ERROR, it)]),
            )
    return ir.Make(_PAIR, [value, build.zero(_PAIR.items[1])])
