"""A replay as one page, which draws each player's view of each turn."""

import json
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from arena.pages import render_page
from arena.replays.lines import lines_of
from arena.replays.recording import Replay, rerun
from rulelang import Game

_MOST_FRAMES = 1200


def viewer_page(replay: Replay, game: Game, advance: Callable[[], None] = lambda: None) -> str:
    """`advance` is called at each step. Raises `ArenaError` if the replay does not run as recorded."""
    return render_page(__package__, "viewer.html.j2", replay=replay, data=viewer_data(replay, game, advance))


def viewer_data(replay: Replay, game: Game, advance: Callable[[], None] = lambda: None) -> dict[str, object]:
    """The JSON that viewer.js draws. It has each player's pictures and events, but not the seed."""
    parts: dict[str, int] = {}
    sides = [_Side(game, seat, parts) for seat in range(game.players)]
    stride, last = len(replay.actions) // _MOST_FRAMES + 1, len(replay.actions)
    steps: list[int] = []
    rounds: list[int | None] = []
    movers: tuple[int, ...] = ()
    halfway = False
    for number, (step, events, state) in enumerate(rerun(replay, game)):
        for side in sides:
            side.untold += (line.text for line in lines_of(replay, number, step, events, game, side.seat))
        # Halfway through a simultaneous turn, nothing has happened yet.
        same = state.to_move == movers and (halfway or len(movers) > 1)
        halfway, movers = same or set(state.to_move) < set(movers), state.to_move
        if number in (0, last) or (number - steps[-1] >= stride and (not halfway or events)):
            steps.append(number)
            rounds.append(state.round)
            for side in sides:
                side.draw(state.view(side.seat))
        advance()
    frames = [side.frames for side in sides]
    return {"parts": list(map(json.loads, parts)), "steps": steps, "rounds": rounds, "sides": frames}


class _Side:
    """Each frame holds only the parts that come and go, as most of a board stays the same."""

    def __init__(self, game: Game, seat: int, parts: dict[str, int]) -> None:
        self.seat = seat
        self.untold: list[str] = []
        self.frames: list[list[Any]] = []
        self._game, self._parts = game, parts
        self._shown: set[int] = set()
        self._known: dict[tuple[Any, ...], int] = {}

    def draw(self, view: dict[str, Any]) -> None:
        picture = self._game.picture(view, self.seat)
        shown = set(map(self._number, _flattened(picture)))
        self.frames.append(
            [sorted(shown - self._shown), sorted(self._shown - shown), picture["scores"], self.untold]
        )
        self._shown, self.untold = shown, []

    def _number(self, part: tuple[str, Any, int, dict[str, Any]]) -> int:
        kind, where, layer, fields = part
        key = (kind, where, layer, repr(fields) if kind == "row" else tuple(fields.values()))
        if key not in self._known:
            self._known[key] = self._parts.setdefault(json.dumps(part), len(self._parts))
        return self._known[key]


def _flattened(picture: dict[str, Any]) -> Iterator[tuple[str, Any, int, dict[str, Any]]]:
    """Each part's kind, its board or table, its layer or row, and its fields."""
    for number, board in enumerate(picture["boards"]):
        yield "board", number, 0, {key: value for key, value in board.items() if not isinstance(value, list)}
        for kind in ("links", "tiles", "pieces"):
            layers = Counter[tuple[int, int]]()
            for part in board[kind]:
                cell = part.get("x"), part.get("y")
                yield kind, number, layers[cell], part
                layers[cell] += kind != "links"
    for title, rows in picture["tables"].items():
        yield from (("row", title, at, row) for at, row in enumerate(rows))
