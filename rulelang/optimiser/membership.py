"""Turns a search of a constant collection into the test of one bit."""

from typing import Any

from rulelang.ir import build, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.program import Program

_FEW = 3


def use_bit_tests(program: Program) -> None:
    for function in program.functions():
        function.body = list(map(_rewrite, function.body))


def _rewrite(node: Any) -> Any:
    if isinstance(node, ir.Primitive) and node.op is Op.CONTAINS:
        item, collection = node.arguments
        if dense := _as_bits(collection):
            return node.replace(arguments=[_rewrite(item), dense])
    return node.map(_rewrite)


def _as_bits(collection: ir.Expr) -> ir.Const | None:
    """The keys, as a set over the smallest box that holds them."""
    known, type = build.fold(collection), collection.type
    if (
        known is build.UNKNOWN
        or len(known) <= _FEW
        or not isinstance(type, t.Collection)
        or t.never_full(type)
    ):
        return None
    keys = sorted({entry[0] if isinstance(type, t.Map) else entry for entry in known}, key=values.sort_key)
    box = t.set_of(
        values.tightest(keys, t.Tuple(type.item.items) if isinstance(type.item, t.Tuple) else type.item)
    )
    plain = all(isinstance(part, t.Int | t.Enum) for part in t.parts(box.item) or [box.item])
    return (
        ir.Const(box, tuple(keys))
        if plain and isinstance(box.item, t.Int | t.Enum | t.Tuple) and t.never_full(box)
        else None
    )
