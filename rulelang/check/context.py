"""What the checker knows inside one function: its locals, and the types inferred for them.

A local with no stated type takes the least type that holds all that is stored in it. The body is checked
again whenever one grows, until none does.
"""

from abc import ABC, abstractmethod
from collections import ChainMap, Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulelang.check.annotations import Annotations, check_size
from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError, Log, Skip
from rulelang.check.modules import Module
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.ops import Op
from rulelang.ir.subtyping import converts, join, loosen, widens
from rulelang.ir.types import BOOLEAN, NEVER, Type
from rulelang.syntax import tree

Facts = dict[ir.Var, t.Int]
"""Narrower intervals that conditions have shown."""

_CHANGING = ("pop", "popitem", "setdefault")
"""The methods that change their collection and can stand in an expression."""
_PATIENCE = 2
"""How often a collection's type may grow before it loses its bounds."""


@dataclass
class Inference:
    """What carries over from one pass through a body to the next."""

    updated: frozenset[str] = frozenset()
    types: dict[tree.Node, Type] = field(default_factory=dict)
    growths: Counter[tree.Node] = field(default_factory=Counter)
    lifted: dict[tree.Node, dict[str, tree.Name]] = field(default_factory=dict)
    """For a `when` chain, the names that all its arms define and later lines use."""
    changed: bool = False

    def grow(self, slot: tree.Node, type: Type) -> bool:
        """Makes room for a `type`, if that is needed and possible."""
        old = self.types.get(slot, NEVER)
        new = join(old, type)
        if new is None or widens(new, old):
            return False
        self.growths[slot] += 1
        patient = isinstance(new, t.Collection) and self.growths[slot] <= _PATIENCE
        self.types[slot] = new if patient else loosen(old, new)
        self.changed = True
        return True


class Context(ABC):
    def __init__(
        self, game: Declarations, module: Module, inference: Inference, type_arguments: Mapping[str, Type]
    ) -> None:
        self.game = game
        self.module = module
        self.inference = inference
        self.annotations = Annotations(game, module, type_arguments)
        self.log = Log()
        self.names: ChainMap[str, ir.Var | ir.Expr | None] = ChainMap()
        """None stands for a local whose definition has a mistake."""
        self.slots: dict[ir.Var, tree.Node] = {}
        self.writable: set[ir.Var] = set()
        self.liftable: ChainMap[str, tuple[tree.Node, tree.Name]] = ChainMap()
        self.facts: Facts = {}
        self.in_ensure = False
        self.in_example = False

    @abstractmethod
    def expression(self, node: tree.Expr) -> ir.Expr:
        """Checks an expression, which may be a call that gives no value."""

    def value(self, node: tree.Expr) -> ir.Expr:
        result = self.expression(node)
        if result.type == NEVER:
            if isinstance(result, ir.Call):
                raise CheckError(
                    node, f"`{result.function.name}` gives no value", "declare its result with `-> Type`"
                )
            raise CheckError(
                node,
                "this comes from a collection that is always empty, so it has no type",
                "state the collection's type: `let items: Sequence[Integer]`",
            )
        check_size(result.type, node)
        self.game.note_entity(node, result.type)
        return result

    def plain(self, node: tree.Expr) -> ir.Expr:
        """A value, unwrapped if it is optional."""
        return self.unwrapped(self.value(node), node)

    def unwrapped(self, value: ir.Expr, node: tree.Node) -> ir.Expr:
        if value.type == t.NONE:
            raise CheckError(node, "this is always None")
        return convert(value, value.type.inner) if isinstance(value.type, t.Optional) else value

    def coerce(self, value: ir.Expr, target: Type, node: tree.Node) -> ir.Expr:
        if target == NEVER and value.type != NEVER:
            hint = "add to the collection, or state its type"
            raise CheckError(node, "this is looked for in a collection that is always empty", hint)
        if not converts(value.type, target):
            raise CheckError(
                node, f"expected {target}, found {value.type}", _conversion_hint(value.type, target)
            )
        return convert(value, target)

    def typed(self, node: tree.Expr, target: Type) -> ir.Expr:
        return self.coerce(self.value(node), target, node)

    def integer(self, node: tree.Expr) -> ir.Expr:
        """An integer that keeps its interval."""
        value = self.plain(node)
        if isinstance(value.type, t.Int):
            return value
        return self.coerce(value, t.Int(0, 1) if value.type == BOOLEAN else t.INTEGER, node)

    def condition(self, node: tree.Expr) -> ir.Expr:
        if isinstance(node, tree.Logical):
            tests = []
            with self.assuming({}):
                for operand in node.operands:
                    tests.append(self.condition(operand))
                    self.facts |= facts(tests[-1], node.operator == "and")
            return ir.Logic(BOOLEAN, node.operator, tests)
        return self.truth(self.value(node), node)

    def truth(self, value: ir.Expr, node: tree.Node) -> ir.Expr:
        match value.type:
            case t.Optional(inner):
                if not (t.is_number(inner) or isinstance(inner, t.Collection) or inner == t.TEXT):
                    return build.negate(build.is_none(value))
                return build.reuse(
                    value,
                    lambda it: build.both(
                        build.negate(build.is_none(it)), self.truth(build.inner(it, checked=False), node)
                    ),
                )
            case t.List() | t.Set() | t.Map():
                return build.primitive(BOOLEAN, Op.NONEMPTY, value)
            case t.Enum() | t.Ref() | t.Tuple():
                hint = "use `exists(...)`" if isinstance(value.type, t.Ref) else "compare it with something"
                raise CheckError(node, f"expected a condition, found {value.type}", hint)
            case t.Int():
                return ir.Compare(BOOLEAN, "!=", value, build.integer(0))
        return value if value.type == BOOLEAN else ir.Compare(BOOLEAN, "!=", value, build.zero(value.type))

    def joined(self, items: list[ir.Expr], node: tree.Node, what: str) -> tuple[Type, list[ir.Expr]]:
        common: Type = NEVER
        for item in items:
            if (wider := join(common, item.type)) is None:
                raise CheckError(node, f"{what} must have one type, but there are {common} and {item.type}")
            common = wider
        return common, [convert(item, common) for item in items]

    def may_act(self, *nodes: tree.Node) -> bool:
        """Whether the code may change something, for all that is known before it is checked."""
        for node in (part for code in nodes for part in code.walk()):
            if isinstance(node, tree.Create) or (
                isinstance(node, tree.Attribute) and node.name.text in _CHANGING
            ):
                return True
            if isinstance(node, tree.Name) and any(node.text in home.rules for home in self.module.visible()):
                return True
        return False

    def noted(self, value: ir.Node, node: tree.Node) -> None:
        """Remembers where an effect was written, for the check of effects to point at."""
        self.game.spans[value] = node.span

    # Locals

    @contextmanager
    def scope(self) -> Iterator[None]:
        outer = self.names, self.liftable
        self.names, self.liftable = self.names.new_child(), self.liftable.new_child()
        try:
            with self.assuming({}):
                yield
        finally:
            self.names, self.liftable = outer

    @contextmanager
    def assuming(self, more: Facts) -> Iterator[None]:
        outer = self.facts
        self.facts = outer | more
        try:
            yield
        finally:
            self.facts = outer

    def declare(self, name: tree.Name, type: Type) -> ir.Var:
        var = self.names[name.text] = ir.Var(name.text, type)
        self.game.definitions[var] = name.span
        self.game.refer(name, type, name.span)
        return var

    def read(self, var: ir.Var) -> ir.Expr:
        fixed = var not in self.writable or var.name not in self.inference.updated
        return ir.Local(self.facts.get(var, var.type) if fixed else var.type, var)

    def make_room(self, place: ir.Expr, type: Type) -> None:
        """Grows an inferred local so that `place`, a part of it, can hold a `type`."""
        match place:
            case _ if widens(type, place.type):
                pass
            case ir.Local(var=var):
                if var in self.slots and self.inference.grow(self.slots[var], type):
                    raise Skip
                if var in self.slots and self.inference.types[self.slots[var]] != var.type:
                    raise Skip
            case ir.Index(value=ir.Expr(type=t.List() as whole)):
                self.make_room(place.value, t.List(type, whole.limit, whole.fixed))
            case ir.Lookup(value=ir.Expr(type=t.Map() as whole)):
                self.make_room(place.value, t.Map(whole.item, type, whole.limit))
            case ir.Member(value=ir.Expr(type=t.Tuple(items, "")), position=at):
                self.make_room(place.value, t.Tuple((*items[:at], type, *items[at + 1 :])))
            case ir.Primitive(op=Op.UNWRAP, arguments=[whole]):
                self.make_room(whole, t.optional(type))


