"""A whole checked game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from rulelang.errors import Source
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.notation import Notation
from rulelang.ir.ops import Op
from rulelang.ir.types import Type

Teams = tuple[tuple[int, ...], ...]
"""The seats of each team. Every seat is in exactly one."""


@dataclass(eq=False)
class Shape:
    """Named fields, and who may see them: the state, or a record, entity or event.

    A test of visibility takes the viewer, and then the record, the event or the entity's reference.
    """

    type: t.Tuple
    doc: str = ""
    field_docs: dict[str, str] = field(default_factory=dict)
    visible: ir.Function | None = None
    field_visible: dict[str, ir.Function] = field(default_factory=dict)

    def tests(self) -> Iterator[ir.Function]:
        yield from [self.visible] if self.visible else []
        yield from self.field_visible.values()


@dataclass(eq=False)
class Entity:
    ref: t.Ref
    shape: Shape
    first_id: int


@dataclass(eq=False)
class Domain:
    """The values of one action field. `source` may read the actor and earlier fields, and has no repeats."""

    var: ir.Var
    source: ir.Expr
    line: int
    hard: bool
    """An action from outside must be tested against it."""
    size: int | None
    """Set if the values are the same in every state."""


@dataclass(eq=False)
class Action:
    """`stages[k]` holds the conditions that need only the first k fields; it takes the actor and those."""

    shape: Shape
    line: int
    actor: ir.Var
    domains: list[Domain]
    stages: list[ir.Function | None]
    trial: ir.Function | None
    """Its `ensure`s and the effects that they depend on. It runs on a copy of the state."""
    effect: ir.Function
    listed: bool
    tried_state: frozenset[tuple[str, ...]] = frozenset()
    """The parts of the state that its trial reads or writes."""
    tried_statements: int = 0
    """How many of the effect's first statements the trial runs, events aside, if it runs nothing else."""
    prefix_bounds: tuple[int, ...] = ()
    """The most values of each field of the prefix, if it may be drawn without being listed."""
    resume: ir.Function | None = None
    """After a trial that passed, it may finish the action with no events. It says whether it did."""

    @property
    def name(self) -> str:
        return self.shape.type.name

    @property
    def prefix(self) -> int:
        """How many fields a uniform draw must list. The values of the rest form a box that it draws from."""
        needs_listing = [
            count
            for count, domain in enumerate(self.domains, 1)
            if domain.size is None or (self.stages[count] and count < len(self.domains))
        ]
        return max(needs_listing, default=0)


@dataclass(frozen=True)
class ActionFunctions:
    """What move generation makes of one action. Each takes the actor first."""

    validate: ir.Function
    """Takes how many fields are known, and the fields."""
    trial: ir.Function | None
    choices: list[ir.Function]
    """For each field. It takes those before it."""


@dataclass(frozen=True)
class Moves:
    """What move generation makes of a game. Each function takes the actor."""

    actions: list[ActionFunctions]
    list_actions: ir.Function
    can_act: ir.Function
    draw_uniform: ir.Function
    draw_by_field: ir.Function

    def functions(self) -> list[ir.Function]:
        own = [f for one in self.actions for f in (one.validate, one.trial, *one.choices) if f]
        return [*own, self.list_actions, self.can_act, self.draw_uniform, self.draw_by_field]


@dataclass(frozen=True)
class Heuristics:
    """What a spec tells `search`. Each function is pure and gives a real. No rule calls one."""

    evaluate: ir.Function | None = None
    """Takes a player."""
    depth: int = 0
    """The decisions of a playout, before it is evaluated."""
    weights: dict[str, ir.Function] = field(default_factory=dict)
    """By the action's name. Each takes the actor, and then the action's fields."""
    arguments: dict[str, float] = field(default_factory=dict)
    """Defaults for those of `search`, by name."""

    def functions(self) -> list[ir.Function]:
        return [*filter(None, [self.evaluate]), *self.weights.values()]


@dataclass(frozen=True)
class Refusal:
    reason: str
    line: int


