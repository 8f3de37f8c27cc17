"""The base of every generated Python state: fuel, chance, events, and finding the legal actions.

`backends/c/templates/driver.c.j2` does the same in C, draw for draw.
"""

import copy
import itertools
import math
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass, field
from typing import Any, ClassVar, Self, TypeVar

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.ir.faults import Fault
from rulelang.runtime.generator import Generator
from rulelang.runtime.keyed import order

T = TypeVar("T")
Fields = tuple[Any, ...]


class Faulted(Exception):
    """The engine adds the line, from the traceback."""

    def __init__(self, fault: Fault, *numbers: int) -> None:
        self.fault = fault
        self.reason = fault.describe(*numbers)


@dataclass(frozen=True)
class ActionRules:
    """`ir.program.Action` explains the parts."""

    domains: Sequence[Callable[..., Collection[Any]]]
    hard: Sequence[bool]
    stages: Sequence[Callable[..., int] | None]
    trial: Callable[..., int] | None
    effect: Callable[..., None]
    prefix: int = 0
    listed: bool = True


@dataclass(slots=True)
class Run:
    """What one call into the referee carries along."""

    tank: int
    fuel: int = 0
    depth: int = 0
    tried: int = 0
    on_event: Callable[["Machine", int, Any], None] | None = None
    on_draw: Callable[[int, Sequence[Any], Sequence[float] | None, int], int] | None = None
    host: Any = None
    reached: set[int] = field(default_factory=set)


