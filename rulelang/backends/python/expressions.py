"""Prints expressions as Python."""

import json
from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from rulelang.backends.python.symbols import Symbols, clean
from rulelang.backends.text import Names
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import expand
from rulelang.ir.types import BOOLEAN, INTEGER, NEVER, REAL, Type
from rulelang.runtime import interface


class Binds(IntEnum):
    """Python's precedence."""

    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARE = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    UNARY = auto()
    POWER = auto()
    ATOM = auto()


_OPERATORS = {
    **{"|": Binds.BIT_OR, "^": Binds.BIT_XOR, "&": Binds.BIT_AND, "<<": Binds.SHIFT, ">>": Binds.SHIFT},
    **{"+": Binds.SUM, "-": Binds.SUM, **dict.fromkeys(("*", "/", "//", "%"), Binds.PRODUCT)},
}
_CHECKED = {"**": "rt.power", "<<": "rt.shift_left", ">>": "rt.shift_right"}
_CALLS = {
    **{name: name for name in ("len", "min", "max", "float")},
    **{name: f"rt.{name}" for name in ("floor", "ceil", "gcd", "isqrt", "digit", "position", "repeat")},
    **{name: f"rt.{name}" for name in ("sqrt", "exp", "log", "sin", "cos", "atan2")},
    **{"unwrap": "rt.some", "held": "rt.some", "hash": "rt.hashed", "ordinal": "int", "characters": "list"},
    **{"round_to": "round", "nonempty": "bool"},
}


class Code(NamedTuple):
    text: str
    binds: Binds = Binds.ATOM


def _sorts_natively(type: Type) -> bool:
    return not any(isinstance(part, t.Optional | t.Set | t.Map) for part in t.closure(type))


