"""OpenSpiel's own tests and algorithms, on our games."""

import base64
import copy
import json
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import (
    cfr,
    expected_game_score,
    exploitability,
    get_all_states,
    ismcts,
    mcts,
)

import rulelang
from rulelang.adapters import Inexpressible
from rulelang.adapters.openspiel import load_game, register
from tests.adapters.games import ORDERS, RACE, compiled, interpreted, one_action
from tests.specs import SPECS


def kuhn_poker(**settings):
    return load_game(SPECS["kuhn_poker"], score_range=(-2, 2), **settings)


def after(game, *numbers):
    state = game.new_initial_state()
    for number in numbers:
        state.apply_action(number)
    return state


def decisions(game, count, seed=0):
    """The first so many states of a random game at which a player is to move."""
    state, generator = game.new_initial_state(), random.Random(seed)
    while count and not state.is_terminal():
        if not state.is_chance_node():
            count -= 1
            yield state.clone()
        state.apply_action(generator.choice(state.legal_actions()))


@pytest.mark.parametrize("name", SPECS)
def test_random_sim(name):
    small = SPECS[name].parent.name == "games" and name not in ("hex", "five_in_a_row")
    split = name in ("lota", "miracle")
    game = load_game(SPECS[name], max_decisions=40 if small else 12 if split else 4)
    pyspiel.random_sim_test(game, num_sims=1, serialize=small or split, verbose=False)


@pytest.mark.parametrize("split_above", [None, 1])
@pytest.mark.parametrize("name", ["orders", "goofspiel", "skirmish"])
def test_simultaneous_nodes(name, split_above):
    spec = compiled(ORDERS) if name == "orders" else interpreted(name)
    game = load_game(
        spec, simultaneous=True, split_above=split_above, max_decisions=7, information_tensor=True
    )
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)
    pyspiel.random_sim_test(pyspiel.convert_to_turn_based(game), num_sims=2, serialize=False, verbose=False)


def test_an_action_that_a_lower_seat_makes_illegal_gets_the_penalty():
    state = load_game(compiled(RACE), simultaneous=True).new_initial_state()
    assert state.is_simultaneous_node()
    state.apply_actions([1, 1])
    assert state.returns() == [1, -1]
    assert state.information_state_string(1).count("Take") == 1


def test_a_joint_action_has_a_number_and_a_name():
    state = load_game(compiled(RACE), simultaneous=True).new_initial_state()
    assert state.legal_actions() == [0, 1, 2, 3]
    assert state.action_to_string(1) == "[Take(prize=1), Take(prize=0)]"
    assert json.loads(str(state.child(1)))[0]["fields"]["taken"] == [0, 1]
    assert state.string_to_action(1, "Take(prize=1)") == 1


def test_outcomes_that_are_equal_have_different_names():
    game = load_game(one_action("choose coin from [1, 1, 2]"))
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_an_illegal_number_is_refused():
    state = after(load_game("tic_tac_toe"), 4)
    with pytest.raises(rulelang.IllegalAction, match="4 is not a legal number for player 1"):
        state.apply_action(4)
    with pytest.raises(rulelang.IllegalAction, match="not an outcome"):
        after(kuhn_poker(), 3)
    assert state.history() == [4]


def test_mcts_takes_a_win():
    game = load_game("connect_four")
    state = game.new_initial_state()
    for column in (3, 0, 3, 0, 3, 1):
        state.apply_action(column)
    generator = np.random.RandomState(0)
    bot = mcts.MCTSBot(game, 2, 100, mcts.RandomRolloutEvaluator(1, generator), random_state=generator)
    assert state.action_to_string(bot.step(state)) == "Drop(column=3)"