class Machine:
    __slots__ = ("generator", "movers", "old", "run")

    ACTIONS: ClassVar[Sequence[ActionRules]] = ()

    generator: Generator
    movers: int
    old: Self
    run: Run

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
            raise Faulted(Fault.FUEL, run.tank)

    def paced(self, items: Iterable[T], steps: int) -> Iterator[T]:
        run = self.run
        for item in items:
            run.fuel -= steps
            if run.fuel < 0:
                raise Faulted(Fault.FUEL, run.tank)
            yield item

    def mark(self, line: int) -> None:
        self.run.reached.add(line)

    def emit(self, kind: int, event: tuple[Any, ...]) -> None:
        if self.run.on_event:
            self.run.on_event(self, kind, event)

    def choose(self, kind: int, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        count = _length(options)
        if not count:
            raise Faulted(Fault.EMPTY)
        pick = self.generator.below(count) if weights is None else self._weighted(count, weights)
        return options[self.run.on_draw(kind, options, weights, pick) if self.run.on_draw else pick]

    def _weighted(self, count: int, weights: Sequence[float]) -> int:
        if len(weights) != count:
            raise Faulted(Fault.LENGTH, len(weights), count)
        sums = list(itertools.accumulate(weights))
        if min(weights) < 0 or not 0 < sums[-1] < math.inf:
            raise Faulted(Fault.WEIGHTS)
        target = self.generator.fraction() * sums[-1]
        return next(at for at, running in enumerate(sums) if running > target or running == sums[-1])

    def can_act(self, actor: int) -> bool:
        run = self.run
        saved = run.fuel, run.tried
        found = next(self.legal(actor, probing=True), None) is not None
        run.fuel, run.tried = saved
        return found

    # Legality

    def fresh(self, function: Callable[..., T], *arguments: Any) -> T:
        """Calls a part of the rules with a full tank."""
        self.run.fuel = self.run.tank
        return function(self, *arguments)

    def domain(self, rules: ActionRules, actor: int, known: Fields) -> Sequence[Any]:
        values = self.fresh(rules.domains[len(known)], actor, *known)
        if isinstance(values, AbstractSet):
            return sorted(values, key=order)
        return values if isinstance(values, Sequence) else list(values)

    def _stage(self, rules: ActionRules, actor: int, known: Fields) -> int:
        stage = rules.stages[len(known)]
        return self.fresh(stage, actor, *known) if stage else 0

    def admit(self, rules: ActionRules, actor: int, known: Fields) -> int:
        """The first refusal that fields from outside meet before any effect, or 0."""
        for count in range(len(known) + 1):
            if count and rules.hard[count - 1]:
                values, value = (
                    self.fresh(rules.domains[count - 1], actor, *known[: count - 1]),
                    known[count - 1],
                )
                if value not in values:
                    return -count
            if refusal := self._stage(rules, actor, known[:count]):
                return refusal
        return 0

    def performed(self, rules: ActionRules, actor: int, fields: Fields) -> Self:
        after = self.clone()
        after.fresh(rules.effect, actor, *fields)
        return after

    def trial(self, rules: ActionRules, actor: int, fields: Fields) -> int:
        """The refusal of an `ensure`, or 0."""
        if not rules.trial:
            return 0
        listener, self.run.on_event = self.run.on_event, None
        after = self.clone()
        after.old = self
        refusal = after.fresh(rules.trial, actor, *fields)
        self.run.on_event = listener
        return refusal

    def _passes(self, rules: ActionRules, actor: int, fields: Fields) -> bool:
        return not (fields and self._stage(rules, actor, fields)) and not self.trial(rules, actor, fields)

    def _count(self, tries: int) -> None:
        self.run.tried += tries
        if self.run.tried > limits.CANDIDATES:
            raise TooManyActions

    def _prefixes(self, rules: ActionRules, actor: int, known: Fields = ()) -> Iterator[Fields]:
        """The conditions that need every field are left for `_passes`."""
        if (not known or len(known) < len(rules.domains)) and self._stage(rules, actor, known):
            return
        if len(known) == rules.prefix:
            yield known
            return
        values = self.domain(rules, actor, known)
        self._count(_length(values))
        for value in values:
            yield from self._prefixes(rules, actor, (*known, value))

    def _box(self, rules: ActionRules) -> list[Sequence[Any]]:
        return [self.domain(rules, 0, (None,) * at) for at in range(rules.prefix, len(rules.domains))]

    def legal(self, actor: int, *, probing: bool = False) -> Iterator[tuple[int, Fields]]:
        self.run.tried = 0
        for kind, rules in enumerate(self.ACTIONS):
            if rules.listed:
                box = self._box(rules)
                size = math.prod(map(len, box))
                for prefix in self._prefixes(rules, actor):
                    if not probing:
                        self._count(size)
                    for rest in _product(box):
                        if probing:
                            self._count(1)
                        if self._passes(rules, actor, prefix + rest):
                            yield kind, prefix + rest

    def listing(self, actor: int) -> list[tuple[int, Fields]]:
        found = list(itertools.islice(self.legal(actor), limits.LISTED_ACTIONS + 1))
        if len(found) > limits.LISTED_ACTIONS:
            raise TooManyActions
        return found

    def uniform(self, actor: int, generator: Generator) -> tuple[int, Fields] | None:
        """Draws candidates until one is legal, and lists them all if that takes too long."""
        self.run.tried = 0
        pools = []
        for kind, rules in enumerate(self.ACTIONS):
            if rules.listed:
                box, prefixes = self._box(rules), list(self._prefixes(rules, actor))
                size = math.prod(map(len, box))
                if prefixes and size > limits.BOX:
                    raise TooManyActions
                pools.append((kind, prefixes, box, size))
        total = sum(len(prefixes) * size for _, prefixes, _, size in pools)
        for _ in range(min(total, limits.CANDIDATES)):
            number = generator.below(total)
            for kind, prefixes, box, size in pools:
                if number < len(prefixes) * size:
                    fields = prefixes[number // size] + _nth(box, number % size)
                    if self._passes(self.ACTIONS[kind], actor, fields):
                        return kind, fields
                    break
                number -= len(prefixes) * size
        found = self.listing(actor)
        return found[generator.below(len(found))] if found else None

    def by_field(self, actor: int, generator: Generator) -> tuple[int, Fields] | None:
        """Draws a kind of action, then each field from its domain, and starts again at a refusal."""
        kinds = [kind for kind, rules in enumerate(self.ACTIONS) if rules.listed]
        for _ in range(limits.FIELD_TRIES if kinds else 0):
            kind = kinds[generator.below(len(kinds))]
            rules = self.ACTIONS[kind]
            fields: Fields = ()
            while not self._stage(rules, actor, fields):
                if len(fields) == len(rules.domains):
                    if self.trial(rules, actor, fields):
                        break
                    return kind, fields
                values = self.domain(rules, actor, fields)
                if not _length(values):
                    break
                fields += (values[generator.below(len(values))],)
        return self.uniform(actor, generator)


def _length(values: Sequence[Any]) -> int:
    try:
        return len(values)
    except OverflowError:
        raise Faulted(Fault.OVERFLOW) from None


def _nth(box: list[Sequence[Any]], number: int) -> Fields:
    fields = []
    for values in reversed(box):
        number, at = divmod(number, len(values))
        fields.append(values[at])
    return tuple(reversed(fields))


def _product(box: list[Sequence[Any]]) -> Iterator[Fields]:
    """`itertools.product` would first store each range whole."""
    if len(box) < 2:
        return ((value,) for value in box[0]) if box else iter([()])
    return ((value, *rest) for value in box[0] for rest in _product(box[1:]))
