"""Counting nodes, atoms and branches. docs/complexity.md states the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from rulelang.errors import Source, Span
from rulelang.syntax import tree

CATEGORIES = ("state", "action", "observation", "setup", "condition", "transition", "outcome")

_GROUP_CATEGORIES = {"action": "action", "observation": "observation", "event": "observation"}
_CONTROL = (tree.When, tree.For, tree.While, tree.Choose)


@dataclass
class Counts:
    ast_nodes: int = 0
    closed_nodes: int = 0
    lines: int = 0  # the structural part of `ast_nodes`
    branches: int = 0
    nesting: int = 0
    atoms: dict[str, int] = field(default_factory=lambda: dict.fromkeys(CATEGORIES, 0))

    @property
    def rule_atoms(self) -> int:
        return sum(self.atoms.values())


def count(lines: Iterable[tree.Line]) -> Counts:
    """The counts of some top-level lines with their blocks, leaving libraries aside."""
    counts = Counts()
    for line in lines:
        _add(counts, line, (), 0)
    return counts


def nodes_in(source: Source, lines: Iterable[tree.Line]) -> int:
    """The part of their `ast_nodes` that stands in one file. A variant's block may mix several."""
    return sum(nodes for span, nodes in nodes_by_line(lines) if span.source is source)


def nodes_by_line(lines: Iterable[tree.Line]) -> Iterator[tuple[Span, int]]:
    """Each line's own `ast_nodes`, without those of its block."""
    for line in filter(is_counted, lines):
        counted = set(operands(line)) - _closed_only(line)
        yield line.span, 1 + sum(len(list(_nodes(operand))) for operand in counted)
        yield from nodes_by_line(body_of(line))


def is_counted(line: tree.Line) -> bool:
    if isinstance(line, tree.Group):
        return line.keyword not in ("sample", "display", "notation", "search")
    if isinstance(line, tree.Setting):
        return line.keyword != "round"
    return not isinstance(line, tree.Game | tree.Extends | tree.Without | tree.Docstring | tree.Example)


def body_of(line: tree.Line) -> list[tree.Line]:
    return [child for child in line.children() if isinstance(child, tree.Line) and is_counted(child)]


def operands(node: tree.Node) -> Iterator[tree.Node]:
    """What a line or an expression holds, less its block and the names that it introduces or selects."""
    skipped: tuple[object, ...]
    match node:
        case tree.Let() | tree.For() | tree.Choose() | tree.Clause():
            skipped = (node.target,)
        case tree.Lambda():
            skipped = node.parameters
        case tree.On():
            skipped = node.causes
        case tree.Rule():
            skipped = (node.name, *node.type_parameters)
        case _:
            skipped = (getattr(node, "name", None),)
    left_out = set(skipped)
    return (child for child in node.children() if child not in left_out and not isinstance(child, tree.Line))


def _add(counts: Counts, line: tree.Line, groups: tuple[str, ...], nesting: int) -> None:
    if not is_counted(line):
        return
    closed_only = _closed_only(line)
    counts.lines += 1
    counts.ast_nodes += 1
    counts.closed_nodes += 1 + (len(line.type_parameters) if isinstance(line, tree.Rule) else 0)
    counts.branches += _branches(line)
    for operand in operands(line):
        nodes = list(_nodes(operand))
        counts.closed_nodes += len(nodes)
        counts.ast_nodes += 0 if operand in closed_only else len(nodes)
        counts.branches += sum(map(_branches, nodes))
    if category := _category(line, groups):
        counts.atoms[category] += 1
    if isinstance(line, tree.Group):
        groups = (*groups, line.keyword)
    for child in body_of(line):
        depth = nesting + isinstance(line, _CONTROL)
        counts.nesting = max(counts.nesting, depth)
        _add(counts, child, groups, depth)


def _nodes(node: tree.Node) -> Iterator[tree.Node]:
    pending = [node]
    while pending:
        yield (node := pending.pop())
        pending += operands(node)


def _closed_only(line: tree.Line) -> set[tree.Node | None]:
    """The operands that the published count leaves out."""
    match line:
        case tree.Update():
            return {line.target}
        case tree.Field() | tree.Let() | tree.Constant() | tree.Alias():
            return {line.type}
        case tree.Rule():
            return {*line.parameters, line.returns}
        case tree.Group():
            return {line.at_most}
    return set()


def _category(line: tree.Line, groups: tuple[str, ...]) -> str | None:
    """None for a header that is no atom."""
    match line:
        case tree.Rule() | tree.On() | tree.Group(keyword="setup" | "terminal"):
            return None
        case _ if "setup" in groups:
            return "setup"
        case _ if "terminal" in groups:
            return "outcome"
        case tree.Setting(keyword="turn"):
            return "action"
        case tree.Setting() | tree.Constant() | tree.Alias() | tree.Use():
            return "state"
        case tree.Group():
            return _GROUP_CATEGORIES.get(line.keyword, "state")
        case tree.Field() | tree.Value():
            return _GROUP_CATEGORIES.get(groups[-1], "state") if groups else "state"
        case tree.Command(keyword="reveal" | "hide"):
            return "observation"
    return "condition" if isinstance(line, (tree.Condition, *_CONTROL)) else "transition"


def _branches(node: tree.Node) -> int:
    match node:
        case tree.When(test=None):
            return 0
        case tree.Logical():
            return len(node.operands) - 1
        case tree.Clause():
            return 1 + len(node.conditions)
    return int(isinstance(node, (tree.Condition, tree.Conditional, *_CONTROL)))
