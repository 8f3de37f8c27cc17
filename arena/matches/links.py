"""The two byte streams of a program, and the lines that several protocols cut them into."""

import json
from collections.abc import Callable
from typing import Any, Protocol

from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason

LINE_BYTES = 2**20

Framing = Callable[[bytearray], bytes | None]
"""Removes the first message from what a program has written, or gives None if that is not complete.

It raises `Failure` as soon as the bytes can be no message.
"""


class Link(Protocol):
    def send(self, data: bytes) -> None:
        """It neither blocks nor fails: the program may be thinking, or dead."""

    def receive(self, framing: Framing, clock: Clock) -> bytes:
        """Waits for the next message. Raises `Failure` if the program ends, or passes a limit."""

    def poll(self, framing: Framing) -> bytes | None:
        """The next message, if the program has written it already."""

    def close(self) -> None: ...


def line(received: bytearray) -> bytes | None:
    """A framing. The message is without its line feed."""
    length = received.find(b"\n", 0, LINE_BYTES + 1)
    if length < 0:
        if len(received) > LINE_BYTES:
            raise Failure(Reason.OUTPUT, f"it wrote a line of more than {LINE_BYTES >> 20} MiB")
        return None
    message = bytes(received[:length])
    del received[: length + 1]
    return message


def exchange_json(link: Link, text: str, clock: Clock) -> Any:
    """Sends a line, unless the text is empty, and waits for a line of JSON."""
    if text:
        link.send(f"{text}\n".encode())
    reply = link.receive(line, clock)
    try:
        return json.loads(reply)
    except (ValueError, RecursionError):
        raise Failure(Reason.PROTOCOL, f"it wrote a line that is not JSON: {reply[:100]!r}") from None
