"""Plays seeded games of one spec with the oracle and the referees side by side."""

import json
import random
import tempfile
import traceback
from collections import Counter
from contextlib import contextmanager
from dataclasses import astuple
from pathlib import Path

import rulelang
from rulelang import IllegalAction, RuleError, SpecError
from tests.differential.oracle.game import Action, Oracle, Unspecified
from tests.differential.oracle.statements import Refused
from tests.differential.oracle.values import Fault, Undecided

REFEREES = {
    "python": {"backend": "python"},
    "native": {"backend": "native"},
    "unoptimised": {"backend": "native", "optimisations": ()},
}
GAMES, STEPS = 3, 8


class OutOfFuel(Exception):
    """The referees all used up a spec's own fuel at one line. The oracle has none, so the game ends."""


class Disagreement(Exception):
    """`outcomes` has what the oracle and each referee gave; `referees` are enough to show the difference."""

    def __init__(self, aspect, context, outcomes, referees):
        self.aspect, self.referees = aspect, referees
        # Whether each gave a value, a fault or a refusal. Shrinking keeps this, to stay with one cause.
        self.kinds = [next(iter(outcomes[name])) for name in ("oracle", *referees) if name in outcomes]
        lines = [f"{aspect} differs {context}"]
        lines += [f"  {name:12}{text}" for name, text in _first_difference(outcomes).items()]
        super().__init__("\n".join(lines))


def _first_difference(outcomes, path=""):
    """The outcomes as text, narrowed to the first part in which they differ."""
    values = list(outcomes.values())
    keys = []
    if not values:
        return {}
    if all(isinstance(value, dict) and value.keys() == values[0].keys() for value in values):
        keys = list(values[0])
    elif all(isinstance(value, list | tuple) for value in values):
        keys = range(min(map(len, values)))
    for key in keys:
        if len({_text(value[key]) for value in values}) > 1:
            return _first_difference({name: value[key] for name, value in outcomes.items()}, f"{path}[{key}]")
    return {name: f"{path} {_text(value)[:400]}" for name, value in outcomes.items()}


def _text(value):
    """As text, 1 differs from True and from 1.0."""
    return json.dumps(value, sort_keys=True)


def _oracle_outcome(work):
    try:
        return {"value": work()}
    except Fault as fault:
        return {"fault at line": fault.line}
    except Refused:
        return {"illegal": True}
    except Unspecified:
        return None


def referee_outcome(work, state):
    try:
        return {"value": work(state)}
    except RuleError as error:
        return {"fault at line": error.line, "reason": error.reason}
    except IllegalAction as error:
        return {"illegal": True, "reason": error.reason}


def is_out_of_fuel(outcome):
    return "out of fuel" in outcome.get("reason", "")


def events_json(events, players):
    return [[event, *map(event.seen_by, range(players))] for event in events]


def _state_json(state):
    saved = state.to_json()
    position = {key: saved[key] for key in ("generator", "fields", "entities")}
    return {**position, "to_move": state.to_move, "results": state.results}


