"""Parses the files that `use` and `extends` lines name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import PurePath

from rulelang import stdlib
from rulelang.errors import Diagnostic, Source, SpecError
from rulelang.reading import files
from rulelang.reading.text import from_text, read_file
from rulelang.syntax import tree
from rulelang.syntax.parser import parse


def named_file(line: tree.Use | tree.Extends, users: Sequence[Source] = ()) -> Source:
    """Raises `SpecError` if the file could not be read, or is among the `users` that have led here."""
    name, user = line.name, line.span.source
    found = user.files.get(files.path_key(user, name.text) if line.is_path else files.name_key(name.text))
    if found is None:
        raise SpecError([Diagnostic(name.span, f"`{name.text}` was not read with this spec")])
    if isinstance(found, SpecError):
        raise SpecError(found.diagnostics)
    if found in users:
        circle = [PurePath(source.path).name for source in (*users[users.index(found) :], found)]
        raise SpecError([Diagnostic(name.span, "these files lead round in a circle", " -> ".join(circle))])
    return found


class Libraries:
    """The libraries of one game. Each is parsed once, however many files use it."""

    def __init__(self) -> None:
        self.names: dict[tree.Spec, str] = {}
        """What the measures call each. No two are alike."""
        self._standard: dict[str, tree.Spec] = {}
        self._own: dict[Source, tree.Spec] = {}
        self._by_content: dict[tuple[object, ...], tree.Spec] = {}

    def find(self, line: tree.Use, users: Sequence[Source] = ()) -> tree.Spec | None:
        """None if there is no standard library of that name. Raises `SpecError`."""
        if not line.is_path:
            return self._standard_library(line.name)
        users = users or [line.span.source]
        source = named_file(line, users)
        if source not in self._own:
            spec = parse(source)
            used = [self.find(one, [*users, source]) for one in _uses(spec)]
            # Two paths may lead to one file, and its types must then be the same types.
            spec = self._own[source] = self._by_content.setdefault((source.text, *used), spec)
            name = PurePath(source.key).stem
            while spec not in self.names:
                if name not in (*self.names.values(), *stdlib.libraries()):
                    self.names[spec] = name
                name += "_"
        return self._own[source]

    def all_used_by(self, spec: tree.Spec) -> list[tree.Spec]:
        """At any remove."""
        found = [spec]
        for user in found:
            found += [one for one in map(self.find, _uses(user)) if one and one not in found]
        return found[1:]

    def _standard_library(self, name: tree.Name) -> tree.Spec | None:
        """A text that the user of the library carries comes before the installed one."""
        if name.text not in self._standard:
            carried = name.span.source.libraries
            if name.text in carried:
                source = from_text(carried[name.text], f"{name.text}.rule")
            elif path := stdlib.library_path(name.text):
                source = read_file(path)
            else:
                return None
            self._standard[name.text] = parse(replace(source, libraries=carried, number=None))
            self.names[self._standard[name.text]] = name.text
        return self._standard[name.text]


def _uses(spec: tree.Spec) -> Iterator[tree.Use]:
    return (line for line in spec.body if isinstance(line, tree.Use))
