"""Prints lowered functions as methods of the state."""

from collections.abc import Sequence
from dataclasses import dataclass

from rulelang.backends.python.expressions import Expressions
from rulelang.backends.python.symbols import Symbols, docstring
from rulelang.backends.wrapping import WIDTH, wrap, wrap_python
from rulelang.errors import FILE_LINES, inert
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.types import NEVER

LINE_MARK = "\0"
"""After it stands the spec's line that a statement comes from. The finished module has a table of these."""
_INDENT = "    "


@dataclass(frozen=True)
class Method:
    name: str
    signature: list[str]
    doc: str
    recursive: bool
    body: list[str]


def method(symbols: Symbols, function: ir.Function) -> Method:
    used = {node.var for node in function.walk() if isinstance(node, ir.Local)} | set(function.parameters)
    printer, name = _Statements(symbols, used), symbols.attribute(function, function.name)
    parameters = [f"{printer.var(var)}: {symbols.annotation(var.type)}" for var in function.parameters]
    returns = "None" if function.result == NEVER else symbols.annotation(function.result)
    signature = wrap(f"{_INDENT}def {name}({', '.join(['self', *parameters])}) -> {returns}:")
    signature[0] += f"{LINE_MARK}0"
    printer.block(function.body)
    doc = docstring(function.doc, 2 * len(_INDENT)) if function.doc.strip() else ""
    return Method(name, signature, doc, function.recursive, printer.lines)


class _Statements(Expressions):
    def __init__(self, symbols: Symbols, used: set[ir.Var]) -> None:
        super().__init__(symbols, used)
        self.lines: list[str] = []
        self._indent = _INDENT
        self._shown_line = 0
        self._annotated: set[ir.Var] = set()

    def _write(self, line: int, head: str, expression: str = "", tail: str = "") -> None:
        """The spec's line is shown where it changes."""
        comment = f"  # {self._place(line)}" if line and line != self._shown_line else ""
        self._shown_line, width = line or self._shown_line, WIDTH - len(comment)
        head = self._indent + head
        first, *rest = wrap_python(head, expression, tail, width) if expression else wrap(head, width)
        self.lines += [f"{first}{comment}{LINE_MARK}{line}", *rest]

    def _place(self, spec_line: int) -> str:
        number, line = divmod(spec_line, FILE_LINES)
        return " of ".join([f"line {line}", *map(inert, self.symbols.other_files[number - 1 : number])])

    def block(self, statements: Sequence[ir.Stmt]) -> None:
        outer, self._indent = self._indent, self._indent + _INDENT
        for statement in statements:
            self._statement(statement)
        if not statements:
            self._write(0, "pass")
        self._indent = outer

    def _statement(self, node: ir.Stmt) -> None:
        line = node.line
        match node:
            case ir.Let(target=ir.Var() as var):
                is_obvious = (t.is_number(var.type) or isinstance(var.type, t.Ref)) and not isinstance(
                    node.value, ir.Widen
                )
                self._write(
                    line, f"{self.var(var) if is_obvious else self._typed(var)} = ", self.text(node.value)
                )
            case ir.Let():
                self._write(line, f"{self.pattern(node.target)} = ", self.text(node.value))
            case ir.Declare():
                if node.var not in self._annotated:
                    self._write(line, self._typed(node.var))
            case ir.Assign():
                self._assign(node)
            case ir.Do():
                self._write(line, self.text(node.value))
            case ir.If():
                self._if(node)
            case ir.For(clause=clause):
                self._write(line, f"for {self.pattern(clause.target)} in ", self.source(clause.source), ":")
                self.block(node.body)
            case ir.While():
                self._write(line, "while ", self.test(node.test), ":")
                self.block(node.body)
            case ir.Jump():
                self._write(line, node.keyword)
            case ir.Return():
                self._write(line, "return ", self.text(node.value)) if node.value else self._write(
                    line, "return"
                )
            case ir.Check():
                self._write(line, "if ", self.test(build.negate(node.test)), ":")
                self._write(
                    line, _INDENT + self.call("rt.fail", f"rt.Fault.{node.fault.name}", *node.numbers).text
                )
            case ir.Fail():
                self._write(line, f"rt.fail(rt.Fault.{node.fault.name})")
            case ir.Burn():
                self._write(line, self.call("self.burn", node.steps).text)
            case ir.Delete():
                self._write(line, f"del {self.table(node.ref.type)}[{self.text(node.ref)}]")
            case ir.Emit():
                self._write(
                    line, self.call("self.emit", self.symbols.events.index(node.value.type), node.value).text
                )
            case ir.Mark():
                self._write(line, f"self.mark({line})")
            case _:
                raise AssertionError(f"{type(node).__name__} is not of the lowered form")

    def _typed(self, var: ir.Var) -> str:
        is_new = var not in self._annotated
        self._annotated.add(var)
        return f"{self.var(var)}: {self.symbols.annotation(var.type)}" if is_new else self.var(var)

    def _if(self, node: ir.If) -> None:
        keyword = "if "
        while True:
            self._write(node.line, keyword, self.test(node.test), ":")
            self.block(node.then)
            match node.otherwise:
                case [ir.If() as arm]:
                    node, keyword = arm, "elif "
                case []:
                    return
                case rest:
                    self._write(0, "else:")
                    self.block(rest)
                    return

    def _assign(self, node: ir.Assign) -> None:
        """Records are immutable here, so a change to a field replaces the record."""
        place = node.place
        match place, node.value:
            case (
                ir.Local(var=var),
                ir.Arithmetic(operator="+", left=ir.Local(var=same), right=term, checked=False)
                | ir.Primitive(op=Op.ACCUMULATE, arguments=[ir.Local(var=same), term]),
            ) if same is var:
                self._write(node.line, f"{self.var(var)} += ", self.text(term))
                return
        text = self.text(node.value)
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
        self._write(node.line, f"{self._target(place)} = ", text)

    def _target(self, place: ir.Expr) -> str:
        if isinstance(place, ir.Lookup):
            return f"{self.atom(place.value)}[{self.text(place.key)}]"
        return self.subscript(place) if isinstance(place, ir.Index) else self.text(place)
