"""Keeps each game's result as it ends, so that a job that was killed goes on where it stopped."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from arena.errors import CutOff
from arena.jobs.fixtures import Fixture, Result, run
from arena.jobs.workers import Workers
from arena.storage.files import open_database

_KIND, _VERSION = 0x41524E31, 1
_SCHEMA = "CREATE TABLE results (key TEXT PRIMARY KEY, result TEXT NOT NULL)"

Progress = Callable[[str, int], AbstractContextManager[Callable[[], None]]]
"""From a title and a total to a function that is called at each step."""


def kept_result(results: Path, key: str) -> Result | None:
    """The result of the fixture with this key, if the file has it."""
    if not results.is_file():
        return None
    with closing(open_database(results, _KIND, _VERSION, _SCHEMA)) as database:
        row = database.execute("SELECT result FROM results WHERE key = ?", [key]).fetchone()
    return json.loads(row[0]) if row else None


def no_progress(title: str, total: int) -> AbstractContextManager[Callable[[], None]]:
    return nullcontext(lambda: None)


@dataclass(frozen=True)
class MatchRunner:
    """Plays fixtures on the workers, and keeps their results."""

    workers: Workers
    results: Path
    progress: Progress = no_progress

    def play(
        self,
        title: str,
        fixtures: Callable[[], Iterable[Fixture]],
        job: Callable[[Fixture], Result] | None = None,
    ) -> Iterator[Result]:
        """In the fixtures' order. `job` plays one, unless its result is kept.

        The fixtures are made anew for each pass over them, so that none need stay in memory.
        """
        with closing(open_database(self.results, _KIND, _VERSION, _SCHEMA)) as database:

            def kept(fixture: Fixture) -> str | None:
                row = database.execute("SELECT result FROM results WHERE key = ?", [fixture.key]).fetchone()
                return row[0] if row else None

            left = sum(not kept(fixture) for fixture in fixtures())
            with self.progress(title, left) as advance:
                for fixture, result in self.workers.each(
                    job or run, (one for one in fixtures() if not kept(one))
                ):
                    if result["cut_off"]:
                        raise CutOff(
                            f"{' against '.join(result['bots'])} (seed {fixture.seed}) was cut off after "
                            f"{result['decisions']:,} decisions, and has no result to rate"
                        )
                    row = fixture.key, json.dumps(result)
                    database.execute("INSERT OR IGNORE INTO results VALUES (?, ?)", row)
                    advance()
            for fixture in fixtures():
                yield json.loads(kept(fixture) or "")
