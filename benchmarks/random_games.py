"""Plays random games of every shipped game on its native referee, and fails on a fault or a cut-off.

From the repository's root: python -m benchmarks.random_games [GAME...] [--games N]
"""

import argparse
import sys
import time

import rulelang


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    cut_off = 0
    for name in arguments.names or rulelang.shipped():
        game, start = rulelang.load(name, "native"), time.process_time()
        played = [game.new(seed).playouts(1, seed, policy="auto") for seed in range(arguments.games)]
        wins = [sum(one.wins[seat] for one in played) for seat in range(game.players)]
        cut_off += (cut := sum(one.cut_off for one in played))
        print(
            f"{name}: {len(played)} games, {sum(one.decisions for one in played):,} decisions, "
            f"{cut} cut off, wins {wins}, {time.process_time() - start:.1f} s",
            flush=True,
        )
    return bool(cut_off)


if __name__ == "__main__":
    sys.exit(main())
