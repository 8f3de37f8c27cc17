"""What a rulebook says of a spec: its fields, conditions and constants, with constants by their values."""

import json
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

from rulelang.backends.describe import describe
from rulelang.check.modules import fields_of, opening_doc
from rulelang.errors import Span
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Program, Shape, reachable
from rulelang.linking import Linked
from rulelang.linking.heuristics import is_heuristics_file
from rulelang.linking.names import keys, keyword_of
from rulelang.metrics import library_parts
from rulelang.rulebooks.data import in_words, named_types
from rulelang.rulebooks.escaping import code
from rulelang.rulebooks.illustrations import EventKey
from rulelang.syntax import tree
from rulelang.syntax.libraries import Libraries

_NOT_RULES = ("display", "sample", "notation", "search")
_RULES = (tree.Group, tree.Rule, tree.Constant, tree.Setting, tree.Alias, tree.On)
"""The lines whose change a variant's rulebook reports."""


@dataclass(frozen=True)
class Field:
    name: str
    type: str
    """In words, as Markdown."""
    audience: str
    """When it is seen, as Markdown."""
    doc: str
    line: tree.Field | None
    """None, in a standard library."""


@dataclass(frozen=True)
class Constant:
    line: tree.Constant
    value: Any
    """As JSON."""
    doc: str

    @property
    def name(self) -> str:
        return self.line.name.text


