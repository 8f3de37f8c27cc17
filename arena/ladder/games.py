"""The games that a pool was rated on, and the comparisons of bots that they give."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, groupby
from math import isfinite
from statistics import fmean

from arena.ladder.comparisons import Comparison
from arena.ladder.outcomes import Outcome, points_of
from arena.matches.forfeits import Forfeit


@dataclass(frozen=True, slots=True)
class RatedGame:
    number: int
    """Its place in the schedule, from 1."""
    deal: int
    """Games of one deal have the same bots, and under every schedule but the paper's the same seed."""
    seed: int
    seats: list[str]
    """The name of the bot in each seat."""
    lineup: list[str]
    """The name of the bot in each team."""
    scores: list[int | float]
    ranks: list[int]
    """By seat, like the scores."""
    outcome: Outcome
    forfeits: list[Forfeit]
    end_reason: str | None
    decisions: int
    counted: bool
    """False if it only repeated an earlier deal, and was left out of the ratings."""
    key: str
    """Of its row in `results.sqlite`."""

    @property
    def is_consistent(self) -> bool:
        """Whether it has a result for each seat and each team. One that was read from a file may not."""
        return (
            len(self.seats) == len(self.scores) == len(self.ranks)
            and len(self.lineup) == len(self.outcome.merits) > 0
            and all(map(isfinite, self.outcome.merits))
            and all(forfeit.player in range(len(self.seats)) for forfeit in self.forfeits)
        )


def finishes(games: Iterable[RatedGame]) -> Iterator[list[Comparison]]:
    """The comparisons of each counted game. Bots that play alone are compared within each deal."""
    for deal, group in groupby((game for game in games if game.counted), lambda game: game.deal):
        if len((dealt := list(group))[0].lineup) == 1:
            yield [
                Comparison(
                    deal, a.lineup[0], b.lineup[0], points_of(a.outcome.merits[0], b.outcome.merits[0])
                )
                for a, b in combinations(dealt, 2)
            ]
            continue
        for game in dealt:
            yield [
                Comparison(deal, game.lineup[first], game.lineup[second], points)
                for first, second, points in game.outcome.comparisons()
                if game.lineup[first] != game.lineup[second]
            ]


def shares(finish: Sequence[Comparison]) -> dict[str, float]:
    """Each bot's points from one game, which are the share of its opponents that it beat."""
    won: dict[str, list[float]] = defaultdict(list)
    for one in finish:
        won[one.first].append(one.points)
        won[one.second].append(1 - one.points)
    return {name: fmean(points) for name, points in won.items()}
