import json
import pickle

import pytest

import rulelang
from rulelang import Sources
from rulelang.compiler import analyse
from rulelang.loading.sources import source_of
from rulelang.metrics import identity
from rulelang.syntax import parse

SPEC = '''game race
"""Run."""
use grid
use drawing
players 2
turn mover

option GOAL: Integer = 5
constant WIDTH = 6
constant HEIGHT = 1
constant MARK = "x"

state:
  field mover: Player = 0
  field far: Array[Integer, 2]

rule stride() -> Integer:
  """One step."""
  return len(neighbors(Cell(0, 0)))

rule caption() -> Text:
  return MARK

action Run:
  require far[mover] < GOAL, "too far"
  update far[mover] += stride()
  update mover = 1 - mover

action Rest:
  update mover = 1 - mover

terminal:
  when max(far) >= GOAL:
    return far

display:
  let words = caption()

example "a step":
  play Run()
'''


def changed(sources, old, new):
    assert old in sources.text + "".join(dict(sources.libraries).values())
    libraries = tuple((name, text.replace(old, new)) for name, text in sources.libraries)
    return Sources(sources.path, sources.text.replace(old, new), libraries)


@pytest.fixture
def race(tmp_path):
    (tmp_path / "race.rule").write_text(SPEC)
    return Sources.read(tmp_path / "race.rule")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("players 2", "# Two.\n\nplayers  2  # of them"),
        ("\n  ", "\n    "),
        ("\n", "\r\n"),
        ('"""Run."""', '"""Run far."""'),
        ('  """One step."""\n', ""),
        ("too far", "past the goal"),
        ("= 1 - mover", "= (1 -\n    mover)"),
        ("  play Run()", "  play Rest()"),
        ("let words = caption()", "pass"),
        ('MARK = "x"', 'MARK = "y"'),
        ("return MARK", 'return "z"'),
        ("terminal:", "terminal goal:"),
        ("constant WIDTH = 6\nconstant HEIGHT = 1", "constant HEIGHT = 1\nconstant WIDTH = 6"),
        ("use grid\nuse drawing", "use drawing\nuse grid"),
        ("rule manhattan(", "rule unused() -> Integer:\n  return 1\n\nrule manhattan("),
    ],
)
def test_words_layout_examples_and_display_are_not_rules(race, old, new):
    other = changed(race, old, new)
    assert other.rules_hash == race.rules_hash
    assert rulelang.load(other, "python").new().perft(3) == 8


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("game race", "game dash"),
        ("GOAL: Integer = 5", "GOAL: Integer = 6"),
        ("WIDTH = 6", "WIDTH = 1"),
        ("turn mover", "turn 1 - mover"),
        ("Player = 0", "Player = 1"),
        ("  field far", "  hidden field far"),
        ("far[mover] < GOAL", "far[mover] <= GOAL"),
        ("+= stride", "-= stride"),
        ("action Rest", "unlisted action Rest"),
        ("    return far", "    pass\n  return far"),
        ("display:", "on illegal:\n  pass\n\ndisplay:"),
        ("display:", "sample:\n  pass\n\ndisplay:"),
        ("0 <= x < WIDTH", "1 <= x < WIDTH"),
    ],
)
def test_a_change_of_the_rules_changes_the_hash(race, old, new):
    assert changed(race, old, new).rules_hash != race.rules_hash


ENDING = "terminal:\n  when max(far) >= GOAL:\n    return far\n"


def ending_hash(race, *blocks):
    """Each block is given as its lines, with `; ` between them."""
    texts = [f"terminal end{at}:\n  " + block.replace("; ", "\n  ") + "\n" for at, block in enumerate(blocks)]
    sources = changed(race, ENDING, "".join(texts))
    analyse(source_of(sources))
    return sources.rules_hash


