"""What the wires of UCI and GTP share: commands and replies as lines of text, and the time to think."""

from collections.abc import Iterator
from dataclasses import dataclass

from arena.bots.conditions import Conditions
from arena.bots.manifest import Manifest
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import Link, line

REPLY_LINES = 200_000
REPLY_BYTES = 2**25
"""With no limit on time, only these end an engine that writes for ever."""
_THINKING_SHARE = 0.5
"""Of the limit on a move. Engines overrun the time that they are given, most of all on a loaded machine."""
_BANK_SHARE = 1 / 30
"""Of what is left in the time bank."""


def thinking_seconds(manifest: Manifest, conditions: Conditions, bank_left: float) -> float | None:
    """None if neither the match nor the manifest sets a time."""
    allowed = conditions.answer_seconds * _THINKING_SHARE + bank_left * _BANK_SHARE
    return min(filter(None, (allowed, (manifest.think_time or 0) * conditions.time_scale)), default=None)


def option_text(value: bool | int | float | str) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True)
class Console:
    """An engine's standard input and output."""

    link: Link

    def send(self, *commands: str) -> None:
        self.link.send("".join(f"{command}\n" for command in commands).encode())

    def lines(self, clock: Clock, awaited: str) -> Iterator[str]:
        """What the engine writes, until the caller has found `awaited`. It ends only in a `Failure`."""
        size, last = 0, ""
        for _ in range(REPLY_LINES):
            try:
                data = self.link.receive(line, clock)
            except Failure as failure:
                if failure.reason != Reason.TIMEOUT:
                    raise
                written = f"; its last line was {last[:100]!r}" if last else ""
                raise Failure(Reason.TIMEOUT, f"{failure.detail}, with no {awaited}{written}") from None
            size += len(data)
            if size > REPLY_BYTES:
                raise Failure(Reason.OUTPUT, f"it wrote {REPLY_BYTES >> 20} MiB and no {awaited}")
            text = data.decode(errors="replace").strip()
            last = text or last
            yield text
        raise Failure(Reason.OUTPUT, f"it wrote {REPLY_LINES:,} lines and no {awaited}")
