"""The oracle's values: their order, their JSON and their hash.

No value is ever changed in place. A store builds a new value, so nothing can alias and nothing needs copying.
Numbers, texts, None and tuples are Python's own, and a set is a frozenset.
"""

import math
import struct
from dataclasses import dataclass

WORD = 2**64
GOLDEN_GAMMA = 0x9E3779B97F4A7C15


class Fault(Exception):
    """The rules fault. The innermost statement fills in the line."""

    line = None


class Undecided(Exception):
    """The oracle cannot tell the outcome, so the game cannot go on."""


class List(tuple):
    """An array or a sequence."""


class Record(tuple):
    def __new__(cls, type, parts):
        record = super().__new__(cls, parts)
        record.type = type
        return record


class Map(dict):
    def __hash__(self):
        return hash(frozenset(self.items()))


@dataclass(frozen=True)
class EnumValue:
    position: int
    name: str

    def __int__(self):
        return self.position


@dataclass(frozen=True)
class Reference:
    entity: str
    id: int


def present(value):
    if value is None:
        raise Fault("None is used as a value")
    return value


def checked(value):
    """Faults on a number that the language cannot hold."""
    if isinstance(value, int) and not -WORD // 2 <= value < WORD // 2:
        raise Fault("integer overflow")
    if isinstance(value, complex) or (isinstance(value, float) and not math.isfinite(value)):
        raise Fault("the result is not a finite real")
    return value


def order(value):
    """A sort key that gives the language's key order."""
    match value:
        case None:
            return (0,)
        case EnumValue():
            return (1, value.position)
        case Reference():
            return (1, value.id)
        case frozenset():
            return (1, sorted(map(order, value)))
        case tuple():
            return (1, list(map(order, value)))
    return (1, value)


def items(collection):
    """What a loop goes through."""
    if isinstance(collection, frozenset | Map):
        return sorted(collection, key=order)
    return present(collection)


def pairs(mapping):
    return [(key, mapping[key]) for key in items(mapping)]


def mix(word):
    """SplitMix64's finaliser."""
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 % WORD
    word = (word ^ word >> 27) * 0x94D049BB133111EB % WORD
    return word ^ word >> 31


def words(value):
    match value:
        case None:
            return [-(2**63)]
        case int() | EnumValue():
            return [int(value)]
        case Reference():
            return [value.id]
        case float():
            return list(struct.unpack("q", struct.pack("d", value + 0.0)))
        case str():
            return [hash_of(List(map(ord, value)))]
        case Map():
            return [len(value), *words(tuple(pairs(value)))]
        case List() | frozenset():
            return [len(value), *words(tuple(items(value)))]
    return [word for part in value for word in words(part)]


def hash_of(*values):
    total = sum(mix((word + i * GOLDEN_GAMMA) % WORD) for i, word in enumerate(words(values), 1))
    unsigned = mix(total % WORD)
    return unsigned - WORD if unsigned >= WORD // 2 else unsigned
