"""A conversation in a form that no maker owns, and what a maker's service must do with it."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

Message = dict[str, Any]
"""`role` and `text`. An assistant's has `calls` (`id`, `name`, `arguments`); a tool's, `id` and `failed`."""

Tool = tuple[str, str, dict[str, Any]]
"""A name, a description and a JSON schema."""

_BYTES_PER_TOKEN = 3


@dataclass(frozen=True)
class Request:
    system: str
    messages: Sequence[Message]
    tools: Sequence[Tool] = ()


@dataclass
class Usage:
    """Input includes what was read from a cache or written to one."""

    input: int = 0
    output: int = 0


@dataclass
class Failed(Exception):
    detail: str
    status: int | None = None
    """None, if the connection or the stream broke."""
    headers: Mapping[str, str] = field(default_factory=dict)


class Service(Protocol):
    key: str

    def send(self, request: Request, most_output: int, usage: Usage) -> Message:
        """One attempt. It fills in `usage` as it learns of it. Raises `Failed`."""


def estimated_tokens(data: object) -> int:
    """On the high side, for English and code."""
    return len(json.dumps(data, ensure_ascii=False).encode(errors="replace")) // _BYTES_PER_TOKEN + 1


def object_or_empty(arguments: str) -> dict[str, Any]:
    """A service refuses a history that holds a malformed call."""
    try:
        data = json.loads(arguments)
    except (ValueError, RecursionError):
        return {}
    return data if isinstance(data, dict) else {}
