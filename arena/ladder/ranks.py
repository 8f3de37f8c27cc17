"""A rank and a bound in words."""

from collections.abc import Sequence

_BOUNDS = {"lower": "above this pool", "upper": "below this pool"}


def spelt_bound(bound: str | None) -> str:
    """The mark that stands beside an Elo which is only a bound. It is empty for any other."""
    return _BOUNDS[bound] if bound else ""


def spelt_elo(elo: float, bound: str | None) -> str:
    return f"{elo:.0f}, {spelt_bound(bound)}" if bound else f"{elo:.0f}"


def spelt_bounds(bounds: Sequence[str]) -> str:
    """What follows a mean of several runs' Elos, if some of those are only bounds."""
    return f", with a run {' and a run '.join(map(spelt_bound, bounds))}" if bounds else ""


def spelt_rank(rank: int, ladder_size: int | None = None) -> str:
    """A challenger is not on the ladder, so it can rank one place below the last."""
    if not ladder_size:
        return str(rank)
    return f"{rank} of {ladder_size}" if rank <= ladder_size else f"{rank}, below all {ladder_size}"
