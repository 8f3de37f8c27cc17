"""The oracle means what Python does, and the harness notices and shrinks a referee that does not."""

from collections import Counter

import pytest

from benchmarks.planted_faults import from_a_second_reading
from rulelang.lowering.builder import Builder
from tests.differential import harness
from tests.differential.fuel import compare_fuel
from tests.differential.generator.specs import generate
from tests.differential.generator.workloads import generate_workload
from tests.differential.oracle.game import Action, Oracle
from tests.differential.oracle.values import Fault
from tests.differential.rewriting import EDIT, compare_rewritten
from tests.differential.shrink import shrink

SPEC = """game small
players 1
state:
  field xs: Sequence[Integer, 6] = [3, 1, 2]
  field out: Integer
rule take() -> Integer:
  return xs.pop()
turn 0
action Run:
  {}
terminal:
  pass
"""


def fields_after(statement):
    oracle = Oracle(SPEC.format(statement))
    oracle.new(0)
    oracle.apply(Action("Run", ()), 0)
    return oracle.state_json()["fields"]


@pytest.mark.parametrize(
    "statement",
    [
        "xs[len(xs) - 3] += take()",
        "xs[len(xs) - 1] = take()",
        "out, xs[0] = len(xs), take()",
        "out = len(xs) * 10 + take() * len(xs)",
        "out = min([7], default=take())",
        "out = {1: 5}.get(1, take())",
        "out = int(any(take() == 1 for _ in range(3)))",
        "out = int(any([take() == 1 for _ in range(3)]))",
        "out = int(0 < take() < take() < take())",
        "out = max((take() for _ in range(2)), key=lambda x: len(xs) - x)",
        "out = int(2**53 + 1 == 2.0**53)",
    ],
)
def test_oracle_runs_a_statement_as_python_does(statement):
    names = {"xs": [3, 1, 2], "out": 0}
    exec(statement, names := names | {"take": names["xs"].pop})
    assert fields_after(f"update {statement}") == {"xs": names["xs"], "out": names["out"]}


def test_oracle_keeps_an_operand_when_a_later_call_changes_it():
    assert fields_after("update out = len((xs, take())[0])") == {"xs": [3, 1], "out": 3}


@pytest.mark.parametrize(
    ("statement", "line"),
    [
        ("update xs += xs + xs", 10),
        ("update out = xs[out - 1]", 10),
        ("update out = 2**62 * 2", 10),
        ("update out = sum(take() for _ in range(4))", 7),
    ],
)
def test_oracle_faults_at_the_innermost_statement(statement, line):
    with pytest.raises(Fault) as caught:
        fields_after(statement)
    assert caught.value.line == line


def test_generated_specs_depend_only_on_the_seed():
    assert generate(1) == generate(1)
    assert generate(1).splitlines()[1:] != generate(2).splitlines()[1:]


def test_a_wrong_referee_is_found_and_shrunk(monkeypatch):
    text = SPEC.format("update xs = xs[::-1]\n  update out = len(xs) + max(xs[0] * 2, 1)")
    assert harness.compare(text, ["python"])["steps"] > 0
    load = harness.load
    monkeypatch.setattr(harness, "load", lambda spec, referees: load(spec.replace(" * ", " - "), referees))

    def fails(spec):
        try:
            harness.compare(spec, ["python"])
        except harness.Disagreement as found:
            return found.aspect == "state"
        except harness.SpecError:
            pass
        return False

    assert fails(text)
    smaller = shrink(text, fails)
    assert " * " in smaller and "[::-1]" not in smaller and "max" not in smaller and "take" not in smaller


def test_work_that_burns_no_fuel_is_found(monkeypatch):
    text = generate_workload(1)
    assert compare_fuel(text, ["python"], Counter())["out of fuel"] > 0
    monkeypatch.setattr(Builder, "burn_for", lambda builder, cost, *counts: None)
    with pytest.raises(harness.Disagreement, match="work differs"):
        compare_fuel(text, ["python"], Counter())


def test_a_referee_that_is_cached_under_another_text_is_found(monkeypatch, tmp_path):
    monkeypatch.setenv("RULELANG_CACHE", str(tmp_path))
    monkeypatch.setenv("RULELANG_CFLAGS", "-O0")
    monkeypatch.setattr("rulelang.compiler.c_referee", from_a_second_reading)
    text = SPEC.format(EDIT[0]).replace("field out", "field moves")
    with pytest.raises(harness.Disagreement, match="state differs"):
        compare_rewritten(text, ["native"], Counter())
