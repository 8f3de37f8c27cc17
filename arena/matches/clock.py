"""The time that a bot has for an answer, for all those of a turn, and in reserve."""

import math
import time
from dataclasses import dataclass

TICK = 0.05
_FINEST_TICK = 0.001


@dataclass
class Budget:
    """What a seat's clocks share in a match that has a limit on a turn, or a time bank. All are seconds."""

    turn_limit: float
    """0 is no limit."""
    bank: float
    turn_used: float = 0
    bank_used: float = 0


class Clock:
    """Charges the time in which a bot ran or slept, and not that in which it waited for a processor.

    It runs only while the runner waits for the bot, so one clock can serve several answers.
    """

    def __init__(self, limit: float, what: str, budget: Budget | None = None) -> None:
        self.limit = limit or math.inf
        self.what = what
        self.budget = budget
        self.logged = 0
        """The bytes that the bot has logged meanwhile."""
        self._charged = 0.0
        self._allowed = self.left if budget else self.limit
        self.tick = min(TICK, self._allowed / 4)
        self._start = time.monotonic()
        self._paused: float | None = None
        self._last: tuple[float, float] | None = None
        """The time waited and the bot's CPU time, at the last reading."""
        self._interval = self.tick
        """From the last reading to the next."""
        self._resumed = 0.0
        self._asleep = False

    @property
    def _waited(self) -> float:
        return time.monotonic() - self._start

    @property
    def free(self) -> float:
        """The seconds before a limit is reached, and the bank is drawn on."""
        free, budget = self.limit - self._charged, self.budget
        if budget and budget.turn_limit:
            free = min(free, budget.turn_limit - budget.turn_used)
        elif budget and free == math.inf:
            return 0  # With no other limit, the bank is all the time that there is.
        return max(free, 0)

    @property
    def banked(self) -> float:
        return max(self.budget.bank - self.budget.bank_used, 0) if self.budget else 0

    @property
    def left(self) -> float:
        """The seconds that the bot may still use. It is infinite where there is no limit."""
        return self.free + self.banked if self.budget else max(self.limit - self._charged, 0)

    @property
    def until_reading(self) -> float:
        """The seconds until `charge` is due."""
        return (self._last[0] if self._last else 0) + self._interval - self._waited

    def charge(self, cpu: float, busy: bool) -> None:
        """`cpu` is the bot's CPU time so far, and `busy` is False only if it is asleep by its own choice.

        CPU time is measured. Sleep is sampled: a reading that finds the bot asleep counts the time since the
        last one, which adds up to the right amount when the bot alternates between the two.
        """
        # A long gap means that the runner itself was held up, and perhaps the bot with it.
        self._read(cpu, 0 if busy else 2 * max(self.tick, _FINEST_TICK))
        self._asleep = not busy

    def _read(self, cpu: float, most_slept: float) -> None:
        now = self._waited
        if self._last:
            passed, used = now - self._last[0], max(cpu - self._last[1], 0)
            self._spend(min(min(passed, used) + min(passed, most_slept), now - self._charged))
        self._last = now, cpu
        if self.budget:
            # Short answers add up too, so the readings start close together.
            self._interval = max(min((now - self._resumed) / 4, self.tick), _FINEST_TICK)

    def _spend(self, seconds: float) -> None:
        if self.budget:
            self.budget.bank_used += max(seconds - self.free, 0)
            self.budget.turn_used += seconds
        self._charged += seconds

    def resume(self, cpu: float = 0) -> None:
        """The runner starts to wait. With a budget, `cpu` is the bot's CPU time when it last answered."""
        if self._paused is not None:
            self._start += time.monotonic() - self._paused
            self._paused = None
        if self.budget:
            self._resumed = self._last[0] if self._last else 0
            self._last, self._interval, self._asleep = (self._resumed, cpu), _FINEST_TICK, False

    def pause(self, cpu: float = 0) -> None:
        """The bot has answered. With a budget, `cpu` is its CPU time now, and it is charged to the end."""
        if self.budget:
            self._read(cpu, self._interval if self._asleep else 0)
        self._paused = time.monotonic()

    def is_out(self) -> bool:
        spent = self.budget.bank_used > self.budget.bank if self.budget else self._charged > self.limit
        # A bot could starve itself of processor time on purpose.
        return spent or self._waited > 60 + 50 * self._allowed

    @property
    def overrun(self) -> str:
        """Says which limit was passed."""
        passed, budget = f"{self.what} took more than {self.limit:g} s", self.budget
        if not budget:
            return passed
        if budget.turn_limit and budget.turn_limit - budget.turn_used <= self.limit - self._charged:
            passed = f"a turn took more than {budget.turn_limit:g} s"
        elif self.limit == math.inf:
            return f"it used up its time bank of {budget.bank:g} s"
        return f"{passed}, and it used up its time bank of {budget.bank:g} s" if budget.bank else passed
