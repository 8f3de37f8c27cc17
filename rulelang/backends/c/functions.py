"""Prints functions and their statements as C."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from rulelang.backends.c import containers, loops, tables
from rulelang.backends.c.expressions import Expressions
from rulelang.backends.c.frame import Unit
from rulelang.backends.c.helpers import block
from rulelang.backends.c.layout import by_value
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.ir.types import NEVER, Type


@dataclass(frozen=True)
class Printed:
    signature: str
    body: list[str]


def function(unit: Unit, function: ir.Function) -> list[Printed]:
    """Its callees must be printed first, so that it knows which of them allocate."""
    printer = Statements(unit, function.recursive)
    parameters = ["Context *restrict cx", "State *restrict s", *(["int line"] if function.in_library else [])]
    for var in function.parameters:
        name, direct = printer.name(var.name), by_value(var.type)
        printer.vars[var] = name if direct else f"(*{name})"
        parameters.append(
            f"{unit.layout.register(var.type)} {name}"
            if direct
            else f"const {unit.layout.storage(var.type)} *{name}"
        )
    returns = (
        "int"
        if function.refuses
        else "void"
        if function.returns == NEVER
        else unit.layout.register(function.returns)
    )
    if not by_value(function.returns):
        returns, parameters = "void", [*parameters, f"{returns} *result"]
    printer.refuses = function.refuses
    printer.line = str(function.line or "line")
    printer.burn(function.fuel)
    printer.statements(function.body)
    if function.refuses:
        printer.add("return 0;")
    name, body = unit.function(function), printer.prologue + printer.lines
    listed = f"({', '.join(parameters)})"
    if function.table is None:
        if printer.allocations or printer.prologue:
            unit.allocating.add(function)
        return [Printed(f"inline {returns} {name}{listed}", body)]
    if not t.is_bounded(function.returns):
        unit.allocating.add(function)
    arguments = [printer.vars[var] for var in function.parameters]
    passed = ", ".join(parameter.split()[-1].lstrip("*") for parameter in parameters)
    return [
        Printed(f"inline {returns} work_{name}{listed}", body),
        Printed(f"OUT_OF_LINE {returns} fill_{name}{listed}", tables.fill(unit, function, arguments, passed)),
        Printed(f"inline {returns} {name}{listed}", tables.look_up(unit, function, arguments, passed)),
    ]


class Statements(Expressions):
    refuses = False
    _exit = ""
    """The label that `break` goes to."""

    def statements(self, nodes: Sequence[ir.Stmt]) -> None:
        outer = self.line
        for node in nodes:
            self.line = str(node.line or outer)
            self._statement(node)
        self.line = outer

    def _statement(self, node: ir.Stmt) -> None:
        match node:
            case ir.Let(target=ir.Var() as var, borrowed=False) if self._is_large_constant(node.value):
                self.vars[var] = self.declare(var.type, None, var.name)
                self.store(self.vars[var], build.fold(node.value), var.type)
            case ir.Let(borrowed=True):
                loops.borrow(self, node.target, self.value(node.value), node.value.type)
            case ir.Let():
                self._define(node.target, self.value(node.value), node.value.type)
            case ir.Assign():
                self._assign(node.place, node.value)
            case ir.Do(value=value):
                code = self.value(value)
                call = value
                while isinstance(call, ir.Bind):
                    call = call.body
                if isinstance(call, ir.Call) and call.function.refuses:
                    self.add(f"if ({code}) return {code};")
            case ir.If():
                with self.block(f"if ({self.value(node.test)})"):
                    self.statements(node.then)
                if node.otherwise:
                    with self.block("else"):
                        self.statements(node.otherwise)
            case ir.For():
                with (
                    self._breakable(),
                    loops.clauses(self, [node.clause], loops.keeps_nothing(self, node.body)),
                ):
                    self.statements(node.body)
            case ir.While():
                with self._breakable(), loops.repeated(self, ["for (;;)"], loops.keeps_nothing(self, [node])):
                    self.add(f"if (!{self.value(node.test)}) break;")
                    self.burn(node.fuel)
                    self.statements(node.body)
            case ir.Jump():
                self.add("continue;" if node.keyword == "continue" else f"goto {self._exit};")
            case ir.Return(value=None):
                self.add("return 0;" if self.refuses else "return;")
            case ir.Return(value=ir.Expr() as value):
                code = self.value(value)
                self.add(
                    *([f"return {code};"] if by_value(value.type) else [f"*result = {code};", "return;"])
                )
            case ir.Refuse():
                self.add(f"if (!{self.value(node.test)}) return {node.refusal};")
            case ir.Delete(ref=ref):
                code, table = self.number(self.value(ref)), self.table(ref.type)
                self.check(f"EXISTS({table}, {code})", Fault.DELETED)
                self.add(f"DELETE({table}, {code});")
            case ir.Emit():
                self._emit(node.value)
            case ir.Fail():
                self.add(self.failure(node.fault))
            case ir.Mark():
                self.add(f"reached[{self.unit.program.marked_lines.index(node.line)}] = true;")

    def _is_large_constant(self, value: ir.Expr) -> bool:
        return (
            t.is_bounded(value.type)
            and t.byte_size(value.type) > 64
            and build.fold(value) is not build.UNKNOWN
        )

    @contextmanager
    def _breakable(self) -> Iterator[None]:
        outer, self._exit, start = self._exit, self.name("done"), len(self.lines)
        yield
        if any(line.endswith(f"goto {self._exit};") for line in self.lines[start:]):
            self.add(f"{self._exit}:;")
        self._exit = outer

    def _define(self, target: ir.Pattern, code: str, type: Type) -> None:
        if isinstance(target, ir.Var):
            self.vars[target] = self.declare(type, code, target.name)
            return
        assert isinstance(type, t.Tuple)
        code = self.short(code, type)
        for at, (part, item) in enumerate(zip(target, type.items, strict=True)):
            self._define(part, f"{code}.f{at}", item)

    def _assign(self, place: ir.Expr, value: ir.Expr) -> None:
        if isinstance(place, ir.Lookup):
            type = place.value.type
            assert isinstance(type, t.Map)
            code = self.declare(value.type, self.value(value))
            whole = self.simple(place.value)
            at = containers.insert_key(self, whole, self.value(place.key), type)
            self.add(f"{containers.held_at(whole, at, type)} = {code};")
        elif self._is_large_constant(value):
            self.store(self.simple(place), build.fold(value), value.type)
        else:
            code = self.value(value)
            self.add(f"{self.value(place)} = {code};")

    def _emit(self, event: ir.Expr) -> None:
        kind, shape = next(pair for pair in enumerate(self.unit.program.events) if pair[1].type == event.type)
        code, words = self.simple(event), self.unit.words
        lines = [f"put(cx, {kind});", *words.put(code, event.type)]
        if shape.visible or words.has_secrets(event.type):
            seen = words.sees(shape.visible, code) if shape.visible else "true"
            shown = block(f"if (put(cx, {seen}))", words.put(code, event.type, masked=True))
            lines += block("for (int64_t viewer = 0; viewer < PLAYERS; viewer++)", shown)
        self.add(*block("if (UNLIKELY(cx->recording))", lines))
