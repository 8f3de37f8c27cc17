"""Plays standalone Python referees, under `python -I -S`, against the library's native ones.

From the repository's root: python -m benchmarks.standalone_python [NAME...] [--whole POLICY] [--generated N]
With no name it takes every shipped and test spec. It stops at the first difference.
"""

import argparse
import random
import tempfile
from collections import Counter, deque
from importlib import import_module
from pathlib import Path
from typing import Any

import rulelang

GENERATED_STEPS = 12


def near_the_end(game: rulelang.Game, seed: int) -> dict[str, Any]:
    """A saved state a few steps before the end of a random game, which may be too long to compare whole."""
    state, recent = game.new(seed), deque[rulelang.State](maxlen=5)
    generator = random.Random(seed)
    while not state.is_over:
        recent.append(state.clone())
        player = next(player for player in state.to_move if state.can_act(player))
        state.apply(state.random_action(player, generator.getrandbits(64), policy="fields"), player)
    return recent[0].to_json()


def compare(
    spec: Path | rulelang.Sources, backend: str, games: int, steps: int | str, endings: int = 0
) -> Counter[str]:
    # The tests have no annotations, so mypy is kept from following them.
    files = import_module("tests.standalone.python_files")
    game = rulelang.load(spec, backend)
    saved = [near_the_end(game, seed) for seed in range(endings)]
    with tempfile.TemporaryDirectory() as folder:
        answers = files.compare(game, files.write(spec, Path(folder)), games, steps, saved)
    positions = [answer for question, answer in answers if question == "position"]
    failures = Counter(key for _, answer in answers if isinstance(answer, dict) for key in answer)
    return Counter(
        specs=1,
        answers=len(answers),
        steps=sum(question == "result" for question, _ in answers) or len(positions),
        positions=len(positions),
        ends=sum(isinstance(position, list) and position[1]["is_over"] for position in positions),
        refusals=failures["illegal"],
        faults=failures["fault"],
    )


def report(name: str, counts: Counter[str]) -> None:
    print(f"{name}: {', '.join(f'{count:,} {what}' for what, count in counts.items())}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--games", type=int, default=1, help="from the start, and as many near the end")
    parser.add_argument("--steps", type=int, default=150, help="the most in one game")
    parser.add_argument("--whole", choices=("fields", "uniform"), help="play to the end under this policy")
    parser.add_argument("--backend", default="native", help="of the library, for the named specs")
    parser.add_argument("--generated", type=int, default=100, help="specs from the differential tests")
    arguments = parser.parse_args()
    own = {path.stem: path for path in sorted(Path("tests/standalone").rglob("*.rule"))}
    specs = {**rulelang.shipped(variants=True), **import_module("tests.specs").SPECS, **own}
    total = Counter[str]()
    steps, endings = (arguments.whole, 0) if arguments.whole else (arguments.steps, arguments.games)
    for name in arguments.names or specs:
        counts = compare(specs[name], arguments.backend, arguments.games, steps, endings)
        report(name, counts)
        total.update(counts)
    report("All of these", total)

    generate, total = import_module("tests.differential.generator.specs").generate, Counter[str]()
    for seed in range(arguments.generated):
        try:
            total.update(compare(rulelang.Sources("spec.rule", generate(seed)), "python", 2, GENERATED_STEPS))
        except rulelang.SpecError:
            total["rejected"] += 1
    report("Generated", total)


if __name__ == "__main__":
    main()
