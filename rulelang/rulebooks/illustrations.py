"""Plays a game to find a real view, and a real action and event of each kind.

The search is seeded and is bounded by fuel, never by a clock, so a rulebook is the same on every machine. It
runs on the Python referee, which needs no C compiler and is ready sooner than a native one could be built.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulelang import limits
from rulelang.errors import IllegalAction, RuleError, Source, TooManyActions
from rulelang.ir import types as t
from rulelang.playtest.examples import Examples, Played
from rulelang.playtest.values import entity_ids, random_value
from rulelang.rulebooks.data import features
from rulelang.runtime.actions import Event
from rulelang.runtime.game import Game, State
from rulelang.runtime.machine import Machine
from rulelang.runtime.python_engine import PythonEngine

_FUEL = 3_000_000
"""For each of the three parts of the search: the examples, new games, and playing on from the examples."""
_CALL_FUEL = 150
"""Charged for each call into the referee, which costs time even if the rules do nothing."""
_GAMES = 30
_TRIES = 24
"""The values that are tried in search of one legal action of a kind."""
_SPELL = 40
"""The decisions for which the players keep their liking for each kind of action."""
_SHOWN_STEPS = (1, 2, 3, 5, 8, 13, 21, 34, 55, 89, 144, 233)
"""The decisions of the first game among which the view is chosen."""

EventKey = tuple[str, ...]
"""An event's name and then its fields' names, since a library's event may share its name with another."""


@dataclass(frozen=True)
class Origin:
    seed: int = 0
    example: str | None = None
    """The title of the example that set the position up."""


@dataclass(frozen=True)
class Decision:
    origin: Origin
    number: int
    """Counted from 1."""
    state: State
    """Before the action."""
    player: int
    action: dict[str, Any]


@dataclass
class Illustrations:
    game: Game
    decision: Decision | None = None
    """The one whose view is shown."""
    actions: dict[str, Decision] = field(default_factory=dict)
    events: dict[EventKey, tuple[Origin, Event]] = field(default_factory=dict)
    """Each as some player saw it."""
    simultaneous: bool = False
    """Whether several players were ever to move at once."""
    repeating: bool = False
    """Whether a player was ever to move again after an action of their own, in a game of several."""


class _OutOfFuel(Exception):
    pass


