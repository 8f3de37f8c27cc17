"""Actions and values as players write them."""

import copy
import pickle
import random

import chess
import pytest

import rulelang
from rulelang import IllegalAction
from tests.cli.helpers import run

TOWNS = '''
game towns
players 1

use grid

constant WIDTH = 12
constant HEIGHT = 12
type Town = Index[4]
type Pit = Index[3]

enum Suit:
  value HEARTS
  value SPADES

record Leg:
  field town: Town
  field days: Index[3]

state:
  field home: Town

event Toured:
  """From {home} by {legs} to {last.town}, in {hours} hours."""
  field home: Optional[Town]
  field legs: Sequence[Leg, 2]
  field last: Leg
  field hours: Index[4]

turn 0

action Tour:
  field first: Town from [0, 1, 2]
  field leg: Leg
  emit Toured(home=first, legs=[leg], last=leg, hours=first)

action Place:
  field x: Index[12]
  field y: Index[12]
  pass

action Build:
  field cell: Cell
  field suit: Optional[Suit]
  pass

action Bid:
  field amount: Integer from [-3, 0, 10**12]
  pass

action Sow:
  field pit: Pit
  pass

terminal:
  pass

notation:
  name town: Town as ["New York", "york", "York", "3a"][town]
  name cell: Cell as "abcdefghijkl"[cell.x], cell.y + 1
  name pit: Pit as pit + 1
  write Place as "@", x, y
  write Build as cell, None if suit is None else "hH"[suit]
  write Bid as "$", amount
'''


@pytest.fixture(scope="module")
def towns(tmp_path_factory):
    path = tmp_path_factory.mktemp("notation") / "towns.rule"
    path.write_text(TOWNS)
    return rulelang.load(path, backend="python")


def test_chess_is_written_as_python_chess_writes_it():
    game, generator, promotions = rulelang.load("chess"), random.Random(1), 0
    for _ in range(3):
        state, board = game.new(), chess.Board()
        while not state.is_over and board.ply() < 200:
            written = sorted(map(game.notate, state.legal()))
            assert written == sorted(move.uci() for move in board.legal_moves)
            promotions += sum(len(text) == 5 for text in written)
            board.push_uci(text := generator.choice(written))
            state.apply(game.read_action(text))
    assert promotions


@pytest.mark.parametrize(
    ("size", "x", "y", "text"), [(19, 3, 3, "D4"), (19, 8, 9, "J10"), (19, 18, 18, "T19"), (27, 26, 0, "AB1")]
)
def test_go_is_written_as_in_gtp(size, x, y, text):
    game = rulelang.load("go", backend="python", options={"SIZE": size})
    assert game.notate(game.action("Place", x=x, y=y)) == text
    assert game.read_action(text.lower()) == game.action("Place", x=x, y=y)
    assert game.read_action("PASS") == game.action("Pass")


def test_every_action_has_a_text_of_its_own(towns):
    legal = towns.new().legal()
    texts = list(map(towns.notate, legal))
    assert list(map(towns.read_action, texts)) == legal
    assert not [text for text in texts if text.startswith("{")]


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        (
            {"action": "Tour", "first": 0, "leg": {"town": 3, "days": 1}},
            'Tour(first="New York", leg=("3a", 1))',
        ),
        ({"action": "Tour", "first": 1, "leg": {"town": 2, "days": 0}}, "Tour(first=york, leg=(York, 0))"),
        ({"action": "Place", "x": 2, "y": 11}, "@211"),
        ({"action": "Place", "x": 1, "y": 11}, "Place(x=1, y=11)"),
        ({"action": "Build", "cell": {"x": 1, "y": 9}, "suit": None}, "b10"),
        ({"action": "Build", "cell": {"x": 1, "y": 0}, "suit": "SPADES"}, "b1H"),
        ({"action": "Bid", "amount": -3}, "$-3"),
        ({"action": "Sow", "pit": 0}, "Sow(pit=1)"),
    ],
)
def test_an_action_is_written(towns, fields, text):
    assert towns.notate(fields) == text


