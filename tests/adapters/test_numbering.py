"""Whole and split actions."""

import pytest

import rulelang
from rulelang.adapters import Inexpressible, PartialAction
from rulelang.adapters.numbering import Numbering
from rulelang.adapters.translation import Translation
from tests.adapters.games import interpreted, one_action

# The action numbers and the length of an observation, as release 2b102ca gave them.
RELEASED = {
    "antwar": (8474, 27391),
    "antwar2": (8474, 155431),
    "aquawar": (270657, 359),
    "chess": (28672, 849),
    "connect_four": (7, 96),
    "dorado": (382598, 29101),
    "generals": (208130, 6115),
    "go": (362, 2533),
    "lostspace": (459, 3366),
    "monecraft": (120, 1642),
    "pacman": (16, 4336),
    "rollman": (130, 16865),
    "snakego": (6, 10406),
    "tic_tac_toe": (9, 21),
}


def reachable(numbering, state, player, chosen=None, steps=1):
    """The action at the end of each path of steps. No path may end in anything else."""
    legal = numbering.legal(state, player, chosen)
    assert (legal or not chosen) and steps <= numbering.most_steps
    for number, choice in legal.items():
        assert 0 <= number < numbering.size
        if isinstance(choice, PartialAction):
            yield from reachable(numbering, state, player, choice, steps + 1)
        else:
            yield choice


def assert_reaches_the_legal_actions(numbering, state):
    for player in state.to_move:
        assert sorted(map(str, reachable(numbering, state, player))) == sorted(map(str, state.legal(player)))


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_game_keeps_its_sizes(name):
    translation = Translation(rulelang.load(name), None)
    assert (translation.numbering.size, translation.views.size) == RELEASED[name]


@pytest.mark.parametrize("name", ["skirmish", "trials", "awkward_names", "breakthrough", "goofspiel"])
@pytest.mark.parametrize("split_above", [1, 20])
def test_the_steps_reach_exactly_the_legal_actions(name, split_above):
    game = interpreted(name)
    numbering, state = Numbering(game, split_above), game.new(1)
    assert numbering.split or split_above > 1
    for seed in range(15):
        state = game.new(seed) if state.is_over else state
        assert_reaches_the_legal_actions(numbering, state)
        player = next(filter(state.can_act, state.to_move))
        state.apply(state.random_action(player, seed), player)


@pytest.mark.parametrize("name", ["lota", "miracle"])
def test_the_steps_reach_the_legal_actions_of_a_large_game(name):
    game = rulelang.load(name)
    numbering, state = Numbering(game), game.new(1)
    for seed in range(200):
        if seed % 20 == 0:
            assert_reaches_the_legal_actions(numbering, state)
        player = state.to_move[0]
        state.apply(state.random_action(player, seed), player)


def test_a_field_with_many_values_is_chosen_by_its_page():
    game = one_action("field a: Integer from range(3000)", "field b: Boolean", "require a in (5, 2500) and b")
    numbering, state = Numbering(game, 1), game.new(0)
    first = numbering.legal(state, 0)
    assert {number: str(one) for number, one in first.items()} == {
        5: "Play(a=5, ...)",
        1025: "Play(page 2 of ...)",
    }
    assert numbering.legal(state, 0, first[1025]) == {2500 - 2048: PartialAction("Play", {"a": 2500})}
    assert_reaches_the_legal_actions(numbering, state)


def test_more_legal_actions_than_can_be_listed_are_offered():
    game = one_action(*(f"field {name}: Index[100]" for name in "abcd"), "require a != 7")
    numbering, state, chosen = Numbering(game), game.new(0), None
    assert numbering.size == 400 and 7 not in numbering.legal(state, 0)
    for number in (99, 101, 202, 303):
        chosen = numbering.legal(state, 0, chosen)[number]
    assert chosen.fields == {"a": 99, "b": 1, "c": 2, "d": 3}


def test_a_domain_that_is_too_long_to_list_is_offered_if_the_legal_actions_are_not():
    game = one_action("field a: Index[100_010]", "require a in (3, 100_005)")
    legal = Numbering(game, 1).legal(game.new(0), 0)
    assert [action.a for action in legal.values()] == [3, 100_005]


def test_a_number_is_described_without_a_state():
    game = one_action("field a: Range[1, 3]", "field b: Boolean", "field c: Integer from [10, 20]")
    assert Numbering(game).describe(11) == "Play(a=3, b=True, c=#1)"
    assert Numbering(game, 1).describe(4) == "Play(..., b=True, ...)"


def test_a_threshold_that_leaves_too_many_numbers_is_refused():
    with pytest.raises(Inexpressible, match="lower `split_above`"):
        Numbering(one_action("field a: Index[2000]", "field b: Index[2000]"), 10**7)
