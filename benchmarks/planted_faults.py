"""Plants one fault at a time in the compiler, and finds the first generated spec that exposes it.

From the repository's root: python -m benchmarks.planted_faults [WORD...]
With words, it plants only the faults whose description has one of them.
The validator is switched off, as it would refuse several of these before a game is played.
"""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple
from unittest.mock import patch

from rulelang import SpecError
from rulelang.compiler import c_referee
from rulelang.errors import Source
from rulelang.ir.ops import Cost
from rulelang.lowering.builder import Builder

SPECS = 200


class Fault(NamedTuple):
    target: str
    replacement: Callable[..., Any]
    referees: tuple[str, ...] = ("python",)
    """Those that are compared with the oracle."""


def always(answer: object) -> Callable[..., object]:
    return lambda *arguments: answer


def free(uncharged: Cost) -> Fault:
    burn_for = Builder.burn_for
    return Fault(
        "rulelang.lowering.builder.Builder.burn_for",
        lambda builder, cost, *counts: None if cost is uncharged else burn_for(builder, cost, *counts),
    )


def from_a_second_reading(source: Source, *arguments: Any, **keywords: Any) -> object:
    text = Path(source.path).read_text(encoding="utf-8")
    return c_referee(replace(source, text=text), *arguments, **keywords)


FAULTS = {
    "An operand is read after a later call": Fault(
        "rulelang.lowering.builder.Builder.is_changed", always(False)
    ),
    "A stored collection is not copied": Fault("rulelang.ir.ownership.needs_copy", always(False)),
    "A place is found after the right side": Fault("rulelang.check.context.Context.may_act", always(False)),
    "A value that is used twice is read twice": Fault("rulelang.ir.build.is_stable", always(True)),
    "An integer is rounded to be compared": Fault("rulelang.check.exactness.rounds", always(False)),
    "Sets of sets are ordered by their bits": Fault(
        "rulelang.ir.types.is_ranked_in_order", always(True), ("native",)
    ),
    "A search or a comparison burns no fuel for its size": free(Cost.SEARCH),
    "A copy burns no fuel for its size": free(Cost.COPY),
    "A sort or a hash burns no fuel for its size": free(Cost.SORT),
    "A set operation burns no fuel for its size": free(Cost.COMBINE),
    "A pass stops counting fuel that can run out": Fault(
        "rulelang.optimiser.fuel.most_steps", always(0), ("python", "native")
    ),
    "A referee is built from a later reading than its cache key": Fault(
        "rulelang.compiler.c_referee", from_a_second_reading, ("native",)
    ),
}


def first_exposing(referees: tuple[str, ...]) -> tuple[int, str] | None:
    """The seed, and what differed."""
    # The tests have no annotations, so mypy is kept from following these.
    harness = import_module("tests.differential.harness")
    cases = import_module("tests.differential.cases")
    for seed in range(SPECS):
        for check, text in cases.cases(seed):
            try:
                with suppress(SpecError):
                    cases.CHECKS[check](text, referees, Counter())
            except harness.Disagreement as found:
                return seed, f"{check}: {found.aspect}"
    return None


def main() -> None:
    print("| Planted fault | Specs until it was found | By |\n|---|--:|---|")
    for description, fault in FAULTS.items():
        if sys.argv[1:] and not any(word in description for word in sys.argv[1:]):
            continue
        with (
            tempfile.TemporaryDirectory() as cache,
            patch.dict(os.environ, RULELANG_CACHE=cache, RULELANG_CFLAGS="-O0"),
            patch("rulelang.compiler.validate"),
            patch(fault.target, fault.replacement),
        ):
            found = first_exposing(fault.referees)
        specs, difference = (found[0] + 1, found[1]) if found else (f"not in {SPECS}", "")
        print(f"| {description} | {specs} | {difference} |", flush=True)


if __name__ == "__main__":
    main()
