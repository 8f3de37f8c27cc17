"""Makes a pool for a game that has none: search bots whose effort doubles until more stops helping."""

from collections.abc import Iterator
from dataclasses import replace

from arena.bots.conditions import Conditions
from arena.bots.parameters import with_values
from arena.bots.programs import Program, read_program
from arena.bots.starters import search_rung
from arena.jobs.store import MatchRunner
from arena.ladder.contest import Contest, rate_pool
from arena.ladder.deals import Plan
from arena.ladder.duels import Duel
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
    """The rated pool and its bots, best first. A rung stays only if it wins a duel with the one below."""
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
    if len(rungs) == 1:
        rungs.append(bot)  # A pool needs two bots.
        ending = "Search did no better than random play, so this ladder tells little."
    schedule, bots = default_schedule(rules.game), {bot.name: bot for bot in rungs}
    rounds = -(-_RATED_GAMES // (2 * (len(bots) - 1))) if schedule == Schedule.PAIRS else 1
    rated = rate_pool(rules, bots, runner, conditions, Plan(schedule, rounds=rounds))
    pool = replace(rated.pool, note=f"A pool of model-written search bots, made for this game. {ending}")
    return replace(rated, pool=pool), {entry.name: bots[entry.name] for entry in pool.entries}


def _efforts(game: Game) -> Iterator[int]:
    """A game of n decisions has n searches, whose playouts are n / 2 long on average."""
    if not game.can_sample:
        yield 2
        return
    played = game.new(BASE_SEED).playouts(8, BASE_SEED, policy="auto", max_decisions=20_000)
    length = max(played.decisions / 8, 1)
    most = min(max(_PLAYOUT_DECISIONS / (length**2 / 2), _FEWEST_AFFORDED), _MOST_AFFORDED)
    yield from (2**power for power in range(1, int(most).bit_length()))
