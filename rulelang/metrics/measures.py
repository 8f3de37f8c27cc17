"""All the measures of one spec."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulelang.errors import Span, SpecError
from rulelang.linking import Linked, link
from rulelang.metrics.counts import Counts, count, nodes_in
from rulelang.metrics.names import Declaration, Names
from rulelang.metrics.references import References, references
from rulelang.metrics.structure import Structure, reached, structure
from rulelang.syntax import tree

# What a library only offers. Anything else in it is part of the game as soon as the library is used.
_ON_DEMAND = ("rule", "constant", "option", "type", "enum", "record", "event", "use")


@dataclass(frozen=True)
class Part:
    """One declaration's share. A standard library's has only `closed_nodes`, so that the parts add up."""

    label: str  # `rule run`, `turn`, `rule grid.neighbors`
    kind: str
    name: str
    library: str | None
    span: Span
    counts: Counts
    calls: tuple[str, ...]
    reads: tuple[str, ...]
    writes: tuple[str, ...]
    has_own_lines: bool  # whether any of it stands in the spec's own file
    line: tree.Line = field(repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "kind": self.kind,
            "name": self.name,
            "library": self.library,
            "file": self.span.source.path,
            "line": self.span.line,
            **_sizes(self.counts),
            "branches": self.counts.branches,
            "nesting": self.counts.nesting,
            "calls": list(self.calls),
            "reads": list(self.reads),
            "writes": list(self.writes),
        }


@dataclass(frozen=True)
class Measures:
    name: str
    path: str
    pseudocode: bool
    typed: bool  # whether the spec checks, so that the graph comes from its types
    counts: Counts
    undefined: tuple[str, ...]
    structure: Structure
    parts: tuple[Part, ...]
    own_nodes: int  # the share of `ast_nodes` that stands in the spec's own file
    other_files: tuple[str, ...]
    base_path: str | None  # of the file that it extends

    @property
    def is_variant(self) -> bool:
        return self.base_path is not None

    def to_json(self, *, by_rule: bool = False) -> dict[str, Any]:
        counts = self.counts
        return {
            "name": self.name,
            "path": self.path,
            "language": "AB-Rule/1" if self.pseudocode else "rulelang",
            **_sizes(counts),
            "own_nodes": self.own_nodes,
            "structural_nodes": counts.lines,
            "expression_nodes": counts.ast_nodes - counts.lines,
            "atoms": dict(counts.atoms),
            "undefined": list(self.undefined),
            "structure": {
                "branches": counts.branches,
                "nesting": counts.nesting,
                "typed": self.typed,
                "coupling": round(self.structure.coupling, 2),
                "depth": self.structure.depth,
                "cycles": [list(cycle) for cycle in self.structure.cycles],
                "dead_rules": list(self.structure.dead_rules),
            },
            **({"rules": [part.to_json() for part in self.parts]} if by_rule else {}),
        }


def measure(spec: tree.Spec) -> Measures:
    """Of the whole game. Raises `SpecError` if the spec cannot be linked, or a library is missing."""
    spec = link(spec)
    by_name = _in_game(spec)
    checked = _checked(spec, by_name)
    found = checked or by_name
    parts = tuple(_part(declaration, found[declaration]) for declaration in found)
    lines = [declaration.line for declaration in found if not declaration.is_standard]
    counts = count(lines)
    counts.closed_nodes += sum(part.counts.closed_nodes for part in parts if part.span.source.number is None)
    undefined = tuple(sorted({name for each in by_name.values() for name in each.undefined}))
    path = spec.source.path
    name = next((line.name.text for line in spec.body if isinstance(line, tree.Game)), Path(path).stem)
    shape = structure(found, pseudocode=spec.pseudocode)
    own, others = nodes_in(spec.source, lines), tuple(source.path for source in spec.source.others)
    typed, base = bool(checked), next((file.source.path for file in spec.files[1:]), None)
    return Measures(name, path, spec.pseudocode, typed, counts, undefined, shape, parts, own, others, base)


def ast_nodes(spec: tree.Spec) -> int:
    """Only this count of `measure`, which is quick because it does not check the spec."""
    return count(each.line for each in _in_game(link(spec)) if not each.is_standard).ast_nodes


def library_parts(spec: tree.Spec) -> list[Part]:
    """The declarations of its libraries that a spec reaches. Unlike `measure`, this does not check it."""
    return [_part(each, found) for each, found in _in_game(link(spec)).items() if each.library]


def _in_game(spec: Linked) -> dict[Declaration, References]:
    """Found by name, so that no count depends on whether the spec checks."""
    names = Names(spec)
    found = {declaration: references(declaration, names) for declaration in names.declarations}
    roots = [each for each in found if not each.library or each.kind not in _ON_DEMAND]
    left_out = spec.unreached | spec.heuristics
    in_game = reached(found, [each for each in roots if each.line not in left_out])
    return {declaration: found[declaration] for declaration in found if declaration in in_game}


def _checked(spec: tree.Spec, by_name: dict[Declaration, References]) -> dict[Declaration, References] | None:
    """The same declarations with the checker's references, or None if the spec does not check."""
    # The rules hash and the play measures import this package, and must not wait for the compiler to load.
    from rulelang.compiler import resolve
    from rulelang.metrics.checked import CheckedNames

    try:
        names = CheckedNames(list(by_name), resolve(spec))
    except SpecError:
        return None
    return {each: names.references(each) if names.is_checked(each) else by_name[each] for each in by_name}


def _part(declaration: Declaration, found: References) -> Part:
    counts = count([declaration.line])
    if declaration.is_standard:
        counts = Counts(closed_nodes=counts.closed_nodes, branches=counts.branches, nesting=counts.nesting)
    calls = (used.label.removeprefix("rule ") for used in found.uses if used.kind == "rule")
    return Part(
        declaration.label,
        declaration.kind,
        declaration.name,
        declaration.library,
        declaration.line.span,
        counts,
        calls=tuple(sorted(calls)),
        reads=tuple(sorted(found.reads)),
        writes=tuple(sorted(found.writes)),
        has_own_lines=any(node.span.source.number == 0 for node in declaration.line.walk()),
        line=declaration.line,
    )


def _sizes(counts: Counts) -> dict[str, int]:
    return {
        "ast_nodes": counts.ast_nodes,
        "closed_nodes": counts.closed_nodes,
        "rule_atoms": counts.rule_atoms,
    }
