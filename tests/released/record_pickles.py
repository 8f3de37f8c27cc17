"""Pickles and serialises states with a release: `python tests/released/record_pickles.py FOLDER`.

Run it with that release installed, as `record.py` is. Each OpenSpiel state is stored in every way that
there is, beside what the release says of it.
"""

import base64
import hashlib
import json
import os
import pickle
import random
import sys
from pathlib import Path

import pyspiel

import rulelang
from rulelang.adapters.openspiel import load_game

# Each has a spec, its options, the arguments of `load_game`, and how many numbers are applied.
CASES = {
    "shipped": ("tic_tac_toe", {}, {}, 3),
    "ended": ("connect_four", {"COLUMNS": 5}, {"max_decisions": 4}, 4),
    "partway through setup": ("orchard.rule", {}, {"score_range": (0, 24)}, 3),
    "with secrets": ("orchard.rule", {}, {"score_range": (0, 24)}, 24),
    "waiting for a draw": ("dice.rule", {}, {}, 4),
}


def facts(state):
    """The texts are long, so they are hashed."""
    seats = range(state.num_players())
    texts = [str(state), *map(state.information_state_string, seats), *map(state.observation_string, seats)]
    return {
        "history": state.history(),
        "player": state.current_player(),
        "legal": state.legal_actions(),
        "returns": state.returns(),
        "texts": [hashlib.sha256(text.encode()).hexdigest()[:8] for text in texts],
    }


def advanced(state, steps):
    state, generator = state.clone(), random.Random(1)
    while steps and not state.is_terminal():
        state.apply_action(generator.choice(state.legal_actions()))
        steps -= 1
    return state


def record(spec, options, settings, steps):
    rules = rulelang.load(spec, "python", options)
    # A pickle has the spec's full path, which would not exist where the tests run.
    function, (path, *rest) = rules._origin
    rules._origin = function, (Path(path.name), *rest)
    game = load_game(rules, **settings)
    state = advanced(game.new_initial_state(), steps)
    return {
        "game": str(game),
        "state": state.serialize(),
        "both": pyspiel.serialize_game_and_state(game, state),
        "pickle": base64.b64encode(pickle.dumps(state)).decode(),
        "facts": facts(state),
        "at the end": facts(advanced(state, 100)),
        "position": rules.new(1).to_json(),
        "pickled position": base64.b64encode(pickle.dumps(rules.new(1))).decode(),
    }


if __name__ == "__main__":
    os.chdir(sys.argv[1])
    found = {name: record(*case) for name, case in CASES.items()}
    Path("pickles.json").write_text(json.dumps(found, separators=(",", ":")) + "\n")
