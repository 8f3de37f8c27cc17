"""Plays generated specs with the oracle and the referees, and counts their disagreements.

From the repository's root: python -m benchmarks.differential --specs 5000
It fails if there is a disagreement. To shrink one: python -m tests.differential --shrink SEED
"""

import argparse
import json
import os
import resource
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

# Each batch has its own process and its own cache of built referees, which is deleted with it.
BATCH = 100
COUNTS = (
    *("specs", "rejected", "games", "undecided", "steps", "refusals", "faults"),
    *("loops", "out of fuel", "rewrites", "disagreements"),
)
C_FLAGS = {
    "quick": "-O0 -pipe",
    "thorough": "-O2 -pipe",
    "sanitized": "-O0 -pipe -fsanitize=address,undefined -fno-sanitize-recover=all",
}
# Compiling is most of the cost, so the quick build leaves out the referee without optimisation passes.
REFEREES = {"quick": "python,native", "thorough": "python,native,unoptimised", "sanitized": "python,native"}


@dataclass
class Outcome:
    seed: int
    build: str
    counts: dict[str, int]
    report: str


def build_of(seed: int, sanitize: int, thorough: int) -> str:
    if sanitize and seed % sanitize == 0:
        return "sanitized"
    return "thorough" if thorough and (seed + 1) % thorough == 0 else "quick"


def environment(build: str) -> dict[str, str]:
    variables = {**os.environ, "RULELANG_CFLAGS": C_FLAGS[build]}
    if build == "sanitized":
        runtime = subprocess.check_output(["cc", "-print-file-name=libasan.so"], text=True).strip()
        if not os.path.isabs(runtime):
            raise SystemExit("The C compiler has no libasan. Pass --sanitize 0.")
        # The interpreter itself keeps memory to the end.
        variables |= {"LD_PRELOAD": runtime, "ASAN_OPTIONS": "detect_leaks=0"}
    return variables


def play(build: str, seeds: list[int]) -> Iterator[Outcome]:
    command = [
        sys.executable,
        "-m",
        "tests.differential",
        "--json",
        "--referees",
        REFEREES[build],
        *map(str, seeds),
    ]
    played = 0
    with subprocess.Popen(command, env=environment(build), stdout=subprocess.PIPE, text=True) as worker:
        assert worker.stdout
        for found in map(json.loads, worker.stdout):
            played += 1
            yield Outcome(int(found["spec"]), build, found["counts"], found.get("report", ""))
    if played < len(seeds):
        raise SystemExit(f"The process for seeds {seeds[0]} to {seeds[-1]} ended after {played} specs.")


def summarise(outcomes: list[Outcome]) -> None:
    totals = sum((Counter(outcome.counts) for outcome in outcomes), Counter[str]())
    print(", ".join(f"{totals[name]:,} {name}" for name in COUNTS))
    builds = Counter(outcome.build for outcome in outcomes)
    print(
        "Builds:", ", ".join(f"{builds[build]:,} {build} ({C_FLAGS[build].split()[0]})" for build in C_FLAGS)
    )
    print(f"The checker rejected {totals['rejected'] / max(totals['specs'], 1):.1%} of the specs.")
    if failed := sorted(outcome.seed for outcome in outcomes if outcome.report):
        print("Seeds with a disagreement:", *failed)
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    print(f"This run took {usage.ru_utime + usage.ru_stime:,.0f} s of CPU time.")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--specs", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    parser.add_argument(
        "--sanitize", type=int, default=100, metavar="EVERY", help="under ASan and UBSan; 0 for none"
    )
    parser.add_argument(
        "--thorough",
        type=int,
        default=50,
        metavar="EVERY",
        help="with -O2, and also without the optimisation passes; the rest have -O0",
    )
    parser.add_argument(
        "--log", type=Path, help="records each outcome; a later run skips the seeds found there"
    )
    arguments = parser.parse_args()

    seeds = range(arguments.first, arguments.first + arguments.specs)
    logged = arguments.log.read_text().splitlines() if arguments.log and arguments.log.exists() else []
    outcomes = [outcome for line in logged if (outcome := Outcome(**json.loads(line))).seed in seeds]
    remaining = sorted(set(seeds) - {outcome.seed for outcome in outcomes})
    batches = []
    for build in reversed(C_FLAGS):
        own = [seed for seed in remaining if build_of(seed, arguments.sanitize, arguments.thorough) == build]
        batches += [(build, own[start : start + BATCH]) for start in range(0, len(own), BATCH)]

    def record(batch: tuple[str, list[int]]) -> None:
        for outcome in play(*batch):
            outcomes.append(outcome)
            if outcome.report:
                print(f"With RULELANG_CFLAGS='{C_FLAGS[outcome.build]}'\n{outcome.report}", flush=True)
            if arguments.log:
                with arguments.log.open("a") as log:
                    log.write(json.dumps(vars(outcome)) + "\n")

    with ThreadPoolExecutor(arguments.workers) as pool:
        list(pool.map(record, batches))
    summarise(outcomes)
    return int(any(outcome.report for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