class Expressions:
    """Prints the expressions of one function."""

    def __init__(self, symbols: Symbols, draws: Sequence[tuple[str, Type]], used: set[ir.Var]) -> None:
        self.symbols = symbols
        self.draws = draws
        self.used = used
        self.locals = Names(lambda name: name if name == "_" else clean(name), symbols.globals.taken)
        self.state = "self"

    def var(self, var: ir.Var) -> str:
        name = self.locals.of(var, var.name)
        return name if var in self.used else f"_{name}"

    def pattern(self, target: ir.Pattern, nested: bool = False) -> str:
        if isinstance(target, ir.Var):
            return self.var(target)
        names = ", ".join(self.pattern(part, True) for part in target) + "," * (len(target) == 1)
        return f"({names})" if nested or len(target) < 2 else names

    def text(self, node: ir.Expr, at_least: int = Binds.CONDITIONAL) -> str:
        code = self.code(node)
        return code.text if code.binds >= at_least else f"({code.text})"

    def atom(self, node: ir.Expr) -> str:
        return self.text(node, Binds.ATOM)

    def test(self, node: ir.Expr, at_least: int = Binds.CONDITIONAL) -> str:
        """Where only truth matters, a collection stands for itself."""
        if isinstance(node, ir.Primitive) and node.name == "nonempty":
            node = node.arguments[0]
        return self.text(node, at_least)

    def call(self, name: str, *arguments: ir.Expr | str | int) -> Code:
        parts = [self.text(part) if isinstance(part, ir.Expr) else str(part) for part in arguments]
        return Code(f"{name}({', '.join(parts)})")

    def table(self, ref: Type) -> str:
        return f"{self.state}.{self.symbols.table(str(ref))}"

    def code(self, node: ir.Expr) -> Code:
        symbols = self.symbols
        match node:
            case ir.Const(type, value, name):
                text = symbols.constant(name, value, type) if name else symbols.literal(value, type)
                return Code(text, Binds.UNARY if text.startswith("-") else Binds.ATOM)
            case ir.Local():
                return Code(self.var(node.var))
            case ir.StateField():
                return Code(f"{self.state}.{symbols.state_field(node.name)}")
            case ir.EntityField(ref=ref):
                field = symbols.entity_field(str(ref.type), node.name)
                return Code(f"{self.table(ref.type)}[{self.text(ref)}].{field}")
            case ir.Member(value=ir.Expr(type=t.Tuple() as whole), position=at):
                return Code(
                    self.atom(node.value) + (f".{symbols.field(whole, at)}" if whole.name else f"[{at}]")
                )
            case ir.Index():
                return self._index(node)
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
            case ir.Bind():
                return self.call(
                    "rt.bind", node.value, f"lambda {self.var(node.var)}: {self.text(node.body)}"
                )
            case ir.Widen():
                return self.code(
                    node.value if self._alike(node.value.type, node.type) else expand(node.value, node.type)
                )
            case ir.Copy(value=value):
                fresh = isinstance(value, ir.Const) and not value.name
                return self.code(value) if fresh else Code(symbols.copy(self.atom(value), node.type))
            case ir.Before():
                outer, self.state = self.state, "self.old"
                code, self.state = self.code(node.value), outer
                return code
            case ir.Primitive():
                return self._primitive(node)
            case ir.Mutate():
                return self._mutate(node)
            case ir.Call(function=function):
                return self.call(
                    f"{self.state}.{symbols.attribute(function, function.name)}", *node.arguments
                )
            case ir.Lazy():
                return self._lazy(node)
            case ir.Reduce():
                return self._reduce(node)
            case ir.Create(t.Ref(entity)):
                row = self.call(symbols.globals.of(("entity", entity), entity), *node.values)
                return self.call(f"{self.table(node.type)}.create", row.text)
            case ir.Draw():
                kind = self.draws.index((node.name, node.type))
                return self.call(
                    "self.choose", kind, self.source(node.options), *filter(None, [node.weights])
                )
            case ir.Host():
                types = json.dumps(interface.to_json(tuple(part.type for part in node.arguments)))
                thunks = f"[{', '.join(f'lambda: {self.text(part)}' for part in node.arguments)}]"
                return self.call(
                    "self.run.host", "self", repr(node.name), ascii(node.detail), ascii(types), thunks
                )
        raise AssertionError(node)

    def _alike(self, source: Type, target: Type) -> bool:
        """Whether a value of one type serves as it is, for Python and for mypy."""
        match source, target:
            case _ if source == NEVER or (source == BOOLEAN and isinstance(target, t.Int)):
                return True
            case _, t.Optional(inner):
                return self._alike(t.optional(source).inner, inner)
            case t.Tuple(), t.Tuple(name=""):
                return all(map(self._alike, source.items, target.items))
        return self.symbols.annotation(source) == self.symbols.annotation(target)

    def _index(self, node: ir.Index) -> Code:
        whole = node.value.type
        assert isinstance(whole, t.List)
        if build.from_end(node):
            return self.call("rt.last", node.value, node.index)
        if whole.fixed:
            return Code(f"{self.atom(node.value)}[{self.position(node)}]")
        return self.call("rt.at", node.value, node.index)

    def position(self, node: ir.Index) -> str:
        whole = node.value.type
        assert isinstance(whole, t.List)
        if not build.may_miss(node):
            return self.text(node.index)
        if build.from_end(node):
            return self.call("rt.from_end", node.value, node.index).text
        return self.call(
            "rt.index", node.index, t.capacity(whole) if whole.fixed else f"len({self.text(node.value)})"
        ).text

    def _make(self, node: ir.Make) -> Code:
        if not isinstance(node.type, t.Map):
            return Code(self.symbols.display(node.type, list(map(self.text, node.items))))
        pairs = [self.symbols.pair(node.type, *map(self.text, build.members(pair))) for pair in node.items]
        return Code(self.symbols.display(node.type, pairs))

    def _infix(self, operator: str, left: ir.Expr, right: ir.Expr) -> Code:
        if operator == "**":
            return self.call("rt.power", left, right)
        binds = _OPERATORS[operator]
        return Code(f"{self.text(left, binds)} {operator} {self.text(right, binds + 1)}", binds)

    def _arithmetic(self, node: ir.Arithmetic) -> Code:
        operator, left, right = node.operator, node.left, node.right
        if node.type == REAL and operator == "**":
            return self.call("rt.real_power", left, right)
        if operator == "**" or (node.checked and operator in _CHECKED):
            return self.call(_CHECKED[operator], left, right)
        if operator == "-" and isinstance(left, ir.Const) and not left.name and left.type == t.Int(0, 0):
            code = Code(f"-{self.text(right, Binds.POWER)}", Binds.UNARY)
        else:
            code = self._infix(operator, left, right)
        return self.call("rt.finite" if node.type == REAL else "rt.i64", code.text) if node.checked else code

    def _compare(self, node: ir.Compare) -> Code:
        sides = [self.text(side, Binds.BIT_OR) for side in (node.left, node.right)]
        if (
            node.operator not in ("==", "!=")
            and not _sorts_natively(node.left.type)
            and not isinstance(node.left.type, t.Set)
        ):
            sides = [f"rt.order({side})" for side in sides]
        return Code(f" {node.operator} ".join(sides), Binds.COMPARE)

    def _logic(self, node: ir.Logic) -> Code:
        binds = Binds.AND if node.operator == "and" else Binds.OR
        parts: list[str] = []
        for before, operand in zip([None, *node.operands], node.operands, strict=False):
            chained = (
                binds == Binds.AND and isinstance(before, ir.Compare) and isinstance(operand, ir.Compare)
            )
            if chained and self._continues(before, operand):  # type: ignore[arg-type]
                parts[-1] += f" {operand.operator} {self.text(operand.right, Binds.BIT_OR)}"  # type: ignore[attr-defined]
            else:
                parts.append(self.text(operand, binds))
        return Code(f" {node.operator} ".join(parts), binds)

    def _continues(self, first: ir.Compare, second: ir.Compare) -> bool:
        numbers = t.is_number(first.left.type) and t.is_number(second.right.type)
        return (
            numbers and build.is_repeatable(first.right) and self.text(first.right) == self.text(second.left)
        )

    def _primitive(self, node: ir.Primitive, negated: bool = False) -> Code:
        name, arguments = node.name, node.arguments
        first = arguments[0]
        match name:
            case "wrap" | "known" | "id":
                return self.code(first)
            case "not" if isinstance(first, ir.Primitive) and first.name in ("is_none", "contains", "exists"):
                return self._primitive(first, True)
            case "not":
                return Code(
                    f"not {self.test(first, Binds.ATOM if isinstance(first, ir.Compare) else Binds.NOT)}",
                    Binds.NOT,
                )
            case "is_none":
                held = self.text(first, Binds.BIT_OR)
                if build.fold(first) is not build.UNKNOWN or isinstance(first, ir.Widen):
                    held = f"cast(Any, {held})"
                return Code(f"{held} is {'not ' * negated}None", Binds.COMPARE)
            case "contains" | "exists":
                among = self.table(first.type) if name == "exists" else self.text(arguments[1], Binds.BIT_OR)
                return Code(f"{self.text(first, Binds.BIT_OR)} {'not ' * negated}in {among}", Binds.COMPARE)
            case "narrow":
                assert isinstance(node.type, t.Int)
                return self.call("rt.narrow", first, node.type.low, node.type.high)
            case "negate":
                return Code(f"-{self.text(first, Binds.POWER)}", Binds.UNARY)
            case "abs" | "int" | "round":
                code = self.call(name, first)
                exact = name == "abs" and not (isinstance(first.type, t.Int) and INTEGER.low in first.type)
                return code if exact else self.call("rt.i64", code.text)
            case "can_act":
                return self.call(f"{self.state}.can_act", first)
            case "slice":
                bounds = ["" if part.type == t.NONE else self.text(part) for part in arguments[1:3]]
                step = [] if arguments[3].type == t.NONE else [self._step(arguments[3])]
                return Code(f"{self.atom(first)}[{':'.join(bounds + step)}]")
            case "concatenate" | "|" | "&" | "-" | "^":
                assert isinstance(node.type, t.Collection)
                code = self._infix("+" if name == "concatenate" else name, *arguments)
                if name != "concatenate" and t.has_collection(node.type.item):
                    code = self.call("rt.KeyedSet", code.text)
                grows = node.type.limit is None and name not in "&-"
                return self.call("rt.fit", code.text, t.capacity(node.type)) if grows else code
        return self.call(_CALLS[name], *arguments)

    def _step(self, node: ir.Expr) -> str:
        assert isinstance(node.type, t.Int)
        return self.call("rt.step", node).text if 0 in node.type else self.text(node)

    def _mutate(self, node: ir.Mutate) -> Code:
        whole, place, arguments = node.place.type, node.place, node.arguments
        assert isinstance(whole, t.Collection)
        match node.name, whole:
            case ("discard", _) | ("add", _) if node.name == "discard" or t.never_full(whole):
                return self.call(f"{self.atom(place)}.{node.name}", *arguments)
            case "append" | "insert" | "add", _:
                return self.call(f"rt.{node.name}", place, *arguments, t.capacity(whole))
            case "pop", t.List():
                from_end = arguments and build.from_end(ir.Index(node.type, place, arguments[0]))
                return self.call("rt.pop_from_end" if from_end else "rt.pop", place, *arguments)
            case "pop", _:
                return self.call("rt.pop_key" if arguments else "rt.pop_least", place, *arguments)
        return self.call("rt.remove", place, *arguments)

    # Loops

    def source(self, node: ir.Expr) -> str:
        """Something to loop over, in the language's order."""
        if isinstance(node.type, t.Set | t.Map):
            return self.call("sorted" if _sorts_natively(node.type.item) else "rt.ordered", node).text
        return self.text(node, Binds.OR)

    def _lazy(self, node: ir.Lazy) -> Code:
        arguments = node.arguments
        match node.kind:
            case "range":
                start, stop, step = arguments
                if not (isinstance(step, ir.Const) and step.value == 1):
                    return self.call("range", start, stop, self._step(step))
                from_zero = isinstance(start, ir.Const) and not start.name and start.value == 0
                return self.call("range", *([stop] if from_zero else [start, stop]))
            case "every":
                return Code(self.symbols.every(build.item_type(node)))
            case "entities" | "survivors":
                return Code(self.table(build.item_type(node)) + ".survivors()" * (node.kind == "survivors"))
            case "enumerate":
                from_zero = isinstance(arguments[1], ir.Const) and arguments[1].value == 0
                return self.call("enumerate", self.source(arguments[0]), *arguments[1 + from_zero :])
            case "zip":
                return self.call("zip", *arguments, "strict=False")
        return self.call("reversed" if node.kind == "reversed" else f"rt.{node.kind}", *arguments)

    def paced(self, clause: ir.Clause) -> str:
        source = self.source(clause.source)
        return f"self.paced({source}, {clause.fuel})" if clause.fuel else source

    def _loops(self, clauses: list[ir.Clause]) -> str:
        parts = []
        for clause in clauses:
            parts.append(f"for {self.pattern(clause.target)} in {self.paced(clause)}")
            parts += [f"if {self.test(condition, Binds.OR)}" for condition in clause.conditions]
        return " ".join(parts)

    def _reduce(self, node: ir.Reduce) -> Code:
        plain = isinstance(node.element, ir.Local) and build.plain_source(node)
        bare = (
            self.paced(node.clauses[0]) if plain else f"{self.text(node.element)} {self._loops(node.clauses)}"
        )
        items = bare if plain else f"({bare})"
        match node.kind:
            case "any" | "all":
                return Code(f"{node.kind}({bare})")
            case "sum":
                total = f"rt.total({bare})" if node.type == REAL else f"sum({bare})"
                return Code(f"rt.i64({total})" if node.type == INTEGER else total)
            case "first":
                return (
                    self.call("next", f"iter({bare})" if plain else items, node.default)
                    if node.default
                    else Code(f"rt.first({bare})")
                )
            case "min" | "max":
                default = [f"default={self.text(node.default)}"] if node.default else []
                name = node.kind if default else "rt.least" if node.kind == "min" else "rt.greatest"
                extras = [*self._key(node), *default]
                return self.call(name, items if extras else bare, *extras)
            case "sorted":
                extras = [*self._key(node), *(["reverse=True"] if node.descending else [])]
                return self._counted(node, self.call("sorted", items if extras else bare, *extras))
            case "distinct":
                return self._counted(node, Code(f"rt.distinct({bare})"))
        return self._counted(node, Code(self._collected(node, bare, bool(plain))))

    def _key(self, node: ir.Reduce) -> list[str]:
        if node.key is None or node.parameter is None:
            return [] if _sorts_natively(node.element.type) else ["key=rt.order"]
        key = self.text(node.key) if _sorts_natively(node.key.type) else self.call("rt.order", node.key).text
        return [f"key=lambda {self.var(node.parameter)}: {key}"]

    def _collected(self, node: ir.Reduce, bare: str, plain: bool) -> str:
        type = node.type
        if isinstance(type, t.List):
            return f"list({bare})" if plain else f"[{bare}]"
        if t.has_collection(build.item_type(node)):
            return f"rt.Keyed{type.__class__.__name__}({bare})"
        if isinstance(type, t.Set):
            return f"set({bare})" if plain else f"{{{bare}}}"
        if isinstance(node.element, ir.Make):
            key, value = map(self.text, node.element.items)
            return f"{{{key}: {value} {self._loops(node.clauses)}}}"
        return f"dict({bare})"

    def _counted(self, node: ir.Reduce, code: Code) -> Code:
        assert isinstance(node.type, t.Collection)
        if not build.may_misfit(node):
            return code
        exact = isinstance(node.type, t.List) and node.type.fixed
        return self.call("rt.exactly" if exact else "rt.fit", code.text, t.capacity(node.type))
