"""A spec with its libraries, as a value that can be stored, compared and loaded on any machine."""

import os
import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePath
from typing import Any

from rulelang import stdlib
from rulelang.errors import Source
from rulelang.loading import catalog
from rulelang.reading import read_source, source_from_text


@dataclass(frozen=True)
class Sources:
    """`load`, `rulebook` and `complexity` take one in place of a path."""

    path: str
    """What messages call the spec. Nothing is read from it."""
    text: str = field(repr=False)
    libraries: tuple[tuple[str, str], ...] = field(default=(), repr=False)
    """Names and texts. They take the place of the installed libraries of those names."""

    @staticmethod
    def read(spec: str | os.PathLike[str]) -> "Sources":
        """Of a shipped game or a spec's file. Raises `OSError`, or `SpecError` if the file is not text."""
        source = read_source(catalog.locate(spec))
        libraries: dict[str, str] = {}
        texts = [source.text]
        for text in texts:
            # Parsing would be slower, and a library too many does no harm.
            words = set(re.findall(r"\w+", unicodedata.normalize("NFKC", text)))
            for name, path in stdlib.libraries().items():
                if name in words and name not in libraries:
                    libraries[name] = read_source(path).text
                    texts.append(libraries[name])
        return Sources(source.path, source.text, tuple(sorted(libraries.items())))

    def to_json(self) -> dict[str, Any]:
        """It keeps the file's name, and not its folder."""
        return {"file": PurePath(self.path).name, "text": self.text, "libraries": dict(self.libraries)}

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Sources":
        """Restores what `to_json` gave. Anything else raises `ValueError`."""
        match data:
            case {"file": str(file), "text": str(text), "libraries": dict(libraries)} if all(
                isinstance(one, str) for one in libraries.values()
            ):
                return Sources(file, text, tuple(sorted(libraries.items())))
        raise ValueError("these are not the sources of a spec")

    @cached_property
    def rules_hash(self) -> str:
        """It changes with the rules, and not with comments, layout, examples or `display`."""
        from rulelang.metrics.identity import rules_hash
        from rulelang.syntax import parse

        return rules_hash(parse(source_of(self)))


def source_of(spec: str | os.PathLike[str] | Sources) -> Source:
    """What the compiler reads."""
    if isinstance(spec, Sources):
        return Source(spec.path, source_from_text(spec.text, spec.path).text, dict(spec.libraries))
    return read_source(catalog.locate(spec))
