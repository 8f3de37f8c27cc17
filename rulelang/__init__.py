"""A language for game rules that is measured, compiled to referees, and played."""

import os
from collections.abc import Mapping
from typing import Any

from rulelang.errors import (
    BackendUnavailable,
    Diagnostic,
    IllegalAction,
    RuleError,
    SpecError,
    TooManyActions,
)
from rulelang.loading import load, parse_options
from rulelang.loading.bundles import bundle
from rulelang.loading.catalog import locate, shipped
from rulelang.loading.sources import Sources
from rulelang.runtime.actions import Action, Event
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game, Playouts, State
from rulelang.runtime.painter import Painter
from rulelang.runtime.search import search

__all__ = [
    "Action",
    "BackendUnavailable",
    "Diagnostic",
    "Draw",
    "Event",
    "Game",
    "IllegalAction",
    "Painter",
    "Pick",
    "Playouts",
    "RuleError",
    "Sources",
    "SpecError",
    "State",
    "TooManyActions",
    "bundle",
    "complexity",
    "load",
    "locate",
    "parse_options",
    "rulebook",
    "search",
    "shipped",
    "standalone_files",
]


def complexity(spec: str | os.PathLike[str] | Sources) -> dict[str, Any]:
    """The measures of a shipped game or a spec's file, as `rulelang complexity --json` gives them."""
    from rulelang.loading.sources import source_of
    from rulelang.metrics import measure
    from rulelang.syntax import parse

    return measure(parse(source_of(spec))).to_json()


def rulebook(spec: str | os.PathLike[str] | Sources, options: Mapping[str, object] | None = None) -> str:
    """The rules of a shipped game or a spec's file, as Markdown."""
    from rulelang.loading.sources import source_of
    from rulelang.rulebooks.markdown import write

    return write(source_of(spec), options)


def standalone_files(
    spec: str | os.PathLike[str] | Sources, target: str, options: Mapping[str, object] | None = None
) -> dict[str, str]:
    """The text of each file that `rulelang compile --standalone --target TARGET` writes, by its name."""
    from rulelang.loading.sources import source_of
    from rulelang.standalone import WRITERS

    if target not in WRITERS:
        raise ValueError(f"the target is one of {', '.join(WRITERS)}, not {target!r}")
    return WRITERS[target](source_of(spec), options or {})
