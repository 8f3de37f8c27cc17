"""`arena import-pool`"""

import math
import shlex
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from arena.bots.conditions import Conditions
from arena.bots.programs import BOT_SIZE
from arena.cli import common
from arena.errors import UsageError, inert, warn
from arena.jobs.workers import Workers
from arena.sandbox.grants import resolve

if TYPE_CHECKING:
    from arena.importing.record import Outcome

_PROGRESS_LINES = 10


def import_pool(
    game: common.GameName,
    clone_folder: Annotated[
        Path,
        typer.Argument(metavar="CLONE", help="A clone of THU-CST-SAST/AAArena, with its assets unpacked."),
    ],
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Where the pool is kept.")],
    python: Annotated[
        str | None,
        typer.Option(
            metavar="PATH",
            help="For Python programs. By default the clone's .player-env, or else the arena's own.",
        ),
    ] = None,
    bot_size: Annotated[
        int, typer.Option(metavar="MIB", min=1, max=2**14, help="The most that a program may hold.")
    ] = BOT_SIZE,
    build_time: Annotated[
        float, typer.Option(metavar="SECONDS", min=0.1, max=86_400, help="For each command of a build.")
    ] = 300,
    grants: Annotated[
        list[Path] | None,
        typer.Option("--grant", metavar="PATH", exists=True, help="A toolchain that builds may use."),
    ] = None,
    no_sandbox: Annotated[
        bool, typer.Option("--no-sandbox", help="Build and try programs that you trust without bubblewrap.")
    ] = False,
    workers: common.WorkerCount = None,
    as_json: common.AsJson = False,
) -> None:
    """Make a pool of AAArena's published programs, with its ratings. The same command resumes it."""
    from arena.importing import pool as importing
    from arena.importing.clone import Clone
    from arena.importing.games import expect_importable
    from arena.importing.programs import Setup
    from arena.importing.python import BENCHMARK_VERSION, choose_interpreter
    from arena.ladder.pools import IMPORT_RECORD

    if math.isnan(build_time):
        raise UsageError("a limit of time must be a number")
    rules = common.read_rules(game)
    expect_importable(rules)
    clone = Clone(clone_folder, rules.game.name)
    ladder = clone.ladder()
    published = clone.published(ladder)
    importing.expect_out(out, clone)
    granted = tuple(str(path.absolute()) for path in grants or ())
    resolve(granted)
    conditions = Conditions(sandbox=not no_sandbox, grants=granted, bot_size=bot_size)
    interpreter = choose_interpreter(python, clone, conditions)
    setup = Setup.read(clone, interpreter, conditions, build_time)
    if not as_json:
        print(
            inert(f"Python programs run on {interpreter.path} ({interpreter.version}, {interpreter.origin}).")
        )
    with Workers(workers) as crew:
        outcomes, pool = importing.import_pool(rules, setup, ladder, out, crew, _progress)
    built, failed = [one for one in outcomes if not one.reason], [one for one in outcomes if one.reason]
    if any(one.python for one in built) and not interpreter.version.startswith(f"{BENCHMARK_VERSION}."):
        warn(
            f"AAArena rated its Python programs on {BENCHMARK_VERSION}, and some play differently on "
            f"{interpreter.version}; see --python"
        )
    if as_json:
        common.print_json(
            {
                "game": clone.game,
                "folder": str(out),
                "stamp": pool and pool.stamp,
                "python": interpreter.path,
                "python_version": interpreter.version,
                "ladder_size": len(ladder),
                "published": len(published),
                "imported": [_row(one, "recipe", "notes") for one in built],
                "failed": [_row(one, "reason", "log") for one in failed],
            }
        )
    else:
        _print_list("Imported, with a note:", [(one, note) for one in built for note in one.notes])
        _print_list("Not imported:", [(one, one.reason) for one in failed])
    if not pool:
        common.fail(
            f"none of the {len(published)} published programs could be imported; see {out / IMPORT_RECORD}"
        )
    if not as_json:
        print(f"\nImported {len(built)} of {len(published)} published programs; {len(ladder)} were rated.")
        if failed:
            print(inert(f"The builds' errors are in {out / IMPORT_RECORD}."))
        command = shlex.join(["arena", "evaluate", game, "BOT", "--pool", str(out)])
        print(inert(f"Rate a bot with `{command}`."))


def _row(outcome: "Outcome", *keys: str) -> dict[str, Any]:
    return {key: getattr(outcome, key) for key in ("name", "rank", "elo", *keys)}


def _print_list(title: str, rows: list[tuple["Outcome", str]]) -> None:
    """Not a table, which would break long names and errors across lines."""
    if rows:
        print(f"\n{title}")
    for outcome, text in rows:
        print(inert(f"  {outcome.name} (rank {outcome.rank})\n    {text}"))


@contextmanager
def _progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """An import can take an hour, so a log gets a few lines where a terminal gets a bar."""
    finished = count(1)

    def log() -> None:
        if (done := next(finished)) % math.ceil(total / _PROGRESS_LINES) == 0 or done == total:
            print(f"{title}: {done} of {total}", file=sys.stderr)

    with common.progress(title, total) as advance:
        yield advance if sys.stderr.isatty() else log
