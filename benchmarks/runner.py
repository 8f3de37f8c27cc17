"""Times the match runner and an evaluation on Pacman, and watches memory over many games.

From the repository's root, on an idle machine: python -m benchmarks.runner
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from arena.bots.programs import ENTRY, Program
from arena.matches.fixtures import Fixture, run
from arena.rules import Rules

TRIVIAL = "def act(decision):\n    return decision.legal[0]\n"
PACING = """
import time
times = []
def act(decision):
    times.append(time.perf_counter())
    print((times[-1] - times[0]) / len(times))
    return {answer}
"""
ARENA = [sys.executable, "-m", "arena.cli"]


def milliseconds_a_decision(answer: str) -> float:
    """Both bots are sandboxed. It is all the wall time from one decision to the next: referee, pipes and bots."""
    bot, rules = Program("pacing", {ENTRY: PACING.format(answer=answer).encode()}), Rules.read("pacman")
    results = [run(Fixture(rules, (bot, bot), seed, detailed=True)) for seed in range(20)]
    total = sum(float(result["logs"][0].split()[-1]) * result["decisions"] for result in results)
    return float(1000 * total / 2 / sum(result["decisions"] for result in results))


def peak_megabytes(games: int, folder: Path) -> float:
    """Of the largest process so far."""
    (folder / "variants.toml").write_text('[bots]\na = { source = "random" }\nb = { source = "random" }')
    command = [*ARENA, "pool", "connect_four", str(folder), "--rounds", str(games // 2), "--seed", str(games)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024


def main() -> None:
    Rules.read("connect_four")
    with tempfile.TemporaryDirectory() as folder:
        for games in (1000, 10_000):
            print(f"Peak memory over {games:,} games: {peak_megabytes(games, Path(folder)):.0f} MB")
        for answer in (
            "decision.random.choice(decision.legal)",
            "decision.view and decision.random.choice(decision.legal)",
        ):
            print(f"A decision of `{answer}`: {milliseconds_a_decision(answer):.3f} ms")
        (bot := Path(folder, "trivial.py")).write_text(TRIVIAL)
        start = time.perf_counter()
        subprocess.run([*ARENA, "evaluate", "pacman", str(bot)], check=True)
        print(f"That evaluation: {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
