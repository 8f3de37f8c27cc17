"""The time and memory that a bot used in a game."""

import time
from dataclasses import dataclass
from typing import Any

from arena.bots.decision import Bot, Decision


@dataclass(frozen=True)
class Usage:
    """The times are by the wall clock, and include the sending of each message."""

    seconds: float
    longest_decision_seconds: float
    peak_memory_mib: int | None
    """Of its largest process. None, for a shipped bot that runs within the runner."""


@dataclass
class Timed:
    bot: Bot
    total: float = 0.0
    longest: float = 0.0

    def __call__(self, decision: Decision) -> Any:
        start = time.monotonic()
        try:
            return self.bot(decision)
        finally:
            seconds = time.monotonic() - start
            self.total, self.longest = self.total + seconds, max(self.longest, seconds)

    def usage(self, peak_bytes: int | None) -> Usage:
        mib = None if peak_bytes is None else round(peak_bytes / 2**20)
        return Usage(round(self.total, 3), round(self.longest, 3), mib)
