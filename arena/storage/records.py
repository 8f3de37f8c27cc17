"""Dataclasses as JSON. `files.shaped` reads them back."""

import json
from dataclasses import field, fields
from typing import Any, TypeVar

T = TypeVar("T")


def optional(default: T) -> T:
    """A field whose key is left out while it has its default."""
    return field(default=default, metadata={"optional": True})


def inline() -> Any:
    """A field whose dataclass gives its keys to the enclosing object. None gives none."""
    return field(metadata={"inline": True})


def json_text(value: object, indent: int | None = None) -> str:
    return json.dumps(value, indent=indent, default=_keys)


def to_json(value: object) -> Any:
    return json.loads(json_text(value))


def _keys(record: Any) -> dict[str, object]:
    keys: dict[str, object] = {}
    for one in fields(record):
        value = getattr(record, one.name)
        if "inline" in one.metadata:
            keys |= {} if value is None else _keys(value)
        elif "optional" not in one.metadata or value != one.default:
            keys[one.name] = value
    return keys
