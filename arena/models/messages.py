"""A conversation in a form that no maker owns, and what a maker's service must do with it."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

Message = dict[str, Any]
"""`role` and `text`. A tool's also has `id` and `failed`.

An assistant's has `calls` (`id`, `name`, `arguments`). If it came from a service, it has `response`, which
is sent back with its thinking in place, and `context`, the tokens of the conversation up to its end.
"""

Tool = tuple[str, str, dict[str, Any]]
"""A name, a description and a JSON schema."""

Ending = Literal["complete", "declined", "truncated", "window full"]

_BYTES_PER_TOKEN = 3


@dataclass(frozen=True)
class Request:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool] = ()

    @property
    def tokens(self) -> int:
        """The service's own count as far as there is one, and an estimate of the rest."""
        for at in reversed(range(len(self.messages))):
            if counted := self.messages[at].get("context"):
                return int(counted) + estimated_tokens(self.messages[at + 1 :])
        return estimated_tokens([self.system, self.messages, self.tools])


@dataclass
class Usage:
    """Input includes what was read from a cache or written to one."""

    input: int = 0
    output: int = 0


@dataclass
class Charge(Usage):
    """The usage of one request, with the parts of its input that have other prices."""

    cache_read: int = 0
    cache_written: int = 0


@dataclass
class Failed(Exception):
    detail: str
    is_transient: bool
    retry_after: float | None = None


class Service(Protocol):
    @property
    def name(self) -> str:
        """Of its model, without the maker's prefix."""

    @property
    def key(self) -> str: ...

    def send(self, request: Request, most_output: int, charge: Charge) -> tuple[Message, Ending]:
        """One attempt. It fills in `charge` as it learns of it. Raises `Failed`."""


def estimated_tokens(data: object) -> int:
    """On the high side, for English and code."""
    return len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) // _BYTES_PER_TOKEN + 1