class Outline:
    def __init__(self, spec: Linked, program: Program) -> None:
        self.spec = spec
        self.program = program
        left_out = spec.unreached | spec.heuristics
        self._lines = [line for line in spec.body if line not in left_out]
        rules = [line for line in self._lines if isinstance(line, tree.Rule)]
        self.rules = {line.name.text: line for line in rules if line.name.text == _written_name(line)}
        self._inherited_rules = {line.name.text: line for line in rules if line.name.text not in self.rules}
        self.library_parts = [part for part in library_parts(spec) if part.kind != "use"]
        self._libraries = [one for one in Libraries().all_used_by(spec) if one.source.number is not None]
        reached = {part.span for part in self.library_parts}
        self._library_lines = [line for one in self._libraries for line in one.body if line.span in reached]
        """What the game reaches of the author's own libraries."""
        self.aliases = {line.name.text: line for line in self._lines if isinstance(line, tree.Alias)}
        for line in self._library_lines:
            if isinstance(line, tree.Alias):
                self.aliases.setdefault(line.name.text, line)
        self._values: dict[str, Any] = json.loads(describe(program).constants)
        self._following = {
            line: after.text
            for file in (spec, *self._libraries)
            for line, after in pairwise(file.body)
            if isinstance(after, tree.Docstring)
        }

    def groups(self, keyword: str, name: str | None = None) -> list[tree.Group]:
        """The spec's own. A name that it does not declare is looked for in the author's libraries."""
        own = _groups(self._lines, keyword, name)
        return own if own or name is None else _groups(self._library_lines, keyword, name)[:1]

    @property
    def described_rules(self) -> list[tree.Rule]:
        """Those with docstrings, in the spec and then in the author's libraries."""
        shared = [line for line in self._library_lines if isinstance(line, tree.Rule)]
        return [line for line in (*self.rules.values(), *shared) if self.doc(line)]

    def _called_rule(self, call: tree.Call) -> tree.Rule | None:
        """A library does not see the spec's rules, and its own come before another library's."""
        name, file = getattr(call.function, "text", ""), call.span.source
        own = self.rules.get(name) or self._inherited_rules.get(name)
        if own and all(file is not one.source for one in self._libraries):
            return own
        rules = [one for one in self._library_lines if isinstance(one, tree.Rule) and one.name.text == name]
        return min(rules, key=lambda rule: rule.span.source is not file, default=None)

    def declaring(self, event: Shape) -> list[tree.Group]:
        """Empty for a standard library's event. Events of several files may have one name."""
        lines = self._library_lines if event.type.name.startswith("library ") else self._lines
        groups = _groups(lines, "event", event_key(event)[0])
        return [one for one in groups if event.type.fields == tuple(f.name.text for f in fields_of(one))][:1]

    def settings(self, keyword: str) -> list[tree.Setting]:
        return [line for line in self.spec.body if isinstance(line, tree.Setting) and line.keyword == keyword]

    @property
    def penalties(self) -> list[tree.On]:
        return [line for line in self.spec.body if isinstance(line, tree.On)]

    def doc(self, line: tree.Line) -> str:
        """The docstring that opens a block, or that follows a line with no block."""
        if isinstance(line, tree.Group | tree.Rule | tree.On):
            return opening_doc(line.body)
        return self._following.get(line, "")

    def source(self, span: Span) -> str:
        """The declaration that starts there, with its block."""
        lines = span.source.text.split("\n")
        end = span.end_line
        while end < len(lines) and (not lines[end].strip() or lines[end][0] in " \t)]}"):
            end += 1
        return "\n".join(lines[span.line - 1 : end]).rstrip()

    def members(self, group: tree.Group) -> str:
        """A declaration of one-line members, as a variant has left it, and without its docstrings."""
        lines = (line.span.text for line in group.body if not isinstance(line, tree.Docstring))
        return "\n  ".join([group.span.text, *lines])

    # Variants

    @property
    def bases(self) -> list[tuple[str, str]]:
        """The name and the docstring of each game that this one extends, the nearest first."""
        return [
            (
                line.name.text,
                opening_doc(tuple(one for one in file.body if not isinstance(one, tree.Extends))),
            )
            for file in self.spec.files[1:]
            for line in file.body
            if isinstance(line, tree.Game)
        ]

    def changes(self) -> dict[str, list[str]]:
        """What a variant's own file replaces, removes and adds."""
        found: dict[str, list[str]] = {"replaces": [], "removes": [], "adds": []}
        for line in () if is_heuristics_file(self.spec.files[0]) else self.spec.files[0].body:
            if isinstance(line, tree.Without):
                found["removes"] += [name.text for name in line.names]
            elif isinstance(line, tree.Group) and line.keyword in ("state", "observation"):
                for one in fields_of(line):
                    found["replaces" if one.overrides or line.overrides else "adds"].append(
                        f"field {one.name.text}"
                    )
            elif isinstance(line, _RULES) and keyword_of(line) not in _NOT_RULES:
                labels = (f"{keyword_of(line)} {key.name}".strip() for key in keys(line))
                found["replaces" if line.overrides else "adds"] += labels
        return {verb: names for verb, names in found.items() if names}

    @property
    def inherited(self) -> list[tree.Line]:
        """The rules and actions that a variant has replaced, and still runs, the nearest base's first."""
        running = {line.span for group in self.groups("action") for line in group.body}
        own = {group.span for group in self.groups("action")}
        actions = [
            line
            for file in self.spec.files[1:]
            for line in file.body
            if isinstance(line, tree.Group) and line.keyword == "action" and line.span not in own
            if any(part.span in running for part in line.body)
        ]
        return sorted([*actions, *self._inherited_rules.values()], key=self._depth)

    def _depth(self, line: tree.Line) -> int:
        return [file.source for file in self.spec.files].index(line.span.source)

    # Constants

    @cached_property
    def constants(self) -> list[Constant]:
        """One that is too large for `Game.constants` is left out."""
        first: dict[str, tree.Constant] = {}
        for line in self._all_constants:
            first.setdefault(line.name.text, line)
        return [
            Constant(line, self._values[name], self.doc(line))
            for name, line in first.items()
            if name in self._values and line not in self.spec.unreached
        ]

    @property
    def _all_constants(self) -> list[tree.Constant]:
        files = (self.spec, *self._libraries)
        return [line for file in files for line in file.body if isinstance(line, tree.Constant)]

    @property
    def worked_out(self) -> list[tree.Constant]:
        """The constants whose definitions say more than their values."""
        return [
            line
            for line in self._lines
            if isinstance(line, tree.Constant)
            if line.name.text not in self._values
            or any(
                isinstance(node, tree.Comprehension) or self._calls_rule(node) for node in line.value.walk()
            )
        ]

    def _calls_rule(self, node: tree.Node) -> bool:
        return isinstance(node, tree.Call) and getattr(node.function, "text", "") in self.rules

    @cached_property
    def _numbers(self) -> dict[str, Any]:
        """The constants that are numbers, and whose names mean nothing else anywhere in the spec."""
        # A library's option takes the value of the spec's constant, but any other constant has its own.
        own = {line.name.text for line in self.spec.body if isinstance(line, tree.Constant)}
        distinct = Counter(
            line.name.text
            for line in self._all_constants
            if line.keyword != "option" or line.name.text not in own or line in self.spec.body
        )
        others = {name for name, count in distinct.items() if count > 1}
        for node in (node for file in (self.spec, *self._libraries) for node in file.walk()):
            if isinstance(node, tree.Field | tree.Parameter | tree.Attribute | tree.Keyword):
                others.add(node.name.text)
            elif isinstance(node, tree.Let | tree.For | tree.Clause | tree.Choose):
                others.update(part.text for part in node.target.walk() if isinstance(part, tree.Name))
            elif isinstance(node, tree.Lambda):
                others.update(part.text for part in node.parameters)
        return {
            name: value
            for name, value in self._values.items()
            if isinstance(value, int | float) and name not in others
        }

    def valued(self, node: tree.Expr) -> str:
        """An expression's text, with each constant that is a number replaced by it."""
        lines = node.span.source.text.split("\n")[node.span.line - 1 : node.span.end_line]
        lines[-1] = lines[-1][: node.span.end_column - 1]
        names = [part for part in node.walk() if isinstance(part, tree.Name) and part.text in self._numbers]
        for name in sorted(names, key=lambda name: -name.span.column):
            at, number = name.span.line - node.span.line, self._numbers[name.text]
            text = f"({number})" if number < 0 and name is not node else str(number)
            lines[at] = lines[at][: name.span.column - 1] + text + lines[at][name.span.end_column - 1 :]
        lines[0] = lines[0][node.span.column - 1 :]
        return "\n".join(lines)

    # Fields

    def fields(self, shape: Shape, groups: list[tree.Group]) -> list[Field]:
        lines = {line.name.text: line for group in groups for line in fields_of(group)}
        found = []
        for name, type in zip(shape.type.fields, shape.type.items, strict=True):
            line, words = lines.get(name), in_words(type)
            written = [getattr(part, "text", "") for part in line.type.walk()] if line else []
            if aliases := [code(alias) for alias in dict.fromkeys(written) if alias in self.aliases]:
                words += f" (see {', '.join(aliases)})"
            if line and (indices := self._indices(line.type)):
                words += f", indexed by {' and then '.join(map(code, indices))}"
            audience = (
                self.audience(line) if line else "at times" if name in shape.field_visible else "always"
            )
            found.append(Field(name, words, audience, shape.field_docs.get(name, ""), line))
        return found

    def _indices(self, written: tree.Expr) -> list[str]:
        """The sizes of an array, if they have names, as in `Array[Integer, Player]`."""
        match written:
            case tree.Subscript(value=tree.Name(text="Array"), index=tree.Tuple(items=(_, *sizes))):
                names = [size.text for size in sizes if isinstance(size, tree.Name)]
                if len(names) == len(sizes) and (names[1:] or names[0] not in self._values):
                    return [f"range({name})" if name in self._values else name for name in names]
        return []

    def audience(self, line: tree.Field | tree.Group) -> str:
        if line.visible_when:
            return f"when {code(self.valued(line.visible_when), True)}"
        hidden = line.hidden if isinstance(line, tree.Field) else line.prefix == "hidden"
        return "never" if hidden else "always"

    @cached_property
    def _effects(self) -> list[ir.Node]:
        """What a game can run, which leaves out `display`, `sample` and the examples."""
        program = self.program
        penalties = [hook for name, hook in program.hooks.items() if name in ("illegal", "failure")]
        roots = [program.setup, *(one.effect for one in program.actions), *penalties]
        return [node for function in reachable(roots) for node in function.walk()]

    @property
    def has_chance(self) -> bool:
        return any(isinstance(node, ir.Draw) for node in self._effects)

    @cached_property
    def events(self) -> list[Shape]:
        """Those that the rules emit and a player may see."""
        emitted = {node.value.type for node in self._effects if isinstance(node, ir.Emit)}
        events = (one for one in self.program.events if one.type in emitted)
        return [one for one in events if not any(group.prefix for group in self.declaring(one))]

    @cached_property
    def types(self) -> list[t.Enum | t.Tuple]:
        """The enums and records of views, actions, events and constants."""
        program = self.program
        shapes = [program.state, program.observation, *(one.shape for one in program.entities)]
        shapes += [*(one.shape for one in program.actions), *self.events]
        held = [item for shape in shapes for item in shape.type.items]
        return list(named_types([*held, *(known.type for known, _ in program.constants.values())]))

    # Actions

    def _call(self, call: tree.Call, rule: tree.Rule) -> str:
        """With the parameters' names, which the rule's conditions use."""
        given = dict(zip((one.name.text for one in rule.parameters), call.arguments, strict=False))
        given |= {one.name.text: one.value for one in call.keywords}
        arguments = ", ".join(f"{name}={self.valued(value)}" for name, value in given.items())
        return f"{call.function.span.text}({arguments})"

    def conditions(
        self, line: tree.Node, called: frozenset[tree.Rule] = frozenset()
    ) -> Iterator[tuple[tree.Condition, list[str]]]:
        """Those of an action and of the rules that it applies, each with the lines that it stands under."""
        for part in getattr(line, "body", None) or ():
            if isinstance(part, tree.Condition):
                yield part, []
            elif isinstance(part, tree.Command) and isinstance(part.value, tree.Call):
                if (rule := self._called_rule(part.value)) and rule not in called:
                    for condition, under in self.conditions(rule, called | {rule}):
                        yield condition, [f"in {code(self._call(part.value, rule))}", *under]
            else:
                for condition, under in self.conditions(part, called):
                    yield condition, [code(part.span.text.rstrip(":")), *under]


def _groups(lines: Iterable[tree.Line], keyword: str, name: str | None) -> list[tree.Group]:
    return [
        line
        for line in lines
        if isinstance(line, tree.Group) and line.keyword == keyword
        if name is None or (line.name and line.name.text == name)
    ]


def _written_name(rule: tree.Rule) -> str:
    """Linking renames a rule that is kept for `inherited`."""
    return unicodedata.normalize("NFKC", rule.name.span.text)


def event_key(shape: Shape) -> EventKey:
    return shape.type.name.split()[-1], *shape.type.fields
