"""Prints the functions of the flat form, and their statements, as C."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rulelang import limits
from rulelang.backends.c import collections, tables
from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.expressions import Expressions
from rulelang.backends.c.helpers import block
from rulelang.backends.c.layout import by_value, is_dense, is_unboxed
from rulelang.backends.forms import Binds
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.types import NEVER, Type
from rulelang.ir.validate import is_inline

_LARGE_CONSTANT_BYTES = 64
_ONE_LINE = 90


@dataclass(frozen=True)
class Printed:
    signature: str
    body: list[str]


def function(unit: Unit, function: ir.Function) -> list[Printed]:
    printer = _Statements(unit, function)
    parameters = {"cx": "Context *restrict cx", "s": "State *restrict s"}
    if function.in_library:
        parameters["line"] = "int line"
    for var in function.parameters:
        name = printer.locals.fresh(var.name)
        printer.vars[var] = name if by_value(var.type) else f"(*{name})"
        parameters[name] = unit.layout.parameter(var.type, name)
    returns = "void" if function.result == NEVER else unit.layout.register(function.result)
    if not by_value(function.result):
        returns, parameters["result"] = "void", f"{returns} *result"
    printer.statements(function.body)
    name, body = unit.function(function), printer.prologue + printer.lines
    listed = f"({', '.join(parameters.values())})"
    if function.table is None:
        return [Printed(f"{'OUT_OF_LINE' if function.rare else 'inline'} {returns} {name}{listed}", body)]
    keys, passed = [printer.vars[var] for var in function.parameters], ", ".join(parameters)
    table = tables.Table(unit, function, keys, passed, printer.locals)
    return [
        Printed(f"inline {returns} work_{name}{listed}", body),
        Printed(f"OUT_OF_LINE {returns} fill_{name}{listed}", table.fill()),
        Printed(f"ALWAYS_INLINE {returns} {name}{listed}", table.look_up()),
    ]


class _Statements(Expressions):
    _exit: str | None = None
    """In a loop that C needs two loops for: the label that `break` goes to, once there is one."""

    def statements(self, nodes: Sequence[ir.Stmt]) -> None:
        outer = self.line
        for node in nodes:
            self.line = str(node.line or outer)
            self._statement(node)
        self.line = outer

    def _statement(self, node: ir.Stmt) -> None:
        match node:
            case ir.Let(target=ir.Var() as var, borrowed=True) if not _is_temporary(node.value):
                self.vars[var] = self.borrow(var.type, var.name, self.atom(node.value))
            case ir.Let(target=ir.Var() as var):
                self.vars[var] = self._define(var, node.value)
            case ir.Declare(var=var):
                self.vars[var] = self.declare(var.type, var.name)
            case ir.Assign():
                self._store(self.text(node.place), node.value)
            case ir.Do(value=ir.Mutate() as change):
                collections.mutate(self, change)
            case ir.Do(value=ir.Call() as call):
                self._call(call, f"{self.call(call)};")
            case ir.Do():
                self.add(f"{self.text(node.value)};")
            case ir.If():
                self._if(node)
            case ir.For():
                self._for(node)
            case ir.While():
                outer, self._exit = self._exit, None
                with self.block(f"while ({self.text(node.test)})"):
                    self.statements(node.body)
                self._exit = outer
            case ir.Jump() | ir.Return():
                self.add(*self._leave(node))
            case ir.Check():
                numbers = ", ".join([*map(self.text, node.numbers), "0", "0", "0"][:3])
                failure = f"fail({self.at}, FAULT_{node.fault.name}, {numbers});"
                self._guarded(f"if (UNLIKELY({self.text(build.negate(node.test))}))", failure)
            case ir.Fail():
                self.add(f"fail({self.at}, FAULT_{node.fault.name}, 0, 0, 0);")
            case ir.Burn():
                self.add(f"burn({self.at}, {self.text(node.steps)});")
            case ir.Delete(ref=ref):
                self.add(f"DELETE({self.table(ref.type)}, {self.text(ref)});")
            case ir.Emit():
                self._emit(node.value)
            case ir.Mark():
                self.add(f"reached[{self.unit.program.marked_lines.index(node.line)}] = true;")
            case _:
                raise AssertionError(f"{type(node).__name__} is not of the flat form")

    # Values

    def _define(self, var: ir.Var, value: ir.Expr) -> str:
        type, name = var.type, var.name
        match value:
            case ir.Mutate():
                return collections.mutate(self, value, name)
            case ir.Create():
                return self._create(value, name)
            case ir.Draw():
                return self.declare(type, name, collections.nth(self, value.options, self._draw(value)))
            case ir.Call() if by_value(type) and not value.function.recursive:
                return self.declare(type, name, self.call(value))
            case ir.Copy() if not t.is_bounded(type):
                result = self.declare(type, name, self.text(value.value))
                self.add(*self.helpers.detach(result, type))
                return result
            case ir.Call() | ir.Make() | ir.Primitive() if _is_built_in_place(value):
                result = self.declare(type, name)
                self._build(result, value)
                return result
        if is_unboxed(type) or t.byte_size(type) <= _LARGE_CONSTANT_BYTES:
            return self.declare(type, name, self.text(value))
        result = self.declare(type, name)
        self._store(result, value)
        return result

    def _build(self, result: str, value: ir.Call | ir.Make | ir.Primitive) -> None:
        match value:
            case ir.Call():
                by_pointer = not by_value(value.type)
                self._call(
                    value,
                    f"{self.call(value, f'&{result}')};" if by_pointer else f"{result} = {self.call(value)};",
                )
            case ir.Make(t.Tuple() as type):
                for at, item in enumerate(value.items):
                    self._store(f"{result}.{self.layout.member(type, at)}", item)
            case ir.Make():
                collections.make(self, result, value)
            case ir.Primitive(op=Op.WRAP, arguments=[held]):
                self.add(f"{result}.some = true;")
                self._store(f"{result}.v", held)
            case _:
                collections.build_into(self, result, value)

    def _call(self, call: ir.Call, statement: str) -> None:
        if call.function.recursive:
            self.add(f"descend({self.at}, {limits.RECURSION});", statement, "cx->depth--;")
        else:
            self.add(statement)

    def _store(self, place: str, value: ir.Expr) -> None:
        known, type = build.fold(value), value.type
        if known is not build.UNKNOWN and t.is_bounded(type) and t.byte_size(type) > _LARGE_CONSTANT_BYTES:
            self._store_known(place, known, type)
        else:
            self.add(collections.assignment(place, self.text(value), type))

    def _store_known(self, place: str, value: Any, type: Type) -> None:
        """What is empty, or repeats itself, gets no copy in the file."""
        if isinstance(type, t.Collection) and not value:
            collections.start(self, place, type)
        elif isinstance(type, t.List) and type.fixed and all(part is value[0] for part in value):
            i = self.locals.fresh("i")
            with self.block(collections.counting(i, "0", str(len(value)))):
                self._store_known(f"{place}.v[{i}]", value[0], type.item)
        elif isinstance(type, t.Tuple) and t.has_collection(type):
            for at, (part, item) in enumerate(zip(value, type.items, strict=True)):
                self._store_known(f"{place}.{self.layout.member(type, at)}", part, item)
        elif isinstance(type, t.Optional) and value is None and not is_unboxed(type):
            self.add(f"{place}.some = false;")
        else:
            self.add(f"{place} = {self.layout.constant(value, type)};")

    def _create(self, node: ir.Create, name: str) -> str:
        entity = next(entity for entity in self.unit.program.entities if entity.ref == node.type)
        table = self.table(node.type)
        slot = self.temp("slot", f"{table}.order[{table}.n]")
        for field, value in zip(entity.shape.type.fields, node.values, strict=True):
            self._store(f"{table}.row[{slot}].{self.layout.field(entity.ref.entity, field)}", value)
        self.add(f"{table}.n++;")
        return self.temp(name, f"{table}.ref[{slot}] = REF({table}.next_id++, {slot})")

    def _draw(self, node: ir.Draw) -> str:
        """Gives the position of the outcome. Whoever supplies outcomes is told the options, as words."""
        options, weights = node.options, f"{self.atom(node.weights)}.v" if node.weights else "NULL"
        count = self.temp("count", collections.size(self, options))
        weighed = collections.size(self, node.weights) if node.weights else count
        pick = self.temp("pick", f"choose({self.at}, &s->generator, {count}, {weights}, {weighed})")
        with self.block("if (UNLIKELY(cx->oracle))"):
            start = self.temp("start", "cx->count")
            is_range = isinstance(options, ir.Lazy) and isinstance(node.type, t.Int)
            self.add(f"put(cx, {int(is_range)});", f"put(cx, {count});")
            if is_range:
                first, second = (collections.nth(self, options, at) for at in "01")
                self.add(f"put(cx, {first});", f"put(cx, (uint64_t){second} - {first});")
            else:
                i = self.locals.fresh("i")
                with self.block(collections.counting(i, "0", count)):
                    option = self.declare(node.type, "option", collections.nth(self, options, i))
                    self.add(*self.unit.words.put(option, node.type))
            kind = self.unit.draws.index((node.name, node.type))
            self.add(f"{pick} = ask(cx, {kind}, {start}, {pick}, {weights}, {count});")
        return pick

    def _emit(self, event: ir.Expr) -> None:
        kind, shape = next(pair for pair in enumerate(self.unit.program.events) if pair[1].type == event.type)
        code, words = self.atom(event), self.unit.words
        lines = [f"put(cx, {kind});", *words.put(code, event.type)]
        if shape.visible or words.has_secrets(event.type):
            seen = words.sees(shape.visible, code) if shape.visible else "true"
            shown = block(f"if (put(cx, {seen}))", words.put(code, event.type, masked=True))
            lines += block("for (int64_t viewer = 0; viewer < PLAYERS; viewer++)", shown)
        self.add(*block("if (UNLIKELY(cx->recording))", lines))

    # Control

    def _leave(self, node: ir.Jump | ir.Return) -> list[str]:
        match node:
            case ir.Jump(keyword="break") if self._exit is not None:
                self._exit = self._exit or self.locals.fresh("done")
                return [f"goto {self._exit};"]
            case ir.Jump():
                return [f"{node.keyword};"]
            case ir.Return(value=ir.Expr() as value) if by_value(value.type):
                return [f"return {self.text(value)};"]
            case ir.Return(value=ir.Expr() as value):
                return [collections.assignment("(*result)", self.text(value), value.type), "return;"]
        return ["return;"]

    def _guarded(self, header: str, statement: str) -> None:
        line = f"{header} {statement}"
        self.add(*([line] if len(line) <= _ONE_LINE else block(header, [statement])))

    def _if(self, node: ir.If) -> None:
        header = f"if ({self.text(node.test)})"
        match node.then, node.otherwise:
            case [ir.Jump() | ir.Return() as leave], [] if len(lines := self._leave(leave)) == 1:
                self._guarded(header, lines[0])
                return
        with self.block(header):
            self.statements(node.then)
        while len(node.otherwise) == 1 and isinstance(node.otherwise[0], ir.If):
            node = node.otherwise[0]
            with self.block(f"else if ({self.text(node.test)})"):
                self.statements(node.then)
        if node.otherwise:
            with self.block("else"):
                self.statements(node.otherwise)

    def _for(self, node: ir.For) -> None:
        source, targets = node.clause.source, list(ir.bound_vars(node.clause.target))
        stored = (
            source.arguments[0] if isinstance(source, ir.Lazy) and source.kind is ir.Source.ITEMS else source
        )
        outer, self._exit = self._exit, "" if is_dense(stored.type) else None
        match source:
            case ir.Lazy(kind=ir.Source.RANGE, arguments=[start, stop, ir.Const(value=1)]):
                name = self.vars[targets[0]] = self.locals.fresh(targets[0].name)
                header = collections.counting(
                    name, self.text(start), self.text(stop, Binds.SUM), _unrolled(node)
                )
                with self.block(header):
                    self.statements(node.body)
            case _:
                with collections.each(self, source, _unrolled(node)) as parts:
                    # What is worked out from a rank has no address.
                    is_ranked = is_dense(stored.type) or isinstance(stored, ir.Lazy)
                    for at, (var, code) in enumerate(zip(targets, parts, strict=True)):
                        define = self.declare if is_ranked and not at else self.borrow
                        self.vars[var] = define(var.type, var.name, code)
                    self.statements(node.body)
        if self._exit:
            self.add(f"{self._exit}:;")
        self._exit = outer


def _unrolled(loop: ir.For) -> int:
    """GCC warns of a hint on a loop that it can see never repeats."""
    tests = (node.test for node in loop.walk() if isinstance(node, ir.Check | ir.If))
    is_decided = any(
        all(isinstance(one, ir.Const) for one in test.walk() if not one.children()) for test in tests
    )
    goes_on = not build.exits(loop.body) or any(
        isinstance(one, ir.Jump) and one.keyword == "continue" for one in loop.walk()
    )
    return loop.clause.unrolled if goes_on and not is_decided else 0


def _is_temporary(value: ir.Expr) -> bool:
    """Whether it lies in what `MAKE` builds, which in C++ lasts for one statement."""
    match value:
        case ir.Member() | ir.Widen() | ir.Copy():
            return _is_temporary(value.value)
        case ir.Primitive(op=Op.HELD | Op.KNOWN, arguments=[whole]):
            return _is_temporary(whole)
    return isinstance(value, ir.Make) or (isinstance(value, ir.Primitive) and value.op is Op.WRAP)


def _is_built_in_place(value: ir.Expr) -> bool:
    if isinstance(value, ir.Primitive):
        is_struct = value.op is Op.WRAP and not is_inline(value)
        return is_struct or (isinstance(value.type, t.Collection) and value.op not in (Op.HELD, Op.NTH))
    return not is_inline(value)
