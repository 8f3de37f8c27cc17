"""Turns a view into a vector of numbers of a fixed length."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from rulelang.adapters.numbering import Inexpressible
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import TEXT, Type
from rulelang.runtime.game import Game

_LONGEST = 2**20


class Encoding:
    """The seat and each enum are one-hot. An optional, a secret and each row of a list have a flag before
    them. A set or map of a finite type has a flag for each key. What is absent is zero."""

    def __init__(self, game: Game) -> None:
        interface = game._engine.interface
        self._codec, self._players = game._codec, game.players
        self._secrets = interface.secret_fields
        self._sizes: dict[Type, int] = {}
        self._tables = {
            entity.ref.entity: t.List(
                t.Tuple((entity.ref, *entity.type.items), entity.type.name, ("id", *entity.type.fields)),
                entity.ref.limit,
            )
            for entity in interface.entities
        }
        self._shapes = [
            interface.state,
            interface.observation,
            t.Tuple(tuple(self._tables.values()), "the entities", tuple(self._tables)),
        ]
        self.size = game.players + sum(map(self._size, self._shapes))
        if self.size > _LONGEST:
            raise Inexpressible(
                f"a view of {game.name} would need {self.size:,} numbers, and the limit is {_LONGEST:,}"
            )

    def __call__(self, view: Mapping[str, Any], player: int) -> NDArray[np.float32]:
        vector, start = np.zeros(self.size, np.float32), self._players
        vector[player] = 1
        for shape in self._shapes:
            self._write(view, shape, vector, start)
            start += self._size(shape)
        return vector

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

    def _write(self, data: Any, type: Type, vector: NDArray[np.float32], at: int) -> None:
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
                vector[at] = min(max(number, -3e38), 3e38)

    def _write_row(
        self, parts: list[Any], types: list[Type], vector: NDArray[np.float32], at: int, flagged: bool
    ) -> None:
        if flagged:
            vector[at] = 1
        for part, type in zip(parts, types, strict=True):
            self._write(part, type, vector, at + flagged)
            at += self._size(type)
