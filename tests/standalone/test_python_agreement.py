"""A standalone Python referee answers as the library does. `benchmarks.standalone_python` plays further."""

import builtins
import json
import keyword
import re
from pathlib import Path

import pytest

import rulelang
from rulelang.standalone.python.module import with_runtime
from tests.specs import SPECS
from tests.standalone.python_files import compare, save, write
from tests.standalone.python_transcript import isolated_transcript

GENERATED = Path(__file__).parents[2] / "generated"


@pytest.mark.parametrize("name", SPECS)
def test_the_first_steps_of_a_spec(name, tmp_path):
    # Compiling is most of the cost, so it is done once, and not at all for a referee that is kept.
    kept = GENERATED / f"{name}.py"
    game = rulelang.load(kept if name in rulelang.shipped() and kept.exists() else SPECS[name], "python")
    path = save(with_runtime(game._referee, game._engine.interface), tmp_path)
    assert any(question == "position" for question, _ in compare(game, path, seeds=1, steps=2))


@pytest.mark.parametrize("name", ["kuhn_poker", "liars_dice", "awkward_names"])
def test_whole_games(name, tmp_path):
    answers = compare(rulelang.load(SPECS[name], "python"), write(SPECS[name], tmp_path), seeds=2, steps=60)
    assert any(question == "position" and answer[1]["is_over"] for question, answer in answers)
    assert any(question == "apply" and "illegal" in answer for question, answer in answers)


FAULTY = """game faulty
players 1
fuel 5000
state:
  field zero: Integer
  field row: Array[Integer, 2]
turn 0
action Divide:
  update row[0] = 5
  update zero = 1 // zero
action Overrun:
  update row[zero + 2] = 1
action Spin:
  while zero == 0:
    update row[0] = 1
terminal:
  pass
"""


def faults(answers):
    return {tuple(answer["fault"]) for _, answer in answers if isinstance(answer, dict) and "fault" in answer}


def test_a_fault_names_its_line_even_under_a_licence_that_was_added(tmp_path):
    spec = rulelang.Sources("faulty.rule", FAULTY)
    path = write(spec, tmp_path)
    path.write_text("# All rights reserved.\n" * 40 + path.read_text(encoding="utf-8"), encoding="utf-8")
    found = faults(compare(rulelang.load(spec, "python"), path, seeds=1, steps=12))
    assert {line for _, _, line in found} == {10, 12, 14}


def test_a_variant_takes_its_base_along(tmp_path):
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "faulty.rule").write_text(FAULTY)
    (spec := tmp_path / "rules" / "variant.rule").write_text(
        'game variant\nextends "faulty.rule"\nwithout Spin\n'
    )
    path = write(spec, tmp_path)
    assert str(tmp_path) not in path.read_text(encoding="utf-8")
    assert len(faults(compare(rulelang.load(spec, "python"), path, seeds=1, steps=16))) == 2


def test_recursion_goes_as_deep_as_in_the_library(tmp_path):
    rule = "rule down(n: Integer) -> Integer:\n  return down(n - 1) + 1 if n else 0\n"
    action = "action Dive:\n  field n: Range[499, 500]\n  update out = down(n)\n"
    spec = small_spec(rule + action)
    answers = compare(rulelang.load(spec, "python"), write(spec, tmp_path), seeds=1, steps=8)
    assert [reason for reason, _, _ in faults(answers)] == ["recursion went more than 500 calls deep"]
    assert [answer for question, answer in answers if question == "position"][-1][2]["out"] == 499


def test_a_chain_of_rules_may_be_longer_than_pythons_usual_stack(tmp_path):
    rules = "".join(f"rule r{at}() -> Integer:\n  return r{at + 1}()\n" for at in range(1000))
    spec = small_spec(f"{rules}rule r1000() -> Integer:\n  return out\naction Call:\n  update out = r0()\n")
    assert ["apply", []] in map(json.loads, isolated_transcript(write(spec, tmp_path), seeds=1, steps=1))


def small_spec(declarations):
    head = "game small\nplayers 1\nstate:\n  field out: Integer\nturn 0\nterminal:\n  pass\n"
    return rulelang.Sources("small.rule", head + declarations)


def test_a_spec_may_have_every_name_that_python_or_the_runtime_has(tmp_path):
    runtime = write("tic_tac_toe", tmp_path).read_text(encoding="utf-8")
    names = {*vars(builtins), *re.findall(r"(?m)^(?:def |class |import |from \S+ import )?(\w+)", runtime)}
    names = sorted(name for name in names if name.isidentifier() and not keyword.iskeyword(name))

    def spec_with(names):
        constants = "".join(f"constant {name} = [{at}, 1]\n" for at, name in enumerate(names))
        uses = "".join(f"  update out += {name}[out % 2]\n" for name in names)
        return small_spec(f"{constants}action Use:\n{uses}")

    while True:
        spec = spec_with(names)
        try:
            game = rulelang.load(spec, "python")
            break
        except rulelang.SpecError as error:
            # The language keeps a few names for itself.
            refused = {diagnostic.span.text for diagnostic in error.diagnostics}
            assert refused & set(names), error
            names = [name for name in names if name not in refused]
    assert {"Game", "Exception", "isinstance", "json", "limits", "locals", "make_game", "t"} <= set(names)
    compare(game, write(spec, tmp_path), seeds=1, steps=2)


def test_an_entity_may_have_the_name_of_something_in_the_generated_state(tmp_path):
    entities = "".join(
        f"entity {name}, at most 1:\n  field hp: Integer\n" for name in ("Unit", "all_Unit", "Act_effect")
    )
    spec = small_spec(entities + "action Act:\n  create all_Unit()\n")
    compare(rulelang.load(spec, "python"), write(spec, tmp_path), seeds=1, steps=2)


def test_a_type_may_have_a_name_outside_ascii(tmp_path):
    types = "record 棋子:\n  field 行: Integer\nentity Café, at most 1:\n  field 子: 棋子\n"
    spec = small_spec(types + "action Act:\n  create Café(棋子(2))\n")
    compare(rulelang.load(spec, "python"), write(spec, tmp_path), seeds=1, steps=2)
