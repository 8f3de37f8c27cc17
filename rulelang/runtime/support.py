"""The checked operations that a generated Python referee calls. It imports this module as `rt`."""

import functools
import itertools
import math
from collections.abc import (
    Callable,
    Collection,
    Iterable,
    Iterator,
    Mapping,
    MutableMapping,
    MutableSet,
    Sequence,
    Sized,
)
from collections.abc import Set as AbstractSet
from typing import Any, NoReturn, TypeVar

from rulelang import limits
from rulelang.ir.faults import Fault
from rulelang.runtime.engine import real_to_word, signed
from rulelang.runtime.generator import GAMMA, MASK, mix
from rulelang.runtime.keyed import KeyedMap, KeyedSet, order
from rulelang.runtime.machine import ActionRules, Faulted, Machine

__all__ = ["ActionRules", "Fault", "KeyedMap", "KeyedSet", "Machine", "order"]

T = TypeVar("T")
U = TypeVar("U")
S = TypeVar("S", bound=Sized)
F = TypeVar("F", bound=Callable[..., Any])

_LOW, _HIGH = limits.INT_MIN, limits.INT_MAX


def fail(fault: Fault, *numbers: int) -> NoReturn:
    raise Faulted(fault, *numbers)


def bind(value: T, use: Callable[[T], U]) -> U:
    return use(value)


def recursive(rule: F) -> F:
    @functools.wraps(rule)
    def guarded(machine: Machine, *arguments: Any) -> Any:
        run = machine.run
        if run.depth >= limits.RECURSION:
            fail(Fault.RECURSION, limits.RECURSION)
        run.depth += 1
        result = rule(machine, *arguments)
        run.depth -= 1
        return result

    return guarded  # type: ignore[return-value]


# Numbers


def i64(number: int) -> int:
    return number if _LOW <= number <= _HIGH else fail(Fault.OVERFLOW)


def narrow(number: int, low: int, high: int) -> int:
    return number if low <= number <= high else fail(Fault.RANGE, number, low, high)


def finite(real: float) -> float:
    return real if math.isfinite(real) else fail(Fault.NOT_FINITE)


def power(base: int, exponent: int) -> int:
    if exponent < 0:
        fail(Fault.DOMAIN)
    return fail(Fault.OVERFLOW) if abs(base) > 1 and exponent > 63 else i64(base**exponent)


def shift_left(number: int, places: int) -> int:
    return fail(Fault.DOMAIN) if places < 0 else i64(number << min(places, 64))


def shift_right(number: int, places: int) -> int:
    return fail(Fault.DOMAIN) if places < 0 else number >> places


def isqrt(number: int) -> int:
    return fail(Fault.DOMAIN) if number < 0 else math.isqrt(number)


def gcd(a: int, b: int) -> int:
    return i64(math.gcd(a, b))


def floor(real: float) -> int:
    return i64(math.floor(real))


def ceil(real: float) -> int:
    return i64(math.ceil(real))


def digit(text: str) -> int:
    return int(text) if len(text) == 1 and "0" <= text <= "9" else fail(Fault.DOMAIN)


def _real_function(function: Callable[..., float]) -> Callable[..., float]:
    def checked(*arguments: float) -> float:
        try:
            return function(*arguments)
        except ValueError:
            fail(Fault.DOMAIN)
        except OverflowError:
            fail(Fault.NOT_FINITE)

    return checked


sqrt, exp, log, sin, cos = map(_real_function, (math.sqrt, math.exp, math.log, math.sin, math.cos))
atan2, real_power = map(_real_function, (math.atan2, math.pow))


def total(reals: Iterable[float]) -> float:
    """Adds from the left. Python's own `sum` compensates for rounding from 3.12 on."""
    result = 0.0
    for real in reals:
        result += real
    return finite(result)


# Optionals and entities


def some(value: T | None) -> T:
    return fail(Fault.NONE) if value is None else value


class Table(dict[int, T]):
    """The entities of one type, by id."""

    __slots__ = ("limit", "next_id")

    def __init__(self, limit: int, next_id: int, rows: Iterable[tuple[int, T]] = ()) -> None:
        super().__init__(rows)
        self.limit = limit
        self.next_id = next_id

    def __missing__(self, key: int) -> T:
        fail(Fault.DELETED)

    def create(self, row: T) -> int:
        if len(self) == self.limit:
            fail(Fault.ENTITIES, self.limit)
        self[self.next_id] = row
        self.next_id += 1
        return self.next_id - 1

    def delete(self, ref: int) -> None:
        if self.pop(ref, None) is None:
            fail(Fault.DELETED)

    def survivors(self) -> Iterator[int]:
        return (ref for ref in list(self) if ref in self)

    def cloned(self, copy: Callable[[T], T]) -> "Table[T]":
        return Table(self.limit, self.next_id, [(ref, copy(row)) for ref, row in self.items()])


