"""Less common expressions mean what they do in Python, in both back ends."""

import pytest

import rulelang

VALUES = {"xs": [1, 2, 1, 3], "rows": [[1], [], [2, 3]], "m": {1: 5, 4: 6}, "n": -13, "big": 2**62 + 5}
EXPRESSIONS = [
    "xs.index(1, 1)",
    "xs.index(xs[3], xs[0], 99)",
    "dict.fromkeys(xs, rows[2])",
    "len(dict.fromkeys(range(3)))",
    "m | {4: 7, 9: 8}",
    "{} | m",
    "sum(rows, [9])",
    "sum((row + row for row in rows), [])",
    "[x.bit_count() for x in xs + [n, big, 0]]",
    "[x.bit_length() for x in xs + [n, big, 0]]",
    "(5).bit_count() + (0).bit_length()",
    "(m.popitem(), len(m))",
]
HEAD = """game meaning
players 1
record Spot:
  field x: Integer
event Seen:
  "At {spot.x}, {spot.y} and {other}."
  field spot: Spot
state:
  field xs: Sequence[Integer, 9]
  field rows: Sequence[Sequence[Integer, 3], 3]
  field m: Map[Index[9], Integer]
  field n: Integer
  field big: Integer
  field right: Boolean
turn 0
terminal:
  pass
"""


@pytest.fixture(scope="module")
def spec(tmp_path_factory):
    text = HEAD + "setup:\n" + "".join(f"  update {name} = {value}\n" for name, value in VALUES.items())
    for at, expression in enumerate(EXPRESSIONS):
        expected = eval(expression, {**VALUES, "m": dict(VALUES["m"])})
        text += f"action A{at}:\n  update right = {expression} == {expected}\n  emit Seen(Spot(7))\n"
    path = tmp_path_factory.mktemp("meaning") / "meaning.rule"
    text += "action Default:\n  let old = m.setdefault(1, 0)\n  let new = m.setdefault(2, 3)\n"
    text += "  update right = (old, new, m[2]) == (5, 3, 3)\n"
    path.write_text(text + "action Missing:\n  update n = xs.index(2, 2, 4)\n")
    return path


@pytest.mark.parametrize("backend", ["python", "native"])
def test_each(spec, backend):
    game = rulelang.load(spec, backend)
    for at, expression in enumerate(EXPRESSIONS):
        (event,) = (state := game.new(0)).apply({"action": f"A{at}"})
        assert state.view(0)["right"], expression
    assert event.text == "At 7, ? and {other}."
    (state := game.new(0)).apply({"action": "Default"})
    assert state.view(0)["right"]
    with pytest.raises(rulelang.RuleError):
        game.new(0).apply({"action": "Missing"})
