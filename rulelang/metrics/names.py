"""Which declaration a name refers to, in a spec and the libraries that it uses."""

from collections import defaultdict
from dataclasses import dataclass
from enum import Enum, auto

from rulelang import stdlib
from rulelang.errors import Diagnostic, SpecError
from rulelang.linking import Linked
from rulelang.metrics.counts import body_of, is_counted
from rulelang.syntax import tree
from rulelang.syntax.libraries import Libraries


class Space(Enum):
    VALUE = auto()
    CALLABLE = auto()  # rules and types
    EVENT = auto()
    ACTION = auto()


_GROUP_SPACES = {
    **dict.fromkeys(("enum", "record", "entity", "observation"), Space.CALLABLE),
    "event": Space.EVENT,
    "action": Space.ACTION,
}


@dataclass(frozen=True, eq=False)
class Declaration:
    """A top-level line with its block."""

    line: tree.Line
    kind: str  # the keyword that it starts with
    name: str  # empty if it has none
    library: str | None

    @property
    def is_standard(self) -> bool:
        """Whether it is in a library that ships."""
        return self.line.span.source.number is None

    @property
    def label(self) -> str:
        name = f"{self.library}.{self.name}" if self.library else self.name
        return f"{self.kind} {name}".strip()


class Names:
    """Files are known by their library's name, and the spec by None."""

    def __init__(self, spec: Linked) -> None:
        self.pseudocode = spec.pseudocode
        self.declarations: list[Declaration] = []
        self.entity_fields: dict[str, list[Declaration]] = defaultdict(list)
        self._tables: dict[str | None, dict[tuple[Space, str], Declaration]] = {}
        self._uses: dict[str | None, list[str]] = {}
        self._libraries = Libraries()
        self._load(spec, None)

    def find(self, name: str, library: str | None, *spaces: Space, own: bool = True) -> Declaration | None:
        """A file's `own` names come first. A field or an enum value is found as the block that holds it."""
        files = [library] if own else list(self._uses[library])
        for file in files:
            for space in spaces:
                if found := self._tables[file].get((space, name)):
                    override = self._tables[None].get((space, name)) if found.kind == "option" else None
                    return override if override and isinstance(override.line, tree.Constant) else found
            files += [used for used in self._uses[file] if used not in files]
        return None

    def _load(self, spec: tree.Spec, library: str | None) -> None:
        self._tables[library] = {}
        found = [self._library(line) for line in spec.body if isinstance(line, tree.Use)]
        uses = {self._libraries.names[one]: one for one in found}
        self._uses[library] = list(uses)
        for line in filter(is_counted, spec.body):
            self.declarations.append(Declaration(line, *_heading(line), library))
            self._declare(line, self.declarations[-1])
        for name, used in uses.items():
            if name not in self._tables:
                self._load(used, name)

    def _library(self, line: tree.Use) -> tree.Spec:
        library = self._libraries.find(line)
        if library is None:
            hint = f"the libraries are: {', '.join(stdlib.libraries())}"
            raise SpecError([Diagnostic(line.name.span, f"there is no library `{line.name.text}`", hint)])
        return library

    def _declare(self, line: tree.Line, holder: Declaration) -> None:
        table = self._tables[holder.library]
        members = [item.name.text for item in body_of(line) if isinstance(item, tree.Field | tree.Value)]
        match line:
            case tree.Constant():
                table[Space.VALUE, line.name.text] = holder
            case tree.Rule() | tree.Alias():
                table[Space.CALLABLE, line.name.text] = holder
            case tree.Group():
                if line.name and line.keyword in _GROUP_SPACES:
                    table[_GROUP_SPACES[line.keyword], line.name.text] = holder
                for member in members:
                    if line.keyword in ("state", "enum"):
                        table[Space.VALUE, member] = holder
                    elif line.keyword == "entity":
                        self.entity_fields[member].append(holder)
        if self.pseudocode:  # where a declaration may stand in any block
            for child in body_of(line):
                self._declare(child, holder)


def _heading(line: tree.Line) -> tuple[str, str]:
    if isinstance(line, tree.On):
        return "on", ", ".join(sorted(cause.text for cause in line.causes))
    kind = "type" if isinstance(line, tree.Alias) else getattr(line, "keyword", type(line).__name__.lower())
    name = getattr(line, "name", None)
    return kind, name.text if name else ""
