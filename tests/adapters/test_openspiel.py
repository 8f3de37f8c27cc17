"""OpenSpiel's own tests and algorithms, on our games."""

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import cfr, expected_game_score, mcts

from rulelang.adapters import Inexpressible
from rulelang.adapters.openspiel import load_game
from tests.adapters.test_pettingzoo import TOO_LARGE
from tests.specs import SPECS


@pytest.mark.parametrize("name", [name for name in SPECS if name not in TOO_LARGE])
def test_random_sim(name):
    small = SPECS[name].parent.name == "games" and name not in ("hex", "five_in_a_row")
    game = load_game(SPECS[name], max_decisions=40 if small else 4)
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_serialising():
    pyspiel.random_sim_test(load_game(SPECS["kuhn_poker"]), num_sims=5, serialize=True, verbose=False)


def test_mcts_takes_a_win():
    game = load_game("connect_four")
    state = game.new_initial_state()
    for column in (3, 0, 3, 0, 3, 1):
        state.apply_action(column)
    generator = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 100, mcts.RandomRolloutEvaluator(1, generator), random_state=generator)
    assert state.action_to_string(bot.step(state)) == "Drop(column=3)"


def test_cfr_finds_the_value_of_kuhn_poker():
    game = load_game(SPECS["kuhn_poker"], score_range=(-2, 2))
    solver = cfr.CFRPlusSolver(game)
    for _ in range(30):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=0.005)


@pytest.mark.parametrize("name", TOO_LARGE)
def test_a_game_too_large_to_number_is_refused(name):
    with pytest.raises(Inexpressible, match="number"):
        load_game(name)
