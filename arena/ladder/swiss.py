"""Rounds between bots of like ratings. A game whose winner is a foregone conclusion tells the fit little."""

from collections import Counter
from collections.abc import Mapping, Sequence

from arena.bots.programs import Program
from arena.ladder.deals import Lineup, Plan, PlannedGame
from arena.ladder.schedule import Schedule, fits, game_seed, teams_of
from rulelang import Game

_NEIGHBOURS = 6


def swiss_round(
    game: Game, plan: Plan, bots: Mapping[str, Program], played: Sequence[PlannedGame]
) -> list[PlannedGame]:
    """Each bot plays a deal with whichever of its nearest in rank it has met least. `bots` is best first."""
    teams, order = teams_of(game, plan.schedule), list(bots)
    met = Counter(pair for _, pair in {(one.deal, frozenset(one.lineup)) for one in played})
    deal, planned = max(one.deal for one in played), []

    def lineups(first: str, second: str) -> list[Lineup]:
        both = sorted([(first, second), (second, first)])
        return [one for one in both if all(map(fits, map(bots.__getitem__, one), teams))]

    for at, bot in enumerate(order):
        by_distance = (order[place] for place in sorted(range(len(order)), key=lambda place: abs(place - at)))
        nearest = [other for other in by_distance if other != bot and lineups(bot, other)][:_NEIGHBOURS]
        other = min(nearest, key=lambda other: met[frozenset((bot, other))])
        pair, deal = frozenset((bot, other)), deal + 1
        # The seeds depend on the pair alone, so its stored games serve again when the ranks have moved.
        label = "\0".join(["swiss", *sorted(pair)])
        for side, lineup in enumerate(lineups(bot, other)):
            number = 2 * met[pair] + side if plan.schedule == Schedule.PAPER else met[pair]
            planned.append(PlannedGame(deal, game_seed(game.name, label, number, plan.seed), lineup))
        met[pair] += 1
    return planned
