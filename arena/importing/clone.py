"""Reads one game's ladder from a clone of AAArena's repository, and finds its files. Nothing is written."""

import json
import os
import sys
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from arena.errors import ArenaError, UsageError, warn
from arena.storage.files import shaped

_LARGEST_RATING = 50_000
"""Real ladders span a few thousand points. Far beyond that, the expected score overflows."""


@dataclass(frozen=True)
class Player:
    """A row of the published ratings."""

    player_id: str
    measured_elo: Annotated[
        float, Field(strict=True, allow_inf_nan=False, ge=-_LARGEST_RATING, le=_LARGEST_RATING)
    ]
    matches: int | None = None
    points: Annotated[float, Field(allow_inf_nan=False)] | None = None
    track: str | None = None


@dataclass(frozen=True)
class Clone:
    root: Path
    game: str

    @property
    def game_folder(self) -> Path:
        return self.root / "games" / self.game

    @property
    def packages(self) -> Path:
        return self.game_folder / "players" / "pool"

    @property
    def player_python(self) -> Path:
        return self.root / ".player-env" / "bin" / "python"

    def ladder(self) -> list[Player]:
        """Every rated program, published or not. A program's rank is its position."""
        path = self.root / "results" / "elo" / self.game / "measured_elo.json"
        if not self.root.is_dir():
            raise UsageError(f"{self.root} is no folder; name a clone of THU-CST-SAST/AAArena")
        if not path.is_file():
            raise UsageError(
                f"{self.root} is no clone of THU-CST-SAST/AAArena with ratings for {self.game}: "
                f"it lacks {path.relative_to(self.root)}"
            )
        data = load_json(path)
        rows = data.get("ratings") if isinstance(data, dict) else data
        if not isinstance(rows, list) or not rows:
            raise ArenaError(f"{path} must be a list of ratings, or an object with one under `ratings`")
        players = [_player(row, f"{path}, rank {rank}") for rank, row in enumerate(rows, 1)]
        if twice := [name for name, count in Counter(one.player_id for one in players).items() if count > 1]:
            raise ArenaError(f"{path}: the player_id {twice[0]!r} is listed twice")
        if any(first.measured_elo < second.measured_elo for first, second in pairwise(players)):
            warn(f"{path} does not list the best rating first; each program keeps the rank of its position")
        return players

    def published(self, ladder: list[Player]) -> dict[int, Player]:
        """By rank, the players that have a package."""
        if sys.getfilesystemencoding() != "utf-8" and not all(one.player_id.isascii() for one in ladder):
            raise UsageError("some ids are not ASCII, and this locale does not use UTF-8; set PYTHONUTF8=1")
        names = set(os.listdir(self.packages)) if self.packages.is_dir() else set()
        found = {rank: one for rank, one in enumerate(ladder, 1) if one.player_id in names}
        if not found:
            raise UsageError(
                f"{self.packages} holds none of the rated programs, so the clone's assets are not unpacked. "
                f"Unpack them, in the clone, with `python3 scripts/install_assets.py --games {self.game}`"
            )
        return found

    def find_data_file(self, name: str) -> Path | None:
        """The backend's copy, or else that of an SDK."""
        for folder in (self.game_folder / "backend", *sorted(self.game_folder.glob("public_sdk*"))):
            for path in sorted(folder.rglob(name), key=lambda path: (len(path.parts), path)):
                if self.holds(path):
                    return path
        return None

    def holds(self, path: Path) -> bool:
        """Whether it is a file of the game, and not a link to one elsewhere."""
        return os.path.isfile(path) and path.resolve().is_relative_to(self.game_folder.resolve())


def load_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ArenaError(f"{path} is not JSON: {error}") from None


def _player(row: Any, where: str) -> Player:
    if not isinstance(row, dict):
        raise ArenaError(f"{where}: a rating must be an object with `player_id` and `measured_elo`")
    player = shaped(Player, row, where)
    if player.player_id in ("", ".", "..") or {"/", "\0"} & set(player.player_id):
        raise ArenaError(f"{where}: the player_id {player.player_id!r} names no folder inside the pool")
    return player