def _conversion_hint(found: Type, target: Type) -> str:
    if isinstance(target, t.Int) and (found == t.REAL or isinstance(found, t.Enum)):
        return "convert it with `int(...)`" + (", or divide with `//`" if found == t.REAL else "")
    if found == t.NONE:
        return f"only Optional[{target}] can hold None"
    if target == BOOLEAN:
        return "compare it with something"
    if (
        isinstance(found, t.Collection)
        and isinstance(target, t.List | t.Set)
        and type(found) is not type(target)
    ):
        return f"convert it with `{'list' if isinstance(target, t.List) else 'set'}(...)`"
    return ""


_NEGATED = {"<": ">=", "<=": ">", ">": "<=", ">=": "<", "==": "!=", "!=": "=="}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}


def facts(test: ir.Expr, holds: bool) -> Facts:
    """What is known of integer locals once `test` has turned out true, or false."""
    found: Facts = {}
    match test:
        case ir.Primitive(op=Op.NOT, arguments=[inner]):
            return facts(inner, not holds)
        case ir.Logic(operator=operator) if (operator == "and") == holds:
            for operand in test.operands:
                for var, known in facts(operand, holds).items():
                    old = found.get(var, known)
                    both = t.Int(max(old.low, known.low), min(old.high, known.high))
                    found[var] = both if both.low <= both.high else old
        case ir.Compare():
            operator = test.operator if holds else _NEGATED[test.operator]
            for side, how, other in (
                (test.left, operator, test.right),
                (test.right, _MIRRORED[operator], test.left),
            ):
                if (
                    isinstance(side, ir.Local)
                    and isinstance(side.type, t.Int)
                    and isinstance(other.type, t.Int)
                ):
                    low = {">": other.type.low + 1, ">=": other.type.low, "==": other.type.low}.get(how)
                    high = {"<": other.type.high - 1, "<=": other.type.high, "==": other.type.high}.get(how)
                    low = side.type.low if low is None else max(low, side.type.low)
                    high = side.type.high if high is None else min(high, side.type.high)
                    if low <= high:
                        found[side.var] = t.Int(low, high)
    return found
