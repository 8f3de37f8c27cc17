"""Gives values their meaning: a copy is made wherever sharing could be noticed, and nowhere else."""

from typing import Any

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects, Root, root

_CONSTANT: Root = ("", "constant")
_VIEWS = frozenset({"unwrap", "held", "wrap"})
_SHALLOW = frozenset({"slice", "concatenate", "repeat", "|", "&", "-", "^"})


def insert_copies(effects: Effects, functions: list[ir.Function]) -> None:
    for function in functions:
        function.body = _Copier(effects, function).block(function.body)


def shares(value: ir.Expr) -> set[Root]:
    """What `value` may be a part of. Nothing, if it is newly built."""
    if isinstance(value, ir.Lazy):
        if value.kind == "entities":
            return {(str(build.item_type(value)), "")}
        return {_CONSTANT}.union(*map(shares, value.arguments))
    if t.is_scalar(value.type):
        return set()
    match value:
        case ir.Const():
            return {_CONSTANT}
        case ir.Local(var=var):
            return {var}
        case ir.StateField(name=name):
            return {(name,)}
        case ir.EntityField(ref=ref, name=name):
            return {(str(ref.type), name), (str(ref.type), "")}
        case ir.Member() | ir.Index() | ir.Lookup() | ir.Widen() | ir.Before():
            return shares(value.value)
        case ir.Conditional():
            return shares(value.then) | shares(value.otherwise)
        case ir.Bind():
            inner = shares(value.body)
            return inner | shares(value.value) if value.var in inner else inner
        case ir.Draw():
            return shares(value.options)
        case ir.Primitive(name=name, arguments=arguments) if name in _VIEWS:
            return set().union(*map(shares, arguments))
        case ir.Primitive(t.List(item) | t.Set(item), name, arguments) if (
            name in _SHALLOW and t.has_collection(item)
        ):
            # Even a new list may hold one item twice.
            return {_CONSTANT}.union(*map(shares, arguments))
    return set()


def _copy(value: ir.Expr) -> ir.Expr:
    if isinstance(value, ir.Lazy):
        if value.kind == "entities":
            return value.replace(kind="survivors")
        return value.replace(arguments=[_copy(part) if shares(part) else part for part in value.arguments])
    return ir.Copy(value.type, value)


def _owned(value: ir.Expr) -> ir.Expr:
    """A value that is safe to store."""
    return _copy(value) if t.has_collection(value.type) and shares(value) else value


class _Copier:
    def __init__(self, effects: Effects, function: ir.Function) -> None:
        self.effects = effects
        self.edited = effects.roots("write", function.body)
        self.owners: set[ir.Var] = set()

    def kept(self, value: ir.Expr, later: list[Any]) -> ir.Expr:
        """A value that the `later` code cannot change."""
        result = self.expression(value)
        shared = shares(result)
        return _copy(result) if shared and shared & self.effects.roots("write", later) else result

    def block(self, statements: list[ir.Stmt]) -> list[ir.Stmt]:
        return [self.statement(statement, statements, at) for at, statement in enumerate(statements)]

    def statement(self, node: ir.Stmt, block: list[ir.Stmt], at: int) -> ir.Stmt:
        match node:
            case ir.Let():
                names = set(ir.bound_vars(node.target))
                value = self.expression(node.value)
                shared = shares(value)
                if shared and not (
                    names & self.edited or shared & self.effects.roots("write", block[at + 1 :])
                ):
                    return node.replace(value=value, borrowed=True)
                self.owners |= names
                return node.replace(value=_owned(value))
            case ir.Assign():
                return node.replace(value=_owned(self.expression(node.value)), place=self.place(node.place))
            case ir.Return(value=ir.Expr() as value):
                value = self.expression(value)
                return node.replace(value=value if shares(value) <= self.owners else _owned(value))
            case ir.If():
                test = self.expression(node.test)
                return ir.If(node.line, test, self.block(node.then), self.block(node.otherwise))
            case ir.While():
                return node.replace(test=self.expression(node.test), body=self.block(node.body))
            case ir.For():
                return node.replace(clause=self.clause(node.clause, node.body), body=self.block(node.body))
        return node.map(self.expression)

    def clause(self, node: ir.Clause, later: list[Any]) -> ir.Clause:
        source = self.kept(node.source, [*node.conditions, *later])
        return node.replace(source=source, conditions=list(map(self.expression, node.conditions)))

    def place(self, node: ir.Expr) -> ir.Expr:
        """The checker has moved whatever has effects out of places."""
        assert root(node)
        return node.map(self.expression)

    def expression(self, node: ir.Expr) -> ir.Expr:
        match node:
            case ir.Const() | ir.Local() | ir.StateField():
                return node
            case ir.Make() | ir.Create():
                return node.map(lambda part: _owned(self.expression(part)))
            case ir.Mutate():
                return self.mutate(node)
            case ir.Call():
                return node.replace(arguments=[self.kept(part, [node]) for part in node.arguments])
            case ir.Bind():
                return node.replace(value=self.kept(node.value, [node.body]), body=self.expression(node.body))
            case ir.Reduce():
                inner = [part for part in (node.element, node.key) if part]
                return node.replace(
                    clauses=[
                        self.clause(c, [*node.clauses[at + 1 :], *inner]) for at, c in enumerate(node.clauses)
                    ],
                    element=_owned(self.expression(node.element)),
                    key=node.key and _owned(self.expression(node.key)),
                    default=node.default and _owned(self.expression(node.default)),
                )
        later = node.children()
        return node.map(lambda part: (later.pop(0), self.kept(part, later))[1])

    def mutate(self, node: ir.Mutate) -> ir.Expr:
        """Arguments that change something are evaluated before the place is found."""
        arguments = [_owned(self.expression(part)) for part in node.arguments]
        result: ir.Expr = node.replace(arguments=arguments, place=self.place(node.place))
        if self.effects.roots("write", node.arguments):
            held = [ir.Var("it", part.type) for part in arguments]
            result = result.replace(arguments=list(map(build.local, held)))
            for var, part in reversed(list(zip(held, arguments, strict=True))):
                result = ir.Bind(node.type, var, part, result)
        return result
