"""A view as something to draw: boards, tables and scores, in plain JSON."""

from collections.abc import Iterable, Mapping
from typing import Any

from rulelang.ir import types as t
from rulelang.runtime.actions import Event
from rulelang.runtime.interface import Interface
from rulelang.runtime.notation import spelt

Json = dict[str, Any]

_LARGEST_GUESS = 64
_PARTS = {"Tile": "tiles", "Link": "links", "Piece": "pieces"}


def _board(**given: Any) -> Json:
    plain = {"tiling": "SQUARES", "width": 0, "height": 0, "y_up": False, "title": "", "letters": ""}
    return {**plain, **given, **{part: [] for part in _PARTS.values()}}


def from_events(events: Iterable[Event], players: int) -> Json:
    """Of the events of the `drawing` library. Any other is left out."""
    boards: list[Json] = []
    tables: dict[str, list[Json]] = {}
    scores: list[float | None] = [None] * players
    for event in events:
        fields = {key: value for key, value in event.items() if key != "event"}
        if event.name == "Board" and "tiling" in fields:
            boards.append(_board(**fields))
        elif event.name in _PARTS and ("glyph" in fields or "x1" in fields):
            boards = boards or [_board()]
            boards[-1][_PARTS[event.name]].append(fields)
        elif event.name == "Row" and "numbers" in fields:
            numbers = {
                name: int(number) if number.is_integer() else number for name, number in event["numbers"]
            }
            row = {"owner": event["owner"], "cells": {**dict(event["texts"]), **numbers}}
            tables.setdefault(event["table"], []).append(row)
        elif event.name == "Score" and fields.keys() == {"owner", "value"}:
            scores[event["owner"]] = event["value"]
    return {"boards": boards, "tables": tables, "scores": scores}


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
    return {"boards": boards, "tables": tables, "scores": [None] * interface.players}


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
                board["pieces"].append(
                    {"x": x, "y": y, "glyph": glyph, "owner": owner, "number": None, "name": str(value)}
                )
    return board
