"""Finds the specs that ship with the package."""

import difflib
import os
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def folder() -> Path:
    """A wheel carries the specs inside the package; a checkout keeps them beside it."""
    return _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent / "specs"


def shipped() -> dict[str, Path]:
    """The shipped specs, by name."""
    return {path.stem: path for path in sorted(folder().glob("*.rule"))}


def locate(spec: str | os.PathLike[str]) -> Path:
    """The file of a shipped game's name, or of a path."""
    games = shipped()
    if isinstance(spec, str) and spec in games:
        return games[spec]
    path = Path(spec)
    if path.is_file():
        return path
    if path.is_dir():
        raise FileNotFoundError(f"{path} is a folder, not a spec")
    close = difflib.get_close_matches(path.stem, games, n=1)
    hint = f"did you mean {close[0]}?" if close else f"the shipped games are {', '.join(games)}"
    raise FileNotFoundError(f"{path} is neither a file nor a shipped game; {hint}")
