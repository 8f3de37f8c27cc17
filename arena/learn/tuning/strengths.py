"""Estimates a bot's Elo at every setting of its parameters, from the games of a few settings.

The Elo is a Gaussian process over the parameters, and a game is a Bradley-Terry trial. The posterior is
Laplace's approximation: see Rasmussen and Williams, "Gaussian Processes for Machine Learning", chapter 3.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from arena.bots.parameters import Parameter

Setting = tuple[float, ...]
"""A value for each parameter."""
Array = NDArray[np.float64]

# The prior's standard deviations, in Elo.
_LEVEL = 800
"""Of all the settings together, from the pool's mean."""
_SEPARATE = 200
"""Of the sum of what each parameter does alone."""
_JOINT = 100
"""Of what the parameters do together."""
_DEPARTURE = 300
"""Of a slope in the distance from the starter, whose author may have put it on a peak."""
_ROUGHNESS = 30
"""Of what a setting shares with no neighbour."""
_OPPONENT = 100
"""Of an opponent's style and its deal's luck. All settings share these, which pairs their games."""

_REACH = 0.35
"""The share of a parameter's range over which its effect changes markedly."""
_LOGIT = math.log(10) / 400
_MOST_STEPS, _LONGEST_STEP, _SETTLED = 100, 200, 0.01


@dataclass(frozen=True)
class Record:
    """All that one setting took from one opponent."""

    setting: Setting
    opponent: str
    games: int
    points: float


class Strengths:
    def __init__(
        self, parameters: Sequence[Parameter], elos: Mapping[str, float], records: Sequence[Record]
    ) -> None:
        self._starter = tuple(one.value for one in parameters)
        self._widths = np.array([one.high - one.low or 1 for one in parameters])
        self._level = float(np.mean(list(elos.values())))
        self.tried = list(dict.fromkeys([self._starter, *(one.setting for one in records)]))
        self._precision = np.linalg.inv(self._covariance(self.tried, self.tried))
        self._mean, self._posterior = self._fit(elos, records)

    def estimate(self, settings: Sequence[Setting]) -> tuple[Array, Array]:
        """The mean of their Elos, and the covariance."""
        shared = self._covariance(settings, self.tried)
        weights = shared @ self._precision
        unexplained = self._covariance(settings, settings) - weights @ shared.T
        return self._level + weights @ self._mean, unexplained + weights @ self._posterior @ weights.T

    def _covariance(self, rows: Sequence[Setting], columns: Sequence[Setting]) -> Array:
        left, right = ((np.array(one) - self._starter) / self._widths for one in (rows, columns))
        squares = np.square(left.T[:, :, None] - right.T[:, None, :]) / (2 * _REACH**2)
        distances = [np.sqrt(np.square(one).mean(axis=1)) for one in (left, right)]
        total = squares.sum(axis=0)
        covariance: Array = (
            _LEVEL**2
            + _SEPARATE**2 * np.exp(-squares).mean(axis=0)
            + _JOINT**2 * np.exp(-total / math.sqrt(len(self._widths)))
            + _DEPARTURE**2 * np.outer(*distances)
            + _ROUGHNESS**2 * (total == 0)
        )
        return covariance

    def _fit(self, elos: Mapping[str, float], records: Sequence[Record]) -> tuple[Array, Array]:
        """Newton's method. The unknowns are each tried setting's Elo, and then each opponent's term."""
        count = len(self.tried)
        unknowns = [*self.tried, *dict.fromkeys(one.opponent for one in records)]
        place = {unknown: at for at, unknown in enumerate(unknowns)}
        design = np.zeros((len(records), len(unknowns)))
        for row, one in zip(design, records, strict=True):
            row[[place[one.setting], place[one.opponent]]] = 1
        prior = np.eye(len(unknowns)) / _OPPONENT**2
        prior[:count, :count] = self._precision
        leads = np.array([self._level - elos[one.opponent] for one in records])
        games, points = np.array([one.games for one in records]), np.array([one.points for one in records])

        mode, curvature = np.zeros(len(unknowns)), prior
        for _ in range(_MOST_STEPS):
            chances = (1 + np.tanh(_LOGIT * (leads + design @ mode) / 2)) / 2
            curvature = prior + (design.T * (_LOGIT**2 * games * chances * (1 - chances))) @ design
            step = np.linalg.solve(curvature, _LOGIT * design.T @ (points - games * chances) - prior @ mode)
            longest = np.abs(step).max()
            if longest < _SETTLED:
                break
            # Far from the mode the likelihood is nearly flat, and a whole step would overshoot.
            mode = mode + step * min(1, _LONGEST_STEP / longest)
        return mode[:count], np.linalg.inv(curvature)[:count, :count].astype(np.float64)
