"""Lowers statements, and with them whole functions."""

from collections.abc import Sequence

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir.effects import may_fault
from rulelang.ir.ops import Cost, Op
from rulelang.ir.types import NEVER
from rulelang.lowering import changes, loops
from rulelang.lowering.builder import Unit
from rulelang.lowering.expressions import NOTHING, Expressions


class Lowerer(Expressions):
    def __init__(self, unit: Unit, function: ir.Function) -> None:
        super().__init__(unit, function)
        self._edited = self.written(function.body)
        self._owners: set[ir.Var] = set()
        """The locals whose values the function may give away."""

    def run(self) -> None:
        """Replaces the function's body. Its callees must have been lowered, unless they call it too."""
        function = self.function
        self.burn(function.fuel)
        self.block(function.body)
        if function.refuses and not (self.statements and isinstance(self.statements[-1], ir.Return)):
            self.emit(ir.Return(0, build.zero(ir.REFUSAL)))
        function.body, function.fuel = self.statements, 0
        function.may_fault = function.recursive or may_fault(*function.body)

    def outlined(self, node: ir.Expr) -> ir.Expr:
        owner, free = self.function, build.free_vars(node)
        body: list[ir.Stmt] = [ir.Return(self.line, node)]
        part = ir.Function(
            f"{owner.name}_part", free, node.type, owner.span, body, in_library=owner.in_library
        )
        lowerer = Lowerer(self.unit, part)
        lowerer.state, lowerer.metered = self.state, self.metered
        self.unit.effects.add(part)
        lowerer.run()
        return ir.Call(node.type, part, list(map(build.local, free)))

    def block(self, statements: Sequence[ir.Stmt]) -> None:
        outer = self.line
        for at, node in enumerate(statements):
            self.line = node.line or outer
            if isinstance(node, ir.Let):
                self.let(node, statements[at + 1 :])
            else:
                self.statement(node)
        self.line = outer

    def let(self, node: ir.Let, rest: Sequence[ir.Stmt]) -> None:
        target = node.target
        value = self.lower(node.value, target if isinstance(target, ir.Var) else None)
        if not (isinstance(value, ir.Local) and value.var is target):
            written = (
                self.written(rest) | self._edited.intersection(ir.bound_vars(target))
                if self.shares(value)
                else set()
            )
            self.hold(value, written, target)
        self._owners.update(var for var in ir.bound_vars(target) if var not in self.aliases)

    def statement(self, node: ir.Stmt) -> None:
        match node:
            case ir.Assign():
                changes.assign(self, node)
            case ir.Do():
                self._discard(node.value)
            case ir.If():
                self._if(node)
            case ir.For():
                with loops.clauses(self, [node.clause], node.body):
                    self.block(node.body)
            case ir.While():
                self._while(node)
            case ir.Return(value=None):
                self.emit(ir.Return(self.line, build.zero(ir.REFUSAL) if self.function.refuses else None))
            case ir.Return(value=ir.Expr() as value):
                result = self.lower(value)
                self.emit(
                    ir.Return(
                        self.line, result if self.shares(result) <= self._owners else self.owned(result)
                    )
                )
            case ir.Refuse():
                loops.guard(self, node.test, ir.Return(self.line, ir.Const(ir.REFUSAL, node.refusal)))
            case ir.Select():
                self._select(node)
            case ir.Delete():
                changes.delete(self, node)
            case ir.Emit():
                self.emit(ir.Emit(self.line, *self.charged(Cost.COMBINE, self.value(node.value))))
            case ir.Jump() | ir.Fail() | ir.Mark():
                self.emit(node.replace(line=self.line))
            case _:
                raise AssertionError(f"{type(node).__name__} cannot be lowered")

    def _select(self, node: ir.Select) -> None:
        rows, position = loops.indexed(self, loops.source(self, node.source, set())), node.position
        if position is None:
            if build.fold(rows.count) in (0, build.UNKNOWN):
                with self.when(build.compare("==", rows.count, 0)):
                    self.emit(ir.Return(self.line, build.FALSE))
            position = build.primitive(rows.count.type, Op.BELOW, rows.count)
        item = loops.whole(self, rows.at(self.value(position)), node.var.type)
        self.hold(item, set(), node.var)

    def _discard(self, node: ir.Expr) -> None:
        """Lowers an expression for its effects alone, so that no temporary is left unread."""
        match node:
            case ir.Widen():
                self._discard(node.value)
            case ir.Bind():
                self.hold(self.value(node.value), self.written([node.body]), node.var)
                self._discard(node.body)
            case ir.Conditional():
                self._if(ir.If(self.line, node.test, [ir.Do(0, node.then)], [ir.Do(0, node.otherwise)]))
            case _:
                self._do(self.lower(node))

    def _do(self, value: ir.Expr) -> None:
        if isinstance(value, ir.Call) and value.function.refuses:
            refusal = self.temp(value, "refusal")
            with self.when(build.compare("!=", refusal, 0)):
                self.emit(ir.Return(self.line, refusal))
        elif value is not NOTHING and (value.type == NEVER or self.is_impure(value) or may_fault(value)):
            self.emit(ir.Do(self.line, value))

    def _if(self, node: ir.If) -> None:
        line = self.line
        with self.nested(deeper=False) as testing:
            test = self.value(node.test)
        self.emit(*testing)
        with self.nested() as then:
            self.block(node.then)
        # A chain of arms is not nested, as long as their tests need no statements.
        self.depth += bool(testing)
        with self.nested(
            deeper=not (len(node.otherwise) == 1 and isinstance(node.otherwise[0], ir.If))
        ) as otherwise:
            self.block(node.otherwise)
        self.depth -= bool(testing)
        self.emit(ir.If(line, test, then, otherwise))

    def _while(self, node: ir.While) -> None:
        with self.nested(loop=True) as body:
            test = self.value(node.test)
            if body:
                self.jump("break", build.negate(test))
                test = build.TRUE
            self.burn(node.fuel)
            self.block(node.body)
        self.emit(ir.While(self.line, test, body))
