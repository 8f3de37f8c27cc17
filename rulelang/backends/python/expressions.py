"""Prints the expressions of the lowered form as Python."""

import json

from rulelang.backends.forms import OPERATORS, Binds, Code, fill
from rulelang.backends.python.symbols import Symbols, clean
from rulelang.backends.text import Names
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import SET_OPERATORS, Op
from rulelang.ir.types import REAL, Type
from rulelang.runtime import interface

_CHECKED = {"**": "rt.power", "<<": "rt.shift_left", ">>": "rt.shift_right"}
_STATES = {ir.State.CURRENT: "self", ir.State.OLD: "self.old", ir.State.TRIAL: "self.trial"}
_SIGNS = {op: sign for sign, op in SET_OPERATORS.items()}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def _sorts_natively(type: Type) -> bool:
    return not any(isinstance(part, t.Optional | t.Set | t.Map) for part in t.closure(type))


class Expressions:
    """Prints the expressions of one function."""

    def __init__(self, symbols: Symbols, used: set[ir.Var]) -> None:
        self.symbols = symbols
        self.used = used
        self.locals = Names(lambda name: name if name == "_" else clean(name), symbols.globals.taken)

    def var(self, var: ir.Var) -> str:
        name = self.locals.of(var, var.name)
        return name if var in self.used else f"_{name}"

    def pattern(self, target: ir.Pattern, nested: bool = False) -> str:
        if isinstance(target, ir.Var):
            return self.var(target)
        names = ", ".join(self.pattern(part, True) for part in target) + "," * (len(target) == 1)
        return f"({names})" if nested or len(target) < 2 else names

    def text(self, node: ir.Expr, least: int = Binds.CONDITIONAL) -> str:
        return self.code(node).within(least)

    def atom(self, node: ir.Expr) -> str:
        return self.text(node, Binds.ATOM)

    def test(self, node: ir.Expr, least: int = Binds.CONDITIONAL) -> str:
        """Where only truth matters, a collection stands for itself."""
        if isinstance(node, ir.Primitive) and node.op is Op.NONEMPTY:
            node = node.arguments[0]
        return self.text(node, least)

    def call(self, name: str, *arguments: ir.Expr | str | int) -> Code:
        parts = [self.text(part) if isinstance(part, ir.Expr) else str(part) for part in arguments]
        return Code(f"{name}({', '.join(parts)})")

    def table(self, ref: Type, state: ir.State = ir.State.CURRENT) -> str:
        return f"{_STATES[state]}.{self.symbols.table(str(ref))}"

    def code(self, node: ir.Expr) -> Code:
        symbols = self.symbols
        match node:
            case ir.Const(type, value, name):
                text = symbols.constant(name, value, type) if name else symbols.literal(value, type)
                return Code(text, Binds.UNARY if text.startswith("-") else Binds.ATOM)
            case ir.Local():
                return Code(self.var(node.var))
            case ir.StateField():
                return Code(f"{_STATES[node.state]}.{symbols.state_field(node.name)}")
            case ir.EntityField(ref=ref):
                field = symbols.entity_field(str(ref.type), node.name)
                return Code(f"{self.table(ref.type, node.state)}[{self.text(ref)}].{field}")
            case ir.Member(value=ir.Expr(type=t.Tuple() as whole), position=at):
                return Code(
                    self.atom(node.value) + (f".{symbols.field(whole, at)}" if whole.name else f"[{at}]")
                )
            case ir.Index():
                if build.may_miss(node) and not build.is_array(node.value.type):
                    return self.call("rt.last" if build.from_end(node) else "rt.at", node.value, node.index)
                return Code(self.subscript(node))
            case ir.Lookup():
                return self.call("rt.lookup", node.value, node.key)
            case ir.Make():
                return self._make(node)
            case ir.Arithmetic():
                return self._arithmetic(node)
            case ir.Compare():
                return self._compare(node)
            case ir.Logic():
                return self._logic(node)
            case ir.Conditional():
                then, test = self.text(node.then, Binds.OR), self.test(node.test, Binds.OR)
                return Code(f"{then} if {test} else {self.text(node.otherwise)}", Binds.CONDITIONAL)
            case ir.Widen():
                return self.code(node.value)
            case ir.Copy(value=value):
                is_literal = isinstance(value, ir.Const) and not value.name
                return self.code(value) if is_literal else Code(symbols.copy(self.atom(value), node.type))
            case ir.Primitive():
                return self._operation(node.op, node.arguments, node.type, node.state)
            case ir.Mutate():
                return self._operation(node.op, [node.place, *node.arguments], node.type, ir.State.CURRENT)
            case ir.Call(function=function):
                name = symbols.attribute(function, function.name)
                return self.call(f"{_STATES[node.state]}.{name}", *node.arguments)
            case ir.Lazy():
                return self._lazy(node)
            case ir.Create(t.Ref(entity)):
                row = self.call(symbols.entity(entity), *node.values)
                return self.call(f"{self.table(node.type)}.create", row.text)
            case ir.Draw():
                kind = symbols.draws.index((node.name, node.type))
                return self.call(
                    "self.choose", kind, self.source(node.options), *filter(None, [node.weights])
                )
            case ir.Host():
                types = json.dumps(interface.to_json(tuple(part.type for part in node.arguments)))
                thunks = f"[{', '.join(f'lambda: {self.text(part)}' for part in node.arguments)}]"
                return self.call(
                    "self.run.host", "self", repr(node.name), ascii(node.detail), ascii(types), thunks
                )
        raise AssertionError(f"{node.__class__.__name__} is not of the lowered form")

    def subscript(self, node: ir.Index) -> str:
        index = build.position(node) if build.may_miss(node) else node.index
        return f"{self.atom(node.value)}[{self.text(index)}]"

    def source(self, node: ir.Expr) -> str:
        """Something to loop over, in key order."""
        if isinstance(node.type, t.Set | t.Map):
            return self.call("sorted" if _sorts_natively(node.type.item) else "rt.ordered", node).text
        return self.text(node, Binds.OR)

    def _lazy(self, node: ir.Lazy) -> Code:
        match node.kind, node.arguments:
            case ir.Source.RANGE, [ir.Const(value=0, name=""), stop, ir.Const(value=1)]:
                return self.call("range", stop)
            case ir.Source.RANGE, [start, stop, ir.Const(value=1)]:
                return self.call("range", start, stop)
            case ir.Source.EVERY, _:
                return Code(self.symbols.every(build.item_type(node)))
            case ir.Source.ENTITIES, _:
                return Code(self.table(build.item_type(node), node.state))
            case ir.Source.ITEMS, [table] if _sorts_natively(build.item_type(table)):
                return self.call("sorted", f"{self.atom(table)}.items()")
        return self.call("range" if node.kind is ir.Source.RANGE else "rt.items", *node.arguments)

    def _make(self, node: ir.Make) -> Code:
        if not isinstance(node.type, t.Map):
            return Code(self.symbols.display(node.type, list(map(self.text, node.items))))
        pairs = [self.symbols.pair(node.type, *map(self.text, build.members(pair))) for pair in node.items]
        return Code(self.symbols.display(node.type, pairs))

    def _infix(self, operator: str, left: ir.Expr, right: ir.Expr) -> Code:
        binds = OPERATORS[operator]
        return Code(f"{self.text(left, binds)} {operator} {self.text(right, binds + 1)}", binds)

    def _arithmetic(self, node: ir.Arithmetic) -> Code:
        operator, left, right = node.operator, node.left, node.right
        if node.type == REAL and operator == "**":
            return self.call("rt.real", "math.pow", left, right)
        if operator == "**" or (node.checked and operator in _CHECKED):
            return self.call(_CHECKED[operator], left, right)
        if operator == "-" and isinstance(left, ir.Const) and not left.name and left.type == t.Int(0, 0):
            code = Code(f"-{self.text(right, Binds.POWER)}", Binds.UNARY)
        else:
            code = self._infix(operator, left, right)
        return self.call("rt.finite" if node.type == REAL else "rt.i64", code.text) if node.checked else code

    def _compare(self, node: ir.Compare) -> Code:
        sides, type = [self.text(side, Binds.BIT_OR) for side in (node.left, node.right)], node.left.type
        if node.operator not in ("==", "!=") and not (_sorts_natively(type) or isinstance(type, t.Set)):
            sides = [f"rt.order({side})" for side in sides]
        return Code(f" {node.operator} ".join(sides), Binds.COMPARISON)

    def _logic(self, node: ir.Logic) -> Code:
        binds = Binds.AND if node.operator == "and" else Binds.OR
        parts: list[str] = []
        for before, operand in zip([None, *node.operands], node.operands, strict=False):
            if binds == Binds.AND and isinstance(operand, ir.Compare) and self._chains(before, operand):
                parts[-1] += f" {operand.operator} {self.text(operand.right, Binds.BIT_OR)}"
            else:
                parts.append(self.text(operand, binds))
        return Code(f" {node.operator} ".join(parts), binds)

    def _chains(self, first: ir.Expr | None, second: ir.Compare) -> bool:
        if not (
            isinstance(first, ir.Compare) and t.is_number(first.left.type) and t.is_number(second.right.type)
        ):
            return False
        return build.is_repeatable(first.right) and self.text(first.right) == self.text(second.left)

    def _negated(self, test: ir.Expr) -> Code:
        match test:
            case ir.Primitive(op=Op.IS_NONE | Op.CONTAINS | Op.EXISTS):
                return self._relation(test.op, test.arguments, test.state, negated=True)
            case ir.Compare() if test.operator in ("==", "!=") or t.is_number(test.left.type):
                return self._compare(test.replace(operator=_OPPOSITES[test.operator]))
        return Code(f"not {self.test(test, Binds.UNARY)}", Binds.NOT)

    def _relation(self, op: Op, operands: list[ir.Expr], state: ir.State, *, negated: bool = False) -> Code:
        first, negation = self.text(operands[0], Binds.BIT_OR), "not " if negated else ""
        if op is Op.IS_NONE:
            # mypy and Python both object to testing what is plainly not None.
            is_plain = build.fold(operands[0]) is not build.UNKNOWN or isinstance(operands[0], ir.Widen)
            return Code(f"{f'cast(Any, {first})' if is_plain else first} is {negation}None", Binds.COMPARISON)
        among = (
            self.table(operands[0].type, state) if op is Op.EXISTS else self.text(operands[1], Binds.BIT_OR)
        )
        return Code(f"{first} {negation}in {among}", Binds.COMPARISON)

    def _operation(self, op: Op, operands: list[ir.Expr], type: Type, state: ir.State) -> Code:
        match op, operands:
            case Op.NOT, [test]:
                return self._negated(test)
            case _ if op.row.python:
                return fill(op.row.python, list(map(self.code, operands)), type, state=_STATES[state])
            case Op.IS_NONE | Op.CONTAINS | Op.EXISTS, _:
                return self._relation(op, operands, state)
            case Op.EMPTY, []:
                return Code(self.symbols.display(type, []))
            case Op.NTH, [ir.Lazy(kind=ir.Source.ENTITIES) as table, at]:
                return Code(f"list({self.text(table)})[{self.text(at)}]")
            case Op.NTH, [items, at]:
                return Code(f"{self.source(items)}[{self.text(at)}]")
            case Op.SLICE, [items, *bounds]:
                parts = ["" if part.type == t.NONE else self.text(part) for part in bounds]
                return Code(f"{self.atom(items)}[{':'.join(parts if parts[2] else parts[:2])}]")
            case Op.SORT, [items, keys, ir.Const(value=descending)]:
                natural = _sorts_natively(build.item_type(keys))
                extras = ([] if natural else ["key=rt.order"]) + (["reverse=True"] if descending else [])
                return (
                    self.call("sorted", items, *extras)
                    if keys is items
                    else self.call("rt.sorted_by", items, keys, *extras)
                )
            case Op.POP_LEAST, [items]:
                return self.call("rt.pop_least", items, *([] if _sorts_natively(type) else ["rt.order"]))
            case Op.COPY_ENTITIES, [entities]:
                ref = build.item_type(entities)
                copy = f"{self.table(ref)}.cloned({self.symbols.entity(str(ref))}.copied)"
                return Code(f"{self.table(ref, ir.State.TRIAL)} = {copy}")
            case _, [left, right] if op in _SIGNS:
                code = self._infix(_SIGNS[op], left, right)
                return self.call("rt.KeyedSet", code.text) if t.has_collection(t.parts(type)[0]) else code
        raise AssertionError(f"{op} has no form in Python")
