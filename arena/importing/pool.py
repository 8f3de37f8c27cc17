"""Imports a game's published programs into a folder, and gives it the published ratings."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import filelock

from arena.bots.programs import Files, write_folder
from arena.errors import ArenaError, UsageError
from arena.importing.clone import Clone, Player
from arena.importing.programs import Job, Setup, import_program
from arena.importing.record import Outcome, Record
from arena.jobs.store import Progress
from arena.jobs.workers import Workers
from arena.ladder import pools
from arena.ladder.records import Entry, Imported, Pool, new_pool
from arena.storage.files import digest
from arena.storage.rules import Rules

_LOCK = ".import.lock"


def expect_out(out: Path, clone: Clone) -> None:
    """An import writes and removes files in its folder, so it takes only an empty one, or its own."""
    if out.resolve().is_relative_to(clone.root.resolve()):
        raise UsageError(f"{out} is inside the clone, which is never changed; name a folder outside it")
    if not os.path.lexists(out) or (out.is_dir() and not any(map(_is_content, out.iterdir()))):
        return
    try:
        game = Record.read(out).game
    except (ArenaError, OSError):
        raise UsageError(f"{out} holds something other than an import; name a new or empty folder") from None
    if game != clone.game:
        raise UsageError(f"{out} holds the import of {game}; name a new or empty folder")


def _is_content(path: Path) -> bool:
    """An import that is killed as it writes its first file leaves its lock and a draft."""
    return not (path.name.startswith(".") and path.suffix in (".draft", ".lock"))


def import_pool(
    rules: Rules, setup: Setup, ladder: list[Player], out: Path, workers: Workers, progress: Progress
) -> tuple[list[Outcome], Pool | None]:
    """Gives the outcome of each published program, by rank. There is no pool if none was imported."""
    published = setup.clone.published(ladder)
    with _locked(out):
        record, earlier = _resumed(out, setup, {one.player_id for one in published.values()})
        jobs = [
            Job(setup, rank, one, out / pools.folder_name(one.player_id), earlier.get(one.player_id))
            for rank, one in published.items()
        ]
        with progress("importing", len(jobs)) as advance:
            for job, (outcome, files) in workers.each(import_program, jobs):
                record.put(_installed(outcome, files, job.folder))
                record.write(out)
                advance()
        pool = _pool(rules, setup, ladder, [one for one in record.programs if not one.reason], out)
        record.complete = True
        record.write(out)
    return record.programs, pool


@contextmanager
def _locked(out: Path) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    try:
        with filelock.FileLock(out / _LOCK, timeout=0):
            yield
    except filelock.Timeout:
        raise ArenaError(f"another process is importing into {out}") from None


def _resumed(out: Path, setup: Setup, names: set[str]) -> tuple[Record, dict[str, Outcome]]:
    """The record to go on with, and the outcomes that may stand.

    An import that had ended tries its failures again, as the user may have installed what they lacked.
    """
    conditions = setup.conditions
    settings = digest(
        setup.python.path, setup.build_seconds, conditions.bot_size, conditions.grants, conditions.sandbox
    )
    before = Record.read(out) if (out / pools.IMPORT_RECORD).exists() else Record(setup.clone.game)
    resumes = not before.complete and before.settings == settings
    for gone in {one.name for one in before.programs} - names:
        _remove(out / pools.folder_name(gone))
    kept = [one for one in before.programs if one.name in names and (resumes or not one.reason)]
    record = Record(setup.clone.game, settings, False, kept)
    record.write(out)
    return record, {one.name: one for one in kept}


def _installed(outcome: Outcome, files: Files | None, folder: Path) -> Outcome:
    """A folder that an interruption leaves half written fails its hash, and is written again."""
    if files or outcome.reason:
        _remove(folder)
    try:
        if files:
            write_folder(files, folder)
    except OSError as error:
        _remove(folder)
        return Outcome(outcome.name, outcome.rank, outcome.elo, f"it could not be written: {error.strerror}")
    return outcome


def _remove(path: Path) -> None:
    if os.path.isdir(path) and not os.path.islink(path):
        shutil.rmtree(path)
    elif os.path.lexists(path):
        path.unlink()


def _pool(rules: Rules, setup: Setup, ladder: list[Player], built: list[Outcome], out: Path) -> Pool | None:
    if not built:
        (out / pools.RATINGS).unlink(missing_ok=True)
        return None
    entries = [
        Entry(
            elo=one.elo,
            elo_low=one.elo,
            elo_high=one.elo,
            rank=one.rank,
            points=ladder[one.rank - 1].points or 0.0,
            games=ladder[one.rank - 1].matches or 0,
            name=one.name,
            hash=one.hash,
            forfeits=0,
        )
        for one in built
    ]
    python = setup.python.path if any(one.python for one in built) else None
    imported = Imported([one.measured_elo for one in ladder], python, setup.conditions.bot_size)
    note = (
        f"These are {len(built)} of the {len(ladder)} programs that AAArena rated, "
        "with its ratings, which have no intervals."
    )
    # No games were played here, so there is no seed and no schedule.
    pool = replace(new_pool(rules, entries, seed=0, degree=0, rounds=0), imported=imported, note=note)
    return pools.write_pool(pool, out)