# Collections


def index(position: int, length: int) -> int:
    return position if 0 <= position < length else fail(Fault.INDEX, position, length)


def at(items: Sequence[T], position: int) -> T:
    return items[position] if 0 <= position < len(items) else fail(Fault.INDEX, position, len(items))


def from_end(items: Sized, position: int) -> int:
    return position if len(items) + position >= 0 else fail(Fault.INDEX, position, len(items))


def last(items: Sequence[T], position: int = -1) -> T:
    return items[from_end(items, position)]


def lookup(table: Mapping[T, U], key: T) -> U:
    return table[key] if key in table else fail(Fault.KEY)


def fit(items: S, limit: int) -> S:
    return items if len(items) <= limit else fail(Fault.FULL, limit)


def exactly(items: S, length: int) -> S:
    return items if len(items) == length else fail(Fault.LENGTH, len(items), length)


def new_key(keys: Collection[T], key: T, limit: int) -> T:
    return key if len(keys) < limit or key in keys else fail(Fault.FULL, limit)


def append(items: list[T], item: T, limit: int) -> None:
    if len(items) >= limit:
        fail(Fault.FULL, limit)
    items.append(item)


def insert(items: list[T], position: int, item: T, limit: int) -> None:
    if len(items) >= limit:
        fail(Fault.FULL, limit)
    items.insert(position, item)


def add(items: MutableSet[T], item: T, limit: int) -> None:
    items.add(new_key(items, item, limit))


def remove(items: MutableSet[T], item: T) -> None:
    if item not in items:
        fail(Fault.ABSENT)
    items.discard(item)


def pop(items: list[T], position: int | None = None) -> T:
    if position is None:
        return items.pop() if items else fail(Fault.EMPTY)
    return items.pop(index(position, len(items)))


def pop_from_end(items: list[T], position: int) -> T:
    return items.pop(from_end(items, position))


def pop_least(items: MutableSet[T]) -> T:
    item = least(items, order)
    items.discard(item)
    return item


def pop_key(table: MutableMapping[T, U], key: T) -> U:
    return table.pop(key) if key in table else fail(Fault.KEY)


def position(items: list[T], item: T) -> int:
    return items.index(item) if item in items else fail(Fault.ABSENT)


def repeat(items: list[T], times: int) -> list[T]:
    return (
        items * max(times, 0)
        if len(items) * times <= limits.COLLECTION
        else fail(Fault.FULL, limits.COLLECTION)
    )


def step(size: int) -> int:
    return size or fail(Fault.STEP)


def ordered(items: Iterable[T]) -> list[T]:
    return sorted(items, key=order)


def items(table: Mapping[T, U]) -> list[tuple[T, U]]:
    return [(key, table[key]) for key in ordered(table)]


def values(table: Mapping[T, U]) -> list[U]:
    return [table[key] for key in ordered(table)]


def distinct(items: Iterable[T]) -> list[T]:
    return list(KeyedSet(items))


def arrays(items: Iterable[T], length: int) -> list[list[T]]:
    return list(map(list, itertools.product(items, repeat=length)))


def subsets(items: Sequence[T]) -> list[list[T]]:
    return [[item for at, item in enumerate(items) if bits >> at & 1] for bits in range(2 ** len(items))]


_ABSENT: Any = object()


def first(items: Iterable[T]) -> T:
    return _present(next(iter(items), _ABSENT))


def least(items: Iterable[T], key: Callable[[T], Any] | None = None) -> T:
    return _present(min(items, key=key, default=_ABSENT))  # type: ignore[arg-type, type-var]


def greatest(items: Iterable[T], key: Callable[[T], Any] | None = None) -> T:
    return _present(max(items, key=key, default=_ABSENT))  # type: ignore[arg-type, type-var]


def _present(item: T) -> T:
    return fail(Fault.EMPTY) if item is _ABSENT else item


# Hashing

NONE_WORD = limits.INT_MIN


def hashed(value: Any) -> int:
    words: list[int] = []
    _flatten(value, words)
    return signed(mix(sum(mix((word + place * GAMMA) & MASK) for place, word in enumerate(words, 1)) & MASK))


def _flatten(value: Any, words: list[int]) -> None:
    if value is None or isinstance(value, int):
        words.append(NONE_WORD if value is None else value)
    elif isinstance(value, float):
        words.append(real_to_word(value + 0.0))
    elif isinstance(value, str):
        words.append(hashed(list(map(ord, value))))
    else:
        if not isinstance(value, tuple):
            words.append(len(value))
        parts = (
            items(value)
            if isinstance(value, Mapping)
            else ordered(value)
            if isinstance(value, AbstractSet)
            else value
        )
        for part in parts:
            _flatten(part, words)
