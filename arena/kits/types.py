"""A game's types as the templates print them. Each class has a `kind`, by which a template tells it apart."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal


@dataclass(frozen=True)
class Scalar:
    kind: Literal["boolean", "int32", "int64", "real", "text", "json"]
    """`json` is a value of no one type."""


@dataclass(frozen=True)
class Nullable:
    kind: ClassVar = "nullable"
    inner: "Type"


@dataclass(frozen=True)
class List:
    kind: ClassVar = "list"
    item: "Type"


@dataclass(frozen=True)
class Map:
    """An object whose keys are an enum's values or texts. Any other map is a list of entries."""

    kind: ClassVar = "map"
    key: "Type"
    value: "Type"


@dataclass(frozen=True)
class Value:
    key: str
    """As the JSON spells it."""
    name: str
    """As the kit's language spells it."""


@dataclass(frozen=True)
class Enum:
    kind: ClassVar = "enum"
    name: str
    doc: str
    values: list[Value]


@dataclass(frozen=True)
class Field(Value):
    type: "Type"
    doc: str = ""
    secret: bool = False
    """It is left out when the player does not see it."""


@dataclass(frozen=True)
class Record:
    kind: Literal["record", "tuple"]
    """A record's JSON is an object, and a tuple's is a list."""
    name: str
    doc: str
    fields: list[Field]

    @property
    def is_flat(self) -> bool:
        """Whether it holds no collection, text or real, so it is cheap to copy and exact to compare."""
        return all(_is_flat(field.type) for field in self.fields)


@dataclass(frozen=True)
class Variant(Value):
    record: Record


@dataclass(frozen=True)
class Union:
    """Any action, or any event."""

    name: str
    doc: str
    tag: str
    """The key in the JSON that names the variant."""
    variants: list[Variant]


Type = Scalar | Nullable | List | Map | Enum | Record


@dataclass(frozen=True)
class GameTypes:
    definitions: list[Enum | Record]
    """Each stands after those that it uses. The view is among them, and the variants are not."""
    actions: Union
    events: Union

    @property
    def in_events(self) -> list[Enum | Record]:
        """The definitions that an event uses."""
        used = [part for variant in self.events.variants for part in _closure(variant.record)]
        return [one for one in self.definitions if one in used]


def _closure(type: Type) -> Iterator[Type]:
    yield type
    match type:
        case Nullable(inner) | List(inner):
            yield from _closure(inner)
        case Map(key, value):
            yield from (key, *_closure(value))
        case Record(fields=fields):
            yield from (part for field in fields for part in _closure(field.type))


def _is_flat(type: Type) -> bool:
    match type:
        case Nullable(inner):
            return _is_flat(inner)
        case Record():
            return type.is_flat
    return type.kind in ("boolean", "int32", "int64", "enum")
