"""Defines the lowered and the flat form, by checking that a function is in one.

In the *lowered* form:

- Only the outermost operation of a statement has effects. The rest is evaluated from left to right, which
  decides no more than which fault comes first.
- There are no comprehensions, bindings or conditions on loops, and fuel is burnt by `Burn` alone.
- Whatever is stored shares no collection with anything else.
- Nothing that a variable borrows, a loop runs over or a callee is lent changes meanwhile.

In the *flat* form, moreover, every operand is `is_inline`.
"""

from collections.abc import Sequence

from rulelang.ir import build, ownership
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import IMPURE, Effects, Root, faults_itself
from rulelang.ir.ops import Op

_CHECKED_ONLY = ir.Reduce | ir.Bind | ir.Before | ir.Preserving | ir.Refuse | ir.Select
_SOURCES = (ir.Source.RANGE, ir.Source.EVERY, ir.Source.ENTITIES, ir.Source.ITEMS)
_STORING = (Op.APPEND, Op.INSERT, Op.ADD, Op.PUT)
_INLINE_BYTES = 64


class InvalidIR(AssertionError):
    """A fault of the compiler, never of a spec."""


def is_inline(node: ir.Expr) -> bool:
    """Whether its own operation has no effects, cannot fault, and needs no storage."""
    if faults_itself(node) or isinstance(node, ir.Call | ir.Mutate | ir.Create):
        return False
    match node:
        case ir.Primitive(op=op):
            return not op.row.acts and (
                op is Op.HELD or not t.parts(node.type) or (op is Op.WRAP and _is_small(node))
            )
        case ir.Make():
            return isinstance(node.type, t.Tuple) and _is_small(node)
        case ir.Copy():
            return t.is_bounded(node.type)
        case ir.Conditional():
            return not t.parts(node.type)
    return True


def _is_small(node: ir.Expr) -> bool:
    return not t.has_collection(node.type) and t.byte_size(node.type) <= _INLINE_BYTES


def validate(roots: list[ir.Function], *, flat: bool = False) -> None:
    effects = Effects(roots)
    for function in effects.functions:
        _Validator(function, effects, flat).block(function.body, set(function.parameters), in_loop=False)


