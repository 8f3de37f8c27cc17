"""Plants one fault at a time in the compiler, and finds the first generated spec that exposes it.

From the repository's root: python -m benchmarks.planted_faults
The validator is switched off, as it would refuse several of these before a game is played.
"""

import os
import tempfile
from contextlib import suppress
from importlib import import_module
from unittest.mock import patch

from rulelang import SpecError

SPECS = 200
FAULTS = {
    "An operand is read after a later call": (
        "rulelang.lowering.builder.Builder.is_changed",
        False,
        "python",
    ),
    "A stored collection is not copied": ("rulelang.ir.ownership.needs_copy", False, "python"),
    "A place is found after the right side": ("rulelang.check.context.Context.may_act", False, "python"),
    "A value that is used twice is read twice": ("rulelang.ir.build.is_stable", True, "python"),
    "An integer is rounded to be compared": ("rulelang.check.exactness.rounds", False, "python"),
    "Sets of sets are ordered by their bits": ("rulelang.ir.types.is_ranked_in_order", True, "native"),
}
"""A predicate, the answer that it is made to give, and the referee that is compared with the oracle."""


def first_exposing(referee: str) -> int | None:
    # The tests have no annotations, so mypy is kept from following these.
    harness = import_module("tests.differential.harness")
    specs = import_module("tests.differential.generator.specs")
    for seed in range(SPECS):
        try:
            with suppress(SpecError):
                harness.compare(specs.generate(seed), (referee,))
        except harness.Disagreement:
            return seed
    return None


def main() -> None:
    print("| Planted fault | Specs until it was found |\n|---|--:|")
    for fault, (predicate, wrong, referee) in FAULTS.items():
        with (
            tempfile.TemporaryDirectory() as cache,
            patch.dict(os.environ, RULELANG_CACHE=cache, RULELANG_CFLAGS="-O0"),
            patch("rulelang.compiler.validate"),
            patch(predicate, lambda *arguments, wrong=wrong: wrong),
        ):
            seed = first_exposing(referee)
        print(f"| {fault} | {f'not in {SPECS}' if seed is None else seed + 1} |", flush=True)


if __name__ == "__main__":
    main()
