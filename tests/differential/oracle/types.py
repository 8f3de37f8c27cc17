"""Declared types: what a store checks and converts, the zero value, all values in order, and JSON."""

from dataclasses import dataclass, field
from itertools import product

from tests.differential.oracle.values import (
    EnumValue,
    Fault,
    List,
    Map,
    Record,
    Reference,
    items,
    pairs,
    present,
)


class Type:
    """As it is, the type of a local with no stated type, or of a type parameter: it holds any value."""

    def convert(self, value):
        """The value as it is stored. Faults if it does not fit."""
        return value

    def json(self, value):
        return value

    def holds(self, value):
        try:
            self.convert(value)
        except Fault:
            return False
        return True


ANY = Type()


@dataclass
class Scalar(Type):
    """Boolean, Real or Text."""

    python_type: type

    def convert(self, value):
        return self.python_type(present(value))

    def zero(self):
        return self.python_type()

    def every(self):
        assert self.python_type is bool
        return [False, True]


@dataclass
class Range(Type):
    low: int
    high: int

    def convert(self, value):
        if not self.low <= present(value) <= self.high:
            raise Fault(f"{value} is out of range")
        return int(value)

    def zero(self):
        return 0 if self.low <= 0 <= self.high else self.low

    def every(self):
        return list(range(self.low, self.high + 1))


@dataclass
class Enum(Type):
    names: list

    def convert(self, value):
        return present(value)

    def zero(self):
        return self.every()[0]

    def every(self):
        return [EnumValue(position, name) for position, name in enumerate(self.names)]

    def json(self, value):
        return value.name


@dataclass
class Entity(Type):
    name: str

    def convert(self, value):
        return present(value)

    def zero(self):
        return Reference(self.name, -1)

    def json(self, value):
        return value.id


@dataclass
class Optional(Type):
    inner: Type

    def convert(self, value):
        return None if value is None else self.inner.convert(value)

    def zero(self):
        return None

    def every(self):
        return [None, *self.inner.every()]

    def json(self, value):
        return None if value is None else self.inner.json(value)


@dataclass
class Tuple(Type):
    """With names, a record."""

    parts: list
    names: list = field(default_factory=list)
    defaults: list = field(default_factory=list)

    def convert(self, value):
        parts = tuple(type.convert(part) for type, part in zip(self.parts, present(value), strict=True))
        return Record(self, parts) if self.names else parts

    def zero(self):
        return self.convert(self.defaults or [type.zero() for type in self.parts])

    def every(self):
        return [self.convert(parts) for parts in product(*(type.every() for type in self.parts))]

    def json(self, value):
        parts = [type.json(part) for type, part in zip(self.parts, value, strict=True)]
        return dict(zip(self.names, parts, strict=True)) if self.names else parts


@dataclass
class Array(Type):
    item: Type
    length: int

    def convert(self, value):
        if len(present(value)) != self.length:
            raise Fault("the length is wrong")
        return List(map(self.item.convert, value))

    def zero(self):
        return List([self.item.zero()] * self.length)

    def every(self):
        return list(map(List, product(self.item.every(), repeat=self.length)))

    def json(self, value):
        return list(map(self.item.json, value))


def _within(capacity, collection):
    if capacity is not None and len(collection) > capacity:
        raise Fault("the collection is full")
    return collection


@dataclass
class Sequence(Type):
    item: Type
    capacity: int | None = None

    def convert(self, value):
        return _within(self.capacity, List(map(self.item.convert, items(value))))

    def zero(self):
        return List()

    def json(self, value):
        return list(map(self.item.json, value))


@dataclass
class Set(Type):
    item: Type
    capacity: int | None = None

    def convert(self, value):
        return _within(self.capacity, frozenset(map(self.item.convert, items(value))))

    def zero(self):
        return frozenset()

    def every(self):
        members = self.item.every()
        subsets = (
            frozenset(member for place, member in enumerate(members) if bits >> place & 1)
            for bits in range(2 ** len(members))
        )
        return list(filter(self.holds, subsets))

    def json(self, value):
        return list(map(self.item.json, items(value)))


@dataclass
class Mapping(Type):
    key: Type
    value: Type
    capacity: int | None = None

    def convert(self, value):
        converted = Map({self.key.convert(key): self.value.convert(held) for key, held in pairs(value)})
        return _within(self.capacity, converted)

    def zero(self):
        return Map()

    def json(self, value):
        entries = [[self.key.json(key), self.value.json(held)] for key, held in pairs(value)]
        return dict(entries) if isinstance(self.key, Enum) or self.key == Scalar(str) else entries
