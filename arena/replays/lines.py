"""Puts one step of a replay into words."""

from dataclasses import dataclass

from arena.matches.runner import Step
from arena.replays.recording import Replay
from rulelang import Event, Game


@dataclass(frozen=True)
class Line:
    step: int
    kind: str
    """Lines of one kind may be folded or counted together."""
    text: str
    is_event: bool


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
            lines.append(Line(number, f"resignations of player {seat}", f"Player {seat} resigns.", True))
        elif isinstance(move, str):
            lines.append(
                Line(number, f"penalties of player {seat}", f"Player {seat} is penalised: {move}.", True)
            )
        else:
            text = f"Player {seat} plays {game.notate(move)}."
            lines.append(Line(number, f"{move.name} by player {seat}", text, False))
    for event in events:
        if seen := event if player is None else event.seen_by(player):
            owner = f" of player {seen['player']}" if "player" in seen else ""
            lines.append(Line(number, seen.name + owner, seen.text, True))
    return lines
