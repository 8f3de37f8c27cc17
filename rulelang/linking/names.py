"""The names that a top-level declaration gives and mentions. No types are known yet."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulelang.syntax import tree

BLOCKS = ("state", "setup", "observation", "terminal", "sample", "display", "notation", "search")
"""Several blocks of one of these kinds count as one."""
_TYPES = ("enum", "record", "entity")


class Key(NamedTuple):
    """What an `override` must share with the declaration that it replaces."""

    space: str  # constant, type, rule, event, action, on, or the keyword of a block or a setting
    name: str = ""

    def __str__(self) -> str:
        return f"{self.space} {self.name}".strip()


def keyword_of(line: tree.Line) -> str:
    return "type" if isinstance(line, tree.Alias) else getattr(line, "keyword", type(line).__name__.lower())


def keys(line: tree.Line) -> list[Key]:
    """Only `on illegal, failure` has more than one."""
    if isinstance(line, tree.On):
        return [Key("on", cause.text) for cause in line.causes]
    keyword, name = keyword_of(line), getattr(line, "name", None)
    space = "type" if keyword in _TYPES else "constant" if keyword == "option" else keyword
    return [Key(space, name.text if name else "")]


def given(line: tree.Line) -> Iterator[Key]:
    """The names by which code can refer to it. An enum's values stand where constants do."""
    yield from (key for key in keys(line) if key.space in ("constant", "type", "rule", "event"))
    if isinstance(line, tree.Group):
        yield from (Key("constant", one.name.text) for one in line.body if isinstance(one, tree.Value))


def callees(root: tree.Node) -> Iterator[tree.Name]:
    """The names that are called, also as the `key` of a sort."""
    for node in root.walk():
        match node:
            case tree.Call(function=tree.Name() as name):
                yield name
            case tree.Keyword(name=tree.Name(text="key"), value=tree.Name() as name):
                yield name


def mentioned(root: tree.Node) -> set[Key]:
    """All that its names could refer to. A local may be taken for a constant or a type, never for a rule."""
    nodes = list(root.walk())
    labels = {getattr(node, "name", None) for node in nodes}
    texts = {node.text for node in nodes if isinstance(node, tree.Name) and node not in labels}
    found = {Key(space, text) for text in texts for space in ("constant", "type", "event")}
    return found | {Key("rule", name.text) for name in callees(root)}


def reached(lines: Iterable[tree.Line], roots: Iterable[tree.Line]) -> set[tree.Line]:
    """The roots, and those of the lines that they mention at any remove."""
    givers = defaultdict(list)
    for line in lines:
        for key in given(line):
            givers[key].append(line)
    found = list(roots)
    for line in found:
        found += [giver for key in mentioned(line) for giver in givers.pop(key, ())]
    return set(found)
