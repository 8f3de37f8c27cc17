"""Turns JSON of a known type into a vector of numbers of a fixed length."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulelang import limits
from rulelang.adapters.numbering import Inexpressible
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import TEXT, Type
from rulelang.runtime.game import Game

LONGEST = 2**20
LARGEST = 3e38
"""It fits a 32-bit float."""

Vector = NDArray[np.float32]


class Encoding:
    """Each enum is one-hot. An optional, a secret and each row of a list have a flag before them. A set or
    map of a finite type has a flag for each key. What is absent is zero."""

    def __init__(self, game: Game, types: Sequence[Type], *, masked: bool = False) -> None:
        """`masked`: the values are as a player sees them, so a secret field may be missing."""
        self._codec, self._types = game._codec, types
        self._secrets = game._engine.interface.secret_fields if masked else {}
        self._sizes: dict[Type, int] = {}
        self.size = sum(map(self._size, types))
        if self.size > LONGEST:
            raise Inexpressible(
                f"a view of {game.name} would need {self.size:,} numbers, and the limit is {LONGEST:,}"
            )

    def __call__(self, *parts: Any) -> Vector:
        """Takes one value for each type."""
        vector = np.zeros(self.size, np.float32)
        self._write_row(parts, self._types, vector, 0, flagged=False)
        return vector

    def bounds(self) -> tuple[Vector, Vector]:
        """The least and the greatest value of each number."""
        pairs = np.array([pair for type in self._types for pair in self._bounds(type)], np.float32)
        return pairs[:, 0], pairs[:, 1]

    def _bounds(self, type: Type) -> list[tuple[float, float]]:
        flag: list[tuple[float, float]] = [(0, 1)]
        match type:
            case t.Optional(inner):
                return flag + self._bounds(inner)
            case t.Tuple(items, name, fields):
                secrets = self._secrets.get(name, ())
                parts = [
                    flag * (key in secrets) + self._bounds(item)
                    for key, item in zip(fields or range(len(items)), items, strict=True)
                ]
                return [pair for part in parts for pair in part]
            case t.List(item, int(limit), fixed):
                return (flag * (not fixed) + self._bounds(item)) * limit
            case t.Set() | t.Map():
                return (flag + self._bounds(t.Tuple(t.parts(type)[t.never_full(type) :]))) * t.capacity(type)
            case t.Int(low, high):
                return [(min(low, 0), max(high, 1))]
            case t.Ref():
                return [(values.NO_ENTITY, limits.ENTITY_ID)]
        if type == TEXT:
            return [(0, max(len(self._codec.interface.texts) - 1, 1))]
        return [(-LARGEST, LARGEST)] if type == t.REAL else flag * self._size(type)

    def _size(self, type: Type) -> int:
        if type not in self._sizes:
            self._sizes[type] = self._measure(type)
        return self._sizes[type]

    def _measure(self, type: Type) -> int:
        match type:
            case t.Enum(values=names):
                return len(names)
            case t.Optional(inner):
                return 1 + self._size(inner)
            case t.Tuple(items, name):
                return sum(map(self._size, items)) + len(self._secrets.get(name, ()))
            case t.List(limit=None) | t.Set(limit=None) | t.Map(limit=None):
                raise Inexpressible(f"a view holds a {type}, which has no fixed size; state its `max`")
            case t.List(item, int(limit), fixed):
                return limit * (self._size(item) + (not fixed))
            case t.Set() | t.Map():
                return t.capacity(type) * (1 + sum(map(self._size, t.parts(type)[t.never_full(type) :])))
        return 1

    def _write(self, data: Any, type: Type, vector: Vector, at: int) -> None:
        match type:
            case t.Enum(values=names):
                vector[at + names.index(data)] = 1
            case t.Optional(inner):
                if data is not None:
                    vector[at] = 1
                    self._write(data, inner, vector, at + 1)
            case t.Tuple(items, name, fields):
                for key, item in zip(fields or range(len(items)), items, strict=True):
                    if secret := key in self._secrets.get(name, ()):
                        vector[at] = key in data
                    if not secret or key in data:
                        self._write(data[key], item, vector, at + secret)
                    at += secret + self._size(item)
            case t.List(item, _, fixed):
                for row, part in enumerate(data):
                    self._write_row(
                        [part], [item], vector, at + row * (self._size(item) + (not fixed)), not fixed
                    )
            case t.Set() | t.Map():
                dense, width = t.never_full(type), self._size(type) // max(t.capacity(type), 1)
                for row, entry in enumerate(data.items() if isinstance(data, dict) else data):
                    parts = list(entry) if isinstance(type, t.Map) else [entry]
                    row = values.rank(self._codec.parse(parts[0], type.item), type.item) if dense else row
                    self._write_row(
                        parts[dense:], list(t.parts(type)[dense:]), vector, at + row * width, True
                    )
            case _:
                number = self._codec.interface.texts.index(data) if type == TEXT else data
                vector[at] = min(max(number, -LARGEST), LARGEST)

    def _write_row(
        self, parts: Sequence[Any], types: Sequence[Type], vector: Vector, at: int, flagged: bool
    ) -> None:
        if flagged:
            vector[at] = 1
        for part, type in zip(parts, types, strict=True):
            self._write(part, type, vector, at + flagged)
            at += self._size(type)