class Comparison:
    """One game, played by the oracle and all referees."""

    def __init__(self, oracle, games, seed, counts):
        self.oracle, self.games, self.seed, self.counts = oracle, games, seed, counts
        self.random = random.Random(seed)
        self.states = {}
        self.history = []
        self.seen = []
        """The actions that have been legal in this game. They are tried again later, when they may not be."""

    def check(self, aspect, ask_referee, ask_oracle=None, subjects=None):
        """Asks everyone the same question, and gives the oracle's outcome, if it has one."""
        self.oracle.statements_run = 0
        expected = ask_oracle and _oracle_outcome(ask_oracle)
        outcomes = {name: referee_outcome(ask_referee, it) for name, it in (subjects or self.states).items()}
        context = f"in game {self.seed}, after {_text(self.history)}"
        out_of_fuel = "fuel" in self.oracle.declarations.settings and any(
            map(is_out_of_fuel, outcomes.values())
        )
        if expected and not out_of_fuel:
            # The oracle has no wording for reasons; the referees are compared on those below.
            bare = {name: {k: v for k, v in one.items() if k != "reason"} for name, one in outcomes.items()}
            if wrong := [name for name in bare if _text(bare[name]) != _text(expected)]:
                raise Disagreement(aspect, context, {"oracle": expected, **outcomes}, wrong[:1])
        first = next(iter(outcomes))
        if others := [name for name in outcomes if _text(outcomes[name]) != _text(outcomes[first])]:
            raise Disagreement(aspect, context, outcomes, [first, others[0]])
        if ask_oracle and not expected and aspect in ("apply", "penalize") and "value" in outcomes[first]:
            raise Undecided("the oracle met a fault that a referee need not notice")
        if out_of_fuel and expected:
            raise OutOfFuel
        return expected

    def play(self):
        def start(name):
            self.states[name] = self.games[name].new(self.seed)
            return events_json(self.states[name].setup_events, self.oracle.players)

        names = {name: name for name in self.games}
        if "value" not in (self.check("setup", start, lambda: self.oracle.new(self.seed), names) or {}):
            return
        self.check_position()
        for _ in range(STEPS):
            if not self.oracle.state.to_move:
                break
            self.step(self.random.choice(self.oracle.state.to_move))
            self.check_position()

    def check_position(self):
        oracle, state = self.oracle, self.oracle.state
        ending = {"to_move": state.to_move, "results": state.results}
        self.check("state", _state_json, lambda: oracle.state_json() | ending)
        for seat in range(oracle.players):
            self.check("view", lambda it, seat=seat: it.view(seat), lambda seat=seat: oracle.view(seat))
        self.check("view_text", lambda it: it.view_text(0))
        if not any(game.has_secrets for game in self.games.values()):
            self.check("sample", lambda it: _state_json(it.game.sample(it.view(0), 0, self.seed)))

    def step(self, player):
        oracle, legal = self.oracle, []

        def list_actions():
            legal.extend(oracle.legal(player))
            return list(map(oracle.action_json, legal))

        self.check("legal", lambda state: [action.to_json() for action in state.legal(player)], list_actions)
        self.seen += legal
        if len(self.history) == 2:
            self.check_search(player)
        if self.random.random() < 0.05:
            cause = self.random.choice(["illegal", "failure"])
            self.advance(
                "penalize", cause, lambda it: it.penalize(player, cause), oracle.penalize, player, cause
            )
            return
        action = self.probe()
        data = oracle.action_json(action)
        self.check("is_legal", lambda it: it.is_legal(data, player), lambda: oracle.is_legal(action, player))
        if legal and self.random.random() < 0.9:
            action = self.pick(legal)
            data = oracle.action_json(action)
        self.advance("apply", data, lambda it: it.apply(data, player), oracle.apply, action, player)

    def advance(self, aspect, move, ask_referee, ask_oracle, *arguments):
        self.history.append(move)
        outcome = self.check(
            aspect,
            lambda state: events_json(ask_referee(state), self.oracle.players),
            lambda: ask_oracle(*arguments),
        )
        self.counts["steps"] += 1
        self.counts["faults"] += outcome is None or "fault at line" in outcome
        self.counts["refusals"] += "illegal" in (outcome or {})

    def pick(self, actions):
        """Each kind of action is as likely as another, however many values its fields have."""
        name = self.random.choice(sorted({action.name for action in actions}))
        return self.random.choice([action for action in actions if action.name == name])

    def probe(self):
        """An action that may or may not be legal."""
        if self.seen and self.random.random() < 0.7:
            name, values = self.pick(self.seen)
        else:
            name, group = self.random.choice(list(self.oracle.declarations.actions.items()))
            values = self.oracle.fields_type(group).defaults
        nudges = [0, 0, 0, 1, -1, 5]
        return Action(name, tuple(v + self.random.choice(nudges) if type(v) is int else v for v in values))

    def check_search(self, player):
        """The manual does not say which action a seed draws, so only the referees are compared."""
        for policy in ("uniform", "fields"):
            options = {"seed": self.seed, "policy": policy}
            self.check("random_action", lambda it, o=options: it.random_action(player, **o).to_json())
            self.check("playouts", lambda it, o=options: astuple(it.playouts(2, max_decisions=4, **o)))
        self.check("perft", lambda state: state.perft(2 if len(self.seen) < 40 else 1))


def load(text, referees):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "spec.rule")
        path.write_text(text, encoding="utf-8")
        return {name: rulelang.load(path, **REFEREES[name]) for name in referees}


def play(text, referees, counts, games=GAMES):
    """`referees` has a game of this text under each name."""
    oracle = Oracle(text)
    for seed in range(games):
        counts["games"] += 1
        try:
            Comparison(oracle, referees, seed, counts).play()
        except Undecided:
            counts["undecided"] += 1
        except OutOfFuel:
            counts["out of fuel"] += 1


@contextmanager
def reporting_crashes(referees):
    """A crash of the compiler, of a referee or of the oracle is reported and shrunk like a wrong value."""
    try:
        yield
    except (Disagreement, SpecError):
        raise
    except Exception as error:
        details = "".join(traceback.format_exception(error, limit=-4))
        raise Disagreement(type(error).__name__, f"by a crash:\n{details}", {}, referees) from error


def compare(text, referees=tuple(REFEREES), counts=None):
    """Raises `Disagreement`, or `SpecError` if the spec does not check. Gives counts of what was played."""
    counts = Counter() if counts is None else counts
    with reporting_crashes(referees):
        play(text, load(text, referees), counts)
    return counts
