"""Counts the tokens and the money that a model uses, and holds both under their ceilings."""

import sys
import threading
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, field

from arena.errors import inert
from arena.models.errors import CeilingReached
from arena.models.messages import Charge, Usage
from arena.storage.journal import Journal

_QUIET_SECONDS = 15


@dataclass(frozen=True)
class Bill:
    tokens: Usage = field(default_factory=Usage)
    cached_tokens: int = 0
    """The part of the input that was read from a cache."""
    cost: float | None = None
    """In US dollars. None, if no request had a known price."""

    @staticmethod
    def of(journal: Journal) -> "Bill":
        return Bill(Usage(**journal.get("tokens") or {}), **journal.get("bill") or {})

    @property
    def total_tokens(self) -> int:
        return self.tokens.input + self.tokens.output

    def __str__(self) -> str:
        share = self.cached_tokens / max(self.tokens.input, 1)
        cost = "at an unknown price" if self.cost is None else f"${self.cost:,.2f}"
        return f"{self.tokens.input:,} tokens in ({share:.0%} cached) and {self.tokens.output:,} out, {cost}"


class Meter:
    """A request's worst case is booked before it is sent, so neither threads nor a crash can overspend."""

    def __init__(
        self,
        token_ceiling: int,
        journal: Journal | None = None,
        cost_ceiling: float | None = None,
        pricing: Callable[[Charge], float] | None = None,
        title: str = "",
    ) -> None:
        self._token_ceiling, self._cost_ceiling, self._pricing = token_ceiling, cost_ceiling, pricing
        self._journal, self._title = journal, title
        self._settled, self._under_way = threading.Condition(), 0
        self.bill = Bill.of(journal) if journal else Bill()
        self._quiet_until = 0.0

    def book(self, worst: Charge) -> None:
        """It waits for the requests under way if need be, since each gives back most of what it booked."""
        with self._settled:
            while excess := self._excess(bill := self._with(self.bill, worst, 1)):
                if not self._under_way:
                    raise CeilingReached(excess)
                self._settled.wait()
            self._keep(bill)
            self._under_way += 1

    def _excess(self, bill: Bill) -> str | None:
        if bill.total_tokens > self._token_ceiling:
            return f"the ceiling of {self._token_ceiling:,} tokens is reached; raise --token-ceiling to go on"
        if self._cost_ceiling is not None and (bill.cost or 0) > self._cost_ceiling:
            return (
                f"the next request could bring the cost to ${bill.cost:,.2f}, "
                f"past the ceiling of ${self._cost_ceiling:,.2f}; raise --cost-ceiling to go on"
            )
        return None

    def reconcile(self, worst: Charge, real: Charge) -> None:
        with self._settled:
            self._under_way -= 1
            self._settled.notify_all()
            self._keep(self._with(self._with(self.bill, worst, -1), real, 1))
            if self._title and real.input and time.monotonic() >= self._quiet_until:
                print(inert(f"{self._title}: {self.bill}"), file=sys.stderr)
                self._quiet_until = time.monotonic() + _QUIET_SECONDS

    def _with(self, bill: Bill, charge: Charge, sign: int) -> Bill:
        return Bill(
            Usage(bill.tokens.input + sign * charge.input, bill.tokens.output + sign * charge.output),
            bill.cached_tokens + sign * charge.cache_read,
            round((bill.cost or 0) + sign * self._pricing(charge), 9) if self._pricing else bill.cost,
        )

    def _keep(self, bill: Bill) -> None:
        self.bill = bill
        if self._journal:
            self._journal.put("tokens", asdict(bill.tokens))
            self._journal.put("bill", {"cached_tokens": bill.cached_tokens, "cost": bill.cost})
