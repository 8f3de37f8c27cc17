"""What an editor can be told about a spec. Lines and columns count from 1, in characters."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from rulelang.check import Inspection
from rulelang.check.inspection import NameInfo
from rulelang.check.modules import line_docs, opening_doc
from rulelang.compiler import inspect
from rulelang.errors import Diagnostic, Source, Span, SpecError
from rulelang.metrics import count
from rulelang.reading.files import with_files
from rulelang.reading.shipped import shipped
from rulelang.reading.text import from_text, read_file
from rulelang.stdlib import PRIMITIVES, TYPE_NAMES, libraries, library_path
from rulelang.syntax import tree
from rulelang.syntax.libraries import named_file
from rulelang.syntax.parser import parse_partly
from rulelang.syntax.tokens import DECLARATION_WORDS, SEARCH_WORDS, STATEMENT_WORDS

_METHODS = {
    "Sequence": "append extend insert remove pop clear sort reverse index count copy",
    "Array": "sort reverse index count copy",
    "Set": "add remove discard pop clear copy union intersection difference issubset isdisjoint update",
    "Map": "get pop keys values items update setdefault clear copy",
}


def _holds(span: Span, line: int, column: int) -> bool:
    return (span.line, span.column) <= (line, column) <= (span.end_line, span.end_column)


def _body(source: Source) -> tree.Block:
    try:
        return parse_partly(source).body
    except SpecError:
        return ()


class Document:
    """One version of a spec's text, and of the files that it names. `read` gives those."""

    def __init__(self, text: str, path: str, read: Callable[[Path], Source] = read_file) -> None:
        self.source = Source(path, "")
        self._unreadable: tuple[Diagnostic, ...] = ()
        try:
            self.source = with_files(from_text(text, path), Path(path), read)
        except SpecError as error:
            self._unreadable = error.diagnostics
        files = self.source.files.values()
        self.texts = [text, *(one.text if isinstance(one, Source) else str(one) for one in files)]
        """While these stay the same, so does all that is known of it."""

    @cached_property
    def inspection(self) -> Inspection:
        return Inspection(self._unreadable, {}) if self._unreadable else inspect(self.source)

    @cached_property
    def body(self) -> tree.Block:
        return _body(self.source)

    @cached_property
    def _declarations(self) -> list[tree.Line]:
        """The spec's own, and those of its bases and libraries."""
        lines = [*self.body, *(line for source in self.source.others for line in _body(source))]
        paths = dict.fromkeys(library_path(line.name.text) for line in lines if isinstance(line, tree.Use))
        return [*lines, *(line for path in paths if path for line in _body(read_file(path)))]

    @cached_property
    def _named_files(self) -> dict[Span, Source]:
        """Each name after `use` or `extends` that leads to a file."""
        found = {}
        for line in self.body:
            if isinstance(line, tree.Use) and (path := library_path(line.name.text)):
                found[line.name.span] = read_file(path)
            elif isinstance(line, tree.Use | tree.Extends):
                with suppress(SpecError):
                    found[line.name.span] = named_file(line)
        return found

    def way_to(self, source: Source) -> Span:
        """Where to mark this spec for a mistake in another file: at the line that names it, if one does."""
        named = [(file is not source, span) for span, file in self._named_files.items() if file.number]
        return min(named, key=lambda pair: pair[0], default=(True, Span(self.source, 1, 1, 1, 2)))[1]

    def definition(self, line: int, column: int) -> Span | None:
        """From the name in an `override` or a `without`, it leads to the base's declaration."""
        for span, file in self._named_files.items():
            if _holds(span, line, column):
                return Span(file, 1, 1, 1, 1)
        changed = (name for name in _changed_names(self.body) if _holds(name.span, line, column))
        if wanted := next(changed, None):
            others = (one for one in self._declarations if one.span.source is not self.source)
            names = (getattr(one, "name", None) for top in others for one in _with_members(top))
            return next((name.span for name in names if name and name.text == wanted.text), None)
        found = self.name_at(line, column)
        return found[1].definition if found else None

    def name_at(self, line: int, column: int) -> tuple[Span, NameInfo] | None:
        named = self.inspection.names.items()
        return next(
            (pair for pair in named if pair[0].source is self.source and _holds(pair[0], line, column)), None
        )

    def _enclosing(self, line: int) -> tree.Line | None:
        return next((one for one in reversed(self.body) if one.span.line <= line), None)

    def hover(self, line: int, column: int) -> str | None:
        """The name's type, docstring and size, and the size of the declaration around it."""
        parts, around = [], self._enclosing(line)
        declared = None
        if found := self.name_at(line, column):
            span, info = found
            parts.append(
                info.type if info.type.startswith(("rule ", span.text)) else f"{span.text}: {info.type}"
            )
            declared, doc = self._declared(info.definition)
            if doc:
                parts.append(doc)
            if declared:
                parts.append(f"{span.text}: {count([declared]).ast_nodes} AST nodes")
        if around and around is not declared and (nodes := count([around]).ast_nodes):
            parts.append(f"in `{around.span.text.splitlines()[0][:60].rstrip(':')}`: {nodes} AST nodes")
        return "\n\n".join(parts) or None

    def _declared(self, definition: Span | None) -> tuple[tree.Line | None, str]:
        """The top-level declaration with that name, and the docstring of it or of a field."""
        for line in self._declarations if definition else ():
            assert definition
            block = getattr(line, "body", ())
            for one, siblings in [(line, self._declarations), *((member, block) for member in block)]:
                name = getattr(one, "name", None)
                if name and (name.span.source.path, name.span.line, name.span.column) == (
                    definition.source.path,
                    definition.line,
                    definition.column,
                ):
                    doc = opening_doc(getattr(one, "body", ())) or line_docs(tuple(siblings)).get(
                        name.text, ""
                    )
                    return (line if one is line else None), doc
        return None, ""

    def completions(self, line: int, column: int) -> dict[str, str]:
        """Each word that could stand here, and its kind."""
        rows = self.source.text.split("\n")
        before = re.sub(r"\w*$", "", rows[line - 1][: column - 1] if line <= len(rows) else "")
        if before.strip() == "use":
            return dict.fromkeys(libraries(), "module")
        if before.strip() == "extends":
            return dict.fromkeys(shipped(variants=True), "module")
        if before.strip() == "override":
            return dict.fromkeys(DECLARATION_WORDS, "keyword")
        if before.endswith("."):
            return dict(self._members(before[:-1], line))
        in_search = getattr(self._enclosing(line), "keyword", "") == "search"
        if in_search and before.isspace():
            return dict.fromkeys(SEARCH_WORDS, "keyword")
        if before.strip() == "weigh":
            return dict.fromkeys(self._actions, "class")
        if not before.strip():
            return dict.fromkeys(
                [*STATEMENT_WORDS, "field", "value", "for", "while", "return"]
                if before
                else DECLARATION_WORDS,
                "keyword",
            )
        found = (
            dict.fromkeys(PRIMITIVES, "function")
            | dict.fromkeys(TYPE_NAMES, "class")
            | {"actor": "variable", "viewer": "variable"}
        )
        if in_search and (weighed := re.match(r"\s*weigh\s+(\w+)", before)) and weighed[1] in self._actions:
            found.update(_members_of(self._actions[weighed[1]]))
        elif in_search:
            found["player"] = "variable"
        return found | dict(self._names(line))

    @cached_property
    def _actions(self) -> dict[str, tree.Group]:
        """A variant's own hides its base's."""
        groups = [line for line in reversed(self._declarations) if isinstance(line, tree.Group)]
        return {group.name.text: group for group in groups if group.keyword == "action" and group.name}

    def _names(self, row: int) -> Iterator[tuple[str, str]]:
        for line in self._declarations:
            if isinstance(line, tree.Rule | tree.Constant | tree.Alias):
                yield (
                    line.name.text,
                    {tree.Rule: "function", tree.Constant: "constant"}.get(type(line), "class"),
                )
            elif isinstance(line, tree.Group):
                if line.name and line.keyword in ("enum", "record", "entity", "event", "action"):
                    yield line.name.text, "class"
                if line.keyword in ("enum", "state"):
                    yield from _members_of(line)
        for node in around.walk() if (around := self._enclosing(row)) else ():
            target = (
                node.name if isinstance(node, tree.Parameter | tree.Field) else getattr(node, "target", None)
            )
            if target and not isinstance(node, tree.Update) and node.span.line <= row:
                yield from ((name.text, "variable") for name in target.walk() if isinstance(name, tree.Name))

    def _members(self, before: str, row: int) -> Iterator[tuple[str, str]]:
        """The line being typed does not check, so the type is that of the nearest name spelt the same."""
        types = []
        if found := re.search(r"(\w+)((?:\[[^\[\]]*\])*)$", before):
            owner, indexed = found.groups()
            alike = [
                (abs(span.line - row), info.type)
                for span, info in self.inspection.names.items()
                if span.text == owner
            ]
            types = [
                name for name in re.findall(r"\w+", min(alike, default=(0, owner))[1]) if name != "Optional"
            ]
            types = [*types[indexed.count("[") :], owner]
        if types and types[0] in _METHODS:
            yield from ((name, "method") for name in _METHODS[types[0]].split())
            return
        groups = [
            line
            for line in self._declarations
            if isinstance(line, tree.Group) and line.keyword in ("record", "entity", "enum")
        ]
        for group in [group for group in groups if group.name and group.name.text in types] or groups:
            yield from _members_of(group)
            yield from [("id", "field")] * (group.keyword == "entity")


def _with_members(line: tree.Line) -> tree.Block:
    """With the fields that can be overridden one by one."""
    has_members = isinstance(line, tree.Group) and line.keyword in ("state", "observation")
    return (line, *(getattr(line, "body", ()) if has_members else ()))


def _changed_names(body: tree.Block) -> Iterator[tree.Name]:
    for line in (one for top in body for one in _with_members(top)):
        if isinstance(line, tree.Without):
            yield from line.names
        elif line.overrides and (name := getattr(line, "name", None)):
            yield name


def _members_of(group: tree.Group) -> Iterator[tuple[str, str]]:
    for line in group.body:
        if isinstance(line, tree.Field | tree.Value):
            yield line.name.text, "field" if isinstance(line, tree.Field) else "enum_member"
