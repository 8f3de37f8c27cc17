"""`rulelang play`, as a user runs it."""

import pytest

import rulelang
from tests.cli.helpers import run
from tests.specs import SPECS


def test_play_refuses_with_the_reason_and_undoes():
    typed = ["drop 0"] * 7 + [
        "undo",
        "Drop(column=1)",
        "99",
        "drop(",
        '{"action": "Drop", "column": 1}',
        "quit",
    ]
    output = run("play", "connect_four", "--against", "self", typed="\n".join(typed)).stdout
    refusals = [line.split("Refused: ")[1] for line in output.splitlines() if "Refused" in line]
    assert [reason[:18] for reason in refusals] == [
        "the column is full",
        "the actions are nu",
        "'drop(' is no acti",
    ]
    last = [line.split()[1:] for line in output.splitlines() if line.startswith(("  0 ", "  1 ", "  5 "))][
        -3:
    ]
    assert [row[:2] for row in last] == [[".", "."], ["O", "X"], ["X", "O"]]


def test_play_to_the_end_against_a_bot():
    output = run("play", "tic_tac_toe", "--seed", 1, typed="1\n" * 5).stdout
    assert "Game over. Player 1 scores 1, rank 1." in output
    assert "End reason: line." in output
    assert output.index("Round 1\n") < output.index("Round 2\n") < output.index("Round 3\n")


def test_play_tells_no_secret():
    output = run("play", SPECS["kuhn_poker"], "--seat", 1, "--seed", 1).stdout
    assert "Player 0 has moved" in output and sum(card in output for card in ("JACK", "QUEEN", "KING")) == 1


@pytest.mark.parametrize("name", rulelang.shipped())
def test_every_shipped_game_is_drawn(name):
    game = rulelang.load(name)
    assert game.display(game.new(1).view(0), 0)
    assert run("play", name, "--against", "self", "--seed", 1, typed="1\n1\nlist\n").stdout.count("> ") >= 3


def test_play_shows_the_whole_view_on_request():
    output = run("play", "tic_tac_toe", "--against", "self", typed="a1\nview\nquit").stdout
    assert '{"board": [0, null,' in output
