"""Asks a model until it answers."""

import math
import re
import sys
import time

from arena.errors import InfrastructureError, inert
from arena.models.errors import Declined, TooLong, Truncated
from arena.models.messages import Charge, Failed, Message, Request, Service, estimated_tokens
from arena.models.meter import Meter
from arena.models.options import ModelOptions

_PATIENCE_SECONDS = 600
"""A rate limit's window can last minutes."""
_FIRST_WAIT, _LONGEST_WAIT = 1.0, 60.0
_LEAST_OUTPUT = 4000
_TOO_LONG = re.compile("too long|too large|context.(length|window|size|limit)|maximum context", re.IGNORECASE)
_PAST_RATE_LIMIT = re.compile("request too large.*per min", re.IGNORECASE)
"""One request exceeds all that the account may use in a minute, so waiting does not help."""
_OUTPUT_LIMIT = re.compile("max_(completion_|output_)?tokens")


class Model:
    def __init__(self, service: Service, options: ModelOptions, meter: Meter) -> None:
        self.service, self.options, self.meter = service, options, meter
        self.most_output = options.most_output
        self.patience: float = _PATIENCE_SECONDS
        """For how many seconds after its first failure a request is tried again."""

    def ask(self, system: str, text: str) -> str:
        return str(self.reply(Request(system, [{"role": "user", "text": text}]))["text"])

    def reply(self, request: Request) -> Message:
        """The whole request is tried again, also when its stream breaks. Raises `Stopped` and `TooLong`."""
        if request.tokens + self.most_output > self.options.context_tokens:
            raise TooLong(f"a request of about {request.tokens:,} tokens does not fit; see --context-tokens")
        deadline, pause = math.inf, _FIRST_WAIT
        while True:
            try:
                return self._attempt(request)
            except Failed as failure:
                detail = inert(failure.detail.replace(self.service.key, "[key]")[:500])
                if not failure.is_transient or _PAST_RATE_LIMIT.search(detail):
                    self._adapt(detail)
                    continue
                wait = pause if failure.retry_after is None else max(failure.retry_after, _FIRST_WAIT / 10)
                deadline = min(deadline, time.monotonic() + self.patience)
                if not time.monotonic() + wait <= deadline:
                    raise InfrastructureError(f"the model's service failed: {detail}") from None
            print(f"the model's service failed ({detail[:100]}); trying again in {wait:g} s", file=sys.stderr)
            time.sleep(wait)
            pause = min(2 * pause, _LONGEST_WAIT)

    def _adapt(self, rejection: str) -> None:
        """Raises, unless a smaller limit on the reply may help. Many models allow less than our default."""
        if _PAST_RATE_LIMIT.search(rejection):
            rejection += "; set --context-tokens below that limit"
        elif _OUTPUT_LIMIT.search(rejection) and "context" not in rejection:
            if not self.options.output_tokens and self.most_output // 2 >= _LEAST_OUTPUT:
                self.most_output //= 2
                return
            rejection += "; see --output-tokens"
        elif _TOO_LONG.search(rejection):
            raise TooLong(f"the request does not fit the model's window ({rejection}); see --context-tokens")
        elif "/responses" in rejection:
            rejection += f"; name the model openai-responses:{self.service.name}"
        elif "effort" in rejection:
            rejection += "; try another --effort, or `default`"
        raise InfrastructureError(f"the model's service failed: {rejection}")

    def _attempt(self, request: Request) -> Message:
        worst, real = Charge(request.tokens, self.most_output, cache_written=request.tokens), Charge()
        self.meter.book(worst)
        try:
            message, ending = self.service.send(request, worst.output, real)
            # Some services report no usage.
            real.output = real.output or estimated_tokens([message["text"], message["calls"]])
        finally:
            self.meter.reconcile(worst, real)
        match ending:
            case "declined":
                said = f": {inert(message['text'][:300])}" if message["text"] else ""
                raise Declined(f"the model refused to answer{said}")
            case "truncated":
                raise Truncated(
                    f"the model's reply was truncated at {worst.output:,} tokens, thinking included; "
                    "raise --output-tokens or lower --effort"
                )
            case "window full":
                raise TooLong("the reply filled the model's window; see --context-tokens")
        return message | {"context": real.input + real.output}
