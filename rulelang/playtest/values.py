"""Values as JSON, by their types: making one up, and writing one as the language does."""

import random
from collections.abc import Mapping, Sequence
from typing import Any

from rulelang.ir import types as t
from rulelang.ir.values import NO_ENTITY

Ids = Mapping[str, Sequence[int]]
"""The ids that exist, for each type of entity."""

_SPREAD = 100
"""A made-up number lies this near to zero, if its type allows."""


def entity_ids(saved: Mapping[str, Any]) -> Ids:
    return {name: [row["id"] for row in table["all"]] for name, table in saved["entities"].items()}


def is_seat(type: t.Type) -> bool:
    return isinstance(type, t.Int) and type.label == "Player"


def pairs(data: Any) -> list[Sequence[Any]]:
    """The keys and values of a map, whichever of its two forms it has."""
    return list(data.items() if isinstance(data, dict) else data)


def as_map(entries: Sequence[Sequence[Any]], type: t.Map) -> Any:
    named = isinstance(type.item, t.Enum) or type.item == t.TEXT
    return {entry[0]: entry[1] for entry in entries} if named else [list(entry) for entry in entries]


def random_value(type: t.Type, generator: random.Random, ids: Ids) -> Any:
    """A collection whose length is free gets one item."""

    def draw(part: t.Type) -> Any:
        return random_value(part, generator, ids)

    match type:
        case t.Int(low, high):
            start = max(low, min(0, high))
            return generator.randint(start if start < high else low, min(high, start + _SPREAD))
        case t.Enum(values=names):
            return generator.choice(names)
        case t.Ref(entity):
            return generator.choice(ids[entity] or [NO_ENTITY])
        case t.Optional(inner):
            return draw(inner) if generator.random() < 0.75 else None
        case t.Tuple(items, name, fields):
            return dict(zip(fields, map(draw, items), strict=True)) if name else list(map(draw, items))
        case t.List(item, int(length), True):
            return [draw(item) for _ in range(length)]
        case t.List(item) | t.Set(item):
            return [draw(item)]
        case t.Map(key, value):
            return as_map([(draw(key), draw(value))], type)
    if type == t.REAL:
        return round(generator.random(), 2)
    return generator.random() < 0.5 if type == t.BOOLEAN else ""


def literal(data: Any, type: t.Type) -> str:
    """JSON, as the language writes it."""
    match type:
        case t.Optional(inner) if data is not None:
            return literal(data, inner)
        case t.Enum(name):
            return f"{name}.{data}"
        case t.Ref(entity):
            return f"next(one for one in {entity} if one.id == {data})"
        case t.Tuple(items, name, fields) if name and len(data) < len(fields):
            return f"{name}({keywords(data, type)})"
        case t.Tuple(items, name):
            parts = list(map(literal, data.values() if name else data, items))
            return f"{name}({', '.join(parts)}{',' * (not name and len(parts) == 1)})"
        case t.List(item):
            return f"[{', '.join(literal(part, item) for part in data)}]"
        case t.Set(item):
            return f"{{{', '.join(literal(part, item) for part in data)}}}" if data else "set()"
        case t.Map(key, value):
            return f"{{{', '.join(f'{literal(a, key)}: {literal(b, value)}' for a, b in pairs(data))}}}"
    return repr(data)


def keywords(data: Mapping[str, Any], type: t.Tuple) -> str:
    """Those of a record's fields that are given, as the arguments of a call."""
    fields = zip(type.fields, type.items, strict=True)
    return ", ".join(f"{name}={literal(data[name], item)}" for name, item in fields if name in data)


def agrees(seen: Any, whole: Any, type: t.Type) -> bool:
    """Whether a value as a player sees it, with some fields left out, could be the whole one."""
    match type:
        case t.Optional(inner) if seen is not None and whole is not None:
            return agrees(seen, whole, inner)
        case t.Tuple(items, name, fields) if name:
            parts = zip(fields, items, strict=True)
            return all(agrees(seen[key], whole[key], item) for key, item in parts if key in seen)
        case t.Tuple(items):
            return all(map(agrees, seen, whole, items))
        case t.Map(key, value):
            return agrees(pairs(seen), pairs(whole), t.List(t.Tuple((key, value))))
        case t.List(item) | t.Set(item):
            return len(seen) == len(whole) and all(map(agrees, seen, whole, [item] * len(seen)))
    return bool(seen == whole)
