"""Measures a shipped ladder against what it promises, and fails if it falls short.

    python -m benchmarks.ladders.check GAME [--only strength|alikeness|cost]

Each of its strong bots must take 90% of 40 games from the best bot of the classic pool, on seeds that no
rating used. Those are its best six, except that a variant gives way where that is needed to have three
sources. At least 24 of its bots must play differently. The starter's evaluation must take under five minutes
with two workers.
"""

import argparse
import resource
import subprocess
import sys
import time
import tomllib

from arena.bots.programs import SHIPPED
from arena.ladder.pools import CLASSIC, VARIANTS, read_pool, shipped_bots
from arena.storage.rules import Rules
from benchmarks.ladders import alike
from benchmarks.ladders.games import series

STRONG_BOTS, STYLES, GAMES, SEED = 6, 3, 40, 900_000


def strong_bots(game: str) -> list[str]:
    """Best first. A variant is passed over if its place is needed for another source."""
    variants = tomllib.loads((SHIPPED / game / VARIANTS).read_text())["bots"]
    chosen, sources = list[str](), set[str]()
    for entry in read_pool(SHIPPED / game).entries:
        with_it = sources | {variants[entry.name]["source"]}
        if len(chosen) + 1 + max(STYLES - len(with_it), 0) <= STRONG_BOTS:
            chosen, sources = [*chosen, entry.name], with_it
    return chosen


def strength(game: str) -> bool:
    rules, bots = Rules.read(game), shipped_bots(game)
    old, shares = bots[read_pool(SHIPPED / game / CLASSIC).entries[0].name], []
    for name in strong_bots(game):
        games = list(series(rules, old, bots[name], GAMES, SEED))
        timed = [one.timed[one.seat - 1] for one in games]
        shares.append(1 - sum(one.points for one in games) / GAMES)
        print(
            f"{name} took {shares[-1] * GAMES:g} of {GAMES} from {old.name}, with "
            f"{sum(one.total for one in timed) / GAMES:.2f} s of CPU a game and at most "
            f"{max(one.longest for one in timed):.3f} s a decision",
            flush=True,
        )
    return min(shares) >= 0.9


def alikeness(game: str) -> bool:
    turns, shares = alike.measure(game, 2)
    print(f"{alike.distinct(shares)} bots play differently, in {turns} turns")
    return alike.distinct(shares) >= 24


def cost(game: str) -> bool:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start, before = time.monotonic(), used()
    subprocess.run(
        [sys.executable, "-m", "arena.cli", "evaluate", game, "starter", "--workers", "2"], check=True
    )
    seconds = time.monotonic() - start
    print(f"the evaluation took {seconds:.0f} s, and {used() - before:.0f} s of CPU")
    return seconds < 300


def main() -> int:
    checks = {check.__name__: check for check in (strength, alikeness, cost)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game")
    parser.add_argument("--only", choices=checks)
    given = parser.parse_args()
    passed = [check(given.game) for name, check in checks.items() if given.only in (None, name)]
    return not all(passed)


if __name__ == "__main__":
    sys.exit(main())
