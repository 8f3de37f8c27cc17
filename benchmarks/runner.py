"""Times the match runner and an evaluation on Pacman, and watches memory over many games.

From the repository's root, on an idle machine: python -m benchmarks.runner
"""

import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from arena.bots.programs import ENTRY, Program
from arena.jobs.fixtures import Fixture, run
from arena.storage.rules import Rules

TRIVIAL = "def act(decision):\n    return decision.legal[0]\n"
PACING = """
import time
times = []
def act(decision):
    times.append(time.perf_counter())
    if len(times) == 100:
        print((times[-1] - times[0]) / 99)
    return {answer}
"""
STILL = "{'action': 'Move', 'direction': 'UP', 'step': 1, 'mine': False}"
ANSWERS = {
    "nothing": STILL,
    "legal": "decision.legal[0]",
    "view and legal": "decision.view and decision.legal[0]",
}
ARENA = [sys.executable, "-m", "arena.cli"]


def milliseconds_a_decision(answer: str) -> tuple[float, float]:
    """The runner's CPU time over whole games, and the wall time of 100 rounds, hosts included."""
    bot, rules = Program("pacing", {ENTRY: PACING.format(answer=answer).encode()}), Rules.read("pacman")
    start = time.process_time()
    results = [run(Fixture(rules, (bot, bot), seed, detailed=True)) for seed in range(12)]
    cpu = (time.process_time() - start) / sum(result["decisions"] for result in results)
    return 1000 * cpu, 1000 / 2 * median(float(result["logs"][0]) for result in results if result["logs"][0])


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
        for reads, answer in ANSWERS.items():
            cpu, wall = milliseconds_a_decision(answer)
            print(f"A decision of a bot that reads {reads}: {cpu:.2f} ms in the runner, {wall:.2f} ms in all")
        (bot := Path(folder, "trivial.py")).write_text(TRIVIAL)
        start = time.perf_counter()
        subprocess.run([*ARENA, "evaluate", "pacman", str(bot)], check=True)
        print(f"That evaluation: {time.perf_counter() - start:.0f} s")


if __name__ == "__main__":
    main()
