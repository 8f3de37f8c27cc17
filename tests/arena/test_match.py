import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

import arena
import rulelang
from arena.cli import app
from tests.specs import SPECS


def match(*arguments):
    return CliRunner().invoke(app, ["match", *arguments])


def test_mcts_beats_random_from_either_seat():
    game = rulelang.load("connect_four")
    for seed in range(3):
        assert arena.play(game, ["mcts", "random"], seed).ranks == (1, 2)
        assert arena.play(game, ["random", "mcts"], seed).ranks == (2, 1)


def test_mcts_plays_with_secrets_chance_and_simultaneous_moves():
    assert arena.play(rulelang.load("pacman", options={"ROUNDS": 12}), ["random", "mcts"], 1).ranks == (2, 1)


def test_a_seed_gives_the_same_match_in_any_process():
    command = [
        sys.executable,
        "-m",
        "arena.cli",
        "match",
        "tic_tac_toe",
        "mcts",
        "random",
        "--seed",
        "7",
        "--json",
    ]
    outputs = {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "12"}
    (result,) = map(json.loads, outputs)
    assert (result["scores"], result["ranks"], result["forfeits"]) == ([1, 0], [1, 2], [])


def test_an_illegal_answer_forfeits():
    played = arena.play(rulelang.load("tic_tac_toe"), [lambda decision: {"action": "Mark", "cell": 0}] * 2, 0)
    assert played.ranks == (1, 2)
    assert [(forfeit.player, forfeit.reason) for forfeit in played.forfeits] == [(1, "illegal")]


def test_simultaneous_movers_are_asked_about_the_same_state():
    views = []

    def bot(decision):
        views.append(decision.view)
        return decision.legal[-1]

    arena.play(rulelang.load(SPECS["goofspiel"]), [bot, bot], 0)
    assert len(views) == 12
    assert views[::2] == views[1::2]


def test_a_match_says_why_the_game_ended():
    arguments = ("monecraft", "random", "random", "--seed", "1")
    assert json.loads(match(*arguments, "--json").stdout)["end_reason"] == "round_limit"
    assert "End reason: round_limit" in match(*arguments).stdout


def test_a_long_match_is_cut_off():
    result = json.loads(match("chess", "random", "random", "--max-decisions", "3", "--json").stdout)
    assert (result["cut_off"], result["scores"], result["decisions"]) == (True, None, 3)
    assert result["end_reason"] is None


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["ches", "random", "random"], "did you mean chess"),
        (["tic_tac_toe", "random"], "2 seats"),
        (["tic_tac_toe", "random", "mtcs"], "did you mean mcts"),
        (["tic_tac_toe", "random", "random", "--option", "SIZE"], "NAME=VALUE"),
        ([str(SPECS["goofspiel"]), "mcts", "random"], "no `sample`"),
    ],
)
def test_wrong_usage(arguments, words):
    result = match(*arguments)
    assert result.exit_code == 2
    assert words in result.stderr
