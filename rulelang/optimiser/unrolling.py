"""Marks short loops of a known length for unrolling, so that their constants fold into the body."""

from typing import Any

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import call_groups
from rulelang.ir.program import Program

_MOST_TURNS = 8
_MOST_NODES = 2000
"""Of an unrolled loop, with the rules that it calls written out. More would slow the C compiler."""


def unroll(program: Program) -> None:
    sizes: dict[ir.Function, int] = {}
    for function in (function for group in call_groups(program.entry_points()) for function in group):
        function.body = [_marked(node, sizes) for node in function.body]
        sizes[function] = (
            1 if function.table is not None else sum(_size(node, sizes) for node in function.body)
        )


def _size(node: ir.Node, sizes: dict[ir.Function, int]) -> int:
    size = 1 + sum(_size(child, sizes) for child in node.children())
    if isinstance(node, ir.Call):
        return size + sizes.get(node.function, _MOST_NODES)
    for clause in (
        [node.clause] if isinstance(node, ir.For) else node.clauses if isinstance(node, ir.Reduce) else []
    ):
        size *= clause.unrolled or 1
    return size


def _marked(node: Any, sizes: dict[ir.Function, int]) -> Any:
    node = node.map(lambda child: _marked(child, sizes))
    if isinstance(node, ir.For):
        return node.replace(clause=_clause(node.clause, _size(node, sizes)))
    if isinstance(node, ir.Reduce):
        return node.replace(clauses=[*node.clauses[:-1], _clause(node.clauses[-1], _size(node, sizes))])
    return node


def _clause(clause: ir.Clause, size: int) -> ir.Clause:
    type = clause.source.type
    turns = t.capacity(type) if isinstance(type, t.List) and type.fixed else 0
    return (
        clause.replace(unrolled=turns) if 1 < turns <= _MOST_TURNS and turns * size <= _MOST_NODES else clause
    )
