"""Lines that contradict their own trace. Only an inferred action is ever put right, never a state."""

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


def _mine_of_player_1(step: int, first: tuple[str, int], second: tuple[str, int]) -> Erratum:
    """Both players start on the new mine's cell. The inferred actions have player 0 lay it, but in the
    recorded states it is player 1 who carries one fewer."""
    moves = [{"dir": direction, "step": length} for direction, length in (first, second)]
    recorded, meant = (
        [{**move, "mine": seat == layer} for seat, move in enumerate(moves)] for layer in (0, 1)
    )
    return Erratum("pacman-ai-p1.txt", step, recorded, meant, "state.players[0].mines")


ERRATA = [_mine_of_player_1(75, ("down", 1), ("down", 2)), _mine_of_player_1(78, ("down", 1), ("down", 2))]


def corrected(
    header: dict[str, Any], step: int, line: dict[str, Any], errata: list[Erratum]
) -> dict[str, Any]:
    for erratum in errata:
        found = erratum.source in header.get("source", "") and step == erratum.step
        if found and line.get("actions") == erratum.recorded:
            return {**line, "actions": erratum.meant}
    return line
