"""What each piece of code reads, changes and draws."""

from collections.abc import Iterable, Iterator

import networkx as nx

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import callees, reachable

Root = ir.Var | tuple[str, ...]
"""A local, a state field `(name,)`, an entity's field `(entity, name)`, or which exist `(entity, "")`."""

Effect = tuple[str, Root | None]
"""A verb (read, write, draw, emit, refuse, can_act, before) and what it acts on."""

READS_STATE = frozenset({"read", "can_act", "before"})
CHANGES = frozenset({"write", "draw", "emit"})


def root(place: ir.Expr) -> Root | None:
    match place:
        case ir.Local(var=var):
            return var
        case ir.StateField(name=name):
            return (name,)
        case ir.EntityField(ref=ir.Expr(type=t.Ref(entity)), name=name):
            return (entity, name)
        case ir.Member(value=whole) | ir.Index(value=whole) | ir.Lookup(value=whole):
            return root(whole)
        case ir.Primitive(name="unwrap" | "held", arguments=[whole]):
            return root(whole)
    return None


def _own(node: ir.Node) -> Iterator[Effect]:
    match node:
        case ir.Local() | ir.StateField() | ir.EntityField():
            yield "read", root(node)
        case ir.Assign() | ir.Mutate():
            yield "write", root(node.place)
        case ir.Create(t.Ref(entity)) | ir.Delete(ref=ir.Expr(type=t.Ref(entity))):
            yield "write", (entity, "")
        case ir.Lazy(t.List(t.Ref(entity)), "entities" | "survivors"):
            yield "read", (entity, "")
        case ir.Primitive(name="exists", arguments=[ir.Expr(type=t.Ref(entity))]):
            yield "read", (entity, "")
        case ir.Primitive(name="can_act"):
            yield "can_act", None
        case ir.Draw():
            yield "draw", None
        case ir.Emit() | ir.Host():
            yield "emit", None
        case ir.Refuse():
            yield "refuse", None
        case ir.Before():
            yield "before", None


def call_groups(roots: list[ir.Function]) -> list[list[ir.Function]]:
    """All that the roots reach, in groups that call each other, callees first. Marks the recursive ones."""
    functions = reachable(roots)
    position = {function: at for at, function in enumerate(functions)}
    graph: nx.DiGraph[int] = nx.DiGraph()
    graph.add_nodes_from(range(len(functions)))
    graph.add_edges_from((position[f], position[callee]) for f in functions for callee in callees(f))
    condensed = nx.condensation(graph)
    groups = []
    for component in reversed(list(nx.topological_sort(condensed))):
        members = sorted(condensed.nodes[component]["members"])
        for at in members:
            functions[at].recursive = len(members) > 1 or graph.has_edge(at, at)
        groups.append([functions[at] for at in members])
    return groups


class Effects:
    """The effects of some functions, and of any node that calls only those."""

    def __init__(self, roots: list[ir.Function]) -> None:
        self.groups = call_groups(roots)
        self._functions: dict[ir.Function, frozenset[Effect]] = {}
        self._nodes: dict[ir.Node, frozenset[Effect]] = {}
        for group in self.groups:
            found: set[Effect] = set()
            for node in (node for function in group for node in function.walk()):
                found.update(_own(node))
                if isinstance(node, ir.Call):
                    found.update(self._functions.get(node.function, ()))
            shared = frozenset(effect for effect in found if not isinstance(effect[1], ir.Var))
            self._functions.update(dict.fromkeys(group, shared))

    def of(self, code: ir.Node | ir.Function) -> frozenset[Effect]:
        """A function's effects leave out its own locals."""
        if isinstance(code, ir.Function):
            return self._functions[code]
        if code not in self._nodes:
            called = self._functions[code.function] if isinstance(code, ir.Call) else frozenset()
            self._nodes[code] = called.union(_own(code), *map(self.of, code.children()))
        return self._nodes[code]

    def roots(self, verb: str, nodes: Iterable[ir.Node]) -> set[Root]:
        return {what for node in nodes for done, what in self.of(node) if done == verb and what}

    def verbs(self, code: ir.Node | ir.Function) -> set[str]:
        """What the code does beyond its locals."""
        return {verb for verb, what in self.of(code) if not isinstance(what, ir.Var)}