@dataclass(eq=False)
class Program:
    name: str
    doc: str
    source: Source
    libraries: list[Source]
    players: int
    teams: Teams
    fuel: int
    options: dict[str, ir.Const]
    state: Shape
    entities: list[Entity]
    records: dict[str, Shape]
    events: list[Shape]
    observation: Shape
    actions: list[Action]
    refusals: list[Refusal]
    """Refusal n is at position n - 1."""
    setup: ir.Function
    turn: ir.Function
    """Gives the set of players to move."""
    round: ir.Function | None
    """Gives the number of the round. Nothing in the rules calls it."""
    terminal: ir.Function
    """Gives None, or for each player a tuple of the score and its tie-breaks."""
    observe: ir.Function
    hooks: dict[str, ir.Function]
    """Those present of `illegal` and `failure` (given the actor), `sample` and `display` (given the viewer
    and the observation)."""
    examples: dict[str, ir.Function]
    constants: dict[str, tuple[ir.Const, str]]
    """Those of the spec and of its own libraries, with their docstrings."""
    endings: list[str | None] = field(default_factory=list)
    """The name of each `terminal` block."""
    notation: Notation = field(default_factory=Notation)
    heuristics: Heuristics = field(default_factory=Heuristics)
    enum_docs: dict[str, str] = field(default_factory=dict)
    marked_lines: list[int] = field(default_factory=list)
    meters_probes: bool = False
    """Whether `can_act` burns the fuel that its search does. Lowering decides."""
    moves: Moves | None = None

    def shapes(self) -> list[Shape]:
        return [self.state, *(entity.shape for entity in self.entities), *self.records.values(), *self.events]

    def entry_points(self) -> list[ir.Function]:
        """The functions that a referee calls from outside the rules."""
        found = [self.setup, self.turn, *filter(None, [self.round])]
        for action in self.actions:
            found += [node.function for domain in action.domains for node in _calls(domain.source)]
            found += filter(None, [*action.stages, action.trial, action.effect, action.resume])
        found += [self.terminal, self.observe, *self.hooks.values(), *self.heuristics.functions()]
        return found + [test for shape in (*self.shapes(), self.observation) for test in shape.tests()]

    def roots(self) -> list[ir.Function]:
        """The entry points, the examples and move generation."""
        return [
            *self.entry_points(),
            *self.examples.values(),
            *(self.moves.functions() if self.moves else []),
        ]

    def functions(self) -> list[ir.Function]:
        return reachable(self.entry_points())

    def played_events(self) -> list[Shape]:
        """Those that only `display` emits are left out, and so are a library's that nothing emits."""

        def emitted(roots: list[ir.Function]) -> set[Type]:
            nodes = (node for function in reachable(roots) for node in function.walk())
            return {node.value.type for node in nodes if isinstance(node, ir.Emit)}

        display = self.hooks.get("display")
        played = emitted([root for root in self.entry_points() if root is not display])
        drawn = emitted([display] if display else [])
        return [
            shape
            for shape in self.events
            if shape.type in played or not (shape.type in drawn or shape.type.name.startswith("library "))
        ]

    def _all_nodes(self) -> Iterator[ir.Node]:
        for action in self.actions:
            for domain in action.domains:
                yield from domain.source.walk()
        for function in reachable([*self.entry_points(), *self.examples.values()]):
            yield from function.walk()

    def draws(self) -> list[tuple[str, Type]]:
        """The kinds of draw: what is chosen, and its type. A back end reports a draw by its position here."""
        nodes = self._all_nodes()
        return list(dict.fromkeys((node.name, node.type) for node in nodes if isinstance(node, ir.Draw)))

    def texts(self) -> list[str]:
        """Every text that the rules can hold, in order. A referee stores a text as its position here."""
        found = {"", *(text for option in self.options.values() for text in _texts(option.value))}
        seen: set[int] = set()
        nodes = list(self._all_nodes())
        for node in nodes:
            if isinstance(node, ir.Const) and t.TEXT in t.closure(node.type) and id(node.value) not in seen:
                seen.add(id(node.value))
                found.update(_texts(node.value))
        if any(isinstance(node, ir.Primitive) and node.op is Op.CHARACTERS for node in nodes):
            found.update("".join(found))
        return sorted(found)


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, tuple):
        for part in value:
            yield from _texts(part)


def _calls(node: ir.Node | ir.Function) -> Iterator[ir.Call]:
    return (call for call in node.walk() if isinstance(call, ir.Call))


def callees(function: ir.Function) -> list[ir.Function]:
    return list(dict.fromkeys(callee for statement in function.body for callee in statement.calls))


def reachable(roots: list[ir.Function]) -> list[ir.Function]:
    """The roots and all that they call, each once, the roots first."""
    found = list(dict.fromkeys(roots))
    seen = set(found)
    for function in found:
        fresh = [callee for callee in callees(function) if callee not in seen]
        seen.update(fresh)
        found += fresh
    return found
