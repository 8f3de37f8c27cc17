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

    @property
    def startup_seconds(self) -> float:
        return self.startup_time * self.time_scale

    def move_seconds(self, default: float = MOVE_TIME) -> float:
        return (default if self.move_time is None else self.move_time) * self.time_scale

    def to_json(self) -> dict[str, Any]:
        """What decides results on any machine.

        Stored results are found by a hash of this, so a key that is added must be left out at its default.
        """
        return {
            "startup_time": self.startup_time,
            "move_time": MOVE_TIME if self.move_time is None else self.move_time,
            "memory": self.memory,
            "sandbox": self.sandbox,
            "max_decisions": self.max_decisions,
        } | ({"time_scale": self.time_scale} if self.time_scale != 1 else {})
