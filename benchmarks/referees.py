"""Times building, loading and running each native referee, and compares it with the Python one.

From the repository's root, on an idle machine: python -m benchmarks.referees [GAME...]
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor

import rulelang

DECISIONS = 400
SECONDS = 0.3


def load_seconds(name: str) -> float:
    """Of a whole new interpreter."""
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", f"import rulelang; rulelang.load({name!r}, 'native')"], check=True)
    return time.perf_counter() - start


def playout_seconds(game: rulelang.Game) -> float:
    """Both back ends play the same decisions, as they share the generator."""
    state, start, repeats = game.new(0), time.process_time(), 0
    while (spent := time.process_time() - start) < SECONDS:
        state.playouts(3, policy="auto", max_decisions=DECISIONS)
        repeats += 1
    return spent / repeats


def thread_gain() -> float:
    state = rulelang.load("chess").new(0)

    def seconds(threads: int) -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(lambda seed: state.playouts(500, seed), range(2)))
        return time.perf_counter() - start

    return min(seconds(1) for _ in range(5)) / min(seconds(2) for _ in range(5))


def memory_growth() -> int:
    """In kilobytes, from the first thousand playouts to the millionth."""
    state, peaks = rulelang.load("connect_four").new(0), []
    for seed in range(1000):
        state.playouts(1000, seed)
        peaks.append(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
    return peaks[-1] - peaks[0]


def main() -> None:
    with tempfile.TemporaryDirectory() as cache:
        os.environ["RULELANG_CACHE"] = cache
        print(f"Memory growth over a million playouts: {memory_growth()} KB\n")
        print("| Game | Build, s | Load, s | State, bytes | Native / Python |\n|---|--:|--:|--:|--:|")
        for name in sys.argv[1:] or [name for name in rulelang.shipped() if name != "connect_four"]:
            build, load = load_seconds(name), min(load_seconds(name) for _ in range(3))
            native, python = (rulelang.load(name, backend) for backend in ("native", "python"))
            size, ratio = (
                vars(native._engine)["state_bytes"],
                playout_seconds(python) / playout_seconds(native),
            )
            print(f"| {name} | {build:.1f} | {load:.2f} | {size:,} | {ratio:,.0f} |", flush=True)
        print(f"\nTwo threads against one: {thread_gain():.2f}")


if __name__ == "__main__":
    main()
