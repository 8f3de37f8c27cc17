"""The generalised sequential probability ratio test on pairs of games, as fishtest and fastchess run it.

A pair gives the first bot a share of its points. With two sides there are five possible shares, hence the
name of the pentanomial model. Each hypothesis fixes only the mean share, and stands for the likeliest
distribution with that mean (the method is Michel Van den Bergh's). So nothing is assumed about draws, or
about how much a deal favours one side.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np
from numpy.typing import NDArray

from arena.ladder.comparisons import Estimate
from arena.ladder.ratings import SCALE, Z, expected

ERROR_RATE = 0.05
THRESHOLD = math.log((1 - ERROR_RATE) / ERROR_RATE)
"""Wald's bound on the log-likelihood ratio, for that rate of either error."""
_HALVINGS = 36

_Floats = NDArray[np.float64]


class Verdict(StrEnum):
    STRONGER = "stronger"
    NOT_STRONGER = "not stronger"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Sprt:
    """It decides whether the first bot leads by `low` Elo, or by `high`."""

    low: float
    high: float

    def ratio(self, shares: _Floats, counts: _Floats) -> _Floats:
        """The log-likelihood ratio. Each row of `counts` has how many pairs gave each of `shares`."""
        low, high = (_deficit(shares, counts, expected(elo, 0)) for elo in (self.low, self.high))
        return low - high

    def ratios(self, pairs: Sequence[float], start: int = 0) -> _Floats:
        """The ratio after each pair, from the one at `start` on. Each pair is given by its share."""
        shares, kinds = np.unique(pairs, return_inverse=True)
        return self.ratio(shares, np.eye(len(shares))[kinds].cumsum(0)[start:])

    def stop(self, pairs: Sequence[float], start: int = 0) -> tuple[int, Verdict]:
        """How many pairs the test takes, and its verdict. It does not stop before the pair at `start`."""
        ratios = self.ratios(pairs, start)
        if not (crossed := np.flatnonzero(np.abs(ratios) >= THRESHOLD)).size:
            return len(pairs), Verdict.UNDECIDED
        at = int(crossed[0])
        return start + at + 1, Verdict.STRONGER if ratios[at] > 0 else Verdict.NOT_STRONGER


def estimate_lead(pairs: Sequence[float]) -> Estimate:
    """The first bot's lead in Elo. Its interval has the leads that a likelihood-ratio test would accept.

    After a sweep, one virtual draw keeps the lead finite, and the open end of the interval mirrors the other.
    """
    shares, counts = np.unique(pairs, return_counts=True)
    mean = float(shares @ counts) / len(pairs)

    def limit(outer: float) -> float:
        inner = mean
        for _ in range(_HALVINGS):
            middle = (inner + outer) / 2
            accepted = 2 * _deficit(shares, counts[None].astype(float), middle)[0] <= Z**2
            inner, outer = (middle, outer) if accepted else (inner, middle)
        return _elo((inner + outer) / 2)

    if 0 < mean < 1:
        return Estimate(_elo(mean), limit(0), limit(1))
    games = 2 * len(pairs)
    elo, closed = _elo((mean * games + 0.5) / (games + 1)), limit(1 - mean)
    return Estimate(elo, *sorted((closed, 2 * elo - closed)))


def _elo(share: float) -> float:
    return SCALE * math.log(share / (1 - share))


def _deficit(shares: _Floats, counts: _Floats, mean: float) -> _Floats:
    """How much lower the log-likelihood is, at best, under a distribution on [0, 1] that has this mean.

    That distribution divides each observed frequency by 1 + t (share - mean), for the t that makes the sum
    below largest. The sum is concave in t, so bisection on its slope finds it.
    """
    gaps = shares - mean
    low, high = np.full((len(counts), 1), -1 / (1 - mean)), np.full((len(counts), 1), 1 / mean)
    for _ in range(_HALVINGS):
        t = (low + high) / 2
        rising = (counts / (1 + t * gaps)) @ gaps[:, None] > 0
        low, high = np.where(rising, t, low), np.where(rising, high, t)
    return np.asarray((counts * np.log1p((low + high) / 2 * gaps)).sum(1))
