"""All that a bot is told when it must act."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any

from rulelang import Action, Event, State

Answer = Action | Mapping[str, Any]


class Decision:
    """It derives from the player's view alone."""

    def __init__(self, state: State, player: int, events: list[Event], generator: random.Random) -> None:
        self._state = state
        self.game = state.game
        self.player = player
        self.events = events
        """Those that the player has seen since their last decision."""
        self.random = generator
        """The bot's own generator. A bot that draws from no other repeats itself with the match's seed."""

    @cached_property
    def view(self) -> dict[str, Any]:
        return self._state.view(self.player)

    @cached_property
    def legal(self) -> list[Action]:
        return self._state.legal(self.player)

    def random_action(self) -> Action:
        return self._state.random_action(self.player, self.random.getrandbits(64), policy="auto")

    def state(self) -> State:
        """A state that could lie behind the view, for look-ahead. Each call samples anew."""
        return self._sample(self.random.getrandbits(64))

    @cached_property
    def _sample(self) -> Callable[[int], State]:
        return self.game.sampler(self.view, self.player)


Bot = Callable[[Decision], Answer | Sequence[Answer]]
