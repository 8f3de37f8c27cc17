"""What is compared for each seed. A build is most of the cost, so only some seeds have a second case."""

import random
from functools import partial

from tests.differential.fuel import compare_fuel
from tests.differential.generator.boards import generate_board
from tests.differential.generator.specs import generate
from tests.differential.generator.workloads import generate_workload
from tests.differential.harness import compare
from tests.differential.rewriting import compare_rewritten

CHECKS = {
    "play": compare,
    "fuel": compare_fuel,
    "rewrite": compare_rewritten,
    "rewrite-base": partial(compare_rewritten, as_base=True),
}
"""Each takes a spec's text, the referees' names and a `Counter`, and may raise `Disagreement`."""

PERIOD = 12
WITH_SECOND_CASES = 600
"""Later seeds are only played. The second cases have less variety, and would nearly double a long run."""


def cases(seed):
    """Pairs of a check's name and a spec's text."""
    text = generate(seed)
    yield "play", text
    if seed >= WITH_SECOND_CASES:
        return
    match seed % PERIOD:
        case 1 | 5 | 9:
            yield "fuel", generate_workload(seed)
        case 0 | 2 | 6 | 10:
            yield "play", generate_board(seed)
        case 3:
            yield "play", f"{text}fuel {round(2 ** random.Random(seed).uniform(0, 7))}\n"
        case 7:
            yield "rewrite-base" if seed // PERIOD % 2 else "rewrite", text
