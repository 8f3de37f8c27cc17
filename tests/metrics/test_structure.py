import pytest

from rulelang import stdlib
from rulelang.errors import SpecError
from rulelang.metrics import measure
from rulelang.syntax import parse, source_from_text

LIBRARIES = {
    "outer": """
use inner
option WIDTH = 8
constant STEPS = [1, 2]
rule near(): return far() + WIDTH
rule unused(): return STEPS
""",
    "inner": "use outer\nrule far(): return 1",
}

GAME = """
state:
  field score: Integer
  field log: Sequence[Integer, 9]
entity Unit, at most 2:
  field hp: Integer
event Hit:
  field score: Integer
setup:
  create Unit(hp=1)
action Go:
  field log: Integer
  apply ping(log)
rule ping(n: Integer):
  update score += 1
  apply pong(n)
rule pong(n: Integer):
  apply log.append(n)
  for unit in Unit:
    update unit.hp = 0
    emit Hit(score=n)
  apply ping(n)
rule lonely(): return helper()
rule helper(): return [score for score in range(3)]
terminal: return score
example "no lifeline": apply lonely()
"""


@pytest.fixture(autouse=True)
def libraries(tmp_path, monkeypatch):
    paths = {name: tmp_path / f"{name}.rule" for name in LIBRARIES}
    for name, path in paths.items():
        path.write_text(LIBRARIES[name])
    monkeypatch.setattr(stdlib, "library_path", paths.get)


def measured(text):
    return measure(parse(source_from_text(text)))


@pytest.mark.parametrize(
    ("text", "reached"),
    [
        ("turn 0", set()),
        ("turn near()", {"rule outer.near", "rule inner.far", "option outer.WIDTH"}),
        ("turn near()\nconstant WIDTH = 3", {"rule outer.near", "rule inner.far"}),
        ("turn near()\nrule near(): return 0", set()),
        ("turn near()\nrule far(): return 0", {"rule outer.near", "rule inner.far", "option outer.WIDTH"}),
        ("turn min(xs, key=far)", {"rule inner.far"}),
        ("state:\n  field near: Index[WIDTH]\nturn near", {"option outer.WIDTH"}),
        ("turn [STEPS for STEPS in xs]", set()),
        ("setup:\n  let far = far()", {"rule inner.far"}),
        ('example "e": apply near()', set()),
    ],
)
def test_what_a_spec_reaches_in_its_libraries(text, reached):
    assert {part.label for part in measured(f"use outer\n{text}").parts if part.library} == reached


def test_libraries_add_to_closed_nodes_alone():
    counts = measured("use inner\nturn far() + far()").counts
    assert (counts.ast_nodes, counts.closed_nodes) == (7, 10)


def test_an_unknown_library_is_an_error():
    with pytest.raises(SpecError, match="1:5: error: there is no library `gird`"):
        measured("use gird")


def test_primitives_are_defined_except_in_pseudocode():
    body = "\n  update seat(max(1)).x = a.b(missing())"
    assert measured("setup:" + body).undefined == ("missing", "seat")
    assert measured("setup begin:" + body).undefined == ("max", "missing", "seat")


def test_calls_reads_and_writes():
    parts = {part.label: (part.calls, part.reads, part.writes) for part in measured(GAME).parts}
    assert parts["setup"] == ((), (), ("Unit",))
    assert parts["action Go"] == (("ping",), (), ())
    assert parts["rule ping"] == (("pong",), ("score",), ("score",))
    assert parts["rule pong"] == (("ping",), ("Unit", "log"), ("Unit.hp", "log"))
    assert parts["rule helper"] == ((), (), ())


def test_measures_of_the_graph():
    structure = measured(GAME).structure
    assert structure.cycles == (("ping", "pong"),)
    assert structure.dead_rules == ("helper", "lonely")
    assert structure.depth == 1
    # Go-ping, ping-pong, ping-terminal, setup-pong and lonely-helper, among seven.
    assert structure.coupling == pytest.approx(2 * 5 / 7)
    assert structure.graph.has_edge("terminal", "field score", "read")


def test_the_deepest_spec_can_be_measured():
    blocks = "".join(" " * depth + "when a:\n" for depth in range(100))
    assert measured(blocks + " " * 100 + "return " + "f(k=" * 100 + "1" + ")" * 100).counts.nesting == 100
