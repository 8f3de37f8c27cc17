"""The runner's CPU time for each decision, in whole games between good bots in sandboxes.

    python -m benchmarks.runner [--against CHECKOUT] [--games N] [GAME...]

The time is that of the runner's own process, with all its threads, from the start of a game's sandboxes to
its recorded replay. The bots are the two best of each shipped pool that do not search, which keeps the run
short. `--against` names a checkout of another commit, whose runner plays the same bots on the same seeds.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from dataclasses import replace
from importlib import import_module
from itertools import cycle, islice
from pathlib import Path
from statistics import geometric_mean

ROOT = Path(__file__).resolve().parents[1]
POOLS = ROOT / "arena" / "pools"
SEARCHERS = ("searcher", "alphabeta")


def measure(game: str, games: int) -> tuple[float, int]:
    """CPU seconds and decisions. It runs on either checkout, so it uses only what 2b102ca has."""
    from arena.ladder.pools import read_bots

    # The module has moved since that commit.
    jobs = import_module("arena.jobs.fixtures" if Path("arena/jobs").is_dir() else "arena.matches.fixtures")
    Fixture, Rules, run = jobs.Fixture, jobs.Rules, jobs.run
    folder = POOLS / game / "classic" if (POOLS / game / "classic").is_dir() else POOLS / game
    rules, bots = Rules.read(game), read_bots(folder)
    ranked = [entry["name"] for entry in json.loads((folder / "pool.json").read_text())["entries"]]
    best = [replace(bots[name], trusted=False) for name in ranked if not name.startswith(SEARCHERS)][:2]
    seatings = [tuple(islice(cycle(best), seed, seed + rules.game.players)) for seed in range(games)]
    fixtures = [Fixture(rules, seating, seed, detailed=True) for seed, seating in enumerate(seatings)]
    # A ladder builds its bots and tries the sandbox once, however many games it plays.
    run(replace(fixtures[0], conditions=replace(fixtures[0].conditions, max_decisions=1)))
    start = time.process_time()
    results = list(map(run, fixtures))
    seconds = time.process_time() - start
    if failed := [one for result in results for one in result["forfeits"] if one["reason"] != "illegal"]:
        sys.exit(f"a bot of {game} failed: {failed[0]}")
    return seconds, sum(result["decisions"] for result in results)


def microseconds(checkout: Path, game: str, games: int) -> tuple[float, int]:
    """For each decision, and the number of decisions."""
    command = [sys.executable, "-P", __file__, "--measure", "--games", str(games), game]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    seconds, decisions = json.loads(subprocess.check_output(command, cwd=checkout, env=environment))
    return 1e6 * seconds / decisions, decisions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--against", type=Path, metavar="CHECKOUT")
    parser.add_argument("--games", type=int, default=2, help="of each kind")
    parser.add_argument("--measure", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.measure:
        print(json.dumps(measure(given.names[0], given.games)))
        return
    checkouts = [ROOT, *([given.against.resolve()] if given.against else [])]
    pools = [{path.parent.name for path in one.glob("arena/pools/*/pool.json")} for one in checkouts]
    other = f"{'Other: decisions':>18}{'µs each':>9}{'Ratio':>7}" if given.against else ""
    print(f"{'Game':<16}{'Decisions':>18}{'µs each':>9}{other}")

    def print_row(title: str, times: list[float], counts: list[str]) -> None:
        cells = "".join(f"{count:>18}{each:9.0f}" for each, count in zip(times, counts, strict=True))
        print(f"{title:<16}{cells}" + (f"{times[1] / times[0]:7.2f}" if given.against else ""), flush=True)

    rows = []
    for game in given.names or sorted(set.intersection(*pools)):
        found = [microseconds(checkout, game, given.games) for checkout in checkouts]
        rows.append([each for each, _ in found])
        print_row(game, rows[-1], [f"{count:,}" for _, count in found])
    print_row("Geometric mean", list(map(geometric_mean, zip(*rows, strict=True))), [""] * len(checkouts))


if __name__ == "__main__":
    main()
