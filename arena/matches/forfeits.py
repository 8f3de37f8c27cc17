"""The ways in which a bot can misbehave."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any


class Reason(StrEnum):
    ILLEGAL = "illegal"
    CRASH = "crash"
    TIMEOUT = "timeout"
    OUTPUT = "output"
    MEMORY = "memory"
    PROCESSES = "processes"
    PROTOCOL = "protocol"
    STALL = "stall"
    RESIGNED = "resigned"
    """It is no fault, but the specs have no action for it, so it ends a game as a failure does."""


@dataclass(frozen=True)
class Forfeit:
    """A player misbehaved, and the spec's penalty applied."""

    player: int
    reason: Reason
    detail: str


class Failure(Exception):
    """The bot can play no further."""

    def __init__(self, reason: Reason, detail: str) -> None:
        super().__init__(reason, detail)
        self.reason = reason
        self.detail = detail


def faults(result: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The forfeits in a match's JSON, without the resignations."""
    return [forfeit for forfeit in result["forfeits"] if forfeit["reason"] != Reason.RESIGNED]
