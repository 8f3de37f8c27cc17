"""The function that is being lowered: its statements, its temporaries, and when a value must be held.

Lowering an expression emits statements for all that has an effect or needs a loop, and gives back the rest
as an expression. `operands` is the one place that settles their order, and `owned` and `hold` the only ones
that copy.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from rulelang import limits
from rulelang.ir import build, ownership
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects, Root, may_fault
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Cost, Op
from rulelang.ir.types import NEVER, Type
from rulelang.lowering import costs


@dataclass(frozen=True)
class Unit:
    """What the functions of one lowering share."""

    effects: Effects
    alike: Callable[[Type, Type], bool]
    """Whether a value of the first type serves as it is for the second, which is wider."""
    metered: bool = True
    """Whether operations on large collections are to burn fuel."""
    meters_probes: bool = False
    """Whether `can_act` is."""
    longest_text: int = limits.COLLECTION


class Builder(ABC):
    def __init__(self, unit: Unit, function: ir.Function) -> None:
        self.unit = unit
        self.function = function
        self.statements: list[ir.Stmt] = []
        self.line = function.line
        self.state = ir.State.CURRENT
        self.metered = unit.metered
        self.depth = 0
        self.loop_depth = 0
        self.aliases: dict[ir.Var, frozenset[Root]] = {}
        self.lent: set[ir.Expr] = set()
        """The arguments whose widening needs no copy."""
        self.paid: set[ir.Expr] = set()
        """The widenings that have been charged as copies."""

    @abstractmethod
    def lower(self, node: ir.Expr, into: ir.Var | None = None) -> ir.Expr:
        """The result's outermost operation may have effects. One that is built in steps goes `into`."""

    @abstractmethod
    def value(self, node: ir.Expr) -> ir.Expr:
        """The result has no effects."""

    @abstractmethod
    def block(self, statements: Sequence[ir.Stmt]) -> None: ...

    # Statements

    def emit(self, *statements: ir.Stmt) -> None:
        self.statements += statements

    @contextmanager
    def nested(self, *, loop: bool = False, deeper: bool = True) -> Iterator[list[ir.Stmt]]:
        """Collects what is emitted meanwhile."""
        outer = self.statements, self.depth, self.loop_depth
        self.statements, self.depth, self.loop_depth = [], self.depth + deeper, self.loop_depth + loop
        try:
            yield self.statements
        finally:
            self.statements, self.depth, self.loop_depth = outer

    @contextmanager
    def when(self, test: ir.Expr) -> Iterator[None]:
        with self.nested() as body:
            yield
        self.emit(ir.If(self.line, test, body, []))

    def jump(self, keyword: str, test: ir.Expr = build.TRUE) -> None:
        jump = ir.Jump(self.line, keyword)
        self.emit(jump if test is build.TRUE else ir.If(self.line, test, [jump], []))

    def store(self, place: ir.Expr, value: ir.Expr) -> None:
        if isinstance(place, ir.Local) and place.var.role is ir.Role.VIEW:
            self.aliases[place.var] = self.aliases.get(place.var, frozenset()) | self.shares(value)
        self.emit(ir.Assign(self.line, value, place))

    def check(self, test: ir.Expr, fault: Fault, *numbers: ir.Expr | int) -> None:
        given = [build.integer(one) if isinstance(one, int) else one for one in numbers]
        self.emit(ir.Check(self.line, test, fault, given))

    def mutate(self, op: Op, place: ir.Expr, *arguments: ir.Expr) -> None:
        self.emit(ir.Do(self.line, ir.Mutate(NEVER, op, list(arguments), place)))

    def burn(self, steps: int) -> None:
        if steps:
            self.emit(ir.Burn(self.line, build.integer(steps)))

    # Temporaries

    def temp(self, value: ir.Expr, name: str = "", role: ir.Role = ir.Role.RESULT) -> ir.Local:
        var = ir.Var(name or build.name_for(value), value.type, role)
        self.emit(ir.Let(self.line, var, value))
        return build.local(var)

    def declare(self, var: ir.Var, start: ir.Expr | None = None) -> ir.Local:
        self.emit(ir.Let(self.line, var, start) if start else ir.Declare(self.line, var))
        return build.local(var)

    def shares(self, value: ir.Expr) -> frozenset[Root]:
        return ownership.shares(value, self.aliases)

    def written(self, code: Sequence[ir.Node]) -> set[Root]:
        return self.unit.effects.roots("write", code)

    def owned(self, value: ir.Expr) -> ir.Expr:
        """A value that is safe to store."""
        if not ownership.needs_copy(value, self.aliases):
            return value
        if isinstance(value, ir.Draw):
            # It has an effect, so it cannot be the operand of a copy.
            value = self.named(value)
        if value not in self.paid:
            (value,) = self.charged(Cost.COPY, value)
        return ir.Copy(value.type, value)

    def hold(self, value: ir.Expr, written: set[Root], target: ir.Pattern) -> None:
        """Names a value, which then keeps it while the `written` roots change."""
        shared = self.shares(value)
        borrowed = bool(shared) and not (shared & written or written.intersection(ir.bound_vars(target)))
        if borrowed:
            self.aliases.update(dict.fromkeys(ir.bound_vars(target), shared))
        self.emit(ir.Let(self.line, target, value if borrowed else self.owned(value), borrowed))

    def named(
        self, value: ir.Expr, written: set[Root] | None = None, role: ir.Role = ir.Role.RESULT
    ) -> ir.Expr:
        var = ir.Var(build.name_for(value), value.type, role)
        self.hold(value, written or set(), var)
        return build.local(var)

    def repeatable(self, *values: ir.Expr) -> list[ir.Expr]:
        """The values, in a form that is cheap to read twice and cannot fault."""
        return [value if _is_simple(value) else self.named(value) for value in values]

    def is_changed(self, value: ir.Expr, written: set[Root]) -> bool:
        if not written:
            return False
        effects = self.unit.effects
        if "can_act" in effects.verbs(value) and not all(isinstance(one, ir.Var) for one in written):
            return True
        read = effects.roots("read", [value])
        read.update(*[self.aliases.get(one, ()) for one in read if isinstance(one, ir.Var)])
        return not written.isdisjoint(read)

    def steady(self, value: ir.Expr, written: set[Root]) -> ir.Expr:
        """A value that can be read any number of times while the `written` roots change."""
        if _is_simple(value) and not self.is_changed(value, written):
            return value
        return self.named(value, written, ir.Role.LOCAL)

    def operands(self, nodes: Sequence[ir.Expr], *, stored: bool = False) -> list[ir.Expr]:
        """Evaluates from left to right. An operand is held if a later one could change it, or fault first."""
        lowered = []
        for node in nodes:
            with self.nested(deeper=False) as statements:
                value = self.value(node)
                lowered.append((statements, self.owned(value) if stored else value))
        values: list[ir.Expr] = []
        blocks: list[list[ir.Stmt]] = []
        written: set[Root] = set()
        faults = False
        for statements, value in reversed(lowered):
            with self.nested(deeper=False) as holding:
                if self.is_changed(value, written) or (faults and may_fault(value)):
                    value = self._held_operand(value, written)
            values.append(value)
            blocks.append(statements + holding)
            written |= self.written(statements)
            faults = faults or may_fault(*blocks[-1])
        for statements in reversed(blocks):
            self.emit(*statements)
        return values[::-1]

    def _held_operand(self, value: ir.Expr, written: set[Root]) -> ir.Expr:
        if isinstance(value, ir.Lazy):
            return value.map(lambda part: self.steady(part, written))
        return self.named(value, written)

    # Fuel

    def is_costly(self, cost: Cost, most_items: int) -> bool:
        return self.metered and most_items > costs.FREE_STEPS * cost

    def burn_for(self, cost: Cost, *counts: ir.Expr) -> None:
        """The counting itself is free."""
        self.metered = False
        total = self.value(costs.steps(list(counts), cost))
        self.metered = True
        self.emit(ir.Burn(self.line, total))

    def charged(self, cost: Cost | None, *values: ir.Expr) -> list[ir.Expr]:
        """Burns what it costs to go through the values."""
        if not (cost and self.is_costly(cost, sum(costs.most_items(value.type) for value in values))):
            return list(values)
        steps = [costs.items(value) for value in values]
        if not all(isinstance(one, ir.Const) for one in steps):
            values = tuple(self.repeatable(*values))
        self.burn_for(cost, *map(costs.items, values))
        return list(values)

    def charged_keys(self, cost: Cost, whole: ir.Expr, *, in_place: bool = False) -> ir.Expr:
        """Burns what it costs to put a set's or a map's keys in order."""
        assert isinstance(whole.type, t.Collection)
        is_nested = t.has_collection(whole.type.item)
        each = costs.most_items(whole.type.item) if is_nested else 1
        if self.is_costly(cost, t.capacity(whole.type) * each):
            whole = whole if in_place else self.repeatable(whole)[0]
            self.burn_for(cost, costs.keys(whole) if is_nested else build.length(whole))
        return whole

    def hashed(self, key: ir.Expr) -> ir.Expr:
        """Burns what it costs to find a key's row."""
        return self.charged(Cost.SORT, key)[0]


def _is_simple(value: ir.Expr) -> bool:
    match value:
        case ir.Member(value=whole) | ir.Primitive(op=Op.HELD | Op.KNOWN, arguments=[whole]):
            return _is_simple(whole)
        case ir.Widen(value=whole) if t.is_scalar(value.type):
            return _is_simple(whole)
        case ir.Index(value=whole, index=index):
            return not build.may_miss(value) and _is_simple(whole) and _is_simple(index)
        case ir.EntityField(ref=ref, checked=False):
            return _is_simple(ref)
        case ir.Lazy():
            return all(map(_is_simple, value.arguments))
    return isinstance(value, ir.Const | ir.Local | ir.StateField)
