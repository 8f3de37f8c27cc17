"""The checked operations that a generated Python referee calls. It imports this module as `rt`."""

import functools
import itertools
import json
import math
import operator
from collections.abc import (
    Callable,
    Iterable,
    Mapping,
    MutableSet,
    Sequence,
    Sized,
)
from collections.abc import Set as AbstractSet
from typing import Any, NoReturn, TypeVar

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.ir.faults import Fault
from rulelang.ir.notation import Notation, Texts
from rulelang.runtime.engine import real_to_word, signed
from rulelang.runtime.generator import GAMMA, MASK, mix
from rulelang.runtime.interface import ActionInfo, EntityInfo, EventInfo, Interface
from rulelang.runtime.keyed import KeyedMap, KeyedSet, order
from rulelang.runtime.machine import ActionFunctions, Faulted, Machine, Moves

__all__ = [
    "ActionFunctions",
    "ActionInfo",
    "EntityInfo",
    "EventInfo",
    "Fault",
    "Interface",
    "KeyedMap",
    "KeyedSet",
    "Machine",
    "Moves",
    "Notation",
    "Texts",
    "order",
]

T = TypeVar("T")
U = TypeVar("U")
S = TypeVar("S", bound=Sized)
F = TypeVar("F", bound=Callable[..., Any])

_LOW, _HIGH = limits.INT_MIN, limits.INT_MAX


def fail(fault: Fault, *numbers: int) -> NoReturn:
    raise Faulted(fault, *numbers)


def too_many() -> NoReturn:
    raise TooManyActions


def as_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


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


def not_negative(number: int) -> int:
    return fail(Fault.DOMAIN) if number < 0 else number


def rounding_error(number: int) -> int:
    return number - int(float(number))


def digit(text: str) -> int:
    return int(text) if len(text) == 1 and "0" <= text <= "9" else fail(Fault.DOMAIN)


def real(function: Callable[..., float], *arguments: float) -> float:
    try:
        return function(*arguments)
    except ValueError:
        fail(Fault.DOMAIN)
    except OverflowError:
        fail(Fault.NOT_FINITE)


def range_length(start: int, stop: int, step: int) -> int:
    return i64(max(0, -((start - stop) // step)))


# Optionals and entities


def some(value: T | None) -> T:
    return fail(Fault.NONE) if value is None else value


def held(value: T | None) -> T:
    """Of what is known not to be None."""
    return value  # type: ignore[return-value]


class Table(dict[int, T]):
    """The entities of one type, by id."""

    __slots__ = ("next_id",)

    def __init__(self, next_id: int, rows: Iterable[tuple[int, T]] = ()) -> None:
        super().__init__(rows)
        self.next_id = next_id

    def __missing__(self, key: int) -> T:
        fail(Fault.DELETED)

    def create(self, row: T) -> int:
        self[self.next_id] = row
        self.next_id += 1
        return self.next_id - 1

    def cloned(self, copy: Callable[[T], T]) -> "Table[T]":
        return Table(self.next_id, [(ref, copy(row)) for ref, row in self.items()])


# Collections


def index(position: int, length: int) -> int:
    return position if 0 <= position < length else fail(Fault.INDEX, position, length)


def at(items: Sequence[T], position: int) -> T:
    return items[position] if 0 <= position < len(items) else fail(Fault.INDEX, position, len(items))


def from_end(position: int, length: int) -> int:
    return length + position if length + position >= 0 else fail(Fault.INDEX, position, length)


def last(items: Sequence[T], position: int) -> T:
    return items[from_end(position, len(items))]


def lookup(table: Mapping[T, U], key: T) -> U:
    return table[key] if key in table else fail(Fault.KEY)


def fit(items: S) -> S:
    return items if len(items) <= limits.COLLECTION else fail(Fault.FULL, limits.COLLECTION)


def pop_least(items: MutableSet[T], key: Callable[[T], Any] | None = None) -> T:
    item: T = min(items, key=key)  # type: ignore[arg-type, type-var]
    items.discard(item)
    return item


def sorted_by(
    items: list[T], keys: list[Any], key: Callable[[Any], Any] | None = None, reverse: bool = False
) -> list[T]:
    keys = list(map(key, keys)) if key else keys
    return [items[at] for at in sorted(range(len(items)), key=keys.__getitem__, reverse=reverse)]


def position(items: list[T], item: T) -> int:
    return items.index(item) if item in items else fail(Fault.ABSENT)


def find(items: list[T], item: T) -> int:
    try:
        return items.index(item)
    except ValueError:
        return len(items)


def common_prefix(first: Sequence[T], second: Sequence[T]) -> int:
    differing = itertools.compress(itertools.count(), map(operator.ne, first, second))
    return next(differing, min(len(first), len(second)))


def repeat(items: list[T], times: int) -> list[T]:
    return items * max(times, 0) if items else []


def step(size: int) -> int:
    return size or fail(Fault.STEP)


def ordered(items: Iterable[T]) -> list[T]:
    return sorted(items, key=order)


def items(table: Mapping[T, U]) -> list[tuple[T, U]]:
    return [(key, table[key]) for key in ordered(table)]


def arrays(items: Iterable[T], length: int) -> list[list[T]]:
    return list(map(list, itertools.product(items, repeat=length)))


def subsets(items: Sequence[T]) -> list[list[T]]:
    return [[item for at, item in enumerate(items) if bits >> at & 1] for bits in range(2 ** len(items))]


# Hashing

NONE_WORD = limits.INT_MIN


def hashed(value: Any) -> int:
    words: list[int] = []
    _flatten(value, words)
    return signed(mix(sum(mix((word + place * GAMMA) & MASK) for place, word in enumerate(words, 1)) & MASK))


@functools.cache
def _text_word(text: str) -> int:
    """A text costs one step of fuel however long it is. A spec has only so many, so all are remembered."""
    return hashed(list(map(ord, text)))


def _flatten(value: Any, words: list[int]) -> None:
    if value is None or isinstance(value, int):
        words.append(NONE_WORD if value is None else value)
    elif isinstance(value, float):
        words.append(real_to_word(value + 0.0))
    elif isinstance(value, str):
        words.append(_text_word(value))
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
