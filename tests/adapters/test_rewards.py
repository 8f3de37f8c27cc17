"""Both adapters give the same rewards, for rivals, teams and lone players."""

import math

import pyspiel
import pytest

from rulelang.adapters.openspiel import load_game
from rulelang.adapters.pettingzoo import env
from tests.adapters.games import picking

MATCH = "[int(picks[0] == picks[1])] * 2"


def pettingzoo_rewards(game, picks, **settings):
    table = env(game, **settings)
    table.reset(seed=1)
    for number in picks:
        table.step(number)
    return list(table.rewards.values())


@pytest.mark.parametrize(
    ("result", "teams", "picks", "expected", "kind"),
    [
        (MATCH, [[0, 1]], [1, 1], [1, 1], "IDENTICAL"),
        (MATCH, [[0, 1]], [1, 2], [0, 0], "IDENTICAL"),
        (MATCH, None, [1, 1], [1, 1], "IDENTICAL"),
        ("[sum(picks) for _ in Player]", None, [1, 2], [3, 3], "IDENTICAL"),
        ("[picks[0] + 1, picks[0] + 1]", None, [1, 2], [2, 2], "IDENTICAL"),
        ("[1, 1] if picks[0] else [0, 0]", None, [1, 2], [1, 1], "IDENTICAL"),
        (
            "together(picks[1])\nrule together(n: Integer):\n  return [n] * 2",
            None,
            [1, 2],
            [2, 2],
            "IDENTICAL",
        ),
        ("[1, 1] if picks[0] else [0, 1]", None, [1, 2], [0, 0], "ZERO_SUM"),
        ("[picks[0], picks[1]]", None, [1, 1], [0, 0], "ZERO_SUM"),
        ("[picks[0], picks[1]] * 2", None, [1, 1, 0, 0], [0] * 4, "ZERO_SUM"),
        ("[picks[player] for player in Player]", None, [1, 1], [0, 0], "ZERO_SUM"),
        ("picks", [[0, 1]], [1, 2], [1.5, 1.5], "IDENTICAL"),
        ("[-picks[0]]", None, [2], [-2], "GENERAL_SUM"),
        ("picks", None, [1, 1], [0, 0], "ZERO_SUM"),
        ("picks", None, [2, 0, 1], [1, -1, 0], "ZERO_SUM"),
        ("[2 ** 60 + pick for pick in picks]", None, [0, 1], [-1, 1], "ZERO_SUM"),
        ("[(1, pick) for pick in picks]", None, [0, 1], [-1, 1], "ZERO_SUM"),
        ("picks", [[0, 2], [1, 3]], [2, 2, 0, 1], [-1, 1, -1, 1], "ZERO_SUM"),
        ("picks", [[0], [1, 2]], [2, 1, 2], [1, -1, -1], "GENERAL_SUM"),
    ],
)
def test_rewards(result, teams, picks, expected, kind):
    game = picking(result, len(picks), teams)
    assert pettingzoo_rewards(game, picks) == expected
    theirs = load_game(game)
    state = theirs.new_initial_state()
    for number in picks:
        state.apply_action(number)
    assert state.returns() == expected and theirs.get_type().utility.name == kind
    pyspiel.random_sim_test(theirs, num_sims=5, serialize=False, verbose=False)


def test_an_illegal_number_earns_a_team_nothing():
    assert pettingzoo_rewards(picking(MATCH, 2, [[0, 1]]), [7]) == [0, 0]
    assert pettingzoo_rewards(picking("picks", 4, [[0, 2], [1, 3]]), [0, 7]) == [1, -1, 1, -1]


def test_scores_can_take_the_place_of_ranks():
    assert pettingzoo_rewards(picking("picks"), [2, 1], use_scores=True) == [2, 1]


def test_a_small_game_is_searched_for_its_bounds_and_its_sum():
    lone = load_game(picking("[3 * picks[0] - 1]", 1))
    assert (lone.min_utility(), lone.max_utility()) == (-1, 5)
    shares = load_game(picking("[picks[0], 2 - picks[0]]"), score_range=(0, 2))
    assert (shares.get_type().utility.name, shares.utility_sum()) == ("CONSTANT_SUM", 2)
    assert load_game(picking("picks"), score_range=(0, 2)).utility_sum() is None


def test_nothing_is_claimed_of_a_large_game_but_what_the_caller_says():
    assert load_game(picking("[sum(picks)] * 12", 12, [list(range(12))])).max_utility() == math.inf
    assert load_game("connect_four", score_range=(-1, 1)).utility_sum() is None
    assert load_game("connect_four", score_range=(-1, 1), score_sum=0).utility_sum() == 0
