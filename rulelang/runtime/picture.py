"""A view as something to draw: boards, tables and scores, in plain JSON."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import NoneType
from typing import Any

from rulelang.ir import types as t
from rulelang.runtime.actions import Event
from rulelang.runtime.interface import Interface
from rulelang.runtime.notation import spelt

Json = dict[str, Any]

_LARGEST_GUESS = 64
PARTS = {"Tile": "tiles", "Link": "links", "Zone": "zones", "Piece": "pieces"}
"""The events that go on a board, and the board's key for each."""
_PLACE = {"x": 0, "y": 0, "glyph": "", "owner": None, "name": ""}
_FIELDS: dict[str, Json] = {
    "Board": {
        **{"tiling": "SQUARES", "width": 0, "height": 0, "y_up": False, "title": "", "letters": ""},
        **{"paint": "LIGHT", "transposed": False, "offset": False, "scale": 0, "level": None},
    },
    "Tile": {**_PLACE, "paint": "LIGHT", "number": None, "width": 0, "height": 0},
    "Link": {"x1": 0, "y1": 0, "x2": 0, "y2": 0, "stroke": "LINE", "owner": None, "name": ""},
    "Zone": {**_PLACE, "radius": 0.0},
    "Piece": {
        **_PLACE,
        **{"number": None, "health": None, "full_health": 0, "id": None, "called": "", "size": 0.0},
        **{"symbol": "", "bare": False, "note": "", "numbers": ()},
    },
    "Row": {"table": "", "owner": None, "numbers": (), "texts": ()},
    "Score": {"owner": 0, "value": 0.0, "name": ""},
    "Seat": {"owner": 0, "name": "", "livery": "COLOURED"},
}
"""With their zeros, since stored rules may have an older `drawing` library with fewer fields."""
_TELLING = {
    **{"Board": {"tiling"}, "Tile": {"glyph"}, "Link": {"x1"}, "Piece": {"glyph"}},
    **{kind: set(_FIELDS[kind]) for kind in ("Zone", "Row", "Seat")},
    "Score": {"owner", "value"},
}
"""The fields that tell the library's event from a spec's own of that name."""
_TYPES: dict[type, tuple[type, ...]] = {float: (int, float), NoneType: (int, NoneType), tuple: (list, tuple)}
"""What a field may hold, by the type of its zero, where that is not the same type."""


def filled(kind: str, **fields: Any) -> Json:
    return {**_FIELDS[kind], **fields}


def _board(**given: Any) -> Json:
    return {**filled("Board", **given), **{part: [] for part in PARTS.values()}}


def part_of(event: Event) -> tuple[str, Json]:
    """Its kind and fields. The kind is empty unless it is an event of the `drawing` library."""
    kind, fields = event.name, {key: value for key, value in event.items() if key != "event"}
    if not _is_drawing(kind, tuple(fields), tuple(map(type, fields.values()))):
        return "", fields
    if not (
        _are_pairs(fields.get("numbers", ()), (int, float)) and _are_pairs(fields.get("texts", ()), (str,))
    ):
        return "", fields
    if kind == "Row":
        cells = {**dict(event["texts"]), **_numbers(event["numbers"])}
        return kind, {"table": event["table"], "owner": event["owner"], "cells": cells}
    return kind, filled(kind, **fields)


@lru_cache(maxsize=1024)
def _is_drawing(kind: str, names: tuple[str, ...], types: tuple[type, ...]) -> bool:
    if kind not in _FIELDS or not _TELLING[kind] <= set(names) <= _FIELDS[kind].keys():
        return False
    zeros = (type(_FIELDS[kind][name]) for name in names)
    return all(given in _TYPES.get(zero, (zero,)) for given, zero in zip(types, zeros, strict=True))


def _are_pairs(items: Iterable[Any], types: tuple[type, ...]) -> bool:
    """Whether each is a name and a value of one of the types."""
    shapes = [(str, one) for one in types]
    return all(isinstance(item, list | tuple) and tuple(map(type, item)) in shapes for item in items)


def _numbers(pairs: Iterable[tuple[str, float]]) -> dict[str, float]:
    return {name: int(number) if number % 1 == 0 else number for name, number in pairs}


def from_events(events: Iterable[Event], players: int) -> Json:
    return from_parts(map(part_of, events), players)


def from_parts(parts: Iterable[tuple[str, Json]], players: int) -> Json:
    picture = _picture([], {}, players)
    boards = picture["boards"]
    for kind, fields in parts:
        if key := PARTS.get(kind):
            if not boards:
                boards.append(_board())
            boards[-1][key].append(fields)
        elif kind == "Board":
            boards.append(_board(**fields))
        elif kind == "Row":
            row = {"owner": fields["owner"], "cells": fields["cells"]}
            picture["tables"].setdefault(fields["table"], []).append(row)
        elif kind == "Score" and 0 <= fields["owner"] < players:
            picture["scores"][fields["owner"]], picture["score_name"] = fields["value"], fields["name"]
        elif kind == "Seat":
            picture["seats"].append(fields)
    return picture


def _picture(boards: list[Json], tables: dict[str, list[Json]], players: int) -> Json:
    return {"boards": boards, "tables": tables, "scores": [None] * players, "score_name": "", "seats": []}


def from_view(view: Mapping[str, Any], interface: Interface) -> Json:
    """A small array of two dimensions is a board, an entity type a table, and the rest one more."""
    boards, rest = [], []
    for shape in (interface.state, interface.observation):
        for name, type in zip(shape.fields, shape.items, strict=True):
            if name in view and (item := _grid_item(type)):
                boards.append(_grid(name, view[name], item == t.Int(0, interface.players - 1)))
            elif name in view:
                rest.append({"owner": None, "cells": {"field": name, "value": spelt(view[name])}})
    tables = {"State": rest} if rest else {}
    for entity in interface.entities:
        if rows := view[entity.ref.entity]:
            tables[entity.ref.entity] = [
                {"owner": None, "cells": {key: spelt(row[key]) for key in row}} for row in rows
            ]
    return _picture(boards, tables, interface.players)


def _grid_item(type: t.Type) -> t.Type | None:
    for _ in range(2):
        if not (isinstance(type, t.List) and type.fixed and 0 < t.capacity(type) <= _LARGEST_GUESS):
            return None
        type = type.item
    return t.optional(type).inner if t.is_scalar(type) else None


def _grid(name: str, rows: list[list[Any]], of_players: bool) -> Json:
    board = _board(title=f"{name}[y, x]", width=len(rows[0]), height=len(rows))
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if value is not None and value is not False:
                glyph = "" if of_players or value is True else str(value)[:2]
                owner = value if of_players else None
                board["pieces"].append(filled("Piece", x=x, y=y, glyph=glyph, owner=owner, name=str(value)))
    return board
