"""The `round` and `teams` lines."""

import pickle

import pytest

import rulelang
from rulelang import RuleError, Sources

RELAY = """\
game relay
players 4
option PAIRS = True

state:
  field moves: Range[0, 9]

turn moves % 4

action Run:
  update moves += 1

terminal:
  when moves == 9:
    return [1, 1, 0, 0]
"""
RUN = {"action": "Run"}


@pytest.fixture
def spec(tmp_path):
    def write(lines):
        path = tmp_path / f"relay{len(list(tmp_path.iterdir()))}.rule"
        path.write_text(RELAY + lines)
        return path

    return write


@pytest.mark.parametrize("backend", ["python", "native"])
def test_the_round_follows_the_state_and_faults_on_its_own_line(spec, backend):
    game = rulelang.load(spec("round moves // 4 - 1 + 0 // (8 - moves)\nteams [[0, 2], [1, 3]]\n"), backend)
    state, rounds = game.new(0), []
    for _ in range(8):
        rounds.append(state.round)
        assert game.from_json(state.to_json()).round == rounds[-1]
        state.apply(RUN)
    assert rounds == [-1] * 4 + [0] * 4
    with pytest.raises(RuleError) as raised:
        _ = state.round
    assert raised.value.line == RELAY.count("\n") + 1
    state.apply(RUN)
    assert state.is_over and state.round == 1
    assert game.teams == pickle.loads(pickle.dumps(game)).teams == ((0, 2), (1, 3))


def test_a_spec_needs_neither(spec):
    game = rulelang.load(spec(""), "python")
    assert game.new(0).round is None and game.teams == ((0,), (1,), (2,), (3,))


@pytest.mark.parametrize(
    ("written", "teams"),
    [
        ("[list(Player)]", ((0, 1, 2, 3),)),
        ("[[3], [2, 0, 1]]", ((3,), (2, 0, 1))),
        ("(0, 1, 2), (3,)", ((0, 1, 2), (3,))),
        ("[{3, 0}, {1, 2}]", ((0, 3), (1, 2))),
        ("[[seat, seat + 2] for seat in range(2)] if PAIRS else [[0], [1], [2], [3]]", ((0, 2), (1, 3))),
    ],
)
def test_teams_are_any_constant(spec, written, teams):
    assert rulelang.load(spec(f"teams {written}\n"), "python").teams == teams


def test_round_and_teams_are_still_names(spec):
    lines = """\
constant teams = [[0, 1], [2, 3]]
state:
  field round: Integer = round(2.6)
teams teams
round round + round(
  round / 2
)
"""
    game = rulelang.load(spec(lines), "python")
    assert (game.new(0).round, game.teams) == (5, ((0, 1), (2, 3)))


def test_the_round_is_no_part_of_the_rules_but_the_teams_are(spec):
    def identity(path):
        measures = rulelang.complexity(path)
        return Sources.read(path).rules_hash, [measures[size] for size in ("ast_nodes", "closed_nodes")]

    plain = identity(spec(""))
    assert identity(spec("use hex\nround hex_distance(Hex(0, 0), Hex(moves, 0))\n")) == identity(
        spec("use hex\n")
    )
    assert identity(spec("round moves\n")) == plain
    hashed, sizes = identity(spec("teams [[0, 1], [2, 3]]\n"))
    assert hashed != plain[0] and sizes > plain[1]


@pytest.mark.parametrize(
    ("name", "rounds"),
    [("tic_tac_toe", [1, 1, 2, 2, 3]), ("connect_four", [1, 1, 2, 2, 3]), ("go", [1, 2, 3, 4, 5])],
)
def test_the_board_games_count_from_one(name, rounds):
    state = rulelang.load(name, "python").new(0)
    for expected in rounds:
        assert state.round == expected
        state.apply(state.legal()[0])