def test_names_can_be_typed_in_a_call(towns):
    assert towns.read_action(' tour "new york" (York 2)\n').fields == {
        "first": 0,
        "leg": {"town": 2, "days": 2},
    }
    assert towns.read_action("build C3") == towns.read_action("c3")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("@111", r"could mean Place\(x=1, y=11\) or Place\(x=11, y=1\)"),
        ("m1", "'m1' is no action"),
        ("", "'' is no action"),
        ("$" + "9" * 30, "is no action"),
        ("Tuor 1", "did you mean Tour"),
        ("Sow(" * 10_000, "is no action"),
        ("{", "is no action"),
    ],
    ids=range(7),
)
def test_a_text_that_is_no_action_is_refused(towns, text, reason):
    with pytest.raises(IllegalAction, match=reason):
        towns.read_action(text)


def test_an_event_is_told_with_names_and_keeps_its_json(towns):
    (event,) = towns.new().apply(towns.read_action("Tour(york, (York, 1))"))
    assert event["home"] == 1
    for same in (event, pickle.loads(pickle.dumps(event)), copy.deepcopy(event), towns.event(dict(event))):
        assert same.text == "From york by [(York, 1)] to York, in 1 hours."


def test_a_pickled_action_can_be_played(towns):
    legal = towns.new().legal()
    restored = pickle.loads(pickle.dumps(legal))
    assert restored == legal and towns.new().apply(restored[0]) == towns.new().apply(legal[0])


def test_a_refusal_uses_names():
    game = rulelang.load("chess")
    with pytest.raises(IllegalAction, match=r"^e2e5 is illegal: target cannot be e5 now"):
        game.new().apply(game.read_action("e2e5"))


def test_the_notation_is_no_part_of_the_rules(tmp_path):
    plain, named = tmp_path / "plain.rule", tmp_path / "named.rule"
    plain.write_text(TOWNS[: TOWNS.index("notation:")])
    named.write_text(TOWNS)
    assert rulelang.Sources.read(plain).rules_hash == rulelang.Sources.read(named).rules_hash
    assert rulelang.complexity(plain)["ast_nodes"] == rulelang.complexity(named)["ast_nodes"]


def test_a_variant_keeps_the_notation_of_the_actions_that_it_keeps(tmp_path):
    path = tmp_path / "no_pass.rule"
    path.write_text(
        "game no_pass\nextends go\nwithout Pass\noverride option SIZE = 2\n"
        'action Wait:\n  pass\nnotation:\n  write Wait as "..."\n'
    )
    game = rulelang.load(path, backend="python")
    assert list(map(game.notate, game.new().legal())) == ["A1", "A2", "B1", "B2", "..."]


def test_a_slip_in_an_example_is_not_the_refusal_that_it_expects(tmp_path):
    path = tmp_path / "slip.rule"
    path.write_text('game slip\nextends tic_tac_toe\nexample "slip":\n  expect illegal "d4"\n')
    result = run("test", path)
    assert result.exit_code == 1 and "'d4' is no action" in result.stdout


def test_play_reads_and_shows_names():
    typed = "e2e5\nmove e2 e4\nD7D5\nlist d5\ne4d5\nquit"
    output = run("play", "chess", "--against", "self", typed=typed).stdout
    assert "Refused: target cannot be e5 now" in output
    assert ": e4d5" in output and "captures a PAWN on d5." in output
    assert "    a b c d e f g h\n  8 r n b q k b n r" in output


def test_a_number_is_the_action_where_actions_are_written_as_numbers(tmp_path):
    path = tmp_path / "numbered.rule"
    path.write_text("game numbered\nextends tic_tac_toe\noverride notation:\n  write Mark as 9 - cell\n")
    output = run("play", path, "--against", "self", typed="1\n1\nquit").stdout
    assert "  3 . . X" in output and "the cell is taken" in output and "1: " not in output


def test_an_event_that_only_a_rule_emits_has_names_too():
    text = TOWNS + 'event Rested:\n  """At {town}."""\n  field town: Town\n'
    text += "rule rest() -> Town:\n  emit Rested(home)\n  return 1\naction Rest:\n  update home = rest()\n"
    game = rulelang.load(rulelang.Sources("towns.rule", text), "python")
    assert [event.text for event in game.new().apply({"action": "Rest"})] == ["At New York."]


@pytest.mark.parametrize("text", ["move north", "Move(North)", "MOVE NORTH"])
def test_the_case_of_an_enum_value_does_not_matter(text):
    game = rulelang.load("hungry_geese", "python")
    assert game.read_action(text) == game.read_action("Move(NORTH)")
