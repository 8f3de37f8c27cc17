"""The Monte Carlo model of the MGM's authors, with their random stream.

It is not the search: its tree is a chain, and the advantage of comparative evidence is an input, `rho`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

BITS, TASK_BITS, TASKS = 100, 5, 200
BREAK_CHANCE = 0.05
METHODS = ("dgm", "hgm", "mgm")
_FIX_CHANCE = 0.25
_BUDGET = 500
_GENERATION_COST = 52
_BLOCK = 4096

Genotype = NDArray[np.bool_]
"""True where a bit is wrong."""


class Mulberry32:
    """Its state is a counter, so whole blocks can be drawn at once."""

    def __init__(self, seed: int) -> None:
        self._state = seed
        self._ready = np.empty(0)

    def take(self, count: int) -> NDArray[np.float64]:
        while len(self._ready) < count:
            word = ((self._state + 0x6D2B79F5 * np.arange(1, _BLOCK + 1)) % 2**32).astype(np.uint32)
            self._state = int(word[-1])
            word = (word ^ word >> 15) * (word | 1)
            word ^= word + (word ^ word >> 7) * (word | 61)
            self._ready = np.concatenate([self._ready, (word ^ word >> 14) / 2**32])
        taken, self._ready = self._ready[:count], self._ready[count:]
        return taken

    def next(self) -> float:
        return float(self.take(1)[0])

    def positions(self, sets: int, size: int) -> NDArray[np.int64]:
        """Each row is the first swaps of a Fisher-Yates shuffle."""
        draws, rows = self.take(sets * size).reshape(sets, size), np.arange(sets)
        shuffled = np.tile(np.arange(BITS), (sets, 1))
        for at in range(size):
            other = at + (draws[:, at] * (BITS - at)).astype(np.int64)
            shuffled[rows, at], shuffled[rows, other] = shuffled[rows, other], shuffled[rows, at]
        return shuffled[:, :size]


@dataclass
class _World:
    stream: Mulberry32
    distance: int
    tasks: NDArray[np.int64] = field(init=False)
    start: Genotype = field(init=False)

    def __post_init__(self) -> None:
        self.tasks, self.start = self.stream.positions(TASKS, TASK_BITS), np.zeros(BITS, np.bool_)
        self.start[self.stream.positions(1, self.distance)] = True

    def edited(self, parent: Genotype, fix_chance: float) -> Genotype:
        draws = self.stream.take(BITS)
        return np.where(parent, draws >= fix_chance, draws < BREAK_CHANCE)

    def passes(self, genotype: Genotype, tries: int) -> int:
        drawn = (self.stream.take(tries) * TASKS).astype(np.int64)
        return int((~genotype[self.tasks[drawn]].any(1)).sum())


def _population(world: _World) -> int:
    members, cost = [world.start] * 5, 0
    while cost + _GENERATION_COST <= _BUDGET:
        first, second, *_ = sorted(members, key=lambda member: -world.passes(member, 10))
        members = [first, world.edited(first, _FIX_CHANCE), world.edited(second, _FIX_CHANCE), first, first]
        cost += _GENERATION_COST
    return min(int(member.sum()) for member in members)


def _chain(world: _World, rho: float | None) -> int:
    """With no `rho`, every edit is clonal."""
    node, best, cost, earlier = world.start, world.distance, 0, set[int]()
    while True:
        fails, tries, failures = list(node[world.tasks].sum(1) > 0), 0, list[int]()
        while tries < 20 and not (tries >= 3 and 2 * len(failures) > tries):
            task = int(world.stream.next() * TASKS)
            failures += [task] if fails[task] else []
            tries, cost = tries + 1, cost + 1
            if cost >= _BUDGET:
                return best
        compares = rho is not None and (
            (len(set(failures)) >= 2 and world.stream.next() < 0.5)
            or (not earlier.isdisjoint(failures) and world.stream.next() < 0.8)
        )
        earlier.update(failures)
        node = world.edited(node, _FIX_CHANCE * (rho if compares and rho is not None else 1))
        best, cost = min(best, int(node.sum())), cost + 1
        if cost >= _BUDGET:
            return best


def final_distance(method: str, distance: int, rho: float, repetition: int) -> int:
    world = _World(Mulberry32(43 + 3 * repetition + METHODS.index(method)), distance)
    return _population(world) if method == "dgm" else _chain(world, rho if method == "mgm" else None)


def simulate(
    distance: int, rho: float, runs: int, advance: Callable[[], None] = lambda: None
) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {method: [] for method in METHODS}
    for repetition in range(runs):
        for method in METHODS:
            found[method].append(final_distance(method, distance, rho, repetition))
        advance()
    return found
