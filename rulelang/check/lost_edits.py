"""Finds edits to a copy that nothing reads afterwards: the author meant to change the original."""

from collections.abc import Iterator

from rulelang.ir import nodes as ir
from rulelang.ir.effects import root


def lost_edits(body: list[ir.Stmt], copies: set[ir.Var]) -> Iterator[tuple[ir.Var, ir.Stmt]]:
    yield from _block(body, set(), copies)


def _edited(statement: ir.Node) -> object:
    match statement:
        case ir.Assign(place=place) | ir.Do(value=ir.Mutate(place=place)):
            return root(place)
    return None


def _reads(node: ir.Node) -> set[ir.Var]:
    """An edit does not count as a reading of what it edits, unless a call is given that."""
    if isinstance(node, ir.Local):
        return {node.var}
    found: set[ir.Var] = set().union(*map(_reads, node.children()))
    edited = _edited(node)
    if isinstance(edited, ir.Var) and not any(isinstance(part, ir.Call) for part in node.walk()):
        found.discard(edited)
    return found


def _block(body: list[ir.Stmt], later: set[ir.Var], copies: set[ir.Var]) -> Iterator[tuple[ir.Var, ir.Stmt]]:
    for statement in reversed(body):
        edited = _edited(statement)
        if isinstance(edited, ir.Var) and edited in copies and edited not in later:
            yield edited, statement
        if isinstance(statement, ir.If):
            yield from _block(statement.then, later, copies)
            yield from _block(statement.otherwise, later, copies)
        elif isinstance(statement, ir.For | ir.While):
            # The next turn reads what this one leaves, except in the locals that it defines anew.
            fresh = {
                var
                for part in statement.walk()
                if isinstance(part, ir.Let)
                for var in ir.bound_vars(part.target)
            }
            again = [*statement.body, *([statement.test] if isinstance(statement, ir.While) else [])]
            yield from _block(statement.body, later | (set().union(*map(_reads, again)) - fresh), copies)
        later = later | _reads(statement)
