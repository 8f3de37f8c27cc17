"""Reads from the arena's replay files what is needed to play them again. docs/formats.md has the format."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from types import UnionType
from typing import Any

FORMAT, VERSION = "arena-replay", 2
_KINDS: dict[str, type | UnionType] = {
    "game": str,
    "options": dict,
    "seed": int,
    "actions": list,
    "scores": list | None,
    "start": dict | None,
    "draws": list | None,
}


@dataclass(frozen=True)
class Recorded:
    path: Path
    game: str
    options: dict[str, Any]
    seed: int
    actions: list[Any]
    scores: list[float] | None
    start: dict[str, Any] | None
    draws: list[int] | None


def read_replays(paths: Sequence[Path]) -> tuple[list[Recorded], list[str]]:
    """With a problem for each path that gives none. A folder's other files are passed over."""
    found: dict[Path, Recorded] = {}
    problems: list[str] = []
    for path in paths:
        own: list[Recorded] = []
        earlier = len(problems)
        for file in sorted(path.rglob("*.[jJ][sS][oO][nN]")) if path.is_dir() else [path]:
            try:
                own += filter(None, [_read(file)])
            except (OSError, ValueError, RecursionError) as error:
                problems.append(f"{file} cannot be read: {error}")
        if not own and len(problems) == earlier:
            problems.append(f"{path} holds no replay; `arena match --replay` writes one")
        found |= {one.path.resolve(): one for one in own}
    return list(found.values()), problems


def _read(path: Path) -> Recorded | None:
    """None for JSON of another kind."""
    data = json.loads(path.read_bytes())
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        return None
    if data.get("version") not in range(1, VERSION + 1):
        raise ValueError(
            f"it has version {data.get('version')!r:.20}, and this rulelang reads the numbers 1 to {VERSION}"
        )
    parts: dict[str, Any] = {key: data.get(key) for key in _KINDS}
    for key, kind in _KINDS.items():
        if not isinstance(parts[key], kind):
            raise ValueError(f"its `{key}` is missing or damaged: {parts[key]!r:.40}")
    return Recorded(path, **parts)
