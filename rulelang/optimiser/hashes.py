"""Hashes a board by looking up each cell's share, as a Zobrist hash does. The result is the same."""

from typing import Any

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.program import Program
from rulelang.lowering.costs import most_items

_FEW = 8


def look_up_hashes(program: Program) -> None:
    for function in program.functions():
        function.body = list(map(_rewrite, function.body))


def _rewrite(node: Any) -> Any:
    node = node.map(_rewrite)
    if (
        isinstance(node, ir.Primitive)
        and node.op is Op.HASH
        and any(map(_is_board, t.closure(node.arguments[0].type)))
    ):
        return node.replace(op=Op.TABLE_HASH)
    return node


def _is_board(type: t.Type) -> bool:
    if not isinstance(type, t.List | t.Set) or most_items(type) <= _FEW:
        return False
    return any(t.is_small_word(part) for part in t.closure(type))
