"""The limits that a match holds its programs to."""

from dataclasses import dataclass
from typing import Any

from arena.bots.decision import MAX_DECISIONS
from arena.bots.programs import BOT_SIZE

MOVE_TIME = 3.0
"""In seconds, where neither the user nor a contest sets one."""


@dataclass(frozen=True)
class Conditions:
    """They bind only a bot in its own process. A time of 0 is no limit."""

    startup_time: float = 10
    move_time: float | None = None
    """With None, each wire has its own default."""
    memory: int = 1024
    """In MiB."""
    sandbox: bool = True
    max_decisions: int = MAX_DECISIONS
    time_scale: float = 1
    """A factor on every limit of time."""
    grants: tuple[str, ...] = ()
    """The absolute paths of toolchains and interpreters that a sandbox may read."""
    bot_size: int = BOT_SIZE
    """The most that a bot's folder may hold, in MiB."""
    turn_time: float = 0
    """For all the answers of a turn."""
    time_bank: float = 0
    """A reserve for the whole game, which pays for the time beyond the other two limits."""

    @property
    def startup_seconds(self) -> float:
        return self.startup_time * self.time_scale

    def move_seconds(self, default: float = MOVE_TIME) -> float:
        return self._move_time(default) * self.time_scale

    def _move_time(self, default: float) -> float:
        """A limit on the turn takes the place of the default."""
        if self.move_time is not None:
            return self.move_time
        return 0 if self.turn_time else default

    @property
    def turn_seconds(self) -> float:
        return self.turn_time * self.time_scale

    @property
    def bank_seconds(self) -> float:
        return self.time_bank * self.time_scale

    @property
    def answer_seconds(self) -> float:
        """The most that one decision can take without drawing on the bank."""
        return min(filter(None, (self.move_seconds(), self.turn_seconds)), default=0)

    @property
    def for_trusted(self) -> "Conditions":
        """Those of a shipped bot's process. With no clock, its games are the same on any machine."""
        return Conditions(0, 0, sandbox=False, max_decisions=self.max_decisions)

    def to_json(self) -> dict[str, Any]:
        """What decides results on any machine.

        Stored results are found by a hash of this, so a key that is added must be left out at its default.
        """
        added = {name: getattr(self, name) for name in ("time_scale", "turn_time", "time_bank")}
        return {
            "startup_time": self.startup_time,
            "move_time": self._move_time(MOVE_TIME),
            "memory": self.memory,
            "sandbox": self.sandbox,
            "max_decisions": self.max_decisions,
        } | {name: value for name, value in added.items() if value != getattr(Conditions, name)}
