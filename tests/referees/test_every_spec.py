"""The back ends agree on every spec, with the optimisations on and off."""

import json
import random

import pytest

import rulelang
from rulelang.playtest.examples import Examples
from tests.referees import lockstep
from tests.specs import SPECS

STEPS = 25


@pytest.fixture(scope="module", params=SPECS)
def games(request):
    path = SPECS[request.param]
    with pytest.MonkeyPatch.context() as patch:
        # The plain referee is built quickly. It is a second opinion on the C compiler too.
        patch.setenv("RULELANG_CFLAGS", "-O0 -Wall -Wextra -Werror")
        plain = rulelang.load(path, "native", optimisations=())
    return path, [rulelang.load(path, "native"), plain, rulelang.load(path, "python")]


def test_spec(games):
    path, referees = games
    check_examples(path, referees[0])
    check_games(referees)
    check_resuming(referees)
    check_playouts(referees)
    if referees[0].has_secrets and referees[0].can_sample:
        check_secrets(referees[0])


def check_examples(path, native):
    assert [outcome for outcome in Examples(path).run(native) if outcome.failure] == []


def check_games(referees):
    """From the start, from the middle of a game, and into its end."""
    states = [game.new(1) for game in referees]
    lockstep.agreed(states, lambda state: lockstep.told(state, state.setup_events))
    lockstep.play(states, 1, STEPS)
    for seed, steps in [(2, 300), (3, 100_000)]:
        saved = lockstep.advanced(referees[0].new(seed), seed, steps).to_json()
        states = [game.from_json(saved) for game in referees]
        for player in range(referees[0].players):
            view = states[0].view(player)
            lockstep.agreed(referees, lambda game, view=view, player=player: game.display(view, player))
            if referees[0].can_sample:
                lockstep.agreed(
                    referees, lambda game, view=view, player=player: game.sample(view, player, 5).to_json()
                )
        if referees[0].can_sample and steps > 300:
            check_search(referees[:2], states[0])
        for cause in ("illegal", "failure"):
            penalized = [state.clone() for state in states]
            lockstep.agreed(penalized, lambda state, cause=cause: state.penalize(state.to_move[0], cause))
            lockstep.agreed(penalized, lockstep.snapshot)
        lockstep.play(states, seed, STEPS)


def check_search(referees, state):
    player = next(filter(state.can_act, state.to_move))
    view = state.view(player)
    found = lockstep.agreed(referees, lambda game: rulelang.search(game, view, player, 1, budget=200))
    assert state.is_legal(found, player)


def check_resuming(referees):
    state = lockstep.advanced(referees[0].new(4), 4, 9)
    before, text = lockstep.snapshot(state), json.dumps(state.to_json())
    lockstep.play([state.clone(), *(game.from_json(text) for game in referees)], 4, 5)
    assert lockstep.snapshot(state) == before
    resumed = lockstep.advanced(referees[-1].from_json(text), 4, 3)
    lockstep.play([resumed, resumed.clone(), referees[0].from_json(resumed.to_json())], 5, 5)


def check_playouts(referees):
    states = [game.new(6) for game in referees]
    for policy in ("uniform", "fields"):
        lockstep.agreed(
            states, lambda state, policy=policy: state.playouts(1, policy=policy, max_decisions=40)
        )
        whole = lockstep.agreed(states[:2], lambda state, policy=policy: state.playouts(2, policy=policy))
        assert whole.cut_off == 0
    assert lockstep.agreed(states, lambda state: state.perft(1)) == len(states[0].legal(states[0].to_move[0]))


def check_secrets(game):
    """A sampled state has the same view, and so must have the same legal actions and refusals."""
    generator, state, earlier = random.Random(7), game.new(7), []
    for step in range(40):
        state = lockstep.advanced(state, step, generator.choice([1, 1, 2, 30]))
        for player in state.to_move:
            view = state.view(player)
            pair = [state, game.sample(view, player, step)]
            assert pair[1].view(player) == view
            legal = lockstep.agreed(pair, lambda one, player=player: one.legal(player))
            earlier += [action.to_json() for action in generator.sample(legal, min(len(legal), 3))]
            for probe in generator.sample(earlier, min(len(earlier), 10)):
                for action in (probe, lockstep.mangled(probe, generator)):
                    lockstep.agreed(
                        pair, lambda one, action=action, player=player: refusal(one, action, player)
                    )
        if step % 10 == 9:
            state = game.new(step)


def refusal(state, action, player):
    return None if state.is_legal(action, player) else state.clone().apply(action, player)
