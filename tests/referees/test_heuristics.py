"""The `search` block: what each line does to a search, in both back ends."""

import re
from collections import Counter

import pytest
from typer.testing import CliRunner

import rulelang
import rulelang.cli
from rulelang.editor.document import Document
from tests.referees.lockstep import advanced
from tests.specs import SPECS
from tests.standalone.c import harness

# Player 0 opens a door and player 1 then takes steps. A view's `trial` picks the heuristic under test.
DOORS = """game doors
players 2

enum Trial:
  value EVALUATION
  value SHARES
  value PRUNED
  value POLICY
  value DEPTH
  value FAULT
  value ENDLESS
  value WEIGHT_FAULT

state:
  field trial: Trial
  field door: Optional[Index[4]]
  field steps: Sequence[Index[4], 8]

turn int(door is not None)

action Open:
  field number: Index[4]
  require door is None
  update door = number

action Step:
  field way: Index[4]
  require door is not None
  apply steps.append(way)

terminal:
  when len(steps) == 8:
    return [0, 0]
"""

GUIDE = """extends "doors.rule"

search:
  evaluate worth() if player == 0 else 0.5
  depth 3
  weigh Open as appeal(number)
  weigh Step as trial != POLICY or way == 3
  iterations 200

rule worth() -> Real:
  when trial == POLICY:
    return float(door == 1 and all(way == 3 for way in steps)) + 0.6 * (door == 0)
  when trial == DEPTH:
    return float(door == len(steps))
  when trial == FAULT:
    return 1 / (len(steps) - 3)
  while trial == ENDLESS:
    for way in steps:
      let slow = sorted(range(way, 20_000))
  return [-50, 0.3, 0.6, 0.1][door]

rule appeal(number: Index[4]) -> Real:
  when trial == WEIGHT_FAULT:
    return steps[number]
  when trial == PRUNED:
    return [-1, 2, 0, 1][number]
  return [1, 0, 3, 6][number] if trial == SHARES else 0
"""


@pytest.fixture(scope="module")
def guide(tmp_path_factory):
    folder = tmp_path_factory.mktemp("doors")
    (folder / "doors.rule").write_text(DOORS)
    (folder / "guide.rule").write_text(GUIDE)
    return folder / "guide.rule"


@pytest.fixture(scope="module", params=["native", "python"])
def opened(guide, request):
    game = rulelang.load(guide, request.param)

    def number(trial, seed=0, **arguments):
        view = {"trial": trial, "door": None, "steps": []}
        return rulelang.search(game, view, 0, seed, **arguments).number

    return number


def test_the_best_evaluation_is_chosen_and_weights_that_are_all_zero_prune_nothing(opened):
    assert {opened("EVALUATION", seed) for seed in range(5)} == {2}


def test_an_action_with_no_positive_weight_is_never_chosen(opened):
    assert {opened("PRUNED", seed) for seed in range(5)} == {1}


def test_actions_are_first_tried_in_proportion_to_their_weights(opened):
    counts = Counter(opened("SHARES", seed, iterations=1) for seed in range(600))
    assert counts[1] == 0
    assert [counts[number] / 600 for number in (0, 2, 3)] == pytest.approx([0.1, 0.3, 0.6], abs=0.05)


def test_playouts_follow_the_weights(opened):
    """After four iterations each door has had one playout. By chance, 1 in 64 would take only way 3."""
    assert {opened("POLICY", seed, iterations=4) for seed in range(10)} == {1}


def test_a_playout_is_evaluated_after_its_depth(opened):
    assert {opened("DEPTH", seed, iterations=4) for seed in range(10)} == {3}


def test_the_block_gives_the_default_iterations(guide):
    (once := guide.with_name("once.rule")).write_text(GUIDE.replace("iterations 200", "iterations 1"))
    game, view = rulelang.load(once, "python"), {"trial": "EVALUATION", "door": None, "steps": []}
    assert len({rulelang.search(game, view, 0, seed).number for seed in range(20)}) == 4
    assert rulelang.search(game, view, 0, 0, iterations=50).number == 2


@pytest.mark.parametrize(
    ("trial", "reason", "words"),
    [
        ("FAULT", "division by zero", "return 1 /"),
        ("WEIGHT_FAULT", "index", "return steps"),
        ("ENDLESS", "fuel|steps", "while trial|for way|let slow"),
    ],
)
def test_a_fault_is_located_in_the_heuristics_file(opened, guide, trial, reason, words):
    with pytest.raises(rulelang.RuleError, match=reason) as raised:
        opened(trial)
    assert raised.value.file == str(guide)
    assert re.search(words, GUIDE.split("\n")[raised.value.line - 1])
    assert opened("EVALUATION") == 2


def test_the_play_tester_meets_a_fault_in_a_heuristic(guide):
    (faulty := guide.with_name("faulty.rule")).write_text(GUIDE.replace("== FAULT", "== EVALUATION"))
    done = CliRunner().invoke(rulelang.cli.app, ["test", str(faulty), "--play", "3", "--backend", "python"])
    assert done.exit_code == 1 and "faulty.rule:16" in done.output and "division by zero" in done.output


