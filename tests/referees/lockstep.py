"""Plays referees of one game side by side."""

import json
import random
from operator import methodcaller

from rulelang import IllegalAction, RuleError


def outcome(work, *arguments):
    """What a call gives, or how it fails."""
    try:
        return work(*arguments)
    except (IllegalAction, RuleError) as error:
        return type(error), str(error)


def agreed(states, work):
    first, *others = (outcome(work, state) for state in states)
    for other in others:
        assert other == first
    return first


def told(state, events):
    return [[event.seen_by(player) for event in events] for player in range(state.game.players)], events


def snapshot(state):
    views = [state.view(player) for player in range(state.game.players)]
    texts = [state.view_text(player) for player in range(state.game.players)]
    return json.dumps([state.to_json(), views, texts, state.to_move, state.round, state.scores, state.ranks])


def mangled(action, generator):
    """The action with one number changed, which often makes it illegal."""
    if isinstance(action, dict | list) and action:
        keys = [key for key in action if key != "action"] if isinstance(action, dict) else range(len(action))
        changed = action.copy()
        for key in generator.sample(keys, min(len(keys), 1)):
            changed[key] = mangled(action[key], generator)
        return changed
    return action + generator.choice([-2, -1, 1, 2, 7]) if type(action) is int else action


def play(states, seed, steps):
    """Checks each step of a random game."""
    generator, earlier = random.Random(seed), []
    for _ in range(steps):
        before = agreed(states, snapshot)
        if states[0].is_over:
            break
        player = generator.choice(states[0].to_move)
        legal = agreed(states, lambda state, player=player: state.legal(player))
        if not legal:
            continue
        for policy in ("uniform", "fields"):
            assert agreed(states, methodcaller("random_action", player, len(earlier), policy=policy)) in legal
        action = generator.choice(legal).to_json()
        earlier.append(action)
        for probe in (generator.choice(earlier), mangled(action, generator), {**action, "no such field": 0}):
            if not agreed(states, lambda state, probe=probe, player=player: state.is_legal(probe, player)):
                assert (
                    agreed(states, lambda state, probe=probe, player=player: state.apply(probe, player))[0]
                    is IllegalAction
                )
                assert agreed(states, snapshot) == before
        agreed(states, lambda state, action=action, player=player: told(state, state.apply(action, player)))


def advanced(state, seed, steps):
    """A later position of a random game, before its end."""
    for step in range(steps):
        following = state.clone()
        player = next(player for player in state.to_move if state.can_act(player))
        following.apply(following.random_action(player, seed * steps + step, policy="fields"), player)
        if following.is_over:
            break
        state = following
    return state
