"""Bradley-Terry ratings on the Elo scale, fitted as the AAArena benchmark fits them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

import networkx as nx
import numpy as np

SCALE = 400 / math.log(10)
Z = 1.96
MEAN = 1500
_SWEEPS = 5000


class Bound(StrEnum):
    """What an Elo is when the games set no limit to it on one side. Only the prior keeps it finite."""

    LOWER = "lower"
    UPPER = "upper"


def bound_of(points: float, games: int) -> Bound | None:
    if not games or 0 < points < games:
        return None
    return Bound.LOWER if points else Bound.UPPER


@dataclass(frozen=True)
class Rating:
    """With its 95% interval."""

    elo: float
    elo_low: float
    elo_high: float
    rank: int
    points: float
    games: int
    bound: Bound | None = field(default=None, kw_only=True)


def expected(elo: float, other: float) -> float:
    return 1 / (1 + math.exp((other - elo) / SCALE))


def fit_challenger(games: Iterable[tuple[float, float]], pool: Sequence[float]) -> Rating:
    """Each game is the opponent's rating and the points won. The pool's ratings do not move.

    One more draw, against the pool's mean, keeps a clean sweep finite.
    """
    met, points = Counter([sum(pool) / len(pool)]), 0.0
    for anchor, won in games:
        met[anchor] += 1
        points += won
    low, high = min(pool) - 4000, max(pool) + 4000
    for _ in range(100):
        elo = (low + high) / 2
        too_low = sum(count * expected(elo, anchor) for anchor, count in met.items()) < points + 0.5
        low, high = (elo, high) if too_low else (low, elo)
    information = sum(count * expected(elo, anchor) * expected(anchor, elo) for anchor, count in met.items())
    margin, rank = Z * SCALE / math.sqrt(information), 1 + sum(anchor > elo for anchor in pool)
    low, high, played = round(elo - margin, 3), round(elo + margin, 3), met.total() - 1
    return Rating(round(elo, 3), low, high, rank, points, played, bound=bound_of(points, played))


def fit_pool(games: Iterable[tuple[str, str, float]], prior: float = 1) -> list[dict[str, Rating]]:
    """Each game is two names and the first one's points. Players who never met, even through others, cannot
    be compared, so each such group is fitted alone. Each group comes best first.

    `prior` is the number of virtual draws that each player has against an average one.
    """
    met: dict[str, Counter[str]] = defaultdict(Counter)
    points: dict[str, float] = defaultdict(float)
    for first, second, won in games:
        for name, other, share in ((first, second, won), (second, first, 1 - won)):
            met[name][other] += 1
            points[name] += share
    groups = sorted(map(sorted, nx.connected_components(nx.Graph([(a, b) for a in met for b in met[a]]))))
    return [_fit_group(names, met, points, prior) for names in groups]


def _fit_group(
    names: list[str], met: dict[str, Counter[str]], points: dict[str, float], prior: float
) -> dict[str, Rating]:
    strength, opponents = dict.fromkeys(names, 1.0), {name: sorted(met[name].items()) for name in names}
    for _ in range(_SWEEPS):
        before = strength.copy()
        for name in names:
            own = strength[name]
            weight = prior / (own + 1) + sum(
                count / (own + strength[other]) for other, count in opponents[name]
            )
            strength[name] = (points[name] + prior / 2) / weight
        middle = math.exp(sum(map(math.log, strength.values())) / len(names))
        strength = {name: value / middle for name, value in strength.items()}
        if all(abs(strength[name] / before[name] - 1) < 1e-14 for name in names):
            break
    elos = {name: round(MEAN + SCALE * math.log(value), 6) for name, value in strength.items()}
    margins = dict(zip(names, _margins(names, met, elos, prior), strict=True))
    return {
        name: Rating(
            elos[name],
            round(elos[name] - margins[name], 3),
            round(elos[name] + margins[name], 3),
            rank,
            points[name],
            met[name].total(),
            bound=bound_of(points[name], met[name].total()),
        )
        for rank, name in enumerate(sorted(names, key=lambda name: -elos[name]), 1)
    }


def _margins(
    names: list[str], met: dict[str, Counter[str]], elos: dict[str, float], prior: float
) -> list[float]:
    """Of each rating less the pool's mean, from the Fisher information."""

    def variance(elo: float, other: float) -> float:
        return expected(elo, other) * expected(other, elo)

    shared = np.array([[met[a][b] * variance(elos[a], elos[b]) for b in names] for a in names])
    information = np.diag(shared.sum(1) + [prior * variance(elos[name], MEAN) for name in names]) - shared
    centring = np.eye(len(names)) - 1 / len(names)
    return list(map(float, Z * SCALE * np.sqrt(np.diag(centring @ np.linalg.pinv(information) @ centring))))
