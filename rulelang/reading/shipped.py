"""Finds the specs that ship with the package."""

import difflib
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def folder() -> Path:
    """A wheel carries the specs inside the package; a checkout keeps them beside it."""
    return _PACKAGE / "specs" if (_PACKAGE / "specs").is_dir() else _PACKAGE.parent / "specs"


def shipped(*, variants: bool = False) -> dict[str, Path]:
    """The shipped games, by name. With `variants`, the shipped variants of them follow."""
    patterns = ("*.rule", "variants/*.rule") if variants else ("*.rule",)
    return {path.stem: path for pattern in patterns for path in sorted(folder().glob(pattern))}


def suggestion(name: str) -> str:
    """What to tell someone who asked for a game that does not ship."""
    games = shipped(variants=True)
    close = difflib.get_close_matches(name, games, n=1)
    return f"did you mean {close[0]}?" if close else f"the shipped games are {', '.join(games)}"
