"""Prints functions as methods of the state."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulelang.backends.python.expressions import Binds, Expressions
from rulelang.backends.python.symbols import Symbols, docstring
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.types import NEVER, Type

LINE_MARK = "  # line "


@dataclass(frozen=True)
class Method:
    name: str
    parameters: list[str]
    returns: str
    doc: str
    recursive: bool
    body: list[str]


def method(
    symbols: Symbols, function: ir.Function, draws: Sequence[tuple[str, Type]], events: Sequence[Type]
) -> Method:
    used = {node.var for node in function.walk() if isinstance(node, ir.Local)} | set(function.parameters)
    printer = _Statements(symbols, draws, used)
    printer.function, printer.events = function, events
    parameters = [f"{printer.var(var)}: {symbols.annotation(var.type)}" for var in function.parameters]
    body = [_tagged(f"self.burn({function.fuel})", function.line)] if function.fuel else []
    body += printer.block(function.body)
    if function.refuses and not body[-1].startswith("return"):
        body.append("return 0")
    returns = (
        "int"
        if function.refuses
        else "None"
        if function.returns == NEVER
        else symbols.annotation(function.returns)
    )
    if function.body and isinstance(last := function.body[-1], ir.Return) and isinstance(last.value, ir.Lazy):
        returns = f"Collection[{symbols.annotation(build.item_type(last.value))}]"
    doc = docstring(function.doc) if function.doc.strip() else ""
    return Method(
        symbols.attribute(function, function.name), parameters, returns, doc, function.recursive, body
    )


def _tagged(text: str, line: int) -> str:
    return f"{text}{LINE_MARK}{line}" if line else text


class _Statements(Expressions):
    function: ir.Function
    events: Sequence[Type]

    def block(self, statements: Sequence[ir.Stmt]) -> list[str]:
        return [line for statement in statements for line in self.statement(statement)] or ["pass"]

    def nested(self, header: str, line: int, body: list[str]) -> list[str]:
        return [_tagged(header, line), *(f"    {text}" for text in body)]

    def statement(self, node: ir.Stmt) -> list[str]:
        line = node.line
        match node:
            case ir.If():
                lines = self.nested(f"if {self.test(node.test)}:", line, self.block(node.then))
                if len(node.otherwise) == 1 and isinstance(node.otherwise[0], ir.If):
                    first, *rest = self.statement(node.otherwise[0])
                    return [*lines, f"el{first}", *rest]
                return lines + (self.nested("else:", 0, self.block(node.otherwise)) if node.otherwise else [])
            case ir.For(clause=clause):
                header = f"for {self.pattern(clause.target)} in {self.paced(clause)}:"
                return self.nested(header, line, self.block(node.body))
            case ir.While():
                body = [_tagged(f"self.burn({node.fuel})", line), *self.block(node.body)]
                return self.nested(f"while {self.test(node.test)}:", line, body)
            case ir.Refuse():
                return self.nested(
                    f"if {self.test(build.negate(node.test))}:", line, [f"return {node.refusal}"]
                )
            case ir.Do(value=ir.Call(function=callee) as call) if callee.refuses:
                return self.nested(f"if refusal := {self.text(call)}:", line, ["return refusal"])
            case ir.Do(value=ir.Bind(var=var, value=value, body=body_value)):
                return self.block([ir.Let(line, var, value), ir.Do(line, body_value)])
            case ir.Assign():
                return [_tagged(text, line) for text in self._assign(node.place, node.value)]
        return [_tagged(self._simple(node), line)]

    def _simple(self, node: ir.Stmt) -> str:
        match node:
            case ir.Let(target=ir.Var() as var):
                obvious = t.is_number(var.type) or isinstance(var.type, t.Ref)
                annotation = (
                    ""
                    if obvious and not isinstance(node.value, ir.Widen)
                    else f": {self.symbols.annotation(var.type)}"
                )
                value = self.text(node.value)
                return f"{self.var(var)}{annotation} = {value}"
            case ir.Let():
                return f"{self.pattern(node.target)} = {self.text(node.value)}"
            case ir.Do():
                return self.text(node.value)
            case ir.Jump():
                return node.keyword
            case ir.Return(value=None):
                return "return 0" if self.function.refuses else "return"
            case ir.Return(value=ir.Expr() as value):
                return f"return {self.text(value)}"
            case ir.Delete():
                return f"{self.table(node.ref.type)}.delete({self.text(node.ref)})"
            case ir.Emit():
                return f"self.emit({self.events.index(node.value.type)}, {self.text(node.value)})"
            case ir.Fail():
                return f"rt.fail(rt.Fault.{node.fault.name})"
            case ir.Mark():
                return f"self.mark({node.line})"
        raise AssertionError(node)

    def _assign(self, place: ir.Expr, value: ir.Expr) -> list[str]:
        """Records are immutable here, so a change to a field replaces the record."""
        lines, text = [], self.text(value)
        if isinstance(place, ir.Member) and not build.is_trivial(place) and not build.is_trivial(value):
            name = self.locals.fresh("value")
            lines, text = [f"{name}: {self.symbols.annotation(value.type)} = {text}"], name
        while isinstance(place, ir.Member | ir.Primitive):
            if isinstance(place, ir.Primitive):
                place = place.arguments[0]
                continue
            whole = place.value
            assert isinstance(whole.type, t.Tuple)
            if whole.type.name:
                text = f"{self.atom(whole)}._replace({self.symbols.field(whole.type, place.position)}={text})"
            else:
                parts = [
                    text if at == place.position else self.text(part)
                    for at, part in enumerate(build.members(whole))
                ]
                text = self.symbols.display(whole.type, parts)
            place = whole
        return [*lines, f"{self._target(place)} = {text}"]

    def _target(self, place: ir.Expr) -> str:
        if isinstance(place, ir.Index):
            return f"{self.text(place.value, Binds.ATOM)}[{self.position(place)}]"
        if isinstance(place, ir.Lookup):
            whole = place.value.type
            assert isinstance(whole, t.Map)
            key = (
                self.code(place.key)
                if t.never_full(whole)
                else self.call("rt.new_key", place.value, place.key, t.capacity(whole))
            )
            return f"{self.atom(place.value)}[{key.text}]"
        return self.text(place)
