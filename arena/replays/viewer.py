"""A replay as one page, which draws every step as each player saw it, and with nothing hidden."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from arena.matches.forfeits import Forfeit, Reason
from arena.matches.runner import Step
from arena.notation.chess import is_chess, san
from arena.pages import environment, packed
from arena.replays.film import Film, Parts
from arena.replays.lines import Line, lines_of
from arena.replays.recording import Replay, rerun
from rulelang import Game, Painter, State


@dataclass(frozen=True)
class Seat:
    """What a page says of one player's result."""

    name: str
    score: float | None
    rank: int | None
    forfeits: list[str]


@dataclass
class _View:
    seat: int | None
    """None for the view of everything."""
    film: Film
    edits: list[dict[str, list[list[int]]]] = field(default_factory=list)
    lines: list[list[int]] = field(default_factory=list)
    """The numbers of each step's lines."""


def viewer_page(
    replay: Replay, game: Game, advance: Callable[[], None] = lambda: None, player: int | None = None
) -> str:
    """`advance` is called at each step. Raises `ArenaError` if the replay does not run as recorded."""
    data = packed(viewer_data(replay, game, advance, player))
    template = environment(__package__).get_template("viewer.html.j2")
    return template.render(game=replay.game, seats=seats_of(replay, player), data=data)


def seats_of(replay: Replay, player: int | None = None) -> list[Seat]:
    told = [one for one in replay.forfeits if _is_told(one, player)]
    return [
        Seat(
            name,
            replay.scores[seat] if replay.scores else None,
            replay.ranks[seat] if replay.ranks else None,
            list(dict.fromkeys(str(one.reason) for one in told if one.player == seat)),
        )
        for seat, name in enumerate(replay.bots)
    ]


def _is_told(forfeit: Forfeit, player: int | None) -> bool:
    """A player is not told of another's illegal actions, which the rules may ignore in silence."""
    return player in (None, forfeit.player) or forfeit.reason != Reason.ILLEGAL


def viewer_data(
    replay: Replay, game: Game, advance: Callable[[], None] = lambda: None, player: int | None = None
) -> dict[str, object]:
    """The JSON that timeline.js reads. It has no seed, and with `player` only what that player saw."""
    painter, parts, lines = Painter(game), Parts(), Parts()
    seats = [None, *range(game.players)] if player is None else [player]
    views = [_View(seat, Film(parts)) for seat in seats]
    rounds: list[int | None] = []
    played_in, before = None, None
    # SAN tells of captures and checks, which a variant with secrets may hide.
    has_san = is_chess(game) and not game.has_secrets
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        for view in views:
            view.edits.append(view.film.edits(painter.picture(state, view.seat)))
            told = lines_of(replay, number, step, events, game, view.seat)
            told = _with_san(told, step, before) if before else told
            view.lines.append([lines.number(_line_json(line)) for line in told])
        rounds.append(played_in)
        played_in, before = state.round, state.clone() if has_san else None
        advance()
    last_round = rounds[-1]
    if player is not None:
        rounds = _without_unseen_steps(views[0], rounds)
    return {
        "about": " ".join(game.doc.split("\n\n")[0].split()),
        "players": game.players,
        "ranks": replay.ranks if not game.is_cooperative else None,
        "ending": _ending(replay, state, player),
        "last_round": last_round,
        "rounds": rounds,
        "parts": parts.to_json(),
        "lines": lines.to_json(),
        "views": [{"seat": view.seat, "edits": view.edits, "lines": view.lines} for view in views],
    }


def _without_unseen_steps(view: _View, rounds: list[int | None]) -> list[int | None]:
    """Their number would tell how many secret orders another player gave."""
    kept = [at for at in range(len(rounds)) if view.edits[at] or view.lines[at] or not at]
    view.edits, view.lines = [view.edits[at] for at in kept], [view.lines[at] for at in kept]
    return [rounds[at] for at in kept]


def _with_san(lines: list[Line], step: Step | None, before: State) -> list[Line]:
    if not step or isinstance(move := step[1], str):
        return lines
    try:
        return [replace(lines[0], text=f"Player {step[0]} plays {san(before, move)}."), *lines[1:]]
    except LookupError:
        # A variant may have pieces for which SAN has no letter.
        return lines


def _line_json(line: Line) -> dict[str, Any]:
    """With the fields that could name a piece, and the cells that it names."""
    values = {key: value for key, value in line.fields.items() if key not in ("event", "action")}
    cells = [
        [value["x"], value["y"], *(part for key, part in value.items() if key not in ("x", "y"))]
        for value in (*values.values(), {key: values.get(key) for key in "xy"})
        if isinstance(value, dict) and len(value) <= 3 and all(type(value.get(key)) is int for key in "xy")
    ]
    ids = {key: value for key, value in values.items() if type(value) is int}
    return {"kind": line.name, "text": line.text, "owner": line.owner, "ids": ids, "cells": cells}


def _ending(replay: Replay, state: State, player: int | None) -> str:
    """A penalty at the last step need not be what ended the game: the rules may only have skipped a turn."""
    if not state.is_over:
        return "it was cut off"
    # Older specs call their one `terminal` block "result", which tells nothing.
    reason = "" if state.end_reason in (None, "result") else str(state.end_reason).replace("_", " ")
    forfeit = replay.final_forfeit
    if not forfeit:
        return reason
    if forfeit.reason == Reason.RESIGNED:
        return f"player {forfeit.player} resigned"
    if reason == "forfeit" or state.to_json()["forfeit"] is not None:
        return f"player {forfeit.player} forfeited ({forfeit.reason})"
    penalty = f"player {forfeit.player} was penalised ({forfeit.reason})" if _is_told(forfeit, player) else ""
    return ", after ".join(filter(None, (reason, penalty)))
