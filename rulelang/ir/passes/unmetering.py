"""Stops counting fuel where it cannot run out."""

import math
from typing import Any

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import call_groups
from rulelang.ir.program import Program, reachable


def drop_fuel(program: Program) -> None:
    """Each entry point starts with a full tank. One that may empty it keeps all its rules metered."""
    most: dict[ir.Function, float] = {}
    for function in (function for group in call_groups(program.entry_points()) for function in group):
        most[function] = (
            math.inf
            if function.recursive
            else function.fuel + sum(_most(node, most) for node in function.body)
        )
    thirsty = [function for function in program.entry_points() if most[function] > program.fuel]
    for action in program.actions:
        for domain in action.domains:
            if _most(domain.source, most) > program.fuel:
                thirsty += [node.function for node in domain.source.walk() if isinstance(node, ir.Call)]
    for function in most.keys() - set(reachable(thirsty)):
        function.fuel, function.body = 0, list(map(_unmetered, function.body))


def _most(node: ir.Node, functions: dict[ir.Function, float]) -> float:
    """More than the node can ever burn."""
    inner = sum(_most(child, functions) for child in node.children())
    match node:
        case ir.While():
            return math.inf
        case ir.Call():
            return inner + functions[node.function]
        case ir.Clause():
            return inner + node.fuel
        case ir.For() | ir.Reduce() if inner:
            for clause in [node.clause] if isinstance(node, ir.For) else node.clauses:
                assert isinstance(clause.source.type, t.Collection)
                limit = clause.source.type.limit
                inner *= math.inf if limit is None else max(limit, 1)
    return inner


def _unmetered(node: Any) -> Any:
    changed = node.map(_unmetered)
    return changed.replace(fuel=0) if isinstance(changed, ir.Clause) else changed
