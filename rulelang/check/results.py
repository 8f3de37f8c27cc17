"""Brings what `terminal` returns to one form: for each player, a tuple of the score and its tie-breaks."""

from itertools import zip_longest

from rulelang.check import loops
from rulelang.check.context import Context
from rulelang.check.errors import CheckError, Skip
from rulelang.check.operators import listed
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.ops import Op
from rulelang.ir.types import INTEGER, REAL
from rulelang.syntax import tree

_HINT = "return one score for each player, such as `[1, 0]`; a tuple adds tie-breaks to a score"


def result_type(cx: Context, slot: tree.Node) -> t.Optional:
    score = cx.inference.types.get(slot, t.Tuple((INTEGER,)))
    return t.Optional(t.List(score, cx.game.player().high + 1, True))


def result(cx: Context, value: ir.Expr, slot: tree.Node, node: tree.Node) -> ir.Expr:
    target = result_type(cx, slot)
    if value.type == t.NONE:
        return convert(value, target)
    if isinstance(value.type, t.Optional):

        def unless_none(it: ir.Expr) -> ir.Expr:
            held = result(cx, build.inner(it, checked=False), slot, node)
            return ir.Conditional(target, build.is_none(it), build.zero(target), held)

        return build.bind(value, unless_none)
    if isinstance(value.type, t.Map):
        value = loops.stored(ir.Lazy(t.List(value.type.value, value.type.limit), ir.Source.VALUES, [value]))
    if not isinstance(value.type, t.List | t.Tuple):
        raise CheckError(node, f"a result cannot be {value.type}", _HINT)
    value = listed(cx, value, node)
    results = target.inner
    assert (
        isinstance(value.type, t.List) and isinstance(results, t.List) and isinstance(results.item, t.Tuple)
    )
    if value.type.fixed and value.type.limit != results.limit:
        raise CheckError(node, f"there are {results.limit} players, but {value.type.limit} results", _HINT)
    score = results.item
    if isinstance(value, ir.Make):
        return convert(
            ir.Make(results, [_score(cx, item, score, slot, node) for item in value.items]), target
        )
    direct = isinstance(value, ir.Reduce) and value.kind == ir.Reduction.COLLECT
    clauses, element = (value.clauses, value.element) if direct else build.each(value)  # type: ignore[attr-defined]
    return build.primitive(
        target,
        Op.WRAP,
        ir.Reduce(results, ir.Reduction.COLLECT, clauses, _score(cx, element, score, slot, node)),
    )


def _score(cx: Context, value: ir.Expr, score: t.Tuple, slot: tree.Node, node: tree.Node) -> ir.Expr:
    value = cx.unwrapped(value, node)
    if isinstance(value.type, t.List) and value.type.fixed:
        value = convert(value, t.Tuple((value.type.item,) * t.capacity(value.type)))
    parts = value.type.items if isinstance(value.type, t.Tuple) else (value.type,)
    if not parts or not all(map(t.is_number, parts)):
        raise CheckError(node, f"a player's result cannot be {value.type}", _HINT)
    needed = t.Tuple(tuple(REAL if REAL in pair else INTEGER for pair in zip_longest(parts, score.items)))
    if needed != score:
        cx.inference.types[slot] = needed
        cx.inference.changed = True
        raise Skip

    def padded(given: list[ir.Expr]) -> ir.Expr:
        pairs = zip_longest(given, score.items, fillvalue=build.integer(0))
        return ir.Make(score, [convert(part, type) for part, type in pairs])  # type: ignore[arg-type]

    if isinstance(value, ir.Make):
        return padded(value.items)
    return (
        build.bind(value, lambda it: padded(build.members(it)))
        if isinstance(value.type, t.Tuple)
        else padded([value])
    )