class _Validator:
    def __init__(self, function: ir.Function, effects: Effects, flat: bool) -> None:
        self.function, self.effects, self.flat = function, effects, flat
        self.aliases: dict[ir.Var, frozenset[Root]] = {}
        self.line = function.line

    def require(self, holds: object, problem: str) -> None:
        if not holds:
            raise InvalidIR(f"{self.function.name}, line {self.line}: {problem}")

    def block(self, statements: Sequence[ir.Stmt], outer: set[ir.Var], *, in_loop: bool) -> None:
        scope = set(outer)
        for at, node in enumerate(statements):
            self.line = node.line
            self.require(not isinstance(node, _CHECKED_ONLY), f"{type(node).__name__} is not lowered")
            is_definition = isinstance(node, ir.Let | ir.Do)
            may_act = is_definition or (not self.flat and isinstance(node, ir.Return | ir.Assign))
            for child in node.children():
                if isinstance(child, ir.Expr):
                    self.expression(child, scope, outermost=may_act and child is node.value)  # type: ignore[attr-defined]
            match node:
                case ir.Let():
                    self.let(node, statements[at + 1 :])
                    scope.update(ir.bound_vars(node.target))
                case ir.Declare():
                    scope.add(node.var)
                case ir.Assign():
                    self.assign(node)
                case ir.If():
                    self.block(node.then, scope, in_loop=in_loop)
                    self.block(node.otherwise, scope, in_loop=in_loop)
                case ir.While():
                    self.require(not node.fuel, "a loop's fuel is not a statement")
                    self.block(node.body, scope, in_loop=True)
                case ir.For():
                    self.loop(node, scope)
                case ir.Return(value=ir.Expr() as value) if t.has_collection(value.type):
                    lent = {*self.aliases, *self.function.parameters}
                    shared = ownership.shares(value, self.aliases)
                    self.require(shared <= scope - lent, "a shared collection is returned")
                case ir.Jump():
                    self.require(in_loop, f"{node.keyword} is outside a loop")

    def let(self, node: ir.Let, rest: Sequence[ir.Stmt]) -> None:
        names = list(ir.bound_vars(node.target))
        self.require(not self.flat or names == [node.target], "a pattern is not flat")
        if not (node.borrowed or (names and names[0].role is ir.Role.VIEW)):
            self.stored(node.value)
            return
        shared = ownership.shares(node.value, self.aliases)
        self.aliases.update(dict.fromkeys(names, shared))
        self.require(
            not (self.flat and node.borrowed) or ownership.is_place(node.value),
            "only a place can be borrowed",
        )
        self.unchanged(shared.union(names), self._while_read(names, rest), "it is borrowed")

    def _while_read(self, names: list[ir.Var], block: Sequence[ir.Stmt]) -> list[ir.Stmt]:
        """The statements after which the names may still be read."""
        readers = [
            at for at, node in enumerate(block) if self.effects.roots("read", [node]).intersection(names)
        ]
        if not readers:
            return []
        before, last = list(block[: readers[-1]]), block[readers[-1]]
        if isinstance(last, ir.If):
            return before + self._while_read(names, last.then) + self._while_read(names, last.otherwise)
        repeats = isinstance(last, ir.While) or (
            isinstance(last, ir.For) and self.effects.roots("read", last.body).intersection(names)
        )
        return [*before, last] if repeats else before

    def assign(self, node: ir.Assign) -> None:
        self.require(
            ownership.is_place(node.place) and not isinstance(node.place, ir.Lookup), "this is no place"
        )
        if isinstance(node.place, ir.Local) and node.place.var.role is ir.Role.VIEW:
            shared = ownership.shares(node.value, self.aliases)
            self.aliases[node.place.var] = self.aliases.get(node.place.var, frozenset()) | shared
        else:
            self.stored(node.value)

    def loop(self, node: ir.For, scope: set[ir.Var]) -> None:
        clause = node.clause
        self.require(not (clause.conditions or clause.fuel), "a loop's conditions or fuel are not statements")
        self.expression(clause.source, scope)
        shared = ownership.shares(clause.source, self.aliases)
        self.unchanged(shared, node.body, "a loop runs over it")
        self.aliases.update(dict.fromkeys(ir.bound_vars(clause.target), shared))
        self.block(node.body, scope.union(ir.bound_vars(clause.target)), in_loop=True)

    def unchanged(self, shared: frozenset[Root], code: Sequence[ir.Node], why: str) -> None:
        self.require(not shared & self.effects.roots("write", code), f"a value changes while {why}")

    def stored(self, value: ir.Expr) -> None:
        self.require(not ownership.needs_copy(value, self.aliases), "a shared collection is stored")

    def expression(self, node: ir.Expr, scope: set[ir.Var], *, outermost: bool = False) -> None:
        kind = type(node).__name__
        self.require(not isinstance(node, _CHECKED_ONLY), f"{kind} is not lowered")
        self.require(outermost or not self._acts(node), f"{kind} has effects, and is an operand")
        self.require(
            outermost or not self.flat or is_inline(node), f"{kind} is an operand, and is not inline"
        )
        stored: list[ir.Expr] = []
        operands: Sequence[ir.Node] = node.children()
        match node:
            case ir.Local(var=var):
                self.require(var in scope, f"`{var.name}` is not defined")
            case ir.Lazy():
                self.require(node.kind in _SOURCES, f"{node.kind.name} is not lowered")
            case ir.Primitive(op=op, arguments=arguments):
                self.require(len(arguments) == op.row.operands, f"{op} has {len(arguments)} operands")
            case ir.Mutate(op=op, arguments=arguments):
                self.require(len(arguments) + 1 == op.row.operands, f"{op} has {len(arguments) + 1} operands")
                stored = arguments if op in _STORING else []
            case ir.Make(t.Map(), pairs):
                operands = stored = [part for pair in pairs for part in build.members(pair)]
            case ir.Make(items=stored) | ir.Create(values=stored):
                pass
            case ir.Call():
                for argument in node.arguments:
                    lent = ownership.shares(argument, self.aliases)
                    self.unchanged(lent, [node.replace(arguments=[])], "a callee is lent it")
        for value in stored:
            self.stored(value)
        for child in operands:
            assert isinstance(child, ir.Expr)
            self.expression(child, scope, outermost=isinstance(node, ir.Host))

    def _acts(self, node: ir.Expr) -> bool:
        match node:
            case ir.Call():
                return bool(self.effects.verbs(node.replace(arguments=[])) & IMPURE)
            case ir.Primitive(op=op):
                return op.row.acts
        return isinstance(node, ir.Mutate | ir.Create | ir.Draw)
