"""PettingZoo's own conformance tests, wrappers and conversions, on our games."""

import copy
import pickle
import subprocess
import sys
from functools import partial
from importlib.metadata import version
from types import SimpleNamespace

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from pettingzoo import test as theirs
from pettingzoo.test.state_test import state_test
from pettingzoo.utils import conversions, wrappers

import rulelang
from rulelang.adapters.pettingzoo import env, parallel_env
from tests.adapters.games import ORDERS, compiled, interpreted
from tests.specs import SPECS

# They advise on style: a Dict observation, an empty first board.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

# The numbers of ORDERS, with every action split
A, B, C, SHORT, WAIT = 0, 3, 6, 9, 10


def orders(make):
    table = make(compiled(ORDERS), split_above=1)
    table.reset(seed=0)
    return table


def play(table, steps):
    """Plays the last legal number each time, and gives all that the agents are told."""
    told = []
    for _ in table.agent_iter(steps):
        told.append(table.last())
        observation, _, ended, cut_off, _ = told[-1]
        table.step(None if ended or cut_off else np.flatnonzero(observation["action_mask"])[-1])
    return told


@pytest.mark.parametrize("name", SPECS)
def test_aec(name):
    game = rulelang.load(SPECS[name])
    theirs.api_test(env(game, max_decisions=12), num_cycles=12)
    theirs.seed_test(lambda: env(game, max_decisions=12), num_cycles=12)


@pytest.mark.parametrize("name", ["goofspiel", "pacman", "skirmish", "lota", "miracle"])
def test_parallel(name):
    game = rulelang.load(SPECS[name])
    make = partial(parallel_env, game, max_decisions=6 if name == "lota" else 30)
    theirs.parallel_api_test(make(), num_cycles=40)
    theirs.parallel_seed_test(make, num_cycles=40)


@pytest.mark.parametrize("name", ["awkward_names", "liars_dice", "skirmish", "pacman", "lota", "miracle"])
def test_states_and_observations_lie_within_the_bounds_of_their_types(name):
    game = rulelang.load(SPECS[name])
    state_test(env(game), parallel_env(game), num_cycles=3)
    theirs.api_test(env(game, max_decisions=12, mask_in_info=True), num_cycles=12)


def test_the_state_shows_the_secrets():
    table, seen = env(SPECS["kuhn_poker"]), {}
    for seed in range(40):
        table.reset(seed)
        cards = tuple(table.position.to_json()["fields"]["cards"])
        assert seen.setdefault(cards, tuple(table.state())) == tuple(table.state())
    assert len(set(seen.values())) == 6


@pytest.mark.parametrize("name", ["tic_tac_toe", "kuhn_poker", "miracle"])
def test_render(name):
    theirs.render_test(partial(env, rulelang.load(SPECS[name])))


def test_a_frame_shows_a_piece_where_it_was_played():
    table = env("tic_tac_toe", render_mode="rgb_array")
    table.reset()
    empty = table.render()
    table.step(0)
    rows, columns = np.nonzero((table.render() != empty).any(axis=2))
    assert len(rows) > 1000 and max(rows.max(), columns.max()) < len(empty) * 0.4


@pytest.mark.parametrize(
    ("calls", "frames"),
    [("reset step step", 2), ("reset render step render step", 2), ("reset step render step render", 3)],
)
def test_the_human_mode_prints_each_position_until_the_program_asks_for_one(calls, frames, capsys):
    table = env("connect_four", render_mode="human")
    for call in calls.split():
        table.step(0) if call == "step" else getattr(table, call)()
    assert capsys.readouterr().out.count("0 1 2 3 4 5 6") == frames


