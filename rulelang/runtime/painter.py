"""Pictures of a whole game's states: each player's, and one that hides nothing."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import Any

from rulelang.errors import RuleError
from rulelang.runtime import picture, saved
from rulelang.runtime.actions import each_event
from rulelang.runtime.engine import Words
from rulelang.runtime.game import Game, State
from rulelang.runtime.picture import Json

Part = tuple[str, Json]
_WORD = 8


class Painter:
    """Draws many states of one game, far faster than `Game.picture` would.

    What does not change from one picture to the next is the same object in both, so change none of them.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._parts: dict[bytes, Part] = {}
        self._lengths = defaultdict[bytes, list[int]](list)
        """Those met so far, in bytes, by the word that gives an event's kind."""
        self._latest: dict[tuple[int, bool], tuple[Words, Words, Json]] = {}
        """The display's input, output and picture, by the viewer and whether the state was whole."""
        self._merged: tuple[list[Json], Json] = [], {}

    def picture(self, state: State, player: int | None = None) -> dict[str, Any]:
        """That player's view, in the display's own coordinates. With no player, the picture of everything.

        For that, the display runs on the whole state once for each viewer. Whatever has an owner is taken
        from its owner's picture, the rest from all of them, and fog from none.
        """
        game = self._game
        if "display" not in game._engine.interface.hooks:
            view = _whole_view(state) if player is None else state.view(player)
            return picture.from_view(view, game._engine.interface)
        if player is not None:
            return self._drawn(state, game._seat(player), whole=False)
        try:
            pictures = [self._drawn(state, seat, whole=game.has_secrets) for seat in range(game.players)]
        except RuleError:
            # A display is written for views, and may count on a hidden field's being at its zero.
            pictures = [self._drawn(state, seat, whole=False) for seat in range(game.players)]
        if list(map(id, pictures)) != list(map(id, self._merged[0])):
            self._merged = pictures, _merged(pictures)
        return self._merged[1]

    def _drawn(self, state: State, seat: int, *, whole: bool) -> Json:
        given = self._whole_words(state, seat) if whole else self._view_words(state, seat)
        latest = self._latest.get((seat, whole))
        if latest and latest[0] == given:
            return latest[2]
        emitted = self._game._engine.from_view("display", seat, given)[2]
        same = next((drawn for _, words, drawn in self._latest.values() if words == emitted), None)
        drawn = same or picture.from_parts(self._read(emitted), self._game.players)
        self._latest[seat, whole] = given, emitted, drawn
        return drawn

    def _view_words(self, state: State, seat: int) -> Words:
        view, game = state.view(seat), self._game
        return game._shortcuts.read_view(view) or saved.view_from_json(game._codec, view)

    def _whole_words(self, state: State, seat: int) -> Words:
        codec, type = self._game._codec, self._game._engine.interface.observation
        view = state.view(seat) if type.fields else {}
        observation = codec.parse_fields({key: view[key] for key in type.fields if key in view}, type, True)
        return codec.put(observation, type, list(self._game._engine.dump(state._handle)))

    def _read(self, words: Words) -> Iterator[Part]:
        """No event's words begin with another's, so words that are known can only be that event again."""
        data, at, parts, lengths = array("q", words).tobytes(), 0, self._parts, self._lengths
        while at < len(data):
            for length in lengths[data[at : at + _WORD]]:
                if part := parts.get(known := data[at : at + length]):
                    break
            else:
                part, known = self._read_new(data, at)
            at += len(known)
            yield part

    def _read_new(self, data: bytes, at: int) -> tuple[Part, bytes]:
        words = memoryview(data)[at:].cast("q")
        places = iter(range(len(words)))
        event = next(each_event(self._game._codec, map(words.__getitem__, places)))
        known = data[at : at + _WORD * next(places, len(words))]
        if len(known) not in (lengths := self._lengths[known[:_WORD]]):
            lengths.append(len(known))
        self._parts[known] = picture.part_of(event)
        return self._parts[known], known


def _whole_view(state: State) -> Json:
    whole = state.to_json()
    return {**whole["fields"], **{name: table["all"] for name, table in whole["entities"].items()}}


def _merged(pictures: Sequence[Json]) -> Json:
    boards = [
        {
            **next(filter(None, versions)),
            **{key: _joined([one[key] if one else [] for one in versions]) for key in picture.PARTS.values()},
        }
        for versions in zip_longest(*(one["boards"] for one in pictures))
    ]
    for board in boards:
        board["tiles"] = [tile for tile in board["tiles"] if tile["paint"] != "FOG"]
        board["paint"] = "LIGHT" if board["paint"] == "FOG" else board["paint"]
    titles = dict.fromkeys(title for one in pictures for title in one["tables"])
    tables = {title: _joined([one["tables"].get(title, []) for one in pictures]) for title in titles}
    scores = [
        next((one["scores"][seat] for one in (own, *pictures) if one["scores"][seat] is not None), None)
        for seat, own in enumerate(pictures)
    ]
    return {**pictures[0], "boards": boards, "tables": tables, "scores": scores}


def _joined(by_viewer: Sequence[list[Json]]) -> list[Json]:
    if all(parts == by_viewer[0] for parts in by_viewer):
        return by_viewer[0]
    joined: list[Json] = []
    for viewer, parts in enumerate(by_viewer):
        # A row is made anew for each picture, but its cells are shared as other parts are.
        taken = {id(part.get("cells", part)) for part in joined}
        joined += [
            part
            for part in parts
            if part["owner"] == viewer or (part["owner"] is None and id(part.get("cells", part)) not in taken)
        ]
    return joined
