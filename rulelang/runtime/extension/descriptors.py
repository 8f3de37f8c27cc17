"""Describes types for the extension module. `descriptors.c` reads what this writes."""

import json
import struct
import sys
from collections.abc import Iterable
from enum import IntEnum, auto
from typing import NamedTuple

from rulelang import limits
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type
from rulelang.runtime.codec import Codec, has_named_keys
from rulelang.runtime.interface import ActionInfo, EntityInfo
from rulelang.runtime.saved import next_id_key


class Kind(IntEnum):
    INTEGER = 0
    REFERENCE = auto()
    BOOLEAN = auto()
    REAL = auto()
    NAME = auto()
    OPTIONAL = auto()
    TUPLE = auto()
    RECORD = auto()
    ARRAY = auto()
    LIST = auto()
    SET = auto()
    PAIRS = auto()
    """A map that JSON has as a list."""
    OBJECT = auto()
    """A map whose keys are names."""


class Part(NamedTuple):
    descriptor: int
    key: str = ""
    key_text: bytes = b""
    default: bytes | None = None
    """The words of a field that JSON may leave out. In a view or an event, such a field is secret."""


class Descriptor(NamedTuple):
    kind: Kind
    low: int = 0
    """For a reference, the position of its entity type. For a set or a map, whether words sort its keys."""
    high: int = 0
    """For a collection, its bound."""
    parts: tuple[Part, ...] = ()
    names: tuple[str, ...] = ()
    name_texts: tuple[bytes, ...] = ()
    table: dict[str, int] | None = None
    """The position of each name, or of each field."""


class Descriptors:
    """Each method gives a position in `table`."""

    def __init__(self, codec: Codec) -> None:
        self.table: list[Descriptor] = []
        self._codec, self._interface = codec, codec.interface
        self._known: dict[Type, int] = {}

    def of(self, type: Type) -> int:
        if type not in self._known:
            self._known[type] = self._add(self._describe(type))
        return self._known[type]

    def view(self) -> int:
        parts = self._fields(self._interface.state)
        for entity in self._interface.entities:
            if not entity.secret:
                parts.append(_field(next_id_key(entity), self.of(t.INTEGER)))
            rows = Descriptor(Kind.LIST, high=entity.ref.limit, parts=(Part(self.row(entity)),))
            parts.append(_field(entity.ref.entity, self._add(rows)))
        return self._add(_record([*parts, *self._fields(self._interface.observation)]))

    def row(self, entity: EntityInfo) -> int:
        """An entity's id, and then its fields."""
        return self._add(_record([_field("id", self.of(entity.ref)), *self._fields(entity.type)]))

    def action(self, info: ActionInfo) -> int:
        pairs = zip(info.type.fields, info.type.items, strict=True)
        optional = [name for name, type in pairs if isinstance(type, t.Optional)]
        return self._add(_record(self._fields(info.type, optional)))

    def _add(self, descriptor: Descriptor) -> int:
        self.table.append(descriptor)
        return len(self.table) - 1

    def _fields(self, type: t.Tuple, optional: Iterable[str] | None = None) -> list[Part]:
        optional = self._interface.secret_fields.get(type.name, ()) if optional is None else optional
        return [
            _field(name, self.of(item), self._zero(item) if name in optional else None)
            for name, item in zip(type.fields, type.items, strict=True)
        ]

    def _zero(self, type: Type) -> bytes:
        words = self._codec.put(values.zero(type), type, [])
        return struct.pack(f"{len(words)}q", *words)

    def _describe(self, type: Type) -> Descriptor:
        if isinstance(type, t.Tuple) and type.name:
            return _record(self._fields(type))
        parts = tuple(Part(self.of(part)) for part in t.parts(type))
        match type:
            case t.Int(low, high):
                return Descriptor(Kind.INTEGER, low, high)
            case t.Ref():
                entities = [entity.ref for entity in self._interface.entities]
                return Descriptor(Kind.REFERENCE, entities.index(type), limits.ENTITY_ID)
            case t.Enum():
                return _names(type.values)
            case t.Optional():
                return Descriptor(Kind.OPTIONAL, parts=parts)
            case t.Tuple():
                return Descriptor(Kind.TUPLE, parts=parts)
            case t.List():
                return Descriptor(Kind.ARRAY if type.fixed else Kind.LIST, 0, t.capacity(type), parts)
            case t.Set(key) | t.Map(key):
                of_map = Kind.OBJECT if has_named_keys(key) else Kind.PAIRS
                is_sorted_by_words = not t.has_collection(key) and REAL not in t.closure(key)
                kind = Kind.SET if isinstance(type, t.Set) else of_map
                return Descriptor(kind, is_sorted_by_words, t.capacity(type), parts)
        if type == TEXT:
            return _names(self._interface.texts)
        # What remains has no value, like an empty range.
        return Descriptor(Kind.BOOLEAN if type == BOOLEAN else Kind.REAL if type == REAL else Kind.INTEGER, 1)


def _field(key: str, descriptor: int, default: bytes | None = None) -> Part:
    return Part(descriptor, sys.intern(key), f"{json.dumps(key)}:".encode(), default)


def _record(fields: list[Part]) -> Descriptor:
    return Descriptor(Kind.RECORD, parts=tuple(fields), table={one.key: at for at, one in enumerate(fields)})


def _names(names: tuple[str, ...]) -> Descriptor:
    texts = tuple(json.dumps(name).encode() for name in names)
    return Descriptor(
        Kind.NAME, names=names, name_texts=texts, table={name: at for at, name in enumerate(names)}
    )
