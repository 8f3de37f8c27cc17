"""What a change to a spec costs, declaration by declaration."""

from collections import defaultdict
from typing import NamedTuple

from rulelang.metrics.counts import Counts
from rulelang.metrics.measures import Measures, Part

_NAMESPACES = {"option": "constant", "enum": "type", "record": "type", "entity": "type"}
"""A declaration can replace one of another kind."""


class Change(NamedTuple):
    """The sizes are differences: new less old."""

    label: str
    status: str  # added, removed, changed
    ast_nodes: int
    closed_nodes: int
    rule_atoms: int


def changes(old: Measures, new: Measures) -> list[Change]:
    """The declarations whose size differs, the largest change first. They are matched by label.

    If `new` is a variant, what its own file declares is listed too, whatever its size.
    """
    own = {part.label for part in new.parts if part.has_own_lines} if new.is_variant else set()
    before, after = _by_label(old), _by_label(new)
    for label, replaced in _replaced_library_parts(old, new).items():
        # The library's own code may still use the original.
        before[label] = [] if replaced in after else before.pop(replaced, [])
    result = []
    for label in before.keys() | after.keys():
        status = "added" if label not in before else "removed" if label not in after else "changed"
        change = _difference(label, status, before.get(label, []), after.get(label, []))
        if change.ast_nodes or change.closed_nodes or change.rule_atoms or label in own:
            result.append(change)
    return sorted(
        result, key=lambda change: (-abs(change.ast_nodes), -abs(change.closed_nodes), change.label)
    )


def _replaced_library_parts(old: Measures, new: Measures) -> dict[str, str]:
    """The label of each new declaration that takes the place of a library's, and the label of that one."""

    def key(part: Part) -> tuple[str, str]:
        return _NAMESPACES.get(part.kind, part.kind), part.name

    offered = {key(part): part.label for part in reversed(old.parts) if part.library and part.name}
    known = {part.label for part in old.parts}
    added = [part for part in new.parts if not part.library and part.label not in known]
    return {part.label: offered[key(part)] for part in added if key(part) in offered}


def _difference(label: str, status: str, old: list[Counts], new: list[Counts]) -> Change:
    sizes = (
        sum(getattr(counts, size) for counts in new) - sum(getattr(counts, size) for counts in old)
        for size in ("ast_nodes", "closed_nodes", "rule_atoms")
    )
    return Change(label, status, *sizes)


def _by_label(measures: Measures) -> dict[str, list[Counts]]:
    groups = defaultdict(list)
    for part in measures.parts:
        groups[part.label].append(part.counts)
    return groups