def test_cfr_finds_the_value_of_kuhn_poker():
    game = kuhn_poker()
    solver = cfr.CFRPlusSolver(game)
    ours = exploitability.exploitability(game, solver.average_policy())
    reference = pyspiel.load_game("kuhn_poker")
    assert ours == pytest.approx(
        exploitability.exploitability(reference, cfr.CFRPlusSolver(reference).average_policy())
    )
    for _ in range(30):
        solver.evaluate_and_update_policy()
    policy = solver.average_policy()
    assert len(policy.state_lookup) == 12
    value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
    assert value == pytest.approx(-1 / 18, abs=0.005)
    assert exploitability.exploitability(game, policy) < 0.01


@pytest.mark.parametrize(("cards", "reply"), [((0, 1), "Act(bet=True)"), ((1, 0), "Act(bet=False)")])
def test_information_set_search_calls_with_the_king_and_folds_the_jack(cards, reply):
    game, generator = kuhn_poker(), np.random.RandomState(0)
    state = after(game, *cards, 1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, generator), 2.0, 50, random_state=generator)
    assert state.action_to_string(bot.step(state)) == reply


def test_a_resampled_state_does_not_depend_on_the_secrets():
    def resampled(state):
        sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
        return [state.resample_from_infostate(0, sampler) for _ in range(20)]

    queen, king = (resampled(after(kuhn_poker(), 0, other)) for other in (0, 1))
    assert [one.serialize() for one in queen] == [one.serialize() for one in king]
    assert {json.loads(str(one))[0]["fields"]["cards"][1] for one in queen} == {"QUEEN", "KING"}


@pytest.mark.parametrize("name", ["orders", "tic_tac_toe", "pacman", "lota", "miracle"])
def test_a_resampled_state_has_the_same_information_state(name):
    game = load_game(compiled(ORDERS), split_above=1) if name == "orders" else load_game(name)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for state in decisions(game, 10):
        for player in (0, 1):
            other = state.resample_from_infostate(player, sampler)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.current_player() == state.current_player()
            assert other.legal_actions(player) == state.legal_actions(player)
            child = other.child(other.legal_actions()[0])
            assert pickle.loads(pickle.dumps(child)).information_state_string(
                player
            ) == child.information_state_string(player)


def test_a_game_with_secrets_and_no_sample_block_cannot_be_resampled():
    state = next(decisions(load_game(SPECS["liars_dice"]), 1))
    with pytest.raises(ValueError, match="no `sample` block"):
        state.resample_from_infostate(0, random.random)


def test_the_steps_of_an_action_show_to_their_player_alone():
    game = load_game(compiled(ORDERS), split_above=1, max_decisions=6, information_tensor=True)

    def known(state, player):
        return (
            state.information_state_string(player),
            state.observation_string(player),
            tuple(state.information_state_tensor(player)),
            tuple(state.observation_tensor(player)),
        )

    steps = [after(game), after(game, 1), after(game, 2), after(game, 1, 5)]
    assert all(len(set(kind)) == 4 for kind in zip(*(known(state, 0) for state in steps), strict=True))
    assert len({known(state, 1) for state in steps}) == 1
    assert known(after(game, 1, 5, 8), 1) == known(after(game, 9), 1)


def test_information_tensors_match_the_information_states():
    states = get_all_states.get_all_states(
        kuhn_poker(information_tensor=True, max_decisions=3), include_terminals=False
    )
    pairs = {
        (one.information_state_string(), tuple(one.information_state_tensor())) for one in states.values()
    }
    assert len(pairs) == len(dict(pairs)) == len(set(dict(pairs).values())) == 12
    with pytest.raises(Inexpressible, match="lower `max_decisions`"):
        kuhn_poker(information_tensor=True)


def test_no_view_passes_for_a_public_observation():
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    assert observation.make_observation(kuhn_poker(), public) is None
    game = load_game("tic_tac_toe")
    state = after(game, 4)
    assert observation.make_observation(game, public).string_from(state, 0) == state.observation_string(0)


