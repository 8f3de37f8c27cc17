"""Rates a pool: admits its entries, plays their games, and fits the ratings."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import inf

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import ArenaError, UsageError
from arena.jobs.fixtures import Fixture, Result
from arena.jobs.store import MatchRunner
from arena.ladder.admission import describe, failed_entries
from arena.ladder.deals import Plan, PlannedGame, further_games, plan_games, repeated_deals
from arena.ladder.fitting import fit_entries
from arena.ladder.games import RatedGame
from arena.ladder.outcomes import Outcome, fixture_of, has_a_move, outcome_of, play_recorded
from arena.ladder.records import Entry, FailedEntry, Pool, identity, new_pool
from arena.ladder.schedule import Schedule, expect_schedule, teams_of
from arena.ladder.scores import Scale, elo_per_point, forfeit_score
from arena.ladder.swiss import swiss_round
from arena.matches.forfeits import Forfeit, Reason
from arena.storage.files import digest
from arena.storage.rules import Rules

_HIGHEST_DEGREE = 10_000
"""Where the degree sets the number of games however few the bots are."""


@dataclass(frozen=True)
class Contest:
    pool: Pool
    games: list[RatedGame]


def rate_pool(
    rules: Rules,
    bots: Mapping[str, Program],
    runner: MatchRunner,
    conditions: Conditions,
    plan: Plan,
    earlier: Pool | None = None,
    unreadable: Sequence[FailedEntry] = (),
) -> Contest:
    """`earlier` is the pool as it was last rated. `unreadable` has the entries that `bots` lacks."""
    expect_schedule(rules.game, plan.schedule, plan.openings)
    if plan.swiss and plan.schedule not in (Schedule.PAIRS, Schedule.PAPER):
        raise UsageError(f"--swiss pairs two bots at a time, which the schedule {plan.schedule} does not")
    if len(bots) + len(unreadable) < 2:
        raise UsageError(f"a pool needs at least two bots, not {len(bots) + len(unreadable)}")
    if plan.schedule in (Schedule.TABLES, Schedule.SCORES) and plan.degree > _HIGHEST_DEGREE:
        raise UsageError(f"under the schedule {plan.schedule}, --degree is at most {_HIGHEST_DEGREE:,}")
    teams, started = teams_of(rules.game, plan.schedule), digest(conditions.to_json(), conditions.grants)[:16]
    proven = (
        {one.hash for one in earlier.entries} if earlier and earlier.conditions_hash in ("", started) else ()
    )
    failed = [*unreadable, *failed_entries(rules, teams, bots, runner, conditions, proven)]
    failed.sort(key=lambda failure: failure.name)
    left_out = {failure.name for failure in failed}
    bots = {name: bot for name, bot in bots.items() if name not in left_out}
    if len(bots) < 2:
        raise _nothing_frozen("fewer than two bots can play", failed)
    copies = _copy_numbers(bots, earlier.entries if earlier else ())
    games, repeated, moved = _play(rules, bots, copies, runner, conditions, plan)
    if not moved:
        raise _nothing_frozen("no bot ever made a move", [*failed, *_first_forfeits(games)])
    scale = None
    if plan.schedule == Schedule.SCORES:
        games, scale = _scaled(games)
    entries = fit_entries(
        plan.schedule, games, {name: bot.digest for name, bot in bots.items()}, copies, scale
    )
    pool = replace(
        new_pool(rules, entries, plan.seed, plan.degree, plan.rounds),
        schedule=plan.schedule,
        openings=plan.openings,
        repeated_games=repeated,
        scale=scale,
        failed=failed,
        conditions_hash=started,
        swiss=plan.swiss,
    )
    return Contest(pool, games)


def _nothing_frozen(problem: str, failed: Sequence[FailedEntry]) -> ArenaError:
    return ArenaError("\n".join([f"{problem}, so no rating was frozen", *map(describe, failed)]))


def _first_forfeits(games: Sequence[RatedGame]) -> list[FailedEntry]:
    first = {game.seats[one.player]: one for game in reversed(games) for one in reversed(game.forfeits)}
    return [
        FailedEntry(name, f"it was penalised ({one.reason})", one.detail)
        for name, one in sorted(first.items())
    ]


def _copy_numbers(bots: Mapping[str, Program], earlier: Sequence[Entry]) -> dict[str, int]:
    """A new copy of a program comes after the old ones, whatever its name, so that they keep their games."""
    known = {(entry.name, entry.hash): entry.copy for entry in earlier}
    numbers, seen = {}, Counter[str]()
    for name in sorted(bots, key=lambda name: (known.get((name, bots[name].digest), inf), name)):
        numbers[name] = seen[bots[name].digest]
        seen[bots[name].digest] += 1
    return numbers


def _play(
    rules: Rules,
    bots: Mapping[str, Program],
    copies: Mapping[str, int],
    runner: MatchRunner,
    conditions: Conditions,
    plan: Plan,
) -> tuple[list[RatedGame], int, bool]:
    """The games, how many of them are repeats, and whether any bot moved."""
    paper, teams = plan.schedule == Schedule.PAPER, teams_of(rules.game, plan.schedule)
    keyed = {name if paper else identity(bot.digest, copies[name]): bot for name, bot in bots.items()}
    planned = plan_games(rules.game, plan, keyed)
    if idle := keyed.keys() - {key for game in planned for key in game.lineup}:
        name = min(keyed[key].name for key in idle)
        raise UsageError(f"the `seats` of the pool's bots leave {name} with no opponent")
    games, courses, moved = list[RatedGame](), [], False

    def results(batch: Sequence[PlannedGame]) -> Iterator[tuple[PlannedGame, Fixture, Result]]:
        def fixtures() -> Iterator[Fixture]:
            for game in batch:
                lineup = [keyed[key] for key in game.lineup]
                yield fixture_of(rules, plan.schedule, lineup, game.seed, conditions, plan.openings)

        return zip(batch, fixtures(), runner.play("rating the pool", fixtures, play_recorded), strict=True)

    def all_results() -> Iterator[tuple[PlannedGame, Fixture, Result]]:
        yield from results(planned)
        if plan.schedule == Schedule.TABLES and (spoilers := _spoilers(games)):
            others = {key: bot for key, bot in keyed.items() if bot.name not in spoilers}
            yield from results(further_games(planned, plan_games(rules.game, plan, others)))
        hashes, keys = {name: bot.digest for name, bot in bots.items()}, {b.name: k for k, b in keyed.items()}
        for _ in range(plan.swiss):
            order = [keys[entry.name] for entry in fit_entries(plan.schedule, games, hashes, copies, None)]
            batch = swiss_round(rules.game, plan, {key: keyed[key] for key in order}, planned)
            planned.extend(batch)
            yield from results(batch)

    for game, fixture, result in all_results():
        courses.append((game.deal, game.lineup, result.get("course")))
        moved = moved or has_a_move(result)
        games.append(
            RatedGame(
                number=len(games) + 1,
                deal=game.deal,
                seed=game.seed,
                seats=[program.name for program in fixture.programs],
                lineup=[keyed[key].name for key in game.lineup],
                scores=result["scores"],
                ranks=result["ranks"],
                outcome=outcome_of(result, plan.schedule, teams),
                forfeits=[
                    Forfeit(one["player"], Reason(one["reason"]), one["detail"]) for one in result["forfeits"]
                ],
                end_reason=result.get("end_reason"),
                decisions=result["decisions"],
                counted=True,
                key=fixture.key,
            )
        )
    repeats = repeated_deals(courses)
    if not paper:
        games = [replace(game, counted=False) if game.deal in repeats else game for game in games]
    return games, sum(game.deal in repeats for game in games), moved


def _spoilers(games: Sequence[RatedGame]) -> set[str]:
    """The bots that never saw a game played out, and whose own forfeits ended at least their share of them.

    Such games do not compare the others at the table, who in a small pool might never be compared at all.
    """
    seated, ended, finishers = Counter[str](), Counter[str](), set[str]()
    for game in games:
        seated.update(set(game.lineup))
        if game.outcome.forfeited_by is None:
            finishers.update(game.lineup)
        else:
            ended[game.lineup[game.outcome.forfeited_by]] += len(game.lineup)
    return {name for name in ended.keys() - finishers if ended[name] >= seated[name]}


def _scaled(games: Sequence[RatedGame]) -> tuple[list[RatedGame], Scale]:
    """Gives each forfeited game the score that it counts as."""
    floor = forfeit_score(game.outcome.merits[0] for game in games if game.outcome.forfeited_by is None)
    scored = [
        game if game.outcome.forfeited_by is None else replace(game, outcome=Outcome([floor], 0))
        for game in games
    ]
    return scored, Scale(elo_per_point(game.outcome.merits[0] for game in scored), floor)
