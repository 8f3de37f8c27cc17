"""The base of every generated Python state: fuel, chance, events, and what move generation calls."""

import copy
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.ir.faults import Fault
from rulelang.runtime.generator import Generator

T = TypeVar("T")
Fields = tuple[Any, ...]
Move = tuple[int, Fields]
"""An action's position, and its fields."""


class Faulted(Exception):
    """The engine adds the line, from the traceback."""

    def __init__(self, fault: Fault, *numbers: int) -> None:
        self.fault = fault
        self.reason = fault.describe(*numbers)


@dataclass(frozen=True)
class ActionFunctions:
    """`ir.program` explains these, and those of `Moves`."""

    validate: Callable[..., int]
    trial: Callable[..., int] | None
    choices: Sequence[Callable[..., Sequence[Any]]]
    effect: Callable[..., None]


@dataclass(frozen=True)
class Moves:
    actions: Sequence[ActionFunctions]
    list_actions: Callable[..., None]
    can_act: Callable[..., bool]
    draw_uniform: Callable[..., bool]
    draw_by_field: Callable[..., bool]


@dataclass(slots=True)
class Run:
    """What one call into the referee carries along."""

    fuel_limit: int
    fuel: int = 0
    depth: int = 0
    ending: int = 0
    tried: int = 0
    probe_cost: int = 0
    offered: list[Move] = field(default_factory=list)
    picked: Move = (0, ())
    prefixes: dict[int, list[Any]] = field(default_factory=lambda: defaultdict(list))
    policy: Generator = field(default_factory=lambda: Generator(0))
    in_trial: bool = False
    on_event: Callable[["Machine", int, Any], None] | None = None
    on_draw: Callable[[int, Sequence[Any], Sequence[float] | None, int], int] | None = None
    host: Any = None
    reached: set[int] = field(default_factory=set)


class Machine:
    __slots__ = ("generator", "movers", "old", "run", "trial")

    MOVES: ClassVar[Moves]

    generator: Generator
    movers: int
    old: Self
    run: Run
    trial: Self

    def copy_to(self, other: Self) -> None:
        """Copies the fields of the game."""

    def clone(self) -> Self:
        other = self.__class__.__new__(self.__class__)
        other.generator, other.movers, other.run = Generator(self.generator.word), self.movers, self.run
        self.copy_to(other)
        return other

    def within(self, run: Run) -> Self:
        """The same state, to read during another run."""
        other = copy.copy(self)
        other.run = run
        return other

    # Called by the rules

    def burn(self, steps: int) -> None:
        run = self.run
        run.fuel -= steps
        if run.fuel < 0:
            raise Faulted(Fault.FUEL, run.fuel_limit)

    def mark(self, line: int) -> None:
        self.run.reached.add(line)

    def emit(self, kind: int, event: tuple[Any, ...]) -> None:
        if self.run.on_event and not self.run.in_trial:
            self.run.on_event(self, kind, event)

    def choose(self, kind: int, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        count = _length(options)
        if not count:
            raise Faulted(Fault.EMPTY)
        pick = self.generator.below(count) if weights is None else self._weighted(count, weights)
        return options[self.run.on_draw(kind, options, weights, pick) if self.run.on_draw else pick]

    def _weighted(self, count: int, weights: Sequence[float]) -> int:
        if len(weights) != count:
            raise Faulted(Fault.WEIGHT_COUNT, len(weights), count)
        sums = list(itertools.accumulate(weights))
        if min(weights) < 0 or not 0 < sums[-1] < math.inf:
            raise Faulted(Fault.WEIGHTS)
        target = self.generator.fraction() * sums[-1]
        return next(at for at, running in enumerate(sums) if running > target or running == sums[-1])

    def note_ending(self, block: int) -> None:
        self.run.ending = block

    def probe(self, actor: int) -> bool:
        """`can_act`, for a rule that is burning fuel of its own."""
        run = self.run
        fuel, run.fuel, run.probe_cost = run.fuel, run.fuel_limit, 0
        found = self.MOVES.can_act(self, actor)
        self.tally_fuel()
        run.fuel = fuel
        run.probe_cost += limits.PROBE_STEPS * (run.tried + 1)
        return found

    def refuelled(self, function: Callable[..., T], *arguments: Any) -> T:
        """Calls an entry point."""
        self.refuel()
        return function(self, *arguments)

    # Called by move generation

    def refuel(self) -> None:
        self.run.fuel = self.run.fuel_limit

    def tally_fuel(self) -> None:
        self.run.probe_cost += self.run.fuel_limit - self.run.fuel

    def reset_search(self) -> None:
        self.run.tried, self.run.offered = 0, []

    def count_tries(self, tries: int) -> None:
        self.run.tried += tries
        if self.run.tried > limits.CANDIDATES:
            raise TooManyActions

    def offer(self, kind: int, fields: Fields) -> None:
        self.run.offered.append((kind, fields))
        if len(self.run.offered) > limits.LISTED_ACTIONS:
            raise TooManyActions

    def pick(self, kind: int, fields: Fields) -> None:
        self.run.picked = kind, fields

    def pick_offered(self, position: int) -> None:
        self.run.picked = self.run.offered[position]

    def begin_trial(self) -> None:
        trial: Any = self.__class__.__new__(self.__class__)
        trial.old, trial.run = self, self.run
        self.trial, self.run.in_trial = trial, True

    def end_trial(self) -> None:
        self.run.in_trial = False
        del self.trial


def _length(values: Sequence[Any]) -> int:
    try:
        return len(values)
    except OverflowError:
        raise Faulted(Fault.OVERFLOW) from None
