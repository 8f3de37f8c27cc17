"""`/` on two integers gives Python's result, bit for bit."""

import random

import pytest

import rulelang

SPEC = """game division
players 1
turn 0
state:
  field result: Real
unlisted action Divide:
  field a: Integer
  field b: Integer
  update result = a / b
terminal:
  pass
"""
EDGES = [1, -1, 3, 7, 2**53, 2**53 + 1, 2**54 + 2, 2**54 + 6, -(2**53) - 1, 2**63 - 1, -(2**63)]


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_quotient_is_rounded_once(backend, tmp_path):
    (path := tmp_path / "division.rule").write_text(SPEC)
    state, bits = rulelang.load(path, backend).new(0), random.Random(0)
    drawn = [bits.choice([-1, 1]) * (bits.getrandbits(bits.randint(1, 63)) or 1) for _ in range(40)]
    for a in [0, *EDGES, *drawn]:
        for b in EDGES + drawn:
            state.apply({"action": "Divide", "a": a, "b": b})
            found = state.view(0)["result"]
            assert found == a / b, (a, b)
    with pytest.raises(rulelang.RuleError, match="division by zero"):
        state.apply({"action": "Divide", "a": 2**60, "b": 0})