def test_max_cycles():
    # The test ignores the mask, so the game must go on after an illegal number.
    game = compiled(
        ORDERS.replace("Index[4]", "Integer").replace("== 3", "== 9")
        + "on illegal:\n  apply finish(actor, 0)\n"
    )
    theirs.max_cycles_test(SimpleNamespace(env=partial(env, game), parallel_env=partial(parallel_env, game)))


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("name", ["goofspiel", "skirmish"])
def test_a_copy_goes_on_as_the_original_does(name, twin_of):
    table = wrappers.OrderEnforcingWrapper(env(interpreted(name), split_above=1))
    twin_of(table).reset()
    table.reset(seed=1)
    play(table, 3)
    twin = twin_of(table)
    assert data_equivalence(play(twin, 20), play(table, 20))
    table.reset()
    twin.reset()
    assert table.unwrapped.position.to_json() == twin.unwrapped.position.to_json()


def test_a_pickle_goes_on_in_another_process_in_the_middle_of_a_decision():
    table = orders(parallel_env)
    table.step({"player_0": SHORT, "player_1": A + 2})
    program = f"""
import pickle, sys
table = pickle.load(sys.stdin.buffer)
table.step({{"player_1": {B + 2}}})
table.step({{"player_1": {C + 1}}})
print(table.position.to_json()["fields"])
"""
    done = subprocess.run([sys.executable, "-c", program], input=pickle.dumps(table), capture_output=True)
    assert done.stdout.decode().strip() == "{'round': 1, 'ready': [], 'totals': [0, 2]}", done.stderr


def test_the_standard_wrappers():
    table = wrappers.TerminateIllegalWrapper(env("tic_tac_toe"), illegal_reward=-5)
    table = wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(table))
    theirs.api_test(table, num_cycles=10)
    table.reset()
    table.step(0)
    table.step(0)
    assert table.rewards == {"player_0": 0, "player_1": -5}


def test_the_mask_can_leave_the_observation_for_wrappers_that_need_an_array():
    table = parallel_env("tic_tac_toe", mask_in_info=True)
    observations, infos = table.reset()
    assert observations["player_0"].shape == (21,) and table.observation_space("player_0").high.max() == 1
    assert [list(info["action_mask"]) for info in infos.values()] == [[1] * 9 + [0], [0] * 9 + [1]]


@pytest.mark.skipif(version("pettingzoo") == "1.24.2", reason="its test takes `step` to give an observation")
def test_bombardment():
    theirs.bombardment_test(env("tic_tac_toe", mask_in_info=True), cycles=20)


def test_the_conversions():
    game = interpreted("goofspiel")
    theirs.api_test(conversions.parallel_to_aec(parallel_env(game)), num_cycles=10)
    theirs.parallel_api_test(conversions.turn_based_aec_to_parallel(env("tic_tac_toe")), num_cycles=10)
    table = env(game)
    table.metadata["is_parallelizable"] = True
    theirs.parallel_api_test(conversions.aec_to_parallel(table), num_cycles=10)


def test_the_steps_of_an_action_show_to_their_player_alone():
    table = orders(env)
    own, other = [table.observe("player_0")], table.observe("player_1")
    for number, mask in ((A + 1, [B + 2]), (B + 2, [C + 2])):
        table.step(number)
        own.append(table.observe("player_0"))
        assert table.agent_selection == "player_0" and list(np.flatnonzero(own[-1]["action_mask"])) == mask
        assert data_equivalence(table.observe("player_1"), other)
    table = orders(env)
    table.step(A + 2)
    own.append(table.observe("player_0"))
    assert len({tuple(one["observation"]) for one in own}) == 4


def test_a_parallel_decision_takes_as_many_steps_whatever_is_chosen():
    def told_to_the_second(*numbers):
        table = orders(parallel_env)
        pairs = zip(numbers, [SHORT, WAIT, WAIT], strict=True)
        told = [table.step({"player_0": first, "player_1": second})[0]["player_1"] for first, second in pairs]
        assert table.position.view(1)["round"] == 1
        return told

    assert data_equivalence(told_to_the_second(SHORT, WAIT, WAIT), told_to_the_second(A + 1, B + 2, C + 2))


def test_an_illegal_step_gets_the_penalty():
    table = orders(env)
    table.step(A + 1)
    table.step(B + 1)
    assert table.rewards == {"player_0": -1, "player_1": 1}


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
