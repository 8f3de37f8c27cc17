"""`choose x from E weighted W`, where `W` is an expression in `x`. `meaning/weights.rule` has its order."""

import pytest

import rulelang
from rulelang import RuleError
from rulelang.metrics import measure
from rulelang.syntax import parse, read_source

SPEC = """game weighing
players 1
turn 0
state:
  field side: Integer = 100
  field drawn: Sequence[Integer, 40]
action Roll:
  field shift: Range[-2, 0]
  choose side from {options} weighted {weights}
  apply drawn.append(side)
terminal:
  pass
"""
ROLL = {"action": "Roll", "shift": 0}


@pytest.fixture
def spec(tmp_path):
    def write(options, weights):
        path = tmp_path / f"weighing{len(list(tmp_path.iterdir()))}.rule"
        path.write_text(SPEC.format(options=options, weights=weights))
        return path

    return write


def rolled(game):
    state = game.new(3)
    for _ in range(40):
        state.apply(ROLL)
    return state.view(0)["drawn"]


@pytest.mark.parametrize("backend", ["python", "native"])
def test_it_draws_as_the_list_of_its_values_does(spec, backend):
    game = rulelang.load(spec("range(1, 4 + 2 * shift)", "side / 2 + shift"), backend)
    assert rolled(game) == rolled(rulelang.load(spec("[1, 2, 3]", "[0.5, 1, 1.5]"), "python"))
    assert set(rolled(game)) == {1, 2, 3}
    offered = []
    game.new(0).apply(ROLL, chance=lambda draw: offered.append((list(draw.options), draw.weights)) or 2)
    assert offered == [([1, 2, 3], [0.5, 1, 1.5])]
    for shift, words in [(-1, "negative"), (-2, "is empty")]:
        with pytest.raises(RuleError, match=words) as raised:
            game.new(0).apply({**ROLL, "shift": shift})
        assert raised.value.line == 9


@pytest.mark.parametrize("backend", ["python", "native"])
def test_a_wrong_count_of_weights_is_named(spec, backend):
    with pytest.raises(RuleError, match=":9: `choose` needs one weight for each option, but it has 2 for 3"):
        rulelang.load(spec("[1, 2, 3]", "[1, 1]"), backend).new(0).apply(ROLL)


@pytest.mark.parametrize("name", ["side", "face"])
def test_the_measures_take_the_target_for_a_local(spec, name):
    path = spec("[1, 2]", name)
    path.write_text(path.read_text().replace("choose side", f"choose {name}").replace("(side)", f"({name})"))
    measures = measure(parse(read_source(path))).to_json(by_rule=True)
    (roll,) = (rule for rule in measures["rules"] if rule["name"] == "Roll")
    assert measures["undefined"] == [] and "side" not in roll["reads"]
