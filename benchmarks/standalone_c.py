"""Builds standalone C referees with every warning as an error, and plays them beside the library.

From the repository's root: python -m benchmarks.standalone_c [NAME...] [--whole POLICY] [--log FILE]
With no name it takes every shipped and test spec, and then specs from the differential tests, which take the
builds in turn. CC and CXX name the compilers. It fails if anything differs.
"""

import argparse
import json
import sys
import tempfile
import traceback
from collections import Counter
from importlib import import_module
from pathlib import Path

import rulelang
from rulelang import limits

# The tests have no annotations, so mypy is kept from following them.
harness = import_module("tests.standalone.c.harness")
BUILDS = {
    "c-sanitized": [*harness.C, "-O0", *harness.SANITIZERS],
    "c++-sanitized": [*harness.CPP, "-O0", *harness.SANITIZERS],
    "c-optimised": [*harness.C, "-O2", "-march=native"],
    "c++-optimised": [*harness.CPP, "-O2", "-march=native"],
}
GENERATED_STEPS = 12
COMPARE_EVERY = 20


def compare(spec: Path, build: str, backend: str, games: int, steps: int | str) -> Counter[str]:
    """A policy in place of a number of steps asks for whole games."""
    with tempfile.TemporaryDirectory() as folder:
        try:
            game = rulelang.load(spec, backend)
        except rulelang.SpecError:
            return Counter(rejected=1)
        try:
            with harness.serving(harness.build(harness.write(spec, Path(folder)), BUILDS[build])) as referee:
                lockstep = harness.Lockstep(game, referee)
                for seed in range(games):
                    if isinstance(steps, str):
                        lockstep.play_whole(seed, steps, COMPARE_EVERY)
                    else:
                        lockstep.play(seed, steps, look_ahead_every=max(steps // 5, 4))
                # A long game ends only here, where the two need not stop to be compared.
                if isinstance(steps, int) and lockstep.new(0):
                    lockstep.playout(harness.POLICIES.index("fields"), 0, limits.PLAYOUT_DECISIONS)
        except AssertionError:
            print(traceback.format_exc()[:6000])
            return Counter(differences=1)
    return Counter(specs=1, **lockstep.counts)


def report(name: str, counts: Counter[str]) -> None:
    print(f"{name}: {', '.join(f'{count:,} {what}' for what, count in counts.items())}", flush=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--builds", default="c-sanitized,c++-optimised", help=f"of {', '.join(BUILDS)}")
    parser.add_argument("--games", type=int, default=1, help="for each spec")
    parser.add_argument("--steps", type=int, default=100, help="the most in one game")
    parser.add_argument("--whole", choices=("fields", "uniform"), help="play to the end under this policy")
    parser.add_argument("--backend", default="native", help="of the library, for the named specs")
    parser.add_argument("--generated", type=int, default=40, help="how many generated specs")
    parser.add_argument("--log", type=Path, help="records each outcome; a later run skips those that agreed")
    arguments = parser.parse_args()
    builds = arguments.builds.split(",")
    lines = arguments.log.read_text().splitlines() if arguments.log and arguments.log.exists() else []
    done = {key: Counter(counts) for key, counts in map(json.loads, lines) if "differences" not in counts}
    totals: dict[str, Counter[str]] = {}

    def job(group: str, name: str, spec: Path, build: str, backend: str, steps: int | str) -> None:
        if (key := f"{name}, {build}, {steps}") not in done:
            report(key, done.setdefault(key, compare(spec, build, backend, arguments.games, steps)))
            if arguments.log:
                with arguments.log.open("a") as log:
                    log.write(json.dumps([key, done[key]]) + "\n")
        totals.setdefault(group, Counter()).update(done[key])

    own = {path.stem: path for path in sorted(harness.HERE.parent.rglob("*.rule"))}
    specs = {**rulelang.shipped(variants=True), **import_module("tests.specs").SPECS, **own}
    for build in builds:
        for name in arguments.names or specs:
            job(
                f"All, {build}",
                name,
                specs[name],
                build,
                arguments.backend,
                arguments.whole or arguments.steps,
            )
    generate = import_module("tests.differential.generator.specs").generate
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(arguments.generated):
            (spec := Path(folder, f"generated_{seed}.rule")).write_text(generate(seed), encoding="utf-8")
            job("Generated", spec.stem, spec, builds[seed % len(builds)], "python", GENERATED_STEPS)
    for group, counts in totals.items():
        report(group, counts)
    return int(any(counts["differences"] for counts in totals.values()))


if __name__ == "__main__":
    sys.exit(main())