def test_actions_as_text():
    game = load_game("connect_four")
    state = after(game, *[3] * 6)
    assert state.string_to_action("Drop(column=2)") == 2
    assert state.action_to_string(1, 3) == "Drop(column=3)"


@pytest.mark.skipif(not hasattr(pyspiel.State, "action_to_struct"), reason="this OpenSpiel has no JSON forms")
def test_actions_and_states_as_json():
    game = load_game("connect_four")
    state = after(game, *[3] * 6)
    assert state.to_dict()["fields"]["height"][3] == 6
    assert json.loads(state.action_to_struct(2).to_json()) == {"action": "Drop", "column": 2}
    assert state.struct_to_actions(state.action_to_struct(2)) == [2]
    assert game.new_initial_state(state.to_json()).legal_actions() == [0, 1, 2, 4, 5, 6]


def test_rl_environment():
    environment = rl_environment.Environment(kuhn_poker(), include_full_state=True)
    step = environment.reset()
    while not step.last():
        step = environment.step([1])
    assert sorted(step.rewards) == [-2, 2]


def test_a_registered_game_is_loaded_by_its_name_and_options():
    assert register("connect_four") == "rulelang_connect_four"
    assert pyspiel.load_game("rulelang_connect_four").num_distinct_actions() == 7
    game = pyspiel.load_game("rulelang_connect_four(max_decisions=5)")
    assert game.max_game_length() == 5 and str(pickle.loads(pickle.dumps(game))) == str(game)
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    assert pyspiel.load_game("rulelang_connect_four", {"COLUMNS": 5}).num_distinct_actions() == 5


def test_a_game_and_a_state_are_copied_and_pickled_for_another_process():
    game = kuhn_poker()
    state = after(game, 2, 0, 1)
    assert copy.deepcopy(state).child(1).returns() == [2, -2] and str(copy.deepcopy(game)) == str(game)
    program = """
import pickle, sys
state, game = pickle.load(sys.stdin.buffer)
print(state.history(), state.child(1).returns(), game.new_initial_state().is_chance_node())
"""
    done = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps((state, game)), capture_output=True
    )
    assert (done.returncode, done.stdout.decode().strip()) == (0, "[2, 0, 1] [2.0, -2.0] True"), done.stderr


def test_a_serialised_state_is_plain_data_with_a_version():
    game = load_game("tic_tac_toe")
    head, _, pickled = after(game, 4).serialize().partition("__dict__=")
    stored = pickle.loads(base64.b64decode(pickled))
    assert json.loads(json.dumps(stored))["content"]["version"] == 2
    stored["content"]["version"] = 3
    with pytest.raises(ValueError, match="version 3 of rulelang-openspiel"):
        game.deserialize_state(f"{head}__dict__={base64.b64encode(pickle.dumps(stored)).decode()}")


@pytest.mark.parametrize(
    ("other", "settings", "message"),
    [("connect_four", {}, "not of connect_four"), ("tic_tac_toe", {"split_above": 1}, "`split_above`")],
)
def test_a_serialised_state_of_another_game_is_refused(other, settings, message):
    with pytest.raises(ValueError, match=message):
        load_game(other, **settings).deserialize_state(after(load_game("tic_tac_toe"), 4).serialize())


@pytest.mark.parametrize(("edit", "lines"), [("# A comment.", 4), ("setup:\n  update board[8] = 1", 2)])
def test_a_serialised_state_keeps_its_past_if_an_edited_spec_still_follows_it(edit, lines):
    state = after(load_game("tic_tac_toe"), 4, 0)
    game = load_game(compiled(f"{SPECS['tic_tac_toe'].read_text()}\n{edit}\n"))
    opened = game.deserialize_state(state.serialize())
    assert (str(opened), opened.history()) == (str(state), [4, 0])
    assert len(opened.information_state_string(0).splitlines()) == lines
    assert opened.child(8).information_state_string(0).endswith(state.child(8).observation_string(0) + "]")
