"""Ratings for one-player and co-operative games, from the bots' scores on the same deals.

Elo's own model gives a performance a standard deviation of 200. So the spread of all the pool's scores is set
to 200, and a bot's Elo is its mean score on that scale.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev, stdev

from arena.ladder.comparisons import Estimate
from arena.ladder.ratings import MEAN
from arena.stats.quantiles import t_critical

_SPREAD = 200


@dataclass(frozen=True)
class Scale:
    elo_per_point: float
    forfeit_score: float
    """What a game counts as that ended in the bot's forfeit."""


def forfeit_score(scores: Iterable[float]) -> float:
    """It is 0, unless that would reward a forfeit in a game whose scores can be negative."""
    lowest = min(scores, default=0.0)
    return 0.0 if lowest >= 0 else lowest - 1


def elo_per_point(scores: Iterable[float]) -> float:
    return _SPREAD / (pstdev(scores) or 1)


def fit_scores(scores: Mapping[str, Sequence[float]], elo_per_point: float) -> dict[str, Estimate]:
    """Each bot has a score for each deal."""
    par = means_by_deal(scores.values())
    return {name: against_par(own, par, MEAN, elo_per_point) for name, own in scores.items()}


def means_by_deal(scores: Iterable[Sequence[float]]) -> list[float]:
    return [fmean(deal) for deal in zip(*scores, strict=True)]


def against_par(
    scores: Sequence[float], par: Sequence[float], par_elo: float, elo_per_point: float
) -> Estimate:
    """`par` has the others' mean score on each deal. The interval is Student's, of paired differences."""
    leads = [elo_per_point * (own - other) for own, other in zip(scores, par, strict=True)]
    elo, count = par_elo + fmean(leads), len(leads)
    margin = t_critical(count - 1, 0.95) * stdev(leads) / math.sqrt(count) if count > 1 else 0
    return Estimate(elo, elo - margin, elo + margin)
