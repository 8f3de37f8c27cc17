"""PettingZoo's own conformance tests."""

import numpy as np
import pytest
from pettingzoo import test as theirs

import rulelang
from rulelang.adapters import Inexpressible
from rulelang.adapters.pettingzoo import env, parallel_env
from tests.specs import SPECS

# They advise on style: a Dict observation, an empty first board.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

TOO_LARGE = ["lota", "miracle"]


@pytest.mark.parametrize("name", [name for name in SPECS if name not in TOO_LARGE])
def test_aec(name):
    game = rulelang.load(SPECS[name])
    theirs.api_test(env(game, max_decisions=12), num_cycles=12)
    theirs.seed_test(lambda: env(game, max_decisions=12), num_cycles=12)


@pytest.mark.parametrize("name", ["goofspiel", "pacman", "skirmish"])
def test_parallel(name):
    game = rulelang.load(SPECS[name])
    theirs.parallel_api_test(parallel_env(game, max_decisions=30), num_cycles=40)
    theirs.parallel_seed_test(lambda: parallel_env(game, max_decisions=30), num_cycles=40)


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_game_too_large_to_number_is_refused(name):
    with pytest.raises(Inexpressible, match="number"):
        env(name)


@pytest.mark.parametrize(
    ("moves", "reward"), [([0, 1, 0, 1, 0, 1, 0], 1), ([0] * 7, -1)], ids=["win", "illegal"]
)
def test_rewards(moves, reward):
    table = env("connect_four", render_mode="ansi")
    table.reset()
    for move in moves:
        table.step(move)
    assert table.rewards == {"player_0": reward, "player_1": -reward} and all(table.terminations.values())
    assert table.render().count("O") == 3


def test_an_observation_shows_ones_own_card_and_not_the_other():
    table, seen = env(SPECS["kuhn_poker"]), {}
    for seed in range(40):
        table.reset(seed)
        observation = tuple(np.ravel(table.observe("player_0")["observation"]))
        assert seen.setdefault(table.position.view(0)["card"], observation) == observation
    assert len(set(seen.values())) == 3
