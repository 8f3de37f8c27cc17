"""Records all that a game answers in some seeded play. It imports only the standard library.

As a program, it prints the transcript of a standalone referee: FILE SEEDS STEPS < SAVED_STATES.
"""

import importlib
import json
import os
import pickle
import random
import re
import subprocess
import sys
from dataclasses import astuple
from functools import partial

PROBE_EVERY = 10
COMPARE_EVERY = 20
MOST_STEPS = 100_000
FOLDER = re.compile(r"(?<=\()[^(]*/(?=[^/]*:\d+\)$)")
"""The library names a spec by its path, and a standalone referee by its file's name."""


def transcript(api, game, seeds, steps, saved=()):
    """Of a new game for each seed, and a game from each saved state. A line is a question and its answer.

    `api` is the module that has the game's errors. A policy in place of `steps` asks for whole games.
    """
    recorder = Recorder(api, game)
    recorder.ask("game", lambda: properties(game))
    for seed in range(seeds):
        recorder.play(partial(game.new, seed), seed, steps)
    for seed, data in enumerate(saved):
        recorder.play(partial(game.from_json, data), seed, steps)
    return recorder.lines


def isolated_transcript(path, seeds, steps, saved=()):
    """In an interpreter that can import nothing but the standard library and the file."""
    command = [sys.executable, "-I", "-S", "-W", "error", __file__, str(path), str(seeds), str(steps)]
    done = subprocess.run(command, input=json.dumps(saved), capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


def properties(thing):
    """Every public attribute that is plain data, so that one which is added later is compared too."""
    values = {name: getattr(thing, name) for name in dir(thing) if not name.startswith("_")}
    plain = bool | int | float | str | tuple | list | dict | None
    return {name: value for name, value in values.items() if isinstance(value, plain) and name != "backend"}


def mangled(data, generator):
    """JSON with one part changed, which often makes it wrong."""
    if isinstance(data, dict | list) and data:
        changed, key = (
            data.copy(),
            generator.choice(list(data) if isinstance(data, dict) else range(len(data))),
        )
        changed[key] = mangled(data[key], generator)
        return changed
    return data + generator.choice([-1, 1, 7]) if type(data) is int else generator.choice([None, "?", 0.5])


class Recorder:
    def __init__(self, api, game):
        self.api, self.game, self.lines = api, game, []

    def ask(self, question, work, shown=lambda answer: answer):
        """Gives the answer, or None if the call raised."""
        answer = None
        try:
            answer = work()
            outcome = shown(answer)
        except self.api.RuleError as error:
            outcome = {"fault": [error.reason, os.path.basename(error.file), error.line]}
        except self.api.IllegalAction as error:
            outcome = {"illegal": [error.reason, FOLDER.sub("", str(error))]}
        except self.api.TooManyActions:
            outcome = {"too many": True}
        except ValueError as error:
            outcome = {"invalid": str(error)}
        self.lines.append(json.dumps([question, outcome], default=lambda it: [repr(it), it.to_json()]))
        return answer

    def told(self, events):
        return [[event, event.text, *map(event.seen_by, range(self.game.players))] for event in events]

    def position(self, state):
        return [state.to_json(), properties(state), *map(state.view, range(self.game.players))]

    def play(self, start, seed, steps):
        generator, earlier = random.Random(seed), []
        state = self.ask("start", start, self.position)
        if isinstance(steps, str):
            if state:
                self.play_whole(state, steps, generator)
            return
        for step in range(steps):
            if not state or state.is_over:
                break
            state = self.step(state, generator, earlier, thorough=step % PROBE_EVERY == 0)

    def play_whole(self, state, policy, generator):
        """To the end, or to a fault. Only the action, the events and the result are recorded at each step."""
        for step in range(MOST_STEPS):
            if step % COMPARE_EVERY == 0 or state.is_over:
                self.ask("position", lambda: self.position(state))
                self.ask("legal", lambda: [[one.to_json() for one in state.legal(p)] for p in state.to_move])
            if state.is_over:
                return
            player = generator.choice([one for one in state.to_move if state.can_act(one)])
            draw = partial(state.random_action, player, generator.getrandbits(64), policy=policy)
            action = self.ask("random_action", draw)
            if not action or self.ask("apply", partial(state.apply, action, player), self.told) is None:
                return
            self.ask("result", lambda: [state.to_move, state.round, state.scores, state.end_reason])

    def step(self, state, generator, earlier, thorough):
        player, seed = generator.choice(state.to_move), generator.getrandbits(64)
        self.ask("legal", lambda: state.legal(player), lambda legal: [one.to_json() for one in legal])
        action = self.ask("random_action", lambda: state.random_action(player, seed, policy="auto"))
        if not action:
            return state
        earlier.append(action.to_json())
        for probe in (generator.choice(earlier), mangled(earlier[-1], generator)):
            self.attempt(state.clone(), probe, player)
        if thorough:
            self.probe(state, player, seed, generator)
            # The game goes on from a saved state.
            state = pickle.loads(pickle.dumps(self.game.from_json(json.dumps(state.to_json()))))
        self.attempt(state, action, player)
        self.ask("position", lambda: self.position(state))
        return state

    def attempt(self, state, action, player):
        before = state.to_json()
        self.ask("is_legal", lambda: state.is_legal(action, player))
        if self.ask("apply", lambda: state.apply(action, player), self.told) is None:
            assert state.to_json() == before

    def probe(self, state, player, seed, generator):
        game = self.game
        self.ask("from_json", lambda: game.from_json(mangled(state.to_json(), generator)).to_json())
        self.ask(
            "choices", lambda: [state.choices({"action": name}, player) for name in state.choices({}, player)]
        )
        self.ask("playouts", lambda: astuple(state.playouts(1, seed, policy="fields", max_decisions=5)))
        self.ask("picture", lambda: game.picture(state.view(player), player))
        self.ask("sample", lambda: game.sample(state.view(player), player, seed).to_json())
        penalized, cause = state.clone(), generator.choice(["illegal", "failure"])
        self.ask("penalize", lambda: penalized.penalize(player, cause), self.told)
        self.ask("penalized", lambda: properties(penalized))


if __name__ == "__main__":
    folder, file = os.path.split(sys.argv[1])
    sys.path.append(folder)
    module = importlib.import_module(file.removesuffix(".py"))
    steps = int(sys.argv[3]) if sys.argv[3].isdigit() else sys.argv[3]
    print(*transcript(module, module.game, int(sys.argv[2]), steps, json.load(sys.stdin)), sep="\n")