def illustrate(
    source: Source, options: Mapping[str, object] | None, events: Collection[EventKey]
) -> Illustrations:
    """`events` names those to look for.

    What a new game shows is preferred, since an example may set up a position that no game reaches.
    """
    examples = Examples(source, options)
    search = _Search(examples.game, events)
    played: list[Played] = []
    with search.fuelled(_FUEL):
        list(examples.run(watch=played.append))
    with search.fuelled(_FUEL):
        for seed in range(_GAMES):
            search.play_new(seed)
            if not search.is_missing_any():
                break
    for step in played:
        origin = Origin(example=step.example)
        search.note_events(origin, step.events)
        if step.action:
            search.note_action(Decision(origin, 0, step.before, step.player, step.action))
    ends = {step.example: step.after for step in played if not step.after.is_over}
    for title, state in ends.items():
        with search.fuelled(_FUEL // len(ends)):
            search.play_on(state, Origin(example=title))
    return search.found


class _Search:
    def __init__(self, game: Game, events: Collection[EventKey]) -> None:
        self.found = Illustrations(game)
        self._game = game
        self._events = set(events)
        self._generator = random.Random(0)
        self._fuel = 0
        self._most_features = -1
        self._used: Counter[tuple[int, int, str]] = Counter()
        """How often each field of each kind of action has had each value."""

    @contextmanager
    def fuelled(self, fuel: int) -> Iterator[None]:
        """A block that ends when the rules and the search have together burnt that much."""

        def burn(machine: Machine, steps: int) -> None:
            self._burn(steps)
            Machine.burn(machine, steps)

        engine = self._game._engine
        assert isinstance(engine, PythonEngine)
        # The referee limits each call; this limits their sum. The class belongs to this game alone.
        self._fuel, engine.module.State.burn = fuel, burn
        try:
            with suppress(_OutOfFuel):
                yield
        finally:
            del engine.module.State.burn

    def _burn(self, steps: int) -> None:
        self._fuel -= steps
        if self._fuel < 0:
            raise _OutOfFuel

    def is_missing_any(self) -> bool:
        found = self.found
        return bool(
            self._game.action_fields.keys() - found.actions.keys() or self._events - found.events.keys()
        )

    def note_action(self, decision: Decision) -> None:
        self.found.actions.setdefault(decision.action["action"], decision)

    def note_events(self, origin: Origin, events: list[Event]) -> None:
        for event in events:
            sights = list(filter(None, map(event.seen_by, range(self._game.players))))
            if sights:
                key = (event.name, *(name for name in event if name != "event"))
                self.found.events.setdefault(key, (origin, max(sights, key=len)))

    def play_new(self, seed: int) -> None:
        with suppress(RuleError):
            state = self._game.new(seed)
            self.note_events(Origin(seed), state.setup_events)
            self.play_on(state, Origin(seed))

    def play_on(self, state: State, origin: Origin) -> None:
        """A player who always does whatever is possible saves up for nothing, so likings change in spells."""
        kinds = list(self._game.action_fields)
        step_fuel = _CALL_FUEL + len(self._game._engine.dump(state._handle))
        for number in count(1):
            choosing_view = origin == Origin() and number <= _SHOWN_STEPS[-1]
            if state.is_over or not (choosing_view or self.is_missing_any()):
                return
            if number % _SPELL == 1:
                likings = {kind: self._generator.random() ** 4 for kind in kinds}
            liked = sorted(kinds, key=lambda kind: self._generator.expovariate(1) / likings[kind])
            # A kind that has not been seen comes first.
            liked.sort(key=lambda kind: kind in self.found.actions)
            self._burn(step_fuel)
            if not (step := self._step(state, origin, number, liked)):
                return
            decision, state = step
            if choosing_view and number in _SHOWN_STEPS:
                self._offer_view(decision)
            if number == 2:
                self._penalize(decision)

    def _step(
        self, state: State, origin: Origin, number: int, kinds: list[str]
    ) -> tuple[Decision, State] | None:
        """Plays the first legal kind. One that ends the game, as resigning does, comes last."""
        self.found.simultaneous |= len(state.to_move) > 1
        last = None
        for player, action in self._legal_actions(state, kinds):
            decision, after = Decision(origin, number, state, player, action), state.clone()
            with suppress(RuleError):
                self.note_events(origin, after.apply(action, player))
                self.note_action(decision)
                last = decision, after
                if not after.is_over:
                    self.found.repeating |= state.to_move == after.to_move and self._game.players > 1
                    break
        return last

    def _penalize(self, decision: Decision) -> None:
        for cause in ("illegal", "failure"):
            with suppress(RuleError):
                self.note_events(decision.origin, decision.state.clone().penalize(decision.player, cause))

    def _offer_view(self, decision: Decision) -> None:
        with suppress(RuleError):
            number = len(features(decision.state.view(decision.player)))
            if number > self._most_features:
                self._most_features, self.found.decision = number, decision

    def _legal_actions(self, state: State, kinds: list[str]) -> Iterator[tuple[int, dict[str, Any]]]:
        """At most one of each kind for each mover."""
        for player in state.to_move:
            for kind in kinds:
                with suppress(RuleError):
                    if action := self._completed(state, player, {"action": kind}, iter(range(_TRIES))):
                        yield player, action
            # The tries may all have missed.
            with suppress(IllegalAction, RuleError, TooManyActions):
                yield (
                    player,
                    state.random_action(player, self._generator.getrandbits(64), policy="fields").to_json(),
                )

    def _completed(
        self, state: State, player: int, partial: dict[str, Any], tries: Iterator[int]
    ) -> dict[str, Any] | None:
        """A legal action that begins with these fields. `State.choices` would test every value of a field."""
        game, known = self._game, len(partial) - 1
        kind = game._actions.kind(partial["action"])
        info, words = game._engine.interface.actions[kind], game._actions.words(kind, partial, known)
        self._burn(_CALL_FUEL)
        if game._engine.refusal(state._handle, player, known, words):
            return None
        if known == len(info.type.fields):
            return partial
        type, limit = info.type.items[known], info.domain_limits[known]
        if info.listed and (limit or 0) <= limits.LISTED_ACTIONS:
            domain = game._engine.domain(state._handle, player, known, words)
            self._burn(3 * len(domain))
            values = game._codec.reader(t.List(type))(iter(domain))
            values = self._generator.sample(values, min(len(values), 4 * _TRIES))
            # Trying what is new takes the pieces across the board, where a random walk would stay at home.
            values.sort(key=lambda value: self._used[kind, known, repr(value)])
            del values[_TRIES // 4 :]
        else:
            ids = entity_ids(state.to_json())
            values = [random_value(type, self._generator, ids) for _ in range(_TRIES // 4)]
        for value, _ in zip(values, tries, strict=False):
            with suppress(IllegalAction):
                if action := self._completed(
                    state, player, {**partial, info.type.fields[known]: value}, tries
                ):
                    self._used[kind, known, repr(value)] += 1
                    return action
        return None
