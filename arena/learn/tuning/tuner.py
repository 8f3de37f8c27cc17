"""Chooses which setting of a bot's parameters should play next."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from arena.bots.parameters import Parameter
from arena.learn.tuning.strengths import Array, Record, Setting, Strengths

_SCATTERED, _NEARBY, _PARENTS = 60, 140, 4
"""The new settings that a choice considers: anywhere, or near one of the best few."""
_MUTATION = 0.25
"""A standard deviation, as a share of the parameter's range."""
_OPTIMISM = 1.0
"""The standard deviations by which a doubtful setting is favoured in small matches."""
_RISK = 0.05
"""The greatest chance that a setting which becomes champion is weaker than the starter."""
_SAMPLES = 1000
_STALENESS = 15
"""The gap in Elo that is as bad in an opponent as one earlier meeting."""


def opponent_cost(elo: float, opponent_elo: float, meetings: int) -> float:
    """A game between equals tells the most. But an opponent's seeds never change, and can be overfitted."""
    return abs(opponent_elo - elo) + _STALENESS * meetings


@dataclass(frozen=True)
class Champion:
    setting: Setting
    elo: float
    """As its large match rated it. Another setting must be rated higher to replace it."""
    error: float
    """The standard error of such a rating."""


class Tuner:
    def __init__(
        self, parameters: Sequence[Parameter], elos: Mapping[str, float], records: Sequence[Record], seed: int
    ) -> None:
        self._random = np.random.default_rng(seed)
        strengths = Strengths(parameters, elos, records)
        tried, elos_of_tried = strengths.tried, strengths.estimate(strengths.tried)[0]
        best_first = [tried[at] for at in np.argsort(-elos_of_tried, kind="stable")]
        self.best = best_first[0]
        """Of the settings that have played."""
        # The starter comes first, and `_place` relies on every tried setting being here.
        self._settings = list(dict.fromkeys([*tried, *self._new(parameters, best_first[:_PARENTS])]))
        self._mean, self._covariance = strengths.estimate(self._settings)

    def to_screen(self) -> list[tuple[Setting, float]]:
        """Settings for a small match with their estimated Elos, by upper confidence bound."""
        bounds = self._mean + _OPTIMISM * self._doubts(self._place(self.best))
        return [(self._settings[at], float(self._mean[at])) for at in np.argsort(-bounds, kind="stable")]

    def to_rate(self, champion: Champion, rated: Collection[Setting]) -> Setting | None:
        """The setting whose large match should gain the most, if any is safe.

        A lucky large match makes a champion, and nothing can undo that. So each setting's match is simulated,
        and it is safe only if it nearly always beats the starter's true Elo when it takes the title.
        """
        elos = self._random.multivariate_normal(self._mean, self._covariance, _SAMPLES, method="cholesky")
        takes_title = elos + self._random.normal(0, champion.error, elos.shape) > champion.elo
        regretted = takes_title & (elos < elos[:, :1])
        safe = regretted.sum(axis=0) <= _RISK * takes_title.sum(axis=0)
        gains = (takes_title * (elos - elos[:, [self._place(champion.setting)]])).mean(axis=0)
        worthy = [
            at for at, one in enumerate(self._settings) if safe[at] and gains[at] > 0 and one not in rated
        ]
        return self._settings[max(worthy, key=lambda at: gains[at])] if worthy else None

    def _place(self, setting: Setting) -> int:
        return self._settings.index(setting)

    def _doubts(self, other: int) -> Array:
        """The standard deviation of each setting's lead over another. Shared doubt decides nothing."""
        variances = np.diag(self._covariance)
        doubts: Array = np.sqrt(np.maximum(variances + variances[other] - 2 * self._covariance[other], 0))
        return doubts

    def _new(self, parameters: Sequence[Parameter], parents: Sequence[Setting]) -> list[Setting]:
        low, high = np.array([(one.low, one.high) for one in parameters]).T
        scattered = self._random.uniform(low, high, (_SCATTERED, len(low)))
        shape = (_NEARBY, len(low))
        changed = self._random.random(shape) < 2 / len(low)
        nearby = self._random.choice(parents, _NEARBY) + changed * self._random.normal(
            0, _MUTATION * (high - low), shape
        )
        return [
            tuple(one.clamped(float(value)) for one, value in zip(parameters, row, strict=True))
            for row in (*scattered, *nearby)
        ]
