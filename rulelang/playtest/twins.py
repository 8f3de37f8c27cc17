"""Twins: two games that are alike but for one thing, and what a player is told differently in them."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.playtest.findings import Move
from rulelang.playtest.secrets import Position, Secret, Variation, at, differences
from rulelang.runtime.actions import Event
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game

NO_TWIN = (IllegalAction, RuleError, TooManyActions, ValueError)
"""A change may not fit the position or its type, and may break what the rules take for granted."""


@dataclass(frozen=True)
class OtherDraw:
    number: int
    """Which of the step's draws."""
    position: int


@dataclass(frozen=True)
class OtherAction:
    action: dict[str, Any]


Change = Variation | OtherDraw | OtherAction


@dataclass(frozen=True)
class Channel:
    """A field of the observation or of an event; or, with no field, whether and when an event comes."""

    event: str | None
    field: str | None

    def __str__(self) -> str:
        return ".".join(filter(None, (self.event, self.field)))


@dataclass(frozen=True)
class Outcome:
    position: Position
    events: Sequence[Event] = ()
    draws: Sequence[Draw] = ()
    """Each with the position that was taken."""

    def seen(self, player: int) -> list[Event]:
        return [seen for event in self.events if (seen := event.seen_by(player))]


@dataclass
class Draws:
    """Notes the draws of one step, and may decide one of them otherwise."""

    other: OtherDraw | None
    made: list[Draw] = field(default_factory=list)

    def __call__(self, draw: Draw) -> Pick:
        if self.other and self.other.number == len(self.made):
            draw = Draw(draw.name, draw.options, draw.weights, self.other.position)
        self.made.append(draw)
        return Pick(draw.position)


def started(game: Game, seed: int, other: OtherDraw | None = None) -> Outcome:
    draws = Draws(other)
    state = game.new(seed, chance=draws)
    return Outcome(Position(state), state.setup_events, draws.made)


def stepped(before: Position, move: Move, change: Change | None = None) -> Outcome:
    if isinstance(change, Variation):
        before = before.with_value(change.path, change.value)
    state, draws = before.state.clone(), Draws(change if isinstance(change, OtherDraw) else None)
    action = change.action if isinstance(change, OtherAction) else move[1]
    return Outcome(Position(state), state.apply(action, move[0], chance=draws), draws.made)


@dataclass(frozen=True)
class Twins:
    first: Outcome
    second: Outcome

    def look_alike(self, player: int) -> bool:
        """Whether both go on, and the state itself shows the player no difference."""
        one, other = self.first.position, self.second.position
        same_turn = one.state.to_move == other.state.to_move
        return same_turn and not one.state.is_over and one.shown(player) == other.shown(player)

    def observed(self, player: int) -> dict[Channel, tuple[Any, Any]]:
        one, other = self.first.position.observed(player), self.second.position.observed(player)
        return {
            Channel(None, name): (one.get(name), other.get(name))
            for name in one | other
            if one.get(name) != other.get(name)
        }

    def told(self, player: int) -> dict[Channel, tuple[Any, Any]]:
        """The first difference in each field of each event that the player sees."""
        one, other = self.first.seen(player), self.second.seen(player)
        names, other_names = [event.name for event in one], [event.name for event in other]
        if names != other_names:
            counts, other_counts = Counter(names), Counter(other_names)
            uneven = [name for name in counts + other_counts if counts[name] != other_counts[name]]
            moved = (a for a, b in zip(names, other_names, strict=True) if a != b)
            return {
                Channel(name, None): (counts[name], other_counts[name]) for name in uneven or [next(moved)]
            }
        found: dict[Channel, tuple[Any, Any]] = {}
        for a, b in zip(one, other, strict=True):
            for name in a | b:
                if a.get(name) != b.get(name):
                    found.setdefault(Channel(a.name, name), (a.get(name), b.get(name)))
        return found

    def secrets(self, player: int) -> Iterator[tuple[Secret, list[tuple[Any, Any]]]]:
        """Those of the player's blind spots that differ, each with the pairs of values that do."""
        one, other = self.first.position, self.second.position
        for secret in one.secrets(player):
            try:
                values = at(one.data, secret.path), at(other.data, secret.path)
            except (LookupError, TypeError):
                values = at(one.data, secret.path), None
            if values[0] != values[1]:
                yield secret, list(differences(*values, secret.type))

    def merge(self, player: int, steps: int, generator: random.Random) -> bool:
        """Whether, if both are played on alike, they become the same before the player sees a difference."""
        twins = self
        for step in count():
            one, other = twins.first.position, twins.second.position
            if one.data == other.data:
                return one.state.results == other.state.results
            if step == steps or not twins.look_alike(player):
                break
            try:
                seat = next(seat for seat in one.state.to_move if one.state.can_act(seat))
                move = seat, one.state.random_action(seat, generator.getrandbits(64), policy="auto").to_json()
                twins = Twins(stepped(one, move), stepped(other, move))
            except (*NO_TWIN, StopIteration):
                break
        return False
