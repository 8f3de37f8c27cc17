"""Ratings and 95% intervals from games that share their deals, and so are not independent.

A finishing order is broken into all its pairs. Under the Plackett-Luce model each pair follows the
Bradley-Terry model, so fitting the pairs estimates the same strengths (Azari Soufiani, Chen, Parkes and Xia,
"Generalized method-of-moments for rank aggregation", 2013).

The Fisher information would take the pairs for independent tosses of a coin. Draws, luck that cancels within
a deal, and pairs that come from one order all break that. So the variance is multiplied by a design effect,
as in Rao and Scott's correction. It is measured from how far each deal's results fall from the fit.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from arena.ladder.ratings import MEAN, SCALE, Z, expected

_ASSUMED_DEALS = 2
"""The weight of the design effect that the model predicts, against that measured. It rules a tiny pool."""
_NEWTON_STEPS = 200

_Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Comparison:
    """How two bots finished against each other in one game."""

    deal: int
    first: str
    second: str
    points: float
    """The first one's: 1, 0.5 or 0."""


@dataclass(frozen=True)
class Estimate:
    elo: float
    low: float
    high: float


def fit_comparisons(comparisons: Iterable[Comparison], teams: int) -> dict[str, Estimate]:
    """Every bot must be linked to every other by games, each of which had this many teams.

    Each bot has about half a virtual draw, shared among its real opponents. One against the pool's mean would
    pull the best and the worst bots inwards by more than their intervals allow.
    """
    tallies = _Tallies(comparisons, _weight(teams))
    strengths = np.zeros(len(tallies.names))
    for _ in range(_NEWTON_STEPS):
        step = tallies.covariance(strengths) @ tallies.gradient(strengths)
        strengths += step / max(1, np.abs(step).max())
        if np.abs(step).max() < 1e-9:
            break
    covariance = tallies.covariance(strengths)
    margins = Z * SCALE * np.sqrt(np.diag(covariance) * tallies.design_effect(strengths, covariance))
    return {
        name: Estimate(float(elo), float(elo - margin), float(elo + margin))
        for name, elo, margin in zip(tallies.names, MEAN + SCALE * strengths, margins, strict=True)
    }


def challenger_margin(elo: float, deals: Sequence[Sequence[tuple[float, float]]], teams: int) -> float:
    """Half the interval of a challenger. Each deal lists the opponents' Elos and the points won from each."""
    weight = _weight(teams)
    residuals = np.array([weight * sum(won - expected(elo, other) for other, won in deal) for deal in deals])
    variances = np.array(
        [weight * sum(expected(elo, other) * expected(other, elo) for other, _ in deal) for deal in deals]
    )
    information = variances.sum()
    effect = _blended((residuals**2).sum(), information - (variances**2).sum() / information, len(deals) - 1)
    # The challenger's fit has one virtual draw, which adds at most a quarter to the information.
    return float(Z * SCALE * np.sqrt(effect / max(information, weight / 4)))


def _weight(teams: int) -> float:
    """Among equal teams, a place in the order varies (teams + 1) / 3 times as much as independent pairs."""
    return 3 / (teams + 1)


def _blended(observed: float, predicted: float, degrees: int) -> float:
    """The design effect, from the spread of the residuals and its degrees of freedom."""
    if degrees <= 0 or predicted <= 0:
        return 1
    return (degrees * observed / predicted + _ASSUMED_DEALS) / (degrees + _ASSUMED_DEALS)


class _Tallies:
    """One row for each deal and each pair of bots that met in it. Strengths are natural logarithms."""

    def __init__(self, comparisons: Iterable[Comparison], weight: float) -> None:
        won: dict[tuple[int, str, str], list[float]] = defaultdict(list)
        for one in comparisons:
            if one.first < one.second:
                won[one.deal, one.first, one.second].append(one.points)
            else:
                won[one.deal, one.second, one.first].append(1 - one.points)
        rows = sorted(won)
        self.names = sorted({name for _, first, second in rows for name in (first, second)})
        number = {name: at for at, name in enumerate(self.names)}
        self._deal = np.unique([row[0] for row in rows], return_inverse=True)[1]
        self._first, self._second = np.array([(number[first], number[second]) for _, first, second in rows]).T
        self._games = weight * np.array([len(won[row]) for row in rows])
        self._points = weight * np.array([sum(won[row]) for row in rows])
        self._virtual_draws = (len(self.names) - 1) / 4 / len(rows)

    def _chances(self, strengths: _Floats) -> _Floats:
        return np.asarray(1 / (1 + np.exp(strengths[self._second] - strengths[self._first])))

    def gradient(self, strengths: _Floats) -> _Floats:
        games, points = self._games + self._virtual_draws, self._points + self._virtual_draws / 2
        surplus, size = points - games * self._chances(strengths), len(self.names)
        return np.subtract(np.bincount(self._first, surplus, size), np.bincount(self._second, surplus, size))

    def covariance(self, strengths: _Floats) -> _Floats:
        """Of the strengths less their mean: the pseudo-inverse of the Fisher information."""
        chances, size = self._chances(strengths), len(self.names)
        variances = (self._games + self._virtual_draws) * chances * (1 - chances)
        (information,) = _laplacians(np.zeros_like(self._deal), self._first, self._second, variances, size)
        return np.asarray(np.linalg.inv(information + 1 / size) - 1 / size)

    def design_effect(self, strengths: _Floats, covariance: _Floats) -> float:
        """Each deal is worked on in a small matrix of its own, with a place for each of its bots."""
        places: Mapping[int, dict[int, int]] = defaultdict(dict)
        first, second = np.array(
            [
                [places[deal].setdefault(bot, len(places[deal])) for bot in pair]
                for deal, *pair in np.column_stack([self._deal, self._first, self._second]).tolist()
            ]
        ).T
        shape = len(places), max(map(len, places.values()))
        bots, residuals, chances = np.zeros(shape, int), np.zeros(shape), self._chances(strengths)
        bots[self._deal, first], bots[self._deal, second] = self._first, self._second
        np.add.at(residuals, (self._deal, first), self._points - self._games * chances)
        np.add.at(residuals, (self._deal, second), self._games * chances - self._points)
        covariances = covariance[bots[:, :, None], bots[:, None, :]]
        variances = self._games * chances * (1 - chances)
        leverages = _laplacians(self._deal, first, second, variances, shape[1]) @ covariances
        # The fit leans towards each deal's own results, which makes their residuals smaller by this much.
        predicted = np.einsum("dkk", leverages).sum() - np.einsum("dkl,dlk", leverages, leverages)
        observed = np.einsum("dk,dl,dkl", residuals, residuals, covariances)
        degrees = sum(len(one) - 1 for one in places.values()) - (len(self.names) - 1)
        return _blended(observed, predicted, degrees)


def _laplacians(
    graph: NDArray[np.intp], first: NDArray[np.intp], second: NDArray[np.intp], weights: _Floats, size: int
) -> _Floats:
    """The Laplacian matrix of each of several weighted graphs. Each edge names the graph that it is in."""
    matrices = np.zeros((graph.max() + 1, size, size))
    for one, other in ((first, second), (second, first)):
        np.add.at(matrices, (graph, one, one), weights)
        np.add.at(matrices, (graph, one, other), -weights)
    return matrices
