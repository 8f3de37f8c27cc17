"""A spec with its bases and libraries, as a value that can be stored, compared and loaded on any machine."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

from rulelang import stdlib
from rulelang.errors import Source, SpecError
from rulelang.loading import catalog
from rulelang.reading import read_source, source_from_text
from rulelang.reading.files import SHIPPED, short_name
from rulelang.reading.text import Locator, from_text

if TYPE_CHECKING:
    from rulelang.syntax import tree

_BASE_FOLDER = "<game>"


@dataclass(frozen=True)
class Sources:
    """`load`, `rulebook` and `complexity` take one in place of a path."""

    path: str
    """What messages call the spec. Nothing is read from it."""
    text: str = field(repr=False)
    libraries: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """Names and texts. They take the place of the installed libraries of those names."""
    files: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """What `use` and `extends` lead to: each file's path from the spec's folder, and its text."""

    @staticmethod
    def read(spec: str | os.PathLike[str]) -> "Sources":
        """Of a shipped game or a spec's file. Raises `OSError`, or `SpecError` if a file cannot be read."""
        source = read_source(catalog.locate(spec))
        for file in source.files.values():
            if isinstance(file, SpecError):
                raise file
        files = {file.key: file.text for file in source.others}
        libraries: dict[str, str] = {}
        texts = [source.text, *files.values()]
        for text in texts:
            # Parsing would be slower, and a library too many does no harm.
            words = set(re.findall(r"\w+", unicodedata.normalize("NFKC", text)))
            for name, path in stdlib.libraries().items():
                if name in words and name not in libraries:
                    libraries[name] = read_source(path).text
                    texts.append(libraries[name])
        return Sources(
            source.path, source.text, tuple(sorted(libraries.items())), tuple(sorted(files.items()))
        )

    def to_json(self) -> dict[str, Any]:
        """It keeps the file's name, and not its folder."""
        data = {"file": PurePath(self.path).name, "text": self.text, "libraries": dict(self.libraries)}
        return data | ({"files": dict(self.files)} if self.files else {})

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Sources":
        """Restores what `to_json` gave. Anything else raises `ValueError`."""
        match {"files": {}, **data} if isinstance(data, Mapping) else data:
            case {"file": str(file), "text": str(text), "libraries": dict(libraries), "files": dict(files)}:
                if all(isinstance(one, str) for one in (*libraries.values(), *files.values())):
                    return Sources(file, text, tuple(sorted(libraries.items())), tuple(sorted(files.items())))
        raise ValueError("these are not the sources of a spec")

    @property
    def shipped_bases(self) -> list[str]:
        """The names of the shipped specs that it extends at any remove, the nearest first."""
        keys = (file.key for file in source_of(self).others if file.key.startswith(SHIPPED))
        return [short_name(key).removesuffix(".rule") for key in keys]

    def with_shipped_texts_of(self, other: "Sources") -> "Sources":
        """The author's own files, on the standard libraries and the shipped bases that `other` has."""
        shipped = {key: text for key, text in other.files if key.startswith(SHIPPED)}
        return replace(
            self, libraries=other.libraries, files=tuple(sorted((dict(self.files) | shipped).items()))
        )

    @property
    def heuristics_for(self) -> str | None:
        """If this is a heuristics file: what it extends, with no folder or suffix."""
        name = self._extended_name()
        return PurePath(name.text).stem if name else None

    def with_base(self, base: "Sources") -> "Sources":
        """The same heuristics file on another game. That takes the place of whatever `extends` names."""
        if (name := self._extended_name()) is None:
            raise ValueError(f"{self.path} is no heuristics file")
        locator = Locator(name.span.source)
        start, end = locator.offsets(name.span)
        # A file's name may have characters that a path in a spec cannot.
        key = f"{_BASE_FOLDER}/{PurePath(base.path).stem}".replace('"', "_").replace("\\", "_") + ".rule"
        files = {**dict(self.files), key: base.text}
        for own, text in base.files:
            is_shipped = own.startswith(SHIPPED)
            files[own if is_shipped else posixpath.normpath(posixpath.join(_BASE_FOLDER, own))] = text
        text = f'{locator.text[:start]}"{key}"{locator.text[end:]}'
        return Sources(self.path, text, base.libraries, tuple(sorted(files.items())))

    def _extended_name(self) -> "tree.Name | None":
        from rulelang.linking.heuristics import is_heuristics_file
        from rulelang.syntax import tree
        from rulelang.syntax.parser import parse_partly

        file = parse_partly(from_text(self.text, self.path))
        names = (line.name for line in file.body if isinstance(line, tree.Extends))
        return next(names) if is_heuristics_file(file) else None

    @cached_property
    def rules_hash(self) -> str:
        """It changes with the rules, and not with comments, layout, examples or `display`."""
        from rulelang.metrics.identity import rules_hash
        from rulelang.syntax import parse

        return rules_hash(parse(source_of(self)))


def source_of(spec: str | os.PathLike[str] | Sources) -> Source:
    """What the compiler reads."""
    if isinstance(spec, Sources):
        return source_from_text(spec.text, spec.path, dict(spec.libraries), dict(spec.files))
    return read_source(catalog.locate(spec))
