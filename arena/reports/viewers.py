"""Writes the viewers to which a report's revisions lead."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import TypeVar

from arena.errors import ArenaError, warn
from arena.jobs.store import Progress
from arena.jobs.workers import Workers
from arena.pages import bundled
from arena.replays.recording import read_replay
from arena.replays.viewer import viewer_page
from arena.reports.runs import PlayedGame, RunReport
from arena.storage.files import digest, write_whole
from rulelang import RuleError

T = TypeVar("T")
_FEW = 16
"""No more than so many games are not worth starting processes for."""


def write_viewers(runs: Sequence[RunReport], folder: Path, most: int, progress: Progress) -> dict[Path, str]:
    """The name of each replay's page in the folder. A page that is there already is kept."""
    code = digest(version("rulelang"), str(bundled("arena.replays", "viewer.js")))
    stored = (game.replay for game in _in_turns(map(_by_priority, runs)) if game.replay.is_file())
    names = {path: f"game-{digest(code, path.read_bytes().hex())[:16]}.html" for path in islice(stored, most)}
    due = list({name: path for path, name in names.items() if not (folder / name).exists()}.values())
    failures = []
    with Workers(1 if len(due) <= _FEW else None) as workers, progress("drawing", len(due)) as advance:
        for path, page in workers.each(_draw, due):
            if isinstance(page, ArenaError):
                failures.append(page)
            else:
                write_whole(folder / names[path], page)
            advance()
    if failures:
        warn(f"{len(failures)} games cannot be drawn, and have no viewer. The first: {failures[0]}")
    return {path: name for path, name in names.items() if (folder / name).exists()}


def _by_priority(run: RunReport) -> list[PlayedGame]:
    """The revisions take turns, the latest first, and each offers its worst game first."""

    def merit(game: PlayedGame) -> tuple[bool, float, float]:
        return (not game.faults, game.played.points, game.played.margin) if game.played else (True, 0, 0)

    return _in_turns(sorted(revision.games, key=merit) for revision in reversed(run.revisions))


def _in_turns(lists: Iterable[list[T]]) -> list[T]:
    return [item for item in chain.from_iterable(zip_longest(*lists)) if item is not None]


def _draw(path: Path) -> str | ArenaError:
    try:
        return viewer_page(*read_replay(path))
    except (ArenaError, RuleError) as error:
        return ArenaError(f"{path}: {error}")
