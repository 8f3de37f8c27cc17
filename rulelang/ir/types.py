"""The types of values.

Every integer carries the interval that it can lie in and every collection its bound, so the back ends
can pick narrow storage and leave out the checks that cannot fail.
"""

import math
from dataclasses import dataclass, field
from functools import cache

from rulelang import limits


class Type:
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Simple(Type):
    name: str

    def __str__(self) -> str:
        return self.name


BOOLEAN = Simple("Boolean")
REAL = Simple("Real")
TEXT = Simple("Text")
NEVER = Simple("nothing")
"""The item type of an empty collection, and the type of a call that gives no value."""


@dataclass(frozen=True, slots=True)
class Int(Type):
    low: int
    high: int
    label: str = field(default="", compare=False)

    def __contains__(self, number: int) -> bool:
        return self.low <= number <= self.high

    def __str__(self) -> str:
        if self.label:
            return self.label
        if self.low == self.high or self.high - self.low >= 2**32:
            return "Integer"
        return f"Range[{self.low}, {self.high}]"


INTEGER = Int(limits.INT_MIN, limits.INT_MAX)
WIDE = Int(-(2**127), 2**127 - 1, "Wide")
"""A sum of integers, before it is checked."""


@dataclass(frozen=True, slots=True)
class Enum(Type):
    name: str
    values: tuple[str, ...]

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True, slots=True)
class Ref(Type):
    """A reference to an entity."""

    entity: str
    limit: int

    def __str__(self) -> str:
        return self.entity


@dataclass(frozen=True, slots=True)
class Optional(Type):
    inner: Type

    def __str__(self) -> str:
        return "None" if self.inner == NEVER else f"Optional[{self.inner}]"


NONE = Optional(NEVER)


@dataclass(frozen=True, slots=True)
class Tuple(Type):
    """A tuple, or with a name and field names, a record."""

    items: tuple[Type, ...]
    name: str = ""
    fields: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.name or f"Tuple[{', '.join(map(str, self.items))}]"

    @property
    def declared_name(self) -> str:
        """Without the words, such as `event`, that set its name apart from a record's."""
        return self.name.rpartition(" ")[2]

    def __hash__(self) -> int:
        # A record is looked up for each view and event, and its parts can be many.
        return hash(self.name or self.items)


@dataclass(frozen=True, slots=True)
class List(Type):
    """A sequence of up to `limit` items, or if `fixed`, an array of exactly that many."""

    item: Type
    limit: int | None = None
    fixed: bool = False

    def __str__(self) -> str:
        return f"{'Array' if self.fixed else 'Sequence'}[{self.item}{_bound(self)}]"


@dataclass(frozen=True, slots=True)
class Set(Type):
    item: Type
    limit: int | None

    def __str__(self) -> str:
        return f"Set[{self.item}{_bound(self)}]"


@dataclass(frozen=True, slots=True)
class Map(Type):
    """As in Python, a map's items are its keys."""

    item: Type
    value: Type
    limit: int | None

    def __str__(self) -> str:
        return f"Map[{self.item}, {self.value}{_bound(self)}]"


Collection = List | Set | Map


def _bound(type: Collection) -> str:
    return "" if type.limit is None or never_full(type) else f", {type.limit}"


def optional(inner: Type) -> Optional:
    return inner if isinstance(inner, Optional) else Optional(inner)


def _key_limit(key: Type, limit: int | None) -> int | None:
    count = cardinality(key)
    if count is None or count > limits.FINITE_KEYS:
        return limit
    return count if limit is None else min(limit, count)


def set_of(item: Type, limit: int | None = None) -> Set:
    return Set(item, _key_limit(item, limit))


def map_of(key: Type, value: Type, limit: int | None = None) -> Map:
    return Map(key, value, _key_limit(key, limit))


def never_full(type: Collection) -> bool:
    """Whether there is room for every possible key."""
    return not isinstance(type, List) and type.limit is not None and type.limit == cardinality(type.item)


def is_ranked_in_order(type: Type) -> bool:
    """Whether a finite type's values are counted in key order. Sets are counted by their bits."""
    return not any(isinstance(part, Set) for part in closure(type))


def capacity(type: Collection) -> int:
    return limits.COLLECTION if type.limit is None else type.limit


_UNCOUNTABLE = 2**62


@cache
def cardinality(type: Type) -> int | None:
    """How many values a finite type has."""
    count: int | None = None
    match type:
        case Simple():
            count = {BOOLEAN: 2, NEVER: 0}.get(type)
        case Int(low, high):
            count = high - low + 1
        case Enum():
            count = len(type.values)
        case Optional(inner) if (size := cardinality(inner)) is not None:
            count = size + 1
        case Tuple(items):
            sizes = [size for item in items if (size := cardinality(item)) is not None]
            count = math.prod(sizes) if len(sizes) == len(items) else None
        case List(item, int(length), True) if length < 62 and (size := cardinality(item)) is not None:
            count = size**length
        case Set(item, int(length)) if length < 62 and never_full(type):
            count = 2**length
    return count if count is not None and count < _UNCOUNTABLE else None


def parts(type: Type) -> tuple[Type, ...]:
    """The types that a value directly holds."""
    match type:
        case Optional(inner):
            return (inner,)
        case Tuple(items):
            return items
        case List(item) | Set(item):
            return (item,)
        case Map(key, value):
            return (key, value)
    return ()


@cache
def closure(type: Type) -> tuple[Type, ...]:
    """A type and all that it holds, each after its parts."""
    return tuple(dict.fromkeys([*(inner for part in parts(type) for inner in closure(part)), type]))


@cache
def is_bounded(type: Type) -> bool:
    return all(part.limit is not None for part in closure(type) if isinstance(part, Collection))


@cache
def has_collection(type: Type) -> bool:
    return any(isinstance(part, Collection) for part in closure(type))


def is_scalar(type: Type) -> bool:
    """Whether it has no parts, or is an optional of such a type."""
    return not parts(type.inner if isinstance(type, Optional) else type)


def is_number(type: Type) -> bool:
    return isinstance(type, Int) or type in (BOOLEAN, REAL)


SMALL_WORDS = 64


def is_small_word(type: Type) -> bool:
    """Whether a value is one integer from 0 to `SMALL_WORDS` - 1."""
    if isinstance(type, Int):
        return type.low >= 0 and type.high < SMALL_WORDS
    return type == BOOLEAN or (isinstance(type, Enum) and len(type.values) <= SMALL_WORDS)


def integer_bytes(low: int, high: int) -> int:
    """The narrowest signed width whose least value stays free to stand for None."""
    return next((size for size in (1, 2, 4) if max(-low, high) < 2 ** (8 * size - 1)), 8)


@cache
def byte_size(type: Type) -> int:
    """The storage that a value needs, padding aside."""
    match type:
        case Int(low, high):
            return integer_bytes(low, high)
        case Enum():
            return integer_bytes(0, len(type.values))
        case Optional(inner):
            size = byte_size(inner)
            return size if size < 8 and is_scalar(inner) else size + 1
        case Tuple(items):
            return sum(map(byte_size, items))
        case List(item, int(limit)):
            return limit * byte_size(item) + (0 if type.fixed else 4)
        case Set(item, int(limit)):
            return (
                (limit + 7) // 8
                if never_full(type) and is_ranked_in_order(item)
                else limit * byte_size(item) + 4
            )
        case Map(key, value, int(limit)):
            return byte_size(Set(key, limit)) + limit * byte_size(value)
        case List() | Set() | Map():
            return 16
    return 1 if type in (BOOLEAN, NEVER) else 8
