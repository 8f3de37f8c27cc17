"""The graph of calls, reads and writes, and the measures taken from it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

import networkx as nx

from rulelang.metrics.names import Declaration
from rulelang.metrics.references import References

_RUNNING = ("rule", "action", "setup", "terminal", "on", "turn", "observation")


@dataclass(frozen=True)
class Structure:
    """A node of `graph` is a declaration's label, or `field NAME`, and has a `kind` and a `library`.

    An edge's key is `call`, `read` or `write`, and it points away from the declaration that does so.
    """

    coupling: float
    depth: int
    cycles: tuple[tuple[str, ...], ...]
    dead_rules: tuple[str, ...]
    graph: nx.MultiDiGraph[str] = field(repr=False, compare=False)


def reached(found: Mapping[Declaration, References], roots: list[Declaration]) -> set[Declaration]:
    """The roots, and all that they use at any remove."""
    uses: nx.DiGraph[Declaration] = nx.DiGraph()
    uses.add_nodes_from(found)
    uses.add_edges_from((user, used) for user, references in found.items() for used in references.uses)
    return {declaration for layer in nx.bfs_layers(uses, roots) for declaration in layer}


def structure(found: Mapping[Declaration, References], *, pseudocode: bool) -> Structure:
    """`found` holds the spec's declarations, and those of its libraries that it reaches."""
    graph = _graph(found)
    calls: nx.DiGraph[str] = nx.DiGraph()
    calls.add_nodes_from(graph)
    calls.add_edges_from((caller, rule) for caller, rule, key in graph.edges(keys=True) if key == "call")
    cycles = [
        tuple(sorted(label.removeprefix("rule ") for label in group))
        for group in nx.strongly_connected_components(calls)
        if len(group) > 1 or any(calls.has_edge(label, label) for label in group)
    ]
    if pseudocode:  # which links no action to a rule, so that any call has to count
        live = {used for references in found.values() for used in references.uses}
    else:
        live = reached(found, [declaration for declaration in found if declaration.kind != "rule"])
    dead = [rule.name for rule in found if rule.kind == "rule" and not rule.library and rule not in live]
    depth = nx.dag_longest_path_length(nx.condensation(calls))
    return Structure(_coupling(found, calls), depth, tuple(sorted(cycles)), tuple(sorted(dead)), graph)


def _graph(found: Mapping[Declaration, References]) -> nx.MultiDiGraph[str]:
    graph: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for declaration, references in found.items():
        rules = sorted(used.label for used in references.uses if used.kind == "rule")
        if not rules and declaration.kind not in _RUNNING:
            continue
        graph.add_node(declaration.label, kind=declaration.kind, library=declaration.library)
        for rule in rules:
            graph.add_edge(declaration.label, rule, "call")
        for key, fields in (("read", references.reads), ("write", references.writes)):
            for name in sorted(fields):
                graph.add_node(f"field {name}", kind="field", library=None)
                graph.add_edge(declaration.label, f"field {name}", key)
    return graph


def _coupling(found: Mapping[Declaration, References], calls: nx.DiGraph[str]) -> float:
    """The mean number of others that a declaration calls, is called by, or shares a written field with."""
    own: dict[str, References] = defaultdict(References)
    for declaration, references in found.items():
        if declaration.kind in _RUNNING and not declaration.library:
            # Blocks that share a label are one node of the graph.
            own[declaration.label].reads |= references.reads
            own[declaration.label].writes |= references.writes
    users: dict[str, set[str]] = defaultdict(set)
    writers: dict[str, set[str]] = defaultdict(set)
    for label, references in own.items():
        for name in references.reads | references.writes:
            users[name].add(label)
        for name in references.writes:
            writers[name].add(label)
    ties = 0
    for label, references in own.items():
        others = {other for other in nx.all_neighbors(calls, label) if other in own}
        others.update(*(writers[name] for name in references.reads))
        others.update(*(users[name] for name in references.writes))
        ties += len(others - {label})
    return ties / len(own) if own else 0.0
