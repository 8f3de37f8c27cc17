"""All that a bot is told when it must act."""

import json
import random
import time
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, Protocol

from rulelang import Action, Event, Game, State, TooManyActions

Answer = Action | Mapping[str, Any]

MAX_DECISIONS = 100_000
"""A match that has not ended by then is cut off, unless the user sets another limit."""


class Position(Protocol):
    """The state itself in the runner, and a line to the runner in a bot's own process."""

    game: Game

    def view(self, player: int) -> dict[str, Any]: ...

    def legal(self, player: int) -> list[Action]: ...


class Decision:
    """It derives from the player's view alone."""

    def __init__(
        self,
        position: Position,
        player: int,
        events: list[Event],
        generator: random.Random,
        deadline: float | None = None,
    ) -> None:
        """`deadline` is a time of `time.monotonic`."""
        self._position, self._deadline = position, deadline
        self.game = position.game
        self.player = player
        self.events = events
        """Those that the player has seen since their last decision."""
        self.random = generator
        """The bot's own generator. It repeats with the match's seed."""

    @property
    def time_left(self) -> float | None:
        """The seconds that the bot may still use in this decision, or None if it has no limit."""
        return None if self._deadline is None else max(self._deadline - time.monotonic(), 0.0)

    @cached_property
    def view(self) -> dict[str, Any]:
        return self._position.view(self.player)

    @cached_property
    def legal(self) -> list[Action]:
        return self._position.legal(self.player)

    def random_action(self) -> Action:
        seed = self.random.getrandbits(64)
        if isinstance(self._position, State):
            return self._position.random_action(self.player, seed, policy="auto")
        try:
            return self.legal[seed % len(self.legal)]
        except TooManyActions:
            return self._sample(seed).random_action(self.player, seed, policy="fields")

    def state(self) -> State:
        """A state that could lie behind the view, for look-ahead. Each call samples anew."""
        return self._sample(self.random.getrandbits(64))

    @cached_property
    def _sample(self) -> Callable[[int], State]:
        return self.game.sampler(self.view, self.player)


def view_text(decision: Decision) -> str:
    """As JSON. A state writes it without building the view first."""
    if isinstance(decision._position, State):
        return decision._position.view_text(decision.player)
    return json.dumps(decision.view, separators=(",", ":"))


Bot = Callable[[Decision], Answer | Sequence[Answer]]
