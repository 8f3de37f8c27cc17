"""Means with 95% intervals."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, stdev

from arena.stats.quantiles import t_critical


@dataclass(frozen=True)
class Estimate:
    mean: float
    low: float | None
    high: float | None
    count: int


def estimate(values: Sequence[float]) -> Estimate:
    """Student's interval. One value gives none."""
    mean, count = fmean(values), len(values)
    if count == 1:
        return Estimate(mean, None, None, 1)
    margin = t_critical(count - 1, 0.95) * stdev(values) / math.sqrt(count)
    return Estimate(mean, mean - margin, mean + margin, count)


def spelt(found: Estimate | None, form: str = ".0f") -> str:
    if not found:
        return ""
    interval = "one run" if found.low is None else f"{found.low:{form}} to {found.high:{form}}"
    return f"{found.mean:{form}} ({interval})"
