"""The error rates of `arena duel`'s sequential test, with simulated bots whose lead is known.

From the repository's root: python -m benchmarks.duels [--duels N]

The test is the arena's own. All the duels of a figure go on together, one pair of games at a time.
"""

import argparse
from itertools import product

import numpy as np
from numpy.typing import NDArray

from arena.ladder.ratings import expected
from arena.ladder.sprt import THRESHOLD, Sprt, estimate_lead

SHARES = np.linspace(0, 1, 5)
TESTS = [Sprt(0, 20), Sprt(0, 100)]
GAMES = {"No draws": (0, 0), "60% draws": (0.6, 0), "70% luck": (0, 0.7)}
"""The rate of draws between equal bots, and the share of deals that are won by a seat and not by a bot."""
_FIXED_PAIRS = 50


def pair_chances(lead: float, draws: float, luck: float) -> NDArray[np.float64]:
    """The chance of each of `SHARES`. Their mean is the share that the lead predicts."""
    share = 0.5 + (expected(lead, 0) - 0.5) / (1 - luck)
    drawn = 2 * draws * min(share, 1 - share)
    game = [1 - share - drawn / 2, drawn, share - drawn / 2]
    return np.asarray((1 - luck) * np.convolve(game, game) + luck * (SHARES == 0.5))


def simulate(test: Sprt, chances: NDArray[np.float64], duels: int, seed: int) -> tuple[float, float]:
    """The share of duels that end in `stronger`, and their mean number of games."""
    random, counts, stronger, games = np.random.default_rng(seed), np.zeros((duels, len(SHARES))), 0, 0
    while len(counts):
        counts += random.multinomial(1, chances, len(counts))
        games += 2 * len(counts)
        ratios = test.ratio(SHARES, counts)
        stronger += int((ratios >= THRESHOLD).sum())
        counts = counts[np.abs(ratios) < THRESHOLD]
    return stronger / duels, games / duels


def coverage(lead: float, chances: NDArray[np.float64], duels: int) -> float:
    """How often the interval of a duel of fixed length holds the lead."""
    drawn = np.random.default_rng(0).multinomial(_FIXED_PAIRS, chances, duels)
    kinds, counts = np.unique(drawn, axis=0, return_counts=True)
    found = (estimate_lead(SHARES.repeat(kind).tolist()) for kind in kinds)
    return float(counts @ [one.low <= lead <= one.high for one in found]) / duels


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--duels", type=int, default=2000, help="for each figure")
    duels = parser.parse_args().duels
    print('| Test | Game | "stronger" at LOW | "not stronger" at HIGH | Mean games |\n|---|---|--:|--:|--:|')
    for seed, (test, (name, game)) in enumerate(product(TESTS, GAMES.items())):
        at_low, games_low = simulate(test, pair_chances(test.low, *game), duels, 2 * seed)
        at_high, games_high = simulate(test, pair_chances(test.high, *game), duels, 2 * seed + 1)
        print(
            f"| {test.low:g}:{test.high:g} | {name} | {at_low:.1%} | {1 - at_high:.1%} "
            f"| {(games_low + games_high) / 2:,.0f} |",
            flush=True,
        )
    for name, game in GAMES.items():
        held = coverage(50, pair_chances(50, *game), duels)
        print(
            f"{name}: the interval after {2 * _FIXED_PAIRS} games holds a lead of 50 in {held:.1%}",
            flush=True,
        )


if __name__ == "__main__":
    main()
