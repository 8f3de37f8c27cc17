"""Loop headers, their patterns, and comprehensions."""

from collections.abc import Callable

from rulelang.check.context import Context, facts
from rulelang.check.errors import CheckError
from rulelang.check.operators import lazily, listed
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.types import Type
from rulelang.syntax import tree

Loop = tuple[list[ir.Clause], ir.Expr]
"""Clauses, and the element that they give."""


def source(cx: Context, node: tree.Expr) -> ir.Expr:
    return lazily(listed(cx, cx.value(node), node))


def stored(lazy: ir.Expr) -> ir.Expr:
    """A source as a list. `lazily` undoes this."""
    return build.collect(*build.each(lazy))


def every(type: Type, node: tree.Node) -> ir.Expr:
    if isinstance(type, t.Ref):
        return ir.Lazy(t.List(type, type.limit), "entities", [])
    count = t.cardinality(type)
    if count is None or (count > 10**6 and not isinstance(type, t.Int)):
        raise CheckError(node, f"{type} has too many values to go through")
    return ir.Lazy(t.List(type, count, True), "every", [])


def unpacked(target: tree.Expr, type: Type) -> Type:
    """What a value must be converted to, for `target` to take it apart."""
    if isinstance(target, tree.Name):
        return type
    assert isinstance(target, tree.Tuple | tree.List), "the grammar has no other target"
    type = type.inner if isinstance(type, t.Optional) else type
    count = len(target.items)
    if type == t.NEVER:
        type = t.Tuple((type,) * count)
    if isinstance(type, t.List) and (not type.fixed or type.limit == count):
        type = t.Tuple((type.item,) * count)
    if not isinstance(type, t.Tuple) or len(type.items) != count:
        raise CheckError(target, f"{type} cannot be taken apart into {count} values")
    items = tuple(map(unpacked, target.items, type.items))
    return type if items == type.items else t.Tuple(items)


def pattern(target: tree.Expr, type: Type, declare: Callable[[tree.Name, Type], ir.Var]) -> ir.Pattern:
    if isinstance(target, tree.Name):
        return declare(target, type)
    assert isinstance(target, tree.Tuple | tree.List) and isinstance(type, t.Tuple)
    return tuple(pattern(part, item, declare) for part, item in zip(target.items, type.items, strict=True))


def target_names(target: tree.Expr) -> list[tree.Name]:
    return [node for node in target.walk() if isinstance(node, tree.Name)]


def clause(cx: Context, target: tree.Expr, source_node: tree.Expr) -> ir.Clause:
    """Declares the loop's variables in the current scope."""
    items = source(cx, source_node)
    type = unpacked(target, build.item_type(items))
    if type != build.item_type(items):
        clauses, element = build.each(items)
        items = build.collect(clauses, convert(element, type))
    return ir.Clause(pattern(target, type, cx.declare), items, [])


def comprehended(cx: Context, node: tree.Comprehension, element: Callable[[tree.Expr], ir.Expr]) -> Loop:
    clauses = []
    with cx.scope():
        for written in node.clauses:
            loop = clause(cx, written.target, written.source)
            conditions = []
            for test in written.conditions:
                conditions.append(cx.condition(test))
                cx.facts |= facts(conditions[-1], True)
            clauses.append(loop.replace(conditions=conditions))
        result = element(node.element)
        return clauses, build.tuple_of(result, cx.value(node.value)) if node.value else result


def gathered(kind: str, loop: Loop) -> ir.Expr:
    clauses, element = loop
    if kind == "set":
        return ir.Reduce(t.set_of(element.type), "collect", clauses, element)
    if kind == "dict":
        assert isinstance(element.type, t.Tuple)
        key, value = element.type.items
        return ir.Reduce(t.map_of(key, value), "collect", clauses, convert(element, t.Tuple((key, value))))
    return build.collect(clauses, element)


def elements(cx: Context, node: tree.Expr) -> Loop:
    """A loop over an argument, for a primitive that goes through all of it."""
    if isinstance(node, tree.Comprehension) and node.kind in ("generator", "list"):
        return comprehended(cx, node, cx.value)
    return build.each(source(cx, node))


def keyed(cx: Context, node: tree.Expr | None, item: Type) -> tuple[ir.Var | None, ir.Expr | None]:
    """The parameter and body of a `key=`."""
    if node is None:
        return None, None
    if not isinstance(node, tree.Lambda):
        parameter = tree.Name(node.span, "<item>")
        node = tree.Lambda(node.span, (parameter,), tree.Call(node.span, node, (parameter,), ()))
    if len(node.parameters) != 1:
        raise CheckError(node, "a key takes one parameter")
    with cx.scope():
        var = cx.declare(node.parameters[0], item)
        return var, cx.value(node.body)
