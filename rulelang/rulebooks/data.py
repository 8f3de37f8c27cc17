"""JSON for a reader: its layout, its abridgement, and its types in words."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulelang import limits
from rulelang.ir import types as t
from rulelang.rulebooks.escaping import code

_WIDTH = 110
_LIST_ROOMS = (1600, 800, 400, 200, 100)
"""The characters that one list may take, from the mildest abridgement to the hardest."""


def flat(data: Any) -> str:
    return json.dumps(data, ensure_ascii=False)


def laid_out(data: Any, indent: int = 0, taken: int = 0) -> str:
    """What fits on a line stays on one. `taken` is the room that a key has used."""
    if not isinstance(data, dict | list) or indent + taken + len(flat(data)) < _WIDTH:
        return flat(data)
    if isinstance(data, dict):
        parts = [
            f"{flat(key)}: {laid_out(value, indent + 2, len(flat(key)) + 2)}" for key, value in data.items()
        ]
    else:
        parts = [laid_out(item, indent + 2) for item in data]
    # The rows of a map, and the keys of a whole view, read best one to a line.
    one_each = not indent if isinstance(data, dict) else all(map(_is_row, data))
    lines: list[str] = []
    for part in parts:
        if lines and not one_each and "\n" not in lines[-1] + part and len(lines[-1] + part) + 2 < _WIDTH:
            lines[-1] += f", {part}"
        else:
            lines.append(" " * (indent + 2) + part)
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    return opening + "\n" + ",\n".join(lines) + "\n" + " " * indent + closing


def _is_row(item: Any) -> bool:
    has_object = "{" in flat(item)
    return len(flat(item)) > (40 if has_object else 20)


def features(data: Any, path: str = "") -> set[str]:
    """The keys that hold something other than their zero. Data that has more of them teaches more."""
    if isinstance(data, dict):
        return {found for key, value in data.items() for found in features(value, f"{path}.{key}")}
    if isinstance(data, list):
        return {found for item in data for found in features(item, path)}
    if isinstance(data, str):
        return {path}
    return set() if data is None or data is False else {path, f"{path} {bool(data)}"}


@dataclass(frozen=True)
class Cut:
    path: str
    kept: int
    length: int


def abridged(data: Any, room: int) -> tuple[Any, list[Cut]]:
    """Leaves out items of the longest lists until the data fits. No key is lost, and no value is changed."""
    shorter: Any = data
    cuts: list[Cut] = []
    for list_room in _LIST_ROOMS:
        if len(flat(shorter)) <= room:
            break
        cuts = []
        shorter = _shortened(data, list_room, "", cuts)
    return shorter, cuts


def _shortened(data: Any, room: int, path: str, cuts: list[Cut]) -> Any:
    if len(flat(data)) <= room:
        return data
    if isinstance(data, dict):
        return {key: _shortened(part, room, f"{path}.{key}".lstrip("."), cuts) for key, part in data.items()}
    if not isinstance(data, list):
        return data
    kept = _kept(data, room)
    if len(kept) < len(data):
        cuts.append(Cut(path, len(kept), len(data)))
    return [_shortened(data[old], room, f"{path}[{new}]", cuts) for new, old in enumerate(kept)]


def _kept(items: list[Any], room: int) -> list[int]:
    """The first items, since a position often has a meaning. Of entities, those that show the most."""
    order = list(range(len(items)))
    if all(isinstance(item, dict) and "id" in item for item in items):
        shown: set[str] = set()
        offered = list(map(features, items))
        for at in range(min(len(order), 8)):
            best = max(order[at:], key=lambda other: len(offered[other] - shown))
            order.insert(at, order.pop(order.index(best)))
            shown |= offered[best]
    kept: list[int] = []
    for at in order:
        room -= len(flat(items[at])) + 2
        if room < 0 and len(kept) >= 2:
            break
        kept.append(at)
    return sorted(kept)


def in_words(type: t.Type) -> str:
    """What the JSON of a type looks like, as Markdown. An enum or a record goes by its name."""
    match type:
        case t.Int(label="Player"):
            return "seat"
        case t.Int(low, high):
            bounded = low > limits.INT_MIN and high < limits.INT_MAX
            return f"{low} to {high}" if bounded else "integer"
        case t.Enum(name):
            return code(name)
        case t.Ref(entity):
            return f"id of a {code(entity)}"
        case t.Optional(inner):
            return f"null or {in_words(inner)}"
        case t.Tuple(items, name):
            return code(name) if name else f"\\[{', '.join(map(in_words, items))}\\]"
        case t.List(item, limit, fixed):
            size = "" if limit is None else f" of {limit}" if fixed else f" of up to {limit}"
            return f"list{size}, each {in_words(item)}"
        case t.Set(item):
            return f"sorted list, each {in_words(item)}"
        case t.Map(key, value):
            if isinstance(key, t.Enum) or key == t.TEXT:
                return f"object from {in_words(key)} to {in_words(value)}"
            return f"sorted list of pairs \\[{in_words(key)}, {in_words(value)}\\]"
    return "true or false" if type == t.BOOLEAN else "number" if type == t.REAL else "string"


def named_types(types: list[t.Type]) -> Iterator[t.Enum | t.Tuple]:
    """The enums and records that these types hold, each once."""
    seen: set[str] = set()
    pending = list(types)
    for type in pending:
        if isinstance(type, t.Enum | t.Tuple) and type.name:
            if type.name in seen:
                continue
            seen.add(type.name)
            yield type
        pending += t.parts(type)
