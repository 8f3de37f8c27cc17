"""Records pictures as the viewer reads them: each part once, and for each step only what changed."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

Json = Mapping[str, Any]
_ON_A_BOARD = ("tiles", "links", "zones", "pieces")


class Parts:
    """Numbers each distinct part. All the views of a game share them."""

    def __init__(self) -> None:
        self._numbers: dict[str, int] = {}

    def number(self, part: Json) -> int:
        # The viewer takes a missing field to be empty. Zero is a seat, an id and a coordinate.
        kept = {key: value for key, value in part.items() if value or (value == 0 and value is not False)}
        return self._numbers.setdefault(json.dumps(kept), len(self._numbers))

    def to_json(self) -> list[Any]:
        return list(map(json.loads, self._numbers))


class Film:
    """One view's pictures. A picture is cut into sections, and each section is a list of parts' numbers."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._picture: Json = {}
        """Holding it keeps its parts alive, and so their ids their own."""
        self._sections: dict[str, list[int]] = {}
        self._known: dict[int, int] = {}

    def edits(self, picture: Json) -> dict[str, list[list[int]]]:
        """From the picture before. Each lists the places to remove, and the places and parts to insert."""
        if picture is self._picture:
            return {}
        sections, known = {}, dict[int, int]()
        for name, parts in _listed(picture):
            ids = list(map(id, parts))
            numbers = list(map(self._known.get, ids))
            sections[name] = [
                self._parts.number(part) if number is None else number
                for part, number in zip(parts, numbers, strict=True)
            ]
            known.update(zip(ids, sections[name], strict=True))
        sections |= {name: list(map(self._parts.number, parts)) for name, parts in _derived(picture)}
        old, self._picture, self._sections, self._known = self._sections, picture, sections, known
        pairs = {name: (old.get(name, []), sections.get(name, [])) for name in {**old, **sections}}
        return {name: _edit(before, after) for name, (before, after) in pairs.items() if before != after}


def _listed(picture: Json) -> Iterator[tuple[str, list[Json]]]:
    for number, board in enumerate(picture["boards"]):
        yield from ((f"{kind} {number}", board[kind]) for kind in _ON_A_BOARD)
    yield "seats", picture["seats"]


def _derived(picture: Json) -> Iterator[tuple[str, list[Json]]]:
    """The sections whose parts the picture does not hold as they are."""
    boards, tables = picture["boards"], picture["tables"]
    yield "boards", [{key: board[key] for key in board if key not in _ON_A_BOARD} for board in boards]
    yield "rows", [{"table": title, **row} for title, rows in tables.items() for row in rows]
    yield "scores", [{"scores": picture["scores"], "name": picture["score_name"]}]


def _edit(before: list[int], after: list[int]) -> list[list[int]]:
    shared = set(before) & set(after)
    if [part for part in before if part in shared] != [part for part in after if part in shared]:
        shared = set()
    added = [at for at, part in enumerate(after) if part not in shared]
    return [[at for at, part in enumerate(before) if part not in shared], added, [after[at] for at in added]]
