"""The play measures, against values that are known exactly."""

import json
import math

import pytest
from typer.testing import CliRunner

import rulelang
from rulelang.cli import app
from rulelang.metrics.play import measure_play
from tests.specs import SPECS


def measured(spec, games, seed=0):
    return measure_play(rulelang.load(spec), rulelang.load(spec, coverage=True), games, seed)


def holds(estimate, truth):
    return estimate.low <= truth <= estimate.high


def test_tic_tac_toe():
    play = measured("tic_tac_toe", 20_000)
    assert (play.exact_games, play.exact_positions) == (255_168, 5_478)
    assert holds(play.wins[0], 737 / 1260) and holds(play.draws, 160 / 1260)
    assert holds(play.seat_advantage, (737 - 363) / 1260)
    assert holds(play.log10_tree_size, math.log10(255_168))
    assert play.wins[0].high - play.wins[0].low < 0.015
    assert play.coverage == 1


def test_the_intervals_hold_the_truth_about_as_often_as_they_claim():
    """Kuhn poker has a third decision after a check and a bet, which is one game in four."""
    runs = [measured(SPECS["kuhn_poker"], 100, seed) for seed in range(100)]
    assert 88 <= sum(holds(play.length, 2.25) for play in runs) <= 99
    assert {(play.branching.value, play.exact_games) for play in runs} == {(2, None)}


def test_the_command(tmp_path):
    arguments = ["complexity", "connect_four", "--play", "30", "--json", "--csv", str(tmp_path / "a.csv")]
    first, second = (CliRunner().invoke(app, arguments).stdout for _ in range(2))
    assert first == second
    play = json.loads(first)["games"][0]["play"]
    assert play["branching"]["value"] == pytest.approx(6.8, abs=0.2)
    assert "branching_low" in (tmp_path / "a.csv").read_text()
