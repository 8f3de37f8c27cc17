"""Sorts a file's declarations into namespaces, and loads the libraries that it uses."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from rulelang import stdlib
from rulelang.check.errors import CheckError, Log, unknown
from rulelang.errors import SpecError
from rulelang.linking import link_partly
from rulelang.syntax import tree
from rulelang.syntax.libraries import Libraries


@dataclass(eq=False)
class EnumValue:
    enum: tree.Group
    position: int


@dataclass(eq=False)
class Module:
    """A spec or a library. Its own names come before those of its libraries."""

    spec: tree.Spec
    is_library: bool
    values: dict[str, tree.Constant | tree.Field] = field(default_factory=dict)
    enum_values: dict[str, list[EnumValue]] = field(default_factory=dict)
    types: dict[str, tree.Group | tree.Alias] = field(default_factory=dict)
    rules: dict[str, tree.Rule] = field(default_factory=dict)
    events: dict[str, tree.Group] = field(default_factory=dict)
    actions: dict[str, tree.Group] = field(default_factory=dict)
    settings: dict[str, tree.Setting | tree.Game] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.libraries: list[Module] = []
        """Those that its own `use` lines name."""
        self._visible = [self]

    @property
    def is_standard(self) -> bool:
        """A library that ships. Its faults are reported at the call, and those of any other in its file."""
        return self.spec.source.number is None

    def visible(self) -> list["Module"]:
        """In the order in which a name is looked for."""
        return self._visible

    def use(self, library: "Module") -> None:
        """The libraries that a file names come before those that they bring with them."""
        self.libraries.append(library)
        self._visible = [self]
        for user in self._visible:
            self._visible += [one for one in dict.fromkeys(user.libraries) if one not in self._visible]

    def groups(self, keyword: str) -> list[tree.Group]:
        return [line for line in self.spec.body if isinstance(line, tree.Group) and line.keyword == keyword]

    def fields(self, keyword: str) -> list[tree.Field]:
        """The fields of all the `state` blocks, or of all the observations."""
        return [line for group in self.groups(keyword) for line in fields_of(group)]

    def names(self, *spaces: str) -> list[str]:
        return [name for module in self.visible() for space in spaces for name in getattr(module, space)]


def fields_of(group: tree.Group) -> list[tree.Field]:
    return [line for line in group.body if isinstance(line, tree.Field)]


def opening_doc(block: tree.Block) -> str:
    lines = (line for line in block if not isinstance(line, tree.Game))
    first = next(lines, None)
    return first.text if isinstance(first, tree.Docstring) else ""


def line_docs(block: tree.Block) -> dict[str, str]:
    """The docstrings that follow fields and constants."""
    return {
        line.name.text: after.text
        for line, after in pairwise(block)
        if isinstance(line, tree.Field | tree.Constant) and isinstance(after, tree.Docstring)
    }


_NAMED = ("enum", "record", "entity", "event", "action")
_ONLY_MEMBERS = {
    "enum": tree.Value,
    **dict.fromkeys(("record", "entity", "event", "state", "observation"), tree.Field),
}
_MODIFIERS = {
    "at_most": ("at most", ("entity",)),
    "numbered_from": ("numbered from", ("entity",)),
    "visible_when": ("visible when", ("entity", "event")),
}
_SHARED = ("enum", "record", "entity", "event")
_PREFIXES = {"hidden": ("entity", "event"), "unlisted": ("action",)}


def fits_library(line: tree.Line) -> bool:
    if isinstance(line, tree.Group):
        return line.keyword in _SHARED
    return isinstance(line, tree.Use | tree.Constant | tree.Alias | tree.Rule | tree.Docstring)


def is_library(spec: tree.Spec) -> bool:
    """Whether a file declares something, and nothing that only a game has."""
    lines = [line for line in spec.body if not isinstance(line, tree.Docstring)]
    return bool(lines) and not spec.pseudocode and all(map(fits_library, lines))


class Loader:
    def __init__(self, log: Log) -> None:
        self.log = log
        self._libraries = Libraries()
        self._modules: dict[tree.Spec, Module] = {}
        self.homes: dict[tree.Node, Module] = {}

    def load(self, spec: tree.Spec, *, is_library: bool = False) -> Module:
        module = Module(spec, is_library)
        for line in spec.body:
            self.homes[line] = module
            with self.log.recover():
                self._declare(module, line)
        return module

    def _declare(self, module: Module, line: tree.Line) -> None:
        match line:
            case _ if module.is_library and not fits_library(line):
                hint = "a library has constants, types, events and rules; to build on a game, write `extends`"
                raise CheckError(line, "this line cannot stand in a library", hint)
            case tree.Use():
                module.use(self._library(line))
            case tree.Game() | tree.Setting():
                keyword = line.keyword if isinstance(line, tree.Setting) else "game"
                if keyword in module.settings:
                    raise CheckError(
                        line, f"there is a second `{keyword}` line", _first(module.settings[keyword], line)
                    )
                module.settings[keyword] = line
            case tree.Constant():
                _add(module.values, line.name, line)
            case tree.Alias():
                _add_type(module, line.name, line)
            case tree.Rule():
                _add(module.rules, line.name, line)
            case tree.Group():
                self._group(module, line)
            case tree.On() | tree.Example() | tree.Docstring() | tree.Extends() | tree.Without():
                pass
            case _:
                raise CheckError(
                    line, "this line cannot stand at the top level", "put it inside a declaration"
                )

    def _library(self, line: tree.Use) -> Module:
        library = self._libraries.find(line)
        if library is None:
            known = stdlib.libraries()
            hint = f'the libraries are {", ".join(known)}; for a file, write `use "{line.name.text}.rule"`'
            raise unknown(line.name, "library", known, hint)
        if library not in self._modules:
            if games := [one for one in library.body if isinstance(one, tree.Game | tree.Extends)]:
                hint = f"see {games[0].span.seen_from(line.span)}; to build on a game, write `extends`"
                raise CheckError(line.name, "this file is a game, not a library", hint)
            if errors := link_partly(library)[1]:
                raise SpecError(errors)
            self._modules[library] = self.load(library, is_library=True)
        return self._modules[library]

    def _group(self, module: Module, group: tree.Group) -> None:
        keyword = group.keyword
        if group.name is None and keyword in _NAMED:
            raise CheckError(group, f"this {keyword} has no name")
        if group.name and keyword in ("enum", "record", "entity"):
            _add_type(module, group.name, group)
        elif group.name and keyword in ("event", "action"):
            _add(module.events if keyword == "event" else module.actions, group.name, group)
        members: dict[str, tree.Line] = {}
        for line in group.body:
            self.homes[line] = module
            with self.log.recover():
                self._member(module, group, line, members)
        for attribute, (words, allowed) in _MODIFIERS.items():
            if getattr(group, attribute) and keyword not in allowed:
                raise CheckError(getattr(group, attribute), f"`{words}` does not apply to `{keyword}`")
        if group.prefix and keyword not in _PREFIXES[group.prefix]:
            raise CheckError(group, f"`{group.prefix}` does not apply to `{keyword}`")

    def _member(self, module: Module, group: tree.Group, line: tree.Line, members: dict[str, Any]) -> None:
        expected = _ONLY_MEMBERS.get(group.keyword)
        if expected and not isinstance(line, expected | tree.Docstring):
            if isinstance(line, tree.Jump) and line.keyword == "pass":
                return
            raise CheckError(line, f"only `{expected.__name__.lower()}` lines can stand in `{group.keyword}`")
        if isinstance(line, tree.Value) and expected:
            position = len(members)
            _add(members, line.name, line)
            module.enum_values.setdefault(line.name.text, []).append(EnumValue(group, position))
        elif isinstance(line, tree.Field) and (expected or group.keyword == "action"):
            _add(module.values if group.keyword == "state" else members, line.name, line)
            _check_field(group.keyword, line)


def _check_field(keyword: str, line: tree.Field) -> None:
    if line.domain and keyword != "action":
        raise CheckError(line.domain, "only the field of an action has a domain")
    if (line.hidden or line.visible_when) and keyword == "action":
        raise CheckError(
            line, "the field of an action cannot be hidden", "other players see events, never actions"
        )
    if line.default and keyword == "action":
        raise CheckError(
            line.default, "the field of an action has no default", "write `from` to give its values"
        )
    reserved = {"action": "action", "event": "event", "entity": "id"}.get(keyword)
    if line.name.text == reserved:
        raise CheckError(
            line.name, f"an {keyword} cannot have a field named `{reserved}`", "its JSON uses that key"
        )


def _first(first: tree.Node, second: tree.Node) -> str:
    return f"the first is on {first.span.seen_from(second.span)}"


def _add(space: dict[str, Any], name: tree.Name, line: tree.Line) -> None:
    if name.text in space:
        raise CheckError(name, f"`{name.text}` is declared twice", _first(space[name.text], name))
    space[name.text] = line


def _add_type(module: Module, name: tree.Name, line: tree.Group | tree.Alias) -> None:
    if name.text in stdlib.TYPE_NAMES - {"Text", "Tuple"}:
        raise CheckError(name, f"`{name.text}` is a built-in type", "choose another name")
    _add(module.types, name, line)
