"""Lines of a trace that contradict the trace itself. Only an inferred action is ever put right, never a state."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Erratum:
    source: str
    """A part of the header's `source`."""
    step: int
    recorded: list[dict[str, Any]]
    meant: list[dict[str, Any]]
    field: str
    """Where the replay fails without it."""


ERRATA = [
    # Both players start on the mine's cell. The inferred actions have player 0 lay it, but in the recorded
    # states player 0 keeps two mines and player 1 goes from four to three.
    Erratum(
        "pacman-ai-p1.txt",
        75,
        [{"dir": "down", "step": 1, "mine": True}, {"dir": "down", "step": 2, "mine": False}],
        [{"dir": "down", "step": 1, "mine": False}, {"dir": "down", "step": 2, "mine": True}],
        "state.players[0].mines",
    ),
]


def corrected(header: dict[str, Any], step: int, line: dict[str, Any]) -> dict[str, Any]:
    for erratum in ERRATA:
        if erratum.source in header.get("source", "") and (step, line.get("actions")) == (erratum.step, erratum.recorded):
            return {**line, "actions": erratum.meant}
    return line
