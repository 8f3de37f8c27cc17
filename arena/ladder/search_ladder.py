"""Makes a pool for a game that has none: search bots whose effort doubles until more stops helping."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import Program, read_program
from arena.bots.starters import search_rung
from arena.jobs.store import MatchRunner
from arena.ladder.contest import Contest, rate_pool
from arena.ladder.deals import Plan
from arena.ladder.duels import Duel
from arena.ladder.records import Pool
from arena.ladder.schedule import BASE_SEED, Schedule, default_schedule
from arena.ladder.sprt import Verdict
from arena.storage.rules import Rules
from rulelang import Game

_DUEL_GAMES = 40
_PATIENCE = 3
"""The doublings in a row that must fail to help."""
_LEAST_TRIED = 128
"""Fewer iterations than a game has actions choose at random, which says nothing of what more would do."""
_FEWEST_AFFORDED, _MOST_AFFORDED = 16, 2**16
_PLAYOUT_DECISIONS = 5_000_000
"""About the most that two copies of a rung may make in a game. A clock would differ between machines."""
_RATED_GAMES = 48
"""For each bot."""


def search_ladder(
    rules: Rules, runner: MatchRunner, conditions: Conditions
) -> tuple[Contest, dict[str, Program]]:
    """The rated pool and its bots, best first."""
    rungs, ending = _climb(rules, runner, conditions)
    rated = _rate(rules, rungs, runner, conditions)
    # Of a dozen duels one may be won by luck, so the rating's own games must bear each rung out.
    while 2 <= len(kept := _borne_out(rungs, rated.pool)) < len(rungs):
        rungs, rated = kept, _rate(rules, kept, runner, conditions)
    pool = replace(rated.pool, note=f"A pool of model-written search bots, made for this game. {ending}")
    bots = {bot.name: bot for bot in rungs}
    return replace(rated, pool=pool), {entry.name: bots[entry.name] for entry in pool.entries}


def _climb(rules: Rules, runner: MatchRunner, conditions: Conditions) -> tuple[list[Program], str]:
    """The rungs, each of which won a duel with the one before it, and why there are no more."""
    rungs, failed, ending = [read_program("random")], 0, "More search would cost too much."
    for iterations in _efforts(rules.game):
        bot = replace(with_values(search_rung(), {"ITERATIONS": iterations}), name=f"search-{iterations}")
        duel = Duel(rules, (bot, rungs[-1]), conditions, BASE_SEED).play(runner, _DUEL_GAMES, None)
        failed = 0 if duel.verdict == Verdict.STRONGER else failed + 1
        if not failed:
            rungs.append(bot)
        elif failed >= _PATIENCE and iterations >= _LEAST_TRIED:
            ending = "More search did not help."
            break
    if len(rungs) == 1:  # A pool needs two bots.
        return [*rungs, bot], "Search did no better than random play, so this ladder tells little."
    return rungs, ending


def _rate(rules: Rules, rungs: Sequence[Program], runner: MatchRunner, conditions: Conditions) -> Contest:
    schedule = default_schedule(rules.game)
    rounds = ceil(_RATED_GAMES / (2 * (len(rungs) - 1))) if schedule == Schedule.PAIRS else 1
    return rate_pool(
        rules, {bot.name: bot for bot in rungs}, runner, conditions, Plan(schedule, rounds=rounds)
    )


def _borne_out(rungs: Sequence[Program], pool: Pool) -> list[Program]:
    """Those that are rated about a standard error above the last one kept. That is half its margin."""
    entries, kept = {entry.name: entry for entry in pool.entries}, [rungs[0]]
    for bot in rungs[1:]:
        below = entries[kept[-1].name]
        if entries[bot.name].elo > (below.elo + below.elo_high) / 2:
            kept.append(bot)
    return kept


def _efforts(game: Game) -> Iterator[int]:
    """A game of n decisions has n searches, whose playouts are n / 2 long on average."""
    if not game.can_sample:
        yield 2
        return
    played = game.new(BASE_SEED).playouts(8, BASE_SEED, policy="auto", max_decisions=20_000)
    length = max(played.decisions / 8, 1)
    most = min(max(_PLAYOUT_DECISIONS / (length**2 / 2), _FEWEST_AFFORDED), _MOST_AFFORDED)
    yield from (2**power for power in range(1, int(most).bit_length()))
