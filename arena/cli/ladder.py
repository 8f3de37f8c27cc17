"""`arena pool`, `arena ladder` and `arena evaluate`"""

import os
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arena.bots.conditions import Conditions
from arena.bots.programs import SHIPPED, Program
from arena.cli import common, site
from arena.cli.conditions import with_conditions
from arena.cli.match import find_bots
from arena.errors import ArenaError, inert, warn
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder.ranks import spelt_elo, spelt_rank
from arena.ladder.schedule import BASE_SEED, DEGREE, Schedule, default_schedule, suits
from arena.storage.files import digest
from arena.storage.rules import Rules
from arena.storage.scratch import cache_folder

if TYPE_CHECKING:
    from arena.ladder.evaluation import Evaluation
    from arena.ladder.records import Pool
    from arena.ladder.standings import Standings

Seed = Annotated[int, typer.Option(help="Each game's seed derives from it.")]
Results = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Keep the games' results in this SQLite file.")
]
Openings = Annotated[
    int, typer.Option(metavar="N", min=0, max=10_000, help="Start each deal with this many random decisions.")
]


@with_conditions
def pool(
    game: common.GameName,
    folder: Annotated[
        Path, typer.Argument(metavar="FOLDER", help="The bots. The ratings are written there.")
    ],
    degree: Annotated[
        int, typer.Option(min=2, help="How many others each bot meets, or deals it plays alone.")
    ] = DEGREE,
    rounds: Annotated[int, typer.Option(min=1, max=10_000, help="How often the schedule is played.")] = 1,
    schedule: Annotated[
        Schedule | None,
        typer.Option(help="By default, the one that the pool has, or else the one for the game's teams."),
    ] = None,
    openings: Openings = 0,
    swiss: Annotated[
        int,
        typer.Option(metavar="N", min=0, max=1000, help="Then play N rounds between bots of like ratings."),
    ] = 0,
    seed: Seed = BASE_SEED,
    settings: common.Settings = None,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Rate a folder of bots against each other, and freeze the ratings."""
    from arena.cli import standings
    from arena.ladder import pools
    from arena.ladder.contest import rate_pool
    from arena.ladder.deals import Plan
    from arena.ladder.rated_rules import rules_to_rate
    from arena.ladder.standings import Standings

    pools.expect_own_ratings(folder)
    rules = rules_to_rate(common.read_rules(game, settings), folder)
    bots, unreadable = pools.read_entries(folder, conditions.bot_size)
    for name in pools.passed_over(folder, bots):
        warn(f"{name} is not rated: an entry is a Python file, or a folder that has bot.toml or bot.py")
    earlier = pools.earlier_pool(folder)
    plan = Plan(schedule or _kept_schedule(rules, earlier), seed, degree, rounds, openings, swiss)
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, folder / pools.RESULTS, common.progress)
        rated = rate_pool(rules, bots, runner, conditions, plan, earlier, unreadable)
    found = Standings(pools.write_pool(rated.pool, folder, rated.games), rated.games, folder)
    if as_json:
        for failure in found.failed:
            warn(f"{failure.name} is not rated: {failure.reason}")
        if found.pool.repeated_games:
            warn(standings.repeats(found.pool))
        standings.print_json(found)
    else:
        standings.print_standings(found)


def _kept_schedule(rules: Rules, earlier: "Pool | None") -> Schedule:
    game = rules.game
    if earlier and earlier.game == game.name and suits(game, earlier.schedule):
        return earlier.schedule
    return default_schedule(game)


def ladder(
    game: common.GameName,
    folder: common.PoolFolder = None,
    bot: Annotated[
        str | None, typer.Option(metavar="NAME", help="Show this bot's results against each opponent.")
    ] = None,
    html: site.Folder = None,
    html_size: site.Size = site.SIZE,
    as_json: common.AsJson = False,
) -> None:
    """Show a pool's ratings, and who beat whom."""
    from arena.cli import standings
    from arena.ladder.pools import pool_folder
    from arena.ladder.rated_rules import pool_rules
    from arena.ladder.standings import read_standings

    rules = common.read_rules(game)
    if folder or (SHIPPED / rules.game.name).is_dir():
        found = read_standings(pool_folder(rules, folder))
    else:
        found, _ = _made_ladder(rules, None, None, Conditions())
    try:
        pool_rules(rules, found.pool)
    except ArenaError as error:
        warn(str(error))
    if html:
        site.publish(found, html, html_size)
    if as_json:
        standings.print_json(found)
    elif bot is not None:
        standings.print_opponents(found, bot)
    else:
        standings.print_standings(found)


def _made_ladder(
    rules: Rules, workers: int | None, scheduler: str | None, conditions: Conditions
) -> tuple["Standings", dict[str, Program]]:
    """For a game with no pool. Its games stay in the cache, so only the first command plays them."""
    from arena.ladder.pools import RESULTS
    from arena.ladder.search_ladder import search_ladder
    from arena.ladder.standings import Standings

    folder = cache_folder("ladders") / rules.game.fingerprint[:32]
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, folder / RESULTS, common.progress)
        rated, bots = search_ladder(rules, runner, conditions.for_trusted)
    return Standings(rated.pool, rated.games, folder), bots


