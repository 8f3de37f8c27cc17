"""The IR as text, in any of its forms. It is for people and for tests, and nothing reads it back.

A `?` marks an operation that may fault, and `@` a call.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from rulelang.ir import nodes as ir
from rulelang.ir.effects import faults_itself
from rulelang.ir.types import NEVER

_LONGEST_CONSTANT = 60


def show(functions: Sequence[ir.Function]) -> str:
    return "\n".join("\n".join(_Printer().function(function)) + "\n" for function in functions)


class _Printer:
    def __init__(self) -> None:
        self._names: dict[ir.Var, str] = {}
        self._uses: Counter[str] = Counter()

    def name(self, target: ir.Pattern) -> str:
        if isinstance(target, tuple):
            return f"({', '.join(map(self.name, target))})"
        if target not in self._names:
            self._uses[target.name] += 1
            count = self._uses[target.name]
            self._names[target] = target.name if count == 1 else f"{target.name}#{count}"
        return self._names[target]

    def typed(self, target: ir.Pattern) -> str:
        return f"{self.name(target)}: {target.type}" if isinstance(target, ir.Var) else self.name(target)

    def function(self, function: ir.Function) -> Iterator[str]:
        notes = _notes(
            fuel=function.fuel,
            table=function.table is not None and f"({', '.join(map(str, function.table))})",
        )
        returns = (
            ""
            if function.result == NEVER
            else " -> refusal"
            if function.refuses
            else f" -> {function.result}"
        )
        yield f"function {function.name}({', '.join(map(self.typed, function.parameters))}){returns}{notes}:"
        yield from self.block(function.body)

    def block(self, statements: Sequence[ir.Stmt]) -> Iterator[str]:
        for node in statements:
            yield from (f"  {line}" for line in self.statement(node))

    def statement(self, node: ir.Stmt) -> Iterator[str]:
        show = self.expression
        match node:
            case ir.Let():
                yield f"{'borrow' if node.borrowed else 'let'} {self.typed(node.target)} = {show(node.value)}"
            case ir.Declare():
                yield f"let {self.typed(node.var)}"
            case ir.Assign():
                yield f"{show(node.place)} = {show(node.value)}"
            case ir.If():
                yield from (f"if {show(node.test)}:", *self.block(node.then))
                yield from ("else:", *self.block(node.otherwise)) if node.otherwise else ()
            case ir.For():
                yield from (f"{self.clause(node.clause)}:", *self.block(node.body))
            case ir.While():
                yield from (f"while {show(node.test)}{_notes(fuel=node.fuel)}:", *self.block(node.body))
            case ir.Do():
                yield show(node.value)
            case ir.Jump():
                yield node.keyword
            case ir.Check():
                yield f"check {show(node.test)} else {self.call(node.fault.name, node.numbers)}"
            case ir.Refuse():
                yield f"require {show(node.test)} else {node.refusal}"
            case ir.Fail():
                yield f"fail {node.fault.name}"
            case _:
                yield " ".join([type(node).__name__.lower(), *map(show, node.children())])

    def clause(self, node: ir.Clause) -> str:
        conditions = "".join(f" if {self.expression(test)}" for test in node.conditions)
        notes = _notes(fuel=node.fuel, unrolled=node.unrolled)
        return f"for {self.name(node.target)} in {self.expression(node.source)}{conditions}{notes}"

    def call(self, name: str, arguments: Sequence[ir.Node]) -> str:
        return f"{name}({', '.join(map(self.expression, arguments))})"

    def expression(self, node: ir.Node) -> str:
        show = self.expression
        state = getattr(node, "state", ir.State.CURRENT)
        where = "" if state is ir.State.CURRENT else f"{state.name.lower()}."
        match node:
            case ir.Const():
                text = node.name or repr(node.value)
                return text if len(text) <= _LONGEST_CONSTANT else f"<{node.type}>"
            case ir.Local():
                return self.name(node.var)
            case ir.StateField():
                return f"{where or 'state.'}{node.name}"
            case ir.EntityField():
                return f"{where}{show(node.ref)}{'?' if node.checked else ''}->{node.name}"
            case ir.Member():
                return f"{show(node.value)}.{node.position}"
            case ir.Index() | ir.Lookup():
                whole, index = node.children()
                return f"{show(whole)}{'?' if faults_itself(node) else ''}[{show(index)}]"
            case ir.Make():
                return self.call(f"make {node.type}", node.items)
            case ir.Arithmetic() | ir.Compare():
                operator = node.operator + ("?" if faults_itself(node) else "")
                return f"({show(node.left)} {operator} {show(node.right)})"
            case ir.Logic():
                return f"({f' {node.operator} '.join(map(show, node.operands))})"
            case ir.Conditional():
                return f"({show(node.then)} if {show(node.test)} else {show(node.otherwise)})"
            case ir.Bind():
                return f"(with {self.name(node.var)} = {show(node.value)}: {show(node.body)})"
            case ir.Primitive():
                return where + self.call(str(node.op), node.arguments)
            case ir.Mutate():
                return self.call(f"{show(node.place)}.{node.op}", node.arguments)
            case ir.Call():
                return where + self.call(f"@{node.function.name}", node.arguments)
            case ir.Lazy():
                of = "" if node.arguments else f" {node.type.item}"  # type: ignore[attr-defined]
                return where + self.call(node.kind.name.lower() + of, node.arguments)
            case ir.Reduce():
                loops = " ".join(map(self.clause, node.clauses))
                key = (
                    f", key {self.name(node.parameter)}: {show(node.key)}"
                    if node.key and node.parameter
                    else ""
                )
                default = f", default {show(node.default)}" if node.default else ""
                return f"{node.kind.name.lower()}({show(node.element)} {loops}{key}{default})"
        return self.call(type(node).__name__.lower(), node.children())


def _notes(**notes: object) -> str:
    return "".join(f" [{name} {value}]" for name, value in notes.items() if value)
