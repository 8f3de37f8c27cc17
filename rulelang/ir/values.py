"""Known values.

They are immutable: an enum is its position, a record or list a tuple, a set a sorted tuple, and a map a
sorted tuple of pairs.
"""

import itertools
from collections.abc import Iterator
from functools import reduce
from typing import Any

from rulelang.ir import types as t
from rulelang.ir.subtyping import join
from rulelang.ir.types import BOOLEAN, NEVER, REAL, TEXT, Type

NO_ENTITY = -1


def zero(type: Type) -> Any:
    """What a field holds when it has no default."""
    match type:
        case t.Int(low):
            return 0 if 0 in type else low
        case t.Ref():
            return NO_ENTITY
        case t.Optional():
            return None
        case t.Tuple(items):
            return tuple(map(zero, items))
        case t.List(item, int(length), True):
            return (zero(item),) * length
        case t.List() | t.Set() | t.Map():
            return ()
    starts: dict[Type, Any] = {BOOLEAN: False, REAL: 0.0, TEXT: ""}
    return starts.get(type, 0)


def sort_key(value: Any) -> tuple[Any, ...]:
    """Key order: None comes first."""
    if value is None:
        return ()
    return (tuple(map(sort_key, value)),) if isinstance(value, tuple) else (value,)


def every(type: Type) -> Iterator[Any]:
    """The values of a finite type, by rank."""
    match type:
        case t.Int(low, high):
            yield from range(low, high + 1)
        case t.Enum():
            yield from range(len(type.values))
        case t.Optional(inner):
            yield None
            yield from every(inner)
        case t.Tuple(items):
            yield from itertools.product(*map(every, items))
        case t.List(item, int(length)):
            yield from itertools.product(every(item), repeat=length)
        case t.Set(item):
            members = list(every(item))
            for bits in range(2 ** len(members)):
                yield tuple(member for place, member in enumerate(members) if bits >> place & 1)
        case _ if type == BOOLEAN:
            yield from (False, True)


def rank(value: Any, type: Type) -> int:
    """A value's position in `every(type)`."""
    match type:
        case t.Int(low):
            return int(value - low)
        case t.Optional(inner):
            return 0 if value is None else 1 + rank(value, inner)
        case t.Tuple() | t.List():
            total = 0
            for item, item_type in typed_parts(value, type):
                total = total * (t.cardinality(item_type) or 0) + rank(item, item_type)
            return total
        case t.Set(item):
            return sum(1 << rank(member, item) for member in value)
    return int(value)


def typed_parts(value: Any, type: Type) -> Iterator[tuple[Any, Type]]:
    """The values that a value directly holds."""
    match type:
        case t.Optional(inner) if value is not None:
            yield value, inner
        case t.Tuple(items):
            yield from zip(value, items, strict=True)
        case t.List(item) | t.Set(item):
            yield from ((part, item) for part in value)
        case t.Map(key, held):
            yield from ((pair, t.Tuple((key, held))) for pair in value)


def widen(value: Any, type: Type) -> Any:
    """The same value in a type that its own widens to."""
    if value is None:
        return None
    if isinstance(type, t.Optional):
        return widen(value, type.inner)
    if t.parts(type):
        return tuple(widen(part, part_type) for part, part_type in typed_parts(value, type))
    return float(value) if type == REAL else int(value) if isinstance(type, t.Int) else value


def tightest(values: list[Any], type: Type) -> Type:
    """The narrowest form of `type` that holds these values. A set keeps its keys' type, and so its layout."""
    if not values:
        return type
    match type:
        case t.Int():
            tight = t.Int(min(values), max(values))
            return type if tight == type else tight
        case t.Optional(inner):
            return t.Optional(tightest([value for value in values if value is not None], inner))
        case t.Tuple(items, ""):
            return t.Tuple(tuple(map(tightest, map(list, zip(*values, strict=True)), items)))
        case t.List(item):
            lengths = set(map(len, values))
            return t.List(
                tightest([part for value in values for part in value], item), max(lengths), len(lengths) == 1
            )
        case t.Set(item) if not t.never_full(type):
            item = tightest([part for value in values for part in value], item)
            return _keyed(t.set_of(item), values)
        case t.Map(key, held):
            pairs = [pair for value in values for pair in value]
            key = key if t.never_full(type) else tightest([pair[0] for pair in pairs], key)
            return _keyed(t.map_of(key, tightest([pair[1] for pair in pairs], held)), values)
    return type


def _keyed(type: t.Set | t.Map, values: list[Any]) -> Type:
    if type.limit is not None:
        return type
    most = max(map(len, values))
    return t.Set(type.item, most) if isinstance(type, t.Set) else t.Map(type.item, type.value, most)


def common_type(types: list[Type]) -> Type | None:
    start: Type | None = NEVER
    return reduce(lambda a, b: a and join(a, b), types, start)
