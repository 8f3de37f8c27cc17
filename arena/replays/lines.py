"""Puts one step of a replay into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from arena.matches.runner import Step
from arena.replays.recording import Replay
from rulelang import Event, Game


@dataclass(frozen=True)
class Line:
    step: int
    name: str
    """Of the action or event."""
    owner: int | None
    text: str
    is_event: bool
    fields: Mapping[str, Any] = field(default_factory=dict)

    @property
    def kind(self) -> str:
        """Lines of one kind may be folded or counted together."""
        return self.name + (
            "" if self.owner is None else f" {'of' if self.is_event else 'by'} player {self.owner}"
        )


def lines_of(
    replay: Replay, number: int, step: Step | None, events: list[Event], game: Game, player: int | None
) -> list[Line]:
    """Where there are secrets, a player is told only their own actions."""
    lines = []
    if step and (player in (None, step[0]) or not game.has_secrets):
        seat, move = step
        if move == "failure" and any(
            one.player == seat and one.reason == "resigned" for one in replay.forfeits
        ):
            lines.append(Line(number, "resignations", seat, f"Player {seat} resigns.", True))
        elif isinstance(move, str):
            lines.append(Line(number, "penalties", seat, f"Player {seat} is penalised: {move}.", True))
        else:
            text = f"Player {seat} plays {game.notate(move)}."
            lines.append(Line(number, move.name, seat, text, False, move.fields))
    for event in events:
        if seen := event if player is None else event.seen_by(player):
            owner = seen.get("player")
            lines.append(
                Line(number, seen.name, owner if type(owner) is int else None, seen.text, True, seen)
            )
    return lines
