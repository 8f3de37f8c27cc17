"""Asks a model until it answers, and keeps count of the tokens."""

import re
import sys
import threading
import time
from contextlib import suppress
from dataclasses import asdict, dataclass

from arena.errors import ArenaError, InfrastructureError, inert
from arena.models.messages import Failed, Message, Request, Service, Usage, estimated_tokens
from arena.storage.journal import Journal

_PATIENCE_SECONDS = 600
"""A rate limit's window can last minutes."""
_FIRST_WAIT, _LONGEST_WAIT = 1.0, 60.0
_TOO_LONG = re.compile("too long|too large|context.(length|window)|maximum context", re.IGNORECASE)


@dataclass(frozen=True)
class ModelOptions:
    """None of these is sealed, so a run may be resumed with others."""

    base_url: str | None = None
    context_tokens: int = 128_000
    token_ceiling: int = 20_000_000

    @property
    def output_tokens(self) -> int:
        return min(16_000, self.context_tokens // 4)


class OutOfTokens(ArenaError):
    """The next request could pass the ceiling."""


class TooLong(ArenaError):
    """The request does not fit the model's context window."""


class Meter:
    """A request's worst case is booked before it is sent, so neither threads nor a crash can overspend."""

    def __init__(self, ceiling: int, journal: Journal | None = None) -> None:
        self._ceiling, self._journal, self._lock = ceiling, journal, threading.Lock()
        self.used = Usage(**((journal and journal.get("tokens")) or {}))

    def book(self, worst: Usage) -> None:
        with self._lock:
            if self.used.input + self.used.output + worst.input + worst.output > self._ceiling:
                raise OutOfTokens(
                    f"the ceiling of {self._ceiling:,} tokens is reached; raise --token-ceiling to go on"
                )
            self._add(worst.input, worst.output)

    def reconcile(self, worst: Usage, real: Usage) -> None:
        with self._lock:
            self._add(real.input - worst.input, real.output - worst.output)

    def _add(self, input: int, output: int) -> None:
        self.used = Usage(self.used.input + input, self.used.output + output)
        if self._journal:
            self._journal.put("tokens", asdict(self.used))


@dataclass(frozen=True)
class Model:
    service: Service
    options: ModelOptions
    meter: Meter

    def ask(self, system: str, text: str) -> str:
        return str(self.reply(Request(system, [{"role": "user", "text": text}]))["text"])

    def reply(self, request: Request) -> Message:
        """The whole request is tried again, also when its stream breaks."""
        worst = Usage(estimated_tokens(asdict(request)), self.options.output_tokens)
        if worst.input + worst.output > self.options.context_tokens:
            raise TooLong(f"a request of about {worst.input:,} tokens does not fit; see --context-tokens")
        waited, pause = 0.0, _FIRST_WAIT
        while True:
            try:
                return self._attempt(request, worst)
            except Failed as failure:
                detail = inert(failure.detail.replace(self.service.key, "[key]")[:500])
                if failure.status in (400, 413) and _TOO_LONG.search(detail):
                    raise TooLong(detail) from None
                wait = pause
                with suppress(KeyError, ValueError):
                    wait = max(float(failure.headers["retry-after"]), _FIRST_WAIT / 10)
                passing = failure.status in (None, 408, 409, 429) or (failure.status or 0) >= 500
                if not (passing and waited + wait <= _PATIENCE_SECONDS):
                    raise InfrastructureError(f"the model's service failed: {detail}") from None
            print(f"the model's service failed ({detail[:100]}); trying again in {wait:g} s", file=sys.stderr)
            time.sleep(wait)
            waited, pause = waited + wait, min(2 * pause, _LONGEST_WAIT)

    def _attempt(self, request: Request, worst: Usage) -> Message:
        self.meter.book(worst)
        real = Usage()
        try:
            message = self.service.send(request, worst.output, real)
            # Some services report no usage.
            real = Usage(real.input or worst.input, real.output or estimated_tokens(message))
            return message
        finally:
            self.meter.reconcile(worst, real)
