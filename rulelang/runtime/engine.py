"""What a back end offers the wrapper.

Values cross as lists of 64-bit words:

- a Boolean, integer, enum, text (its position) or entity (its id) is one word, and a real its bits;
- an optional is 0, or 1 and its value; a tuple, record or array is its parts in order;
- any other collection is its length, then its items, or its keys and values, in order;
- in a view or an event as a player sees it, a secret field is 0, or 1 and its value.

A state is its generator; each entity type's next id, count and ids; the fields; each entity's fields.
An action is its position among the actions, then its fields. The wrapper validates all that it sends.
"""

import struct
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from rulelang.runtime.interface import Interface

Words = Sequence[int]
Handle = Any
"""A state. No call changes one: a step gives a new handle, so a refusal or a fault leaves the old alone."""
ActionKey = int | tuple[int, ...]
"""An action's words, packed into one integer if they are few and small."""

Oracle = Callable[[int, Words, int], int]
"""Decides a draw, given its kind, its options and the generator's pick.

The options are 1, count, first and step for a range of integers, else 0, count and the values; then 0, or 1
and the weights.
"""

KEY_BITS = 10
KEY_WORDS = 6


def unpack_key(key: ActionKey) -> tuple[int, ...]:
    """The low three bits of a packed key count its words, the last of which comes next."""
    if isinstance(key, tuple):
        return key
    return tuple(key >> (3 + KEY_BITS * at) & (2**KEY_BITS - 1) for at in reversed(range(key & 7)))


def real_to_word(real: float) -> int:
    return int(struct.unpack("q", struct.pack("d", real))[0])


def word_to_real(word: int) -> float:
    return float(struct.unpack("d", struct.pack("q", word))[0])


def signed(word: int) -> int:
    return (word + 2**63) % 2**64 - 2**63


class Refused(Exception):
    """`number` is that of a condition, or minus that of a field whose value is not in its domain."""

    def __init__(self, number: int) -> None:
        self.number = number


class Message(NamedTuple):
    """An action's words, and the same as native bytes."""

    words: tuple[int, ...]
    packed: bytes

    @classmethod
    def of(cls, words: Words) -> "Message":
        return cls(tuple(words), struct.pack(f"{len(words)}q", *words))


Step = tuple[Handle, int, Words]
"""The new state, a bit for each player to move, and the events.

An event is its position and its fields; if it is secret, then for each player 0, or 1 and what they see.
"""


class Totals(NamedTuple):
    decisions: int
    cut_off: int
    draws: int
    wins: list[int]
    scores: list[float]


class Effort(NamedTuple):
    """The arguments of `search`."""

    iterations: int
    budget: int
    exploration: float


class Engine(Protocol):
    """Any call may raise `RuleError`, and those that list actions `TooManyActions`."""

    interface: Interface

    def new(self, seed: int, oracle: Oracle | None) -> Step: ...

    def load(self, words: Words) -> Step: ...

    def dump(self, state: Handle) -> Words: ...

    def step(self, state: Handle, player: int, action: Message, oracle: Oracle | None) -> Step:
        """Raises `Refused`."""

    def penalize(self, state: Handle, player: int, cause: str, oracle: Oracle | None) -> Step: ...

    def from_view(self, hook: str, viewer: int, words: Words) -> Step:
        """Runs `sample` or `display` on the words of a state and an observation. `sample` gives a state."""

    def refusal(self, state: Handle, player: int, known: int, action: Words) -> int:
        """The first refusal that the first `known` fields meet, or 0."""

    def domain(self, state: Handle, player: int, known: int, action: Words) -> Words:
        """The values of the next field, as a sequence. The known fields have met no refusal."""

    def legal(self, state: Handle, player: int) -> Sequence[ActionKey]: ...

    def can_act(self, state: Handle, player: int) -> bool: ...

    def random_action(self, state: Handle, player: int, seed: int, by_field: bool) -> Words:
        """No words, if there is none."""

    def result(self, state: Handle) -> Words:
        """What `terminal` returns, and then the position of the block that returned it."""

    def round(self, state: Handle) -> int:
        """Only for a spec that declares its round."""

    def view(self, state: Handle, player: int) -> Words:
        """The fields; each entity type's next id (unless secret), count, ids and fields; the observation."""

    def playouts(self, state: Handle, games: int, seed: int, by_field: bool, cap: int) -> Totals: ...

    def search(self, view: Words, player: int, seed: int, effort: Effort) -> Words:
        """The best action for the words of a state and an observation. No words, if none was tried."""

    def perft(self, state: Handle, depth: int) -> int: ...

    def reached(self, *, forget: bool = False) -> set[int]:
        """The marked lines that have run. With `forget`, the next call gives only those that run from now."""
