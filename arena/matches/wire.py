"""What every wire has. A wire turns one protocol's bytes into actions, and the game's steps into bytes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar

from arena.bots.conditions import MOVE_TIME, Conditions
from arena.bots.decision import Answer, Decision
from arena.bots.manifest import Manifest
from arena.matches.clock import Budget, Clock
from arena.matches.forfeits import Failure
from arena.matches.links import Link
from arena.matches.runner import Step
from arena.matches.turns import Turns
from arena.storage.rules import Rules
from rulelang import Draw, Event, Game, State


class Wire(ABC):
    """One object serves all the seats of a match that speak its protocol.

    It judges nothing: the runner gives whatever `decide` returns to the referee.
    """

    settings: ClassVar[frozenset[str]] = frozenset()
    """The keys of `bot.toml` that this wire reads, beyond those that all programs have."""
    needs_history: ClassVar[bool] = True
    """Whether a program can decide only after it has followed the game from its start."""
    state: State
    """The referee's own state, from `begin` on. A wire must not change it."""

    def __init__(
        self,
        game: Game,
        links: Mapping[int, Link],
        manifests: Mapping[int, Manifest],
        seed: int,
        conditions: Conditions,
    ) -> None:
        """The keys are the seats that speak this protocol. The seed is the match's, and is a secret."""
        self.game, self.links, self.manifests = game, links, manifests
        self.seed, self.conditions = seed, conditions
        self._failures: dict[int, Failure] = {}
        limits = conditions.turn_seconds, conditions.bank_seconds
        self._budgets = {seat: Budget(*limits) for seat in links if any(limits)}
        self._turn_ends: Turns | None = None

    @property
    def chance(self) -> Callable[[Draw], Any] | None:
        """Decides the game's draws, where the programs count on certain ones."""
        return None

    @classmethod  # noqa: B027
    def check(cls, manifest: Manifest) -> None:
        """Raises `ArenaError` if the settings are wrong in a way that shows before the program runs."""

    @classmethod  # noqa: B027
    def check_rules(cls, rules: Rules) -> None:
        """Raises `UsageError` if the protocol's programs cannot play under these rules."""

    def greet(self, seat: int) -> None:  # noqa: B027
        """The handshake, before the game is set up.

        It may raise `Failure`, or `ArenaError` if the program refuses its settings or the game's options.
        """

    def begin(self, state: State) -> None:
        """The game has been set up."""
        self.state = state
        if self.conditions.turn_time:
            self._turn_ends = Turns(state)

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        """Any player's step has been taken. The events are all of them, with their hidden fields."""
        self.state = state
        if self._turn_ends:
            for seat in self._budgets.keys() & map(self.seat_of, self._turn_ends.ended(state)):
                self._budgets[seat].turn_used = 0

    def start_clock(self, seat: int, default: float = MOVE_TIME, what: str = "a decision") -> Clock:
        """`default` is the limit in seconds, where the user has set none."""
        return Clock(self.conditions.move_seconds(default), what, self._budgets.get(seat))

    def bank_left(self, seat: int) -> float:
        return self.start_clock(seat).banked

    @abstractmethod
    def decide(self, decision: Decision) -> Answer | Sequence[Answer]:
        """Gets the answer of the program that plays `decision.player`. It may raise `Failure`."""

    def seat_of(self, player: int) -> int:
        """They differ only where a protocol lets programs choose their roles."""
        return player

    def start(self, seat: int) -> None:
        """A program that fails its handshake is penalised when it is first asked to act."""
        try:
            self.greet(seat)
        except Failure as failure:
            self.fail(seat, failure)

    def failure_of(self, seat: int) -> Failure | None:
        return self._failures.get(seat)

    def fail(self, seat: int, failure: Failure) -> None:
        self._failures.setdefault(seat, failure)
        self.links[seat].close()

    def __call__(self, decision: Decision) -> Answer | Sequence[Answer]:
        """A wire is the bot of each of its seats."""
        if failure := self._failures.get(self.seat_of(decision.player)):
            raise failure
        try:
            return self.decide(decision)
        except Failure as failure:
            self.fail(self.seat_of(decision.player), failure)
            raise