@pytest.mark.parametrize(
    ("whole", "blocks"),
    [
        (
            "when far[0]: return far; when far[1]: return [0, 1]",
            ["when far[0]: return far", '"Words."; when far[1]: return [0, 1]'],
        ),
        (
            "when far[0] or far[1] or mover: return far",
            ["when far[0]: return far", "when far[1]: return far", "when mover: return far"],
        ),
        (
            "let all = far; when all[0] or all[1]: return all",
            ["let all = far; when all[0]: return all", "let all = far; when all[1]: return all"],
        ),
        ("when far[0]: return far", ["when far[0] and mover: return far", "when far[0]: return far"]),
    ],
    ids=["lines", "tests", "locals", "a special case"],
)
def test_naming_the_ways_of_ending_keeps_the_hash(race, whole, blocks):
    assert ending_hash(race, *blocks) == ending_hash(race, whole)


@pytest.mark.parametrize(
    ("whole", "blocks"),
    [
        (
            "when far[0]: return far; when far[1]: return [0, 1]",
            ["when far[1]: return [0, 1]", "when far[0]: return far"],
        ),
        ("when far[0] or far[1]: return far", ["when far[0]: return far", "when far[1]: return [0, 1]"]),
        (
            "let all = far; when all[0] or all[1]: return all",
            ["let all = far; when all[0]: return all", "let all = [1, 1]; when all[1]: return all"],
        ),
        ("when far[0]: return far", ["when far[0] or mover: return far", "when far[0]: return far"]),
        ("let mover = 1; when mover: return far", ["let mover = 1", "when mover: return far"]),
        (
            "when far[0]: let mover = 1; otherwise: let mover = 0; when mover: return far",
            ["when far[0]: let mover = 1; otherwise: let mover = 0", "when mover: return far"],
        ),
    ],
    ids=["order", "results", "locals", "a wider case", "a hidden name", "a name hidden by a chain"],
)
def test_endings_that_play_differently_change_the_hash(race, whole, blocks):
    assert ending_hash(race, *blocks) != ending_hash(race, whole)


def test_the_order_of_actions_is_a_rule(race):
    rest = "action Rest:\n  update mover = 1 - mover\n\n"
    assert changed(changed(race, rest, ""), "action Run", rest + "action Run").rules_hash != race.rules_hash


@pytest.mark.parametrize("name", rulelang.shipped())
def test_the_hash_covers_every_rule_that_the_compiler_reaches(name, monkeypatch):
    hashed, nodes = set(), identity._nodes
    monkeypatch.setattr(identity, "_nodes", lambda line: hashed.add(line) or nodes(line))
    identity.rules_hash(parse(source_of(name)))
    program = analyse(source_of(name))
    program.hooks.pop("display", None)
    program.round = None

    def places(spans):
        return {(span.source.path, span.line) for span in spans}

    lines = places(node.span for line in hashed for node in line.walk())
    assert places(function.span for function in program.functions() if function.span.line > 1) <= lines


def test_sources_travel_with_their_libraries(race):
    old = Sources.from_json(
        json.loads(json.dumps(changed(race, "0 <= x < WIDTH", "2 <= x < WIDTH").to_json()))
    )
    assert old.path == "race.rule"
    for backend in ("native", "python"):
        for sources, stride in ((race, 1), (old, 0)):
            state = pickle.loads(pickle.dumps(rulelang.load(sources, backend))).new()
            state.apply({"action": "Run"})
            assert state.view(0)["far"] == [stride, 0]
    assert rulelang.load(race).fingerprint == rulelang.load(race.path).fingerprint
    assert rulelang.complexity(race) == rulelang.complexity(race.path)
    assert rulelang.rulebook(race) == rulelang.rulebook(race.path)


@pytest.mark.parametrize("data", [{}, [], {"file": "a", "text": "", "libraries": {"grid": 1}}])
def test_other_json_is_refused(data):
    with pytest.raises(ValueError, match="not the sources"):
        Sources.from_json(data)
