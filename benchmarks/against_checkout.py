"""Compares this tree with a checkout of another commit: the speed of playouts, and the strength of `search`.

From the repository's root: python -m benchmarks.against_checkout CHECKOUT [--only playouts|search]
Each side runs in a process of its own, and they take turns. Times are CPU time.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

import rulelang

ROOT = Path(__file__).resolve().parents[1]
PLAYOUTS = {"miracle": 8, "antwar2": 8, "aquawar": 400}
"""How many games of each make one turn."""
TURNS = 7
SEARCHED = ("connect_four", str(ROOT / "tests/specs/games/othello.rule"))
ITERATIONS = 100


def serve() -> None:
    """It runs on either checkout, so it uses only what 2b102ca has."""
    games: dict[str, rulelang.Game] = {}
    for job, name, *given in map(json.loads, sys.stdin):
        game = games.get(name) or games.setdefault(name, rulelang.load(name, "native"))
        answer: object
        if job == "playouts":
            start = time.process_time()
            decisions = sum(game.new(seed).playouts(given[0] // 4, seed).decisions for seed in range(4))
            answer = (time.process_time() - start) / decisions
        else:
            view, player, seed = given
            answer = rulelang.search(game, view, player, seed, iterations=ITERATIONS, budget=2**62).to_json()
        print(json.dumps(answer), flush=True)


def start(checkout: Path) -> subprocess.Popen[str]:
    command, environment = [sys.executable, "-P", __file__], os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.Popen(
        [*command, "--serve", "."], env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    )


def ask(side: subprocess.Popen[str], *request: object) -> Any:
    assert side.stdin and side.stdout
    print(json.dumps(request), file=side.stdin, flush=True)
    return json.loads(side.stdout.readline())


def points(name: str, seats: list[subprocess.Popen[str]], seed: int) -> float:
    """Those of the first seat."""
    state, step = rulelang.load(name, "native").new(seed), 0
    while not state.is_over:
        player, step = state.to_move[0], step + 1
        state.apply(
            ask(seats[player], "search", name, state.view(player), player, 1000 * seed + step), player
        )
    assert state.ranks
    return (1 + state.ranks[1] - state.ranks[0]) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--only", choices=["playouts", "search"])
    parser.add_argument("--pairs", type=int, default=100, help="of games between the two searches")
    parser.add_argument("--serve", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.serve:
        return serve()
    with start(ROOT) as ours, start(given.checkout.resolve()) as other:
        for name, games in PLAYOUTS.items() if given.only != "search" else ():
            turns = [[ask(side, "playouts", name, games) for side in (ours, other)] for _ in range(TURNS)]
            own, theirs = (1e6 * min(times) for times in zip(*turns, strict=True))
            print(f"{name}: {own:.2f} µs a decision against {theirs:.2f}, a ratio of {theirs / own:.2f}")
        for name in SEARCHED if given.only != "playouts" else ():
            pairs = [
                (points(name, [ours, other], seed) + 1 - points(name, [other, ours], seed)) / 2
                for seed in range(given.pairs)
            ]
            margin = 1.96 * stdev(pairs) / math.sqrt(len(pairs))
            print(
                f"{Path(name).stem}: our search takes {fmean(pairs):.1%} ± {margin:.1%} of the points "
                f"in {2 * len(pairs)} games, at {ITERATIONS} iterations each"
            )


if __name__ == "__main__":
    main()