def unfinished_results(*job: object) -> Path:
    """Where a job keeps its results until it is done, so that it goes on after a kill."""
    return cache_folder("unfinished") / f"{digest(*job)[:32]}.sqlite"


@with_conditions
def evaluate(
    game: common.GameName,
    bot: Annotated[
        str, typer.Argument(metavar="BOT", help="A built-in name, a name on the ladder, a file or a folder.")
    ],
    folder: common.PoolFolder = None,
    seed: Annotated[
        int | None, typer.Option(help="Each game's seed derives from it. A pool of scores lends its own.")
    ] = None,
    results: Results = None,
    workers: common.WorkerCount = None,
    scheduler: common.Scheduler = None,
    as_json: common.AsJson = False,
    *,
    conditions: Conditions,
) -> None:
    """Play a bot against a whole pool, from every seat, and rate it."""
    from arena.ladder import evaluation, pools
    from arena.ladder.opponents import Opponents
    from arena.ladder.rated_rules import pool_rules

    rules = common.read_rules(game)
    if folder or (SHIPPED / rules.game.name).is_dir():
        folder = pools.pool_folder(rules, folder)
        rated = pools.read_pool(folder)
        named = rated.imported and any(bot == one.name for one in rated.entries) and not os.path.exists(bot)
        given = [] if named else [*find_bots([bot], rules, conditions.bot_size)]
        rules, conditions = pool_rules(rules, rated), pools.pool_conditions(rated, conditions)
        bots = pools.rated_bots(rated, folder, conditions.bot_size)
    else:
        given = [*find_bots([bot], rules, conditions.bot_size)]
        made, bots = _made_ladder(rules, workers, scheduler, conditions)
        rated = made.pool
    (challenger,) = given or [bots[bot]]
    if seed is None:
        seed = rated.seed if rated.scale else BASE_SEED
    unfinished = unfinished_results(rated.stamp, challenger.digest, seed, conditions.to_json())
    with Workers(workers, scheduler) as crew:
        runner = MatchRunner(crew, results or unfinished, common.progress)
        found = evaluation.evaluate(Opponents(rules, rated, bots), challenger, runner, conditions, seed)
    unfinished.unlink(missing_ok=True)
    if as_json:
        common.print_json(
            {
                **asdict(found.rating),
                **rated.scope,
                **({"score": found.score} if rated.scale else {}),
                "forfeit_reasons": found.forfeit_reasons,
                "repeated_games": found.repeated_games,
                "stamp": rated.stamp,
                "results": [one.to_json(rated) for one in found.games],
            }
        )
    else:
        for line in _evaluation_lines(challenger.name, found, rated):
            print(inert(line))


def _evaluation_lines(name: str, found: "Evaluation", rated: "Pool") -> Iterator[str]:
    from arena.cli.standings import listed

    rating, taken = found.rating, found.shares
    shares = {entry.name: taken[entry.name] for entry in rated.entries if entry.name in taken}
    rank = spelt_rank(rating.rank, rated.scope.get("ladder_size")) + ("," if rated.imported else "")
    yield (
        f"{name}: Elo {spelt_elo(rating.elo, rating.bound)} ({rating.elo_low:.0f} to {rating.elo_high:.0f}), "
        f"rank {rank} against {len(shares)} bots, "
        f"with {round(rating.points, 1):g} points from {rating.games} games"
    )
    if found.score is not None:
        yield f"Its mean score was {found.score:.6g}."
    for verb, names in (
        ("beat", [other for other, share in shares.items() if share > 0.5]),
        ("was level with", [other for other, share in shares.items() if share == 0.5]),
        ("lost to", [other for other, share in reversed(shares.items()) if share < 0.5]),
    ):
        if names:
            yield f"It {verb} {listed(names)}."
    if found.repeated_games:
        yield f"{found.repeated_games} games only repeated earlier ones, so each distinct game counts once."
    forfeits = [forfeit for game in found.games for forfeit in game.forfeits]
    for reason, count in found.forfeit_reasons.items():
        first = next(forfeit["detail"] for forfeit in forfeits if forfeit["reason"] == reason)
        yield f"It was penalised in {count} games ({reason}). The first: {first}"
    if rated.imported and (penalised := [game.opponent for game in found.games if game.opponent_penalised]):
        shown = listed(list(dict.fromkeys(penalised)))
        yield f"Its opponents were penalised in {len(penalised)} of {len(found.games)} games: {shown}"
