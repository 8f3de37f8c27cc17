"""Stops counting fuel where it cannot run out."""

from rulelang.ir import nodes as ir
from rulelang.ir.bounds import Bound, most_steps
from rulelang.ir.effects import call_groups, may_fault
from rulelang.ir.program import Program, reachable


def drop_fuel(program: Program) -> None:
    """Each entry point starts with the whole limit. One that may exhaust it keeps all its rules metered."""
    if program.meters_probes:
        return
    functions = [function for group in call_groups(program.roots()) for function in group]
    burnt = Bound(functions, most_steps)
    may_exhaust_fuel = [function for function in program.entry_points() if burnt.of(function) > program.fuel]
    for source in (domain.source for action in program.actions for domain in action.domains):
        if burnt.of(source) > program.fuel:
            may_exhaust_fuel += [node.function for node in source.walk() if isinstance(node, ir.Call)]
    metered = set(reachable(may_exhaust_fuel))
    for function in functions:
        if function not in metered:
            function.body = _unmetered(function.body)
            function.may_fault = function.recursive or may_fault(*function.body)


def _unmetered(block: list[ir.Stmt]) -> list[ir.Stmt]:
    kept: list[ir.Stmt] = []
    for node in block:
        if isinstance(node, ir.If):
            kept.append(node.replace(then=_unmetered(node.then), otherwise=_unmetered(node.otherwise)))
        elif isinstance(node, ir.For | ir.While):
            kept.append(node.replace(body=_unmetered(node.body)))
        elif not isinstance(node, ir.Burn):
            kept.append(node)
        elif may_fault(node.steps):
            kept.append(ir.Do(node.line, node.steps))
    return kept
