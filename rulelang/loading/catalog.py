"""Finds the spec that a user has named."""

import os
from pathlib import Path

from rulelang.reading.shipped import folder, shipped, suggestion

__all__ = ["folder", "locate", "shipped"]


def locate(spec: str | os.PathLike[str]) -> Path:
    """The file of a shipped game's or variant's name, or of a path."""
    games = shipped(variants=True)
    if isinstance(spec, str) and spec in games:
        return games[spec]
    path = Path(spec)
    if path.is_file():
        return path
    if path.is_dir():
        raise FileNotFoundError(f"{path} is a folder, not a spec")
    raise FileNotFoundError(f"{path} is neither a file nor a shipped game; {suggestion(path.stem)}")
