"""A hash of a game's rules alone, which tells whether results under two texts can be compared."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from dataclasses import fields

from rulelang.linking import link
from rulelang.metrics.endings import joined
from rulelang.metrics.names import Declaration, Names
from rulelang.metrics.references import references
from rulelang.syntax import tree

_ON_DEMAND = ("rule", "constant", "type", "enum", "record", "event")
"""These are part of the rules only if the rules refer to them. Their order means nothing."""
_ORDERED = ("action", "entity", "state", "observation", "setup", "terminal", "sample", "on")
"""These run, or are listed, in the order in which they are written."""


def rules_hash(spec: tree.Spec) -> str:
    # Docstrings, examples, `round`, `display` and `search` are no declarations here, so they reach nothing.
    spec = link(spec)
    names = Names(spec)
    reached = [*_unmeasured(spec), *filter(_is_root, names.declarations)]
    seen = set(reached)
    for declaration in reached:
        found = references(declaration, names).uses - seen
        reached += found
        seen |= found
    reached = _with_endings_joined(reached)
    reached.sort(key=lambda one: (one.kind, "" if one.kind in _ORDERED else one.label))
    outlines = [[one.library, *map(_outline, _nodes(one.line))] for one in reached]
    return hashlib.sha256(json.dumps(outlines).encode()).hexdigest()


def _with_endings_joined(declarations: list[Declaration]) -> list[Declaration]:
    endings = {
        one: one.line
        for one in declarations
        if isinstance(one.line, tree.Group) and one.kind == "terminal" and not one.library
    }
    blocks = [Declaration(block, "terminal", "", None) for block in joined(list(endings.values()), _same)]
    return [one for one in declarations if one not in endings] + blocks


def _same(first: Sequence[tree.Node], second: Sequence[tree.Node]) -> bool:
    one, other = ([_outline(node) for root in roots for node in _nodes(root)] for roots in (first, second))
    return one == other


def _is_root(declaration: Declaration) -> bool:
    if declaration.kind == "option":
        return declaration.library is None
    return declaration.kind not in (*_ON_DEMAND, "use")


def _unmeasured(spec: tree.Spec) -> list[Declaration]:
    """The measures leave these out. But `sample` decides how well a bot that looks ahead plays."""
    return [
        Declaration(line, "game" if isinstance(line, tree.Game) else "sample", "", None)
        for line in spec.body
        if isinstance(line, tree.Game) or (isinstance(line, tree.Group) and line.keyword == "sample")
    ]


def _parts(node: tree.Node) -> dict[str, object]:
    """Its fields, less those that are only words for a reader.

    An empty field is left out, so that a field which a later tree adds changes no hash.
    """
    parts = {field.name: getattr(node, field.name) for field in fields(node) if field.name != "span"}
    if isinstance(node, tree.Condition):
        del parts["message"]
    if isinstance(node, tree.Group) and node.keyword in ("setup", "terminal"):
        del parts["name"]
    if isinstance(body := parts.get("body"), tuple):
        parts["body"] = tuple(line for line in body if not isinstance(line, tree.Docstring))
    if isinstance(node, tree.Literal):
        return {"value": repr(node.value)}
    return {name: value for name, value in parts.items() if value}


def _nodes(root: tree.Node) -> Iterator[tree.Node]:
    """Parents first. A long sum is a deep tree, so this does not recurse."""
    stack = [root]
    while stack:
        yield (node := stack.pop())
        for value in _parts(node).values():
            stack += (
                one for one in (value if isinstance(value, tuple) else [value]) if isinstance(one, tree.Node)
            )


def _outline(node: tree.Node) -> list[object]:
    def flat(value: object) -> object:
        if isinstance(value, tuple):
            return list(map(flat, value))
        return None if isinstance(value, tree.Node) else value

    return [type(node).__name__, {name: flat(value) for name, value in _parts(node).items()}]
