"""Finds today's game for one that release 2b102ca named by its fingerprint, as its pickles do.

A fingerprint covers the text of a spec and of its standard libraries, so it changes when a release edits
either. The file beside this one has the fingerprints of that release's shipped games, and its libraries.
"""

import hashlib
import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rulelang.errors import SpecError
from rulelang.loading import catalog
from rulelang.loading.games import load, unpickled
from rulelang.loading.sources import Sources, source_of
from rulelang.runtime.game import Game


@cache
def _release() -> Any:
    return json.loads(Path(__file__).with_name("2b102ca.json").read_text(encoding="utf-8"))


def _fingerprint(spec: Path | Sources) -> str | None:
    """What the release would have made of this text. None, if it is not a spec."""
    from rulelang.syntax import parse, tree

    try:
        source = source_of(spec)
        used = dict.fromkeys(line.name.text for line in parse(source).body if isinstance(line, tree.Use))
    except (OSError, SpecError):
        return None
    libraries = _release()["libraries"]
    texts = [source.text, *(libraries[name] for name in used if name in libraries)]
    return hashlib.sha256("\0".join(texts).encode(errors="surrogatepass")).hexdigest()


def released_fingerprint(game: Game) -> str | None:
    """The fingerprint that the game had in the release, where that can be told."""
    if not game._origin:
        return None
    spec = game._origin[1][0]
    if (shipped := catalog.shipped().get(game.name)) and spec == shipped.resolve():
        return dict[str, str](_release()["games"]).get(game.name)
    return _fingerprint(spec) if isinstance(spec, Sources) or spec.suffix == ".rule" else None


@lru_cache(16)
def unpickled_from_release(path: Path, backend: str, options: str, fingerprint: str) -> Game:
    """A shipped game goes on under today's rules, as its saved states do."""
    if _fingerprint(path) == fingerprint:
        return load(path, backend, json.loads(options))
    for name, known in _release()["games"].items():
        if known == fingerprint:
            return load(name, backend, json.loads(options))
    return unpickled(path, backend, options, fingerprint)
