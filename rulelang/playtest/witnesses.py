"""A disclosure that can be played again, and the two examples that show it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rulelang.playtest.findings import Move, replayed, shrunk
from rulelang.playtest.recording import Recording, recorded
from rulelang.playtest.secrets import Position, Variation
from rulelang.playtest.twins import (
    NO_TWIN,
    Change,
    Channel,
    OtherAction,
    OtherDraw,
    Outcome,
    Twins,
    started,
    stepped,
)
from rulelang.playtest.values import is_seat
from rulelang.runtime.actions import Event
from rulelang.runtime.game import Game

Pattern = list[dict[str, Any]]
"""Events in order, each with some of its fields."""


@dataclass(frozen=True)
class Witness:
    """A game, and a change to it that the player can tell through one channel."""

    game: Game
    channel: Channel
    player: int
    seed: int
    moves: list[Move]
    step: Move | None
    """The move after those, which emits the event. None, for `setup` or an observation."""
    change: Change

    def examples(self) -> tuple[list[str], list[str]]:
        """Of the shortest game that still shows it, without the change and with it."""
        seed, moves = shrunk(
            self.seed, self.moves, lambda seed, moves: replace(self, seed=seed, moves=moves)._holds()
        )
        short = replace(self, seed=seed, moves=moves)
        pair = short._recorded(None), short._recorded(self.change)
        if self.channel.event:
            seen = [Outcome(Position(one.state), one.events).seen(self.player) for one in pair]
            patterns = self._telling_apart(*seen)
            for recording, events in zip(pair, seen, strict=True):
                pattern = next((one for one in patterns if _occurs(one, events)), patterns[0])
                recording.expect_events(self.player, pattern, _occurs(pattern, events))
        else:
            for recording in pair:
                recording.expect_view(self.player, str(self.channel))
        return pair[0].lines, pair[1].lines

    def _holds(self) -> bool:
        try:
            twins = self._twins()
            found = twins.told(self.player) if self.channel.event else twins.observed(self.player)
            return self.channel in found and twins.look_alike(self.player) and any(twins.secrets(self.player))
        except NO_TWIN:
            return False

    def _twins(self) -> Twins:
        change = self.change
        if isinstance(change, OtherDraw) and not self.step:
            return Twins(started(self.game, self.seed), started(self.game, self.seed, change))
        before = Position(replayed(self.game, self.seed, self.moves))
        if self.step:
            return Twins(stepped(before, self.step), stepped(before, self.step, change))
        assert isinstance(change, Variation)
        return Twins(Outcome(before), Outcome(before.with_value(change.path, change.value)))

    def _recorded(self, change: Change | None) -> Recording:
        draw = change if isinstance(change, OtherDraw) else None
        if draw and not self.step:
            recording = Recording(self.game, self.seed)
            recording.start(draw)
            return recording
        recording = recorded(self.game, self.seed, self.moves)
        if isinstance(change, Variation):
            recording.become(Position(recording.state).with_value(change.path, change.value).state)
        if self.step:
            seat, action = self.step
            recording.play((seat, change.action if isinstance(change, OtherAction) else action), draw)
        return recording

    def _telling_apart(self, first: list[Event], second: list[Event]) -> list[Pattern]:
        """For each of the two, the shortest pattern that the other lacks, if there is one."""
        found = [
            next((pattern for pattern in self._patterns(one) if not _occurs(pattern, other)), None)
            for one, other in ((first, second), (second, first))
        ]
        return list(filter(None, found))

    def _patterns(self, events: list[Event]) -> Iterator[Pattern]:
        def brief(event: Event) -> dict[str, Any]:
            type = event._info.type
            seats = [name for name, item in zip(type.fields, type.items, strict=True) if is_seat(item)]
            return {
                key: value for key, value in event.items() if key in ("event", *seats, self.channel.field)
            }

        own = [brief(event) for event in events if event.name == self.channel.event]
        yield from ([one] for one in own)
        yield own
        yield [{"event": event.name} for event in events]


def _occurs(pattern: Pattern, events: Sequence[Event]) -> bool:
    rest = iter(events)
    return all(any(wanted.items() <= event.items() for event in rest) for wanted in pattern)
