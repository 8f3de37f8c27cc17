"""A game as something that can be sent to another machine."""

import json
import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import rulelang
from arena.errors import UsageError
from arena.files import digest
from arena.scratch import scratch


@dataclass(frozen=True)
class Rules:
    spec: str
    """A shipped name or a path, as the user gave it."""
    text: bytes = field(repr=False)
    options: str
    """As JSON."""
    backend: str

    @staticmethod
    def read(
        spec: str | os.PathLike[str], options: Mapping[str, object] | None = None, backend: str = "auto"
    ) -> "Rules":
        try:
            path = rulelang.locate(spec)
            # `load` would run these, and a replay or a pool may come from anyone.
            if path.suffix in (".py", ".referee"):
                raise ValueError(f"{path} is a built referee; give its spec")
            game = rulelang.load(path, backend, options)
        except (OSError, ValueError) as error:
            raise UsageError(error) from None
        rules = Rules(os.fspath(spec), path.read_bytes(), json.dumps(options or {}, sort_keys=True), backend)
        _LOADED[rules] = game
        return rules

    @property
    def game(self) -> rulelang.Game:
        if self not in _LOADED:
            _LOADED[self] = rulelang.load(self.copy(), self.backend, json.loads(self.options))
        return _LOADED[self]

    @property
    def digest(self) -> str:
        """Of the text, whatever its line ends."""
        return digest(self.text.decode("utf-8-sig").splitlines())[:12]

    def copy(self) -> Path:
        path = Path(tempfile.mkdtemp(dir=scratch()), Path(self.spec).stem + ".rule")
        path.write_bytes(self.text)
        return path

    def rulebook(self) -> str:
        return rulelang.rulebook(self.copy(), json.loads(self.options))


_LOADED: dict[Rules, rulelang.Game] = {}


@cache
def bundle_of(game: rulelang.Game) -> Path:
    """The referee that a bot gets, alone in a folder."""
    return rulelang.bundle(game, Path(tempfile.mkdtemp(dir=scratch()), "referee"))
