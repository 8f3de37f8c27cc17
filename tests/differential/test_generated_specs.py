"""The oracle and the referees agree on a few generated specs. `benchmarks.differential` runs thousands."""

import os

import pytest

from tests.differential.generator.specs import generate
from tests.differential.harness import Disagreement, compare


@pytest.mark.parametrize("seed", range(24))
def test_agreement(seed, monkeypatch, tmp_path):
    monkeypatch.setenv("RULELANG_CACHE", str(tmp_path.parent / "differential"))
    # Compiling is most of the cost, so only a few specs have the C compiler's optimisations.
    if seed % 12:
        monkeypatch.setenv("RULELANG_CFLAGS", os.environ.get("RULELANG_CFLAGS", "") + " -O0")
    text = generate(seed)
    try:
        counts = compare(text)
    except Disagreement as found:
        advice = f"To shrink it: python -m tests.differential --shrink {seed}"
        pytest.fail(f"Spec {seed}:\n{text}\n{found}\n{advice}", pytrace=False)
    assert counts["games"]
