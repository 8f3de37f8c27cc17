"""`arena pool`, `arena ladder` and `arena evaluate`"""

import os
from collections import Counter
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import typer

from arena.bots.conditions import Conditions
from arena.cli import common
from arena.cli.conditions import with_conditions
from arena.cli.match import find_bots
from arena.errors import ArenaError, inert, warn
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder.ranks import spelt_rank
from arena.ladder.schedule import BASE_SEED, DEGREE
from arena.storage.files import digest

if TYPE_CHECKING:
    from arena.ladder.pools import Pool

_SHOWN_NAMES = 5

Seed = Annotated[int, typer.Option(help="Each game's seed derives from it.")]


@with_conditions
def pool(
    game: common.GameName,
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="The bots. The ratings are written there.")
    ],
    degree: Annotated[int, typer.Option(min=2, help="How many others each bot meets.")] = DEGREE,
    rounds: Annotated[int, typer.Option(min=1, max=10_000, help="How often the schedule is played.")] = 1,
    seed: Seed = BASE_SEED,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Rate a folder of bots against each other, and freeze the ratings."""
    from arena.ladder import pools

    pools.expect_own_ratings(folder)
    rules, bots = common.read_rules(game, settings), pools.read_bots(folder, conditions.bot_size)
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, folder / pools.RESULTS, common.progress)
        rated = pools.rate_bots(
            pools.rules_to_rate(rules, folder), bots, runner, conditions, seed, degree, rounds
        )
    _show(pools.write_pool(rated, folder), as_json)


def ladder(game: common.GameName, folder: common.PoolFolder = None, as_json: common.AsJson = False) -> None:
    """Show a pool's ratings."""
    from arena.ladder import pools

    rules = common.read_rules(game)
    rated = pools.read_pool(pools.pool_folder(rules, folder))
    try:
        pools.pool_rules(rules, rated)
    except ArenaError as error:
        warn(str(error))
    _show(rated, as_json)


def _show(rated: "Pool", as_json: bool) -> None:
    if as_json:
        common.print_json({key: value for key, value in rated.to_json().items() if key != "rules"})
        return
    if rated.imported:
        common.print_table(
            ("Rank", "Bot", "Elo"),
            ((spelt_rank(one.rank, len(rated.ladder)), one.name, f"{one.elo:.0f}") for one in rated.entries),
        )
    else:
        _print_measured(rated)
    print(inert(f"\n{rated.game}, pool {rated.stamp}. {rated.note}".rstrip()))


def _print_measured(rated: "Pool") -> None:
    common.print_table(
        ("Rank", "Bot", "Elo", "95% interval", "Points", "Games", "Forfeits"),
        (
            (
                one.rank,
                one.name,
                f"{one.elo:.0f}",
                f"{one.elo_low:.0f} to {one.elo_high:.0f}",
                f"{one.points:g}",
                one.games,
                one.forfeits,
            )
            for one in rated.entries
        ),
    )


@with_conditions
def evaluate(
    game: common.GameName,
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="A built-in name, a name on the ladder, a file or a folder.")
    ],
    folder: common.PoolFolder = None,
    seed: Seed = BASE_SEED,
    results: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the games' results in this SQLite file.")
    ] = None,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Play a bot against a whole pool, from every seat, and rate it."""
    from arena.ladder import pools

    rules = common.read_rules(game)
    folder = pools.pool_folder(rules, folder)
    rated = pools.read_pool(folder)
    named = rated.imported and any(bot == one.name for one in rated.entries) and not os.path.exists(bot)
    given = [] if named else find_bots([bot], rules, conditions.bot_size)
    rules, conditions = pools.pool_rules(rules, rated), pools.pool_conditions(rated, conditions)
    bots = pools.rated_bots(rated, folder, conditions.bot_size)
    (challenger,), opponents = given or [bots[bot]], list(bots.values())
    cache = os.environ.get("RULELANG_CACHE") or platformdirs.user_cache_path("rulelang")
    unfinished = Path(
        cache,
        "unfinished",
        f"{digest(rated.stamp, challenger.digest, seed, conditions.to_json())[:32]}.sqlite",
    )
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, results or unfinished, common.progress)
        rating, rows = pools.evaluate(rules, rated, opponents, challenger, runner, conditions, seed)
    unfinished.unlink(missing_ok=True)
    if as_json:
        common.print_json({**asdict(rating), **rated.scope, "stamp": rated.stamp, "results": rows})
        return
    rank, met = spelt_rank(rating.rank, rated.scope.get("ladder_size")), {row["opponent"] for row in rows}
    print(
        inert(
            f"{challenger.name}: Elo {rating.elo:.0f} ({rating.elo_low:.0f} to {rating.elo_high:.0f}), "
            f"rank {rank}{',' if rated.imported else ''} against {len(met)} bots, "
            f"with {rating.points:g} points from {rating.games} games"
        )
    )
    forfeits = [row["forfeits"][-1] for row in rows if row["forfeits"]]
    for reason, count in Counter(forfeit["reason"] for forfeit in forfeits).items():
        first = next(forfeit["detail"] for forfeit in forfeits if forfeit["reason"] == reason)
        print(inert(f"It was penalised in {count} games ({reason}). The first: {first}"))
    if penalised := [row["opponent"] for row in rows if row.get("opponent_penalised")]:
        names = list(dict.fromkeys(penalised))
        shown = ", ".join(names[:_SHOWN_NAMES]) + (", ..." if names[_SHOWN_NAMES:] else "")
        print(inert(f"Its opponents were penalised in {len(penalised)} of {len(rows)} games: {shown}"))
