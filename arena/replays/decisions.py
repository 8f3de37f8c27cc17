"""All that one player saw in a game, at each of their decisions, as JSON lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from arena.replays.recording import Replay, rerun
from arena.storage.records import json_text
from rulelang import Action, Event, Game, State

FORMAT, VERSION = "arena-decisions", 1
Place = list[str | int]
"""The keys and indices that lead to a part of a view."""


@dataclass(frozen=True)
class Moment:
    """A decision of the player's, or the end of the game."""

    step: int
    state: State
    """Before the action. It has the other players' secrets."""
    events: list[Event]
    """What the player saw happen since their last decision."""
    action: Action | str | None
    """A text is a penalty, and None is the end."""


def moments(replay: Replay, game: Game, player: int) -> Iterator[Moment]:
    """The movers of a simultaneous turn are asked at once, and their answers are applied in seat order."""
    before, told = next(rerun(replay, game))[2], 0
    unread: list[Event] = []
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        if step and step[0] == player:
            yield Moment(number, before, unread[:told], step[1])
            unread = unread[told:]
        unread += filter(None, (event.seen_by(player) for event in events))
        was_asked = step and step[0] < player and player in before.to_move and player in state.to_move
        if not was_asked:
            before, told = state.clone(), len(unread)
    yield Moment(number + 1, state, unread, None)


def decisions_text(replay: Replay, game: Game, player: int) -> str:
    """Each view is given by its changes, since a long game's whole views would fill many megabytes."""
    lines: list[dict[str, Any]] = [
        {"format": FORMAT, "version": VERSION, "game": replay.game, "player": player}
    ]
    last: Any = None
    for moment in moments(replay, game, player):
        view, action = moment.state.view(player), moment.action
        lines.append(
            {
                "step": moment.step,
                "round": moment.state.round,
                "told": [event.text for event in moment.events],
                "events": moment.events,
                "action": action.to_json() if isinstance(action, Action) else None,
                **({"penalty": action} if isinstance(action, str) else {}),
                "changes": list(_changes(last, view, [])),
            }
        )
        last = view
    return "".join(json_text(line) + "\n" for line in lines)


def _changes(old: Any, new: Any, place: Place) -> Iterator[dict[str, Any]]:
    if old == new and type(old) is type(new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        for key in new:
            yield from _changes(old[key], new[key], [*place, key])
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_changes(old, new, place)
    else:
        yield {"at": place, "to": new}


def _list_changes(old: list[Any], new: list[Any], place: Place) -> Iterator[dict[str, Any]]:
    """Item by item if that is the shorter, and otherwise as one slice."""
    shorter = min(len(old), len(new))
    start = next((at for at in range(shorter) if old[at] != new[at]), shorter)
    kept = next((at for at in range(shorter - start) if old[-1 - at] != new[-1 - at]), shorter - start)
    whole = {"at": place, "slice": [start, len(old) - kept], "to": new[start : len(new) - kept]}
    if len(old) == len(new):
        parts = [
            one for at in range(start, len(new) - kept) for one in _changes(old[at], new[at], [*place, at])
        ]
        if len(parts) == 1 or len(repr(parts)) <= len(repr(whole)):
            yield from parts
            return
    yield whole
