"""The oracle and the referees agree on a few generated specs. `benchmarks.differential` runs thousands."""

import os
from collections import Counter
from itertools import islice

import pytest

from tests.differential.cases import CHECKS, PERIOD, cases
from tests.differential.harness import REFEREES, Disagreement


@pytest.mark.parametrize("seed", range(24))
def test_agreement(seed, monkeypatch, tmp_path):
    monkeypatch.setenv("RULELANG_CACHE", str(tmp_path.parent / "differential"))
    # Compiling is most of the cost, so only a few specs have the C compiler's optimisations.
    if seed % 12:
        monkeypatch.setenv("RULELANG_CFLAGS", os.environ.get("RULELANG_CFLAGS", "") + " -O0")
    # To save time, only the first seeds have their further cases.
    for check, text in islice(cases(seed), None if seed < PERIOD else 1):
        try:
            counts = CHECKS[check](text, tuple(REFEREES), Counter())
        except Disagreement as found:
            advice = f"To shrink it: python -m tests.differential --shrink {seed}"
            pytest.fail(f"Spec {seed}:\n{text}\n{found}\n{advice}", pytrace=False)
        assert counts["games"] or counts["loops"]
