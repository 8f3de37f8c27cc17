"""Means with 95% intervals."""

import math
from collections.abc import Sequence
from statistics import fmean, stdev
from typing import Any

from arena.stats.quantiles import t_critical


def estimate(values: Sequence[float]) -> dict[str, Any]:
    """Student's interval. One value gives none."""
    mean, count = fmean(values), len(values)
    if count == 1:
        return {"mean": mean, "low": None, "high": None, "count": 1}
    margin = t_critical(count - 1, 0.95) * stdev(values) / math.sqrt(count)
    return {"mean": mean, "low": mean - margin, "high": mean + margin, "count": count}


def spelt(found: dict[str, Any] | None, form: str = ".0f") -> str:
    if not found:
        return ""
    interval = "one run" if found["low"] is None else f"{found['low']:{form}} to {found['high']:{form}}"
    return f"{found['mean']:{form}} ({interval})"
