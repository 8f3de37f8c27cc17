"""Supplying the outcomes of draws from outside, and watching them."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rulelang.ir import types as t
from rulelang.runtime.codec import Codec, Invalid, shown
from rulelang.runtime.engine import Words, word_to_real


@dataclass(frozen=True)
class Pick:
    """An outcome, given as its position among the options."""

    position: int


@dataclass(frozen=True)
class Draw:
    """One `choose`, about to be decided."""

    name: str
    """What the spec calls the outcome."""
    options: Sequence[Any]
    """As JSON."""
    weights: Sequence[float] | None
    position: int
    """The generator's pick."""

    @property
    def outcome(self) -> Any:
        return self.options[self.position]


Chance = Iterable[Any] | Callable[[Draw], Any]
"""The outcomes in order, or a function that gives the outcome of each draw. Each is JSON or a `Pick`."""


class Script:
    """Gives the queued outcomes, and then leaves it to the generator."""

    def __init__(self, outcomes: Iterable[Any] = ()) -> None:
        self.outcomes = deque(outcomes)

    def __call__(self, draw: Draw) -> Any:
        return self.outcomes.popleft() if self.outcomes else Pick(draw.position)


class Decider:
    """The engine's oracle for one step."""

    def __init__(self, codec: Codec, chance: Chance) -> None:
        self._codec = codec
        self._queued = None if callable(chance) else deque(chance)
        self._decide = chance if callable(chance) else self._next

    def _next(self, draw: Draw) -> Any:
        if not self._queued:
            raise ValueError(f"the rules draw `{draw.name}`, and no supplied outcome is left")
        return self._queued.popleft()

    def finish(self) -> None:
        if self._queued:
            raise ValueError(f"{len(self._queued)} supplied outcomes were not drawn")

    def __call__(self, kind: int, described: Words, position: int) -> int:
        name, type = self._codec.interface.draws[kind]
        words = iter(described)
        if next(words):
            count, first, step = next(words), next(words), next(words)
            options: Sequence[Any] = range(first, first + count * step, step)
        else:
            options = self._codec.reader(t.List(type))(words)
        weights = list(map(word_to_real, words)) if next(words) else None
        outcome = self._decide(Draw(name, options, weights, position))
        found = next(
            (at for at in self._positions(outcome, options, type) if not weights or weights[at]), None
        )
        if found is None:
            raise ValueError(f"{shown(outcome)} is not a possible outcome of `{name}`")
        return found

    def _positions(self, outcome: Any, options: Sequence[Any], drawn: t.Type) -> Iterable[int]:
        if (
            type(outcome) is int
            and not isinstance(t.optional(drawn).inner, t.Int | t.Ref)
            and drawn != t.REAL
        ):
            outcome = Pick(outcome)
        if isinstance(outcome, Pick):
            return [outcome.position] if 0 <= outcome.position < len(options) else []
        try:
            words = self._codec.put(self._codec.parse(outcome, drawn), drawn, [])
        except Invalid:
            return []
        outcome = self._codec.reader(drawn)(iter(words))
        if isinstance(options, range):
            return [options.index(outcome)] if outcome in options else []
        return (at for at, option in enumerate(options) if option == outcome)