def test_a_heuristics_file_is_the_same_game(guide):
    base = guide.with_name("doors.rule")
    assert rulelang.Sources.read(guide).rules_hash == rulelang.Sources.read(base).rules_hash
    measures = [rulelang.complexity(path) | {"path": "", "own_nodes": 0} for path in (guide, base)]
    assert measures[0] == measures[1]
    assert "appeal" not in rulelang.rulebook(guide)
    game, state = rulelang.load(guide, "python"), rulelang.load(base, "python").new(0)
    state.apply(rulelang.search(game, state.view(0), 0, 0))
    assert game.name == "doors" and game.from_json(state.to_json()).legal() == state.legal()


@pytest.mark.parametrize("name", ["pacman", "snakego"])
def test_a_shipped_heuristics_file_plays_its_game(name):
    game = rulelang.load(SPECS[name].parent / "heuristics" / f"{name}_search.rule", "python")
    state = game.new(0)
    assert game.name == name and state.is_legal(rulelang.search(game, state.view(0), 0, 0, iterations=9), 0)


def test_the_standalone_c_referee_builds_without_the_heuristics(guide):
    source = harness.write(guide, guide.parent)
    assert "appeal" not in source.read_text()
    harness.run(*harness.C, "-fsyntax-only", source)


def test_a_search_block_in_the_game_itself_is_no_part_of_its_rules(guide):
    base = guide.with_name("doors.rule")
    (own := guide.with_name("own.rule")).write_text(f"{DOORS}search:\n  weigh Open as number\n")
    assert rulelang.Sources.read(own).rules_hash == rulelang.Sources.read(base).rules_hash
    assert rulelang.complexity(own)["ast_nodes"] == rulelang.complexity(base)["ast_nodes"]


@pytest.mark.parametrize(
    ("text", "weighed", "iterations"),
    [
        ("game short\n", ("Open", "Step"), 200),
        ("game short\nwithout Step\n", ("Open",), 200),
        ("search:\n  weigh Step as way\n", ("Step",), None),
        ("override search:\n  iterations 7\n", (), 7),
        ("override rule worth() -> Real:\n  return 1 - inherited()\n", ("Open", "Step"), 200),
    ],
)
def test_what_a_later_file_keeps_of_the_heuristics(guide, text, weighed, iterations):
    (path := guide.with_name("later.rule")).write_text(f'extends "guide.rule"\n{text}')
    interface = rulelang.load(path, "python")._engine.interface
    assert (interface.weighed, dict(interface.search_arguments).get("iterations")) == (weighed, iterations)


def test_the_new_words_are_still_names():
    names = ("search", "evaluate", "depth", "weigh", "iterations", "budget", "exploration")
    constants = "".join(f"constant {name} = 1\n" for name in names)
    text = f"{DOORS}{constants}search:\n  evaluate evaluate\n  depth depth\n  weigh Open as weigh\n"
    assert rulelang.load(rulelang.Sources("doors.rule", text), "python").constants["depth"] == 1


def test_the_editor_knows_the_block(guide):
    document = Document(GUIDE, str(guide))
    line = GUIDE.split("\n")[5]
    assert not document.inspection.diagnostics
    assert "weigh" in document.completions(6, 3) and "let" not in document.completions(6, 3)
    assert set(document.completions(6, line.index("Open") + 1)) == {"Open", "Step"}
    assert "number" in document.completions(6, len(line)) and "player" in document.completions(4, 12)
    for word, declaration in (("Open", "action Open:"), ("number", "  field number: Index[4]")):
        assert DOORS.split("\n")[document.definition(6, line.index(word) + 1).line - 1] == declaration


WIDE = """game wide
players 1
state:
  field picks: Sequence[Index[2**40], 4]
turn 0
action Pick:
  field number: Index[2**40]
  apply picks.append(number)
terminal:
  when len(picks) == 4:
    return [0]
search:
  evaluate sum(pick % 10 for pick in picks) / 40
  depth 2
  weigh Pick as number % 3
"""
SKIRMISH = """
search:
  evaluate 0.5 + sum(unit.hp * (1 if unit.owner == player else -1) for unit in Unit) / 100
  depth 9
  weigh Strike as sum(1 + unit.hp / 3 for other in Unit if manhattan(other.cell, target) <= 1)
  weigh Recruit as 0.1 * COST[kind] + can_act(1 - actor)
  weigh Lay as unit is not None and unit.owner == actor
  exploration 0.2
"""
AGREEING = {
    "too many to list": WIDE,
    "entities, secrets and chance": SPECS["skirmish"].read_text() + SKIRMISH,
}


@pytest.mark.parametrize("text", AGREEING.values(), ids=AGREEING)
def test_the_back_ends_choose_alike(text):
    games = [rulelang.load(rulelang.Sources("game.rule", text), backend) for backend in ("native", "python")]
    chosen = set()
    for seed in range(12):
        state = games[0].new(seed) if text is WIDE else advanced(games[0].new(seed), seed, seed % 4)
        player = state.to_move[0]
        native, python = (
            rulelang.search(game, state.view(player), player, seed, iterations=9 * seed) for game in games
        )
        assert native == python and state.is_legal(native, player)
        chosen.add(native)
    assert len(chosen) > 1
