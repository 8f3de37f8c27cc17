"""The time that a bot has for one answer, or for all those of a turn."""

import math
import time

TICK = 0.05


class Clock:
    """Charges the time in which a bot ran or slept, and not that in which it waited for a processor.

    It runs only while the runner waits for the bot, so one clock can serve several answers.
    """

    def __init__(self, limit: float, what: str) -> None:
        self.limit = limit or math.inf
        self.what = what
        self.tick = min(TICK, self.limit / 4)
        self.logged = 0
        """The bytes that the bot has logged meanwhile."""
        self._start = time.monotonic()
        self._paused: float | None = None
        self._charged = 0.0
        self._last: tuple[float, float] | None = None
        """The time waited and the bot's CPU time, at the last reading."""

    @property
    def _waited(self) -> float:
        return time.monotonic() - self._start

    @property
    def until_reading(self) -> float:
        """The seconds until `charge` is due."""
        return (self._last[0] if self._last else 0) + self.tick - self._waited

    def charge(self, cpu: float, busy: bool) -> None:
        """`cpu` is the bot's CPU time so far, and `busy` is False only if it is asleep by its own choice.

        CPU time is measured. Sleep is sampled: a reading that finds the bot asleep counts the time since the
        last one, which adds up to the right amount when the bot alternates between the two.
        """
        now = self._waited
        if self._last:
            passed, used = now - self._last[0], max(cpu - self._last[1], 0)
            # A long gap means that the runner itself was held up, and perhaps the bot with it.
            slept = 0 if busy else min(passed, 2 * self.tick)
            self._charged = min(self._charged + min(passed, used) + slept, now)
        self._last = now, cpu

    def pause(self) -> None:
        self._paused = time.monotonic()

    def resume(self) -> None:
        if self._paused is not None:
            self._start += time.monotonic() - self._paused
            self._paused = None

    def is_out(self) -> bool:
        # A bot could starve itself of processor time on purpose.
        return self._charged > self.limit or self._waited > 60 + 50 * self.limit
