"""Loop headers, their patterns, and comprehensions."""

from collections.abc import Callable

from rulelang.check.context import Context, facts
from rulelang.check.errors import CheckError
from rulelang.check.operators import lazily, listed
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.effects import may_fault
from rulelang.ir.ops import Op
from rulelang.ir.types import Type
from rulelang.syntax import tree

Loop = tuple[list[ir.Clause], ir.Expr]
"""Clauses, and the element that they give."""


def source(cx: Context, node: tree.Expr) -> ir.Expr:
    items = listed(cx, cx.value(node), node)
    lazy = lazily(items)
    # A loop over an entity type skips those that are deleted meanwhile. One over a list of them does not.
    return items if _follows_entities(lazy) and _makes_a_list(node) else lazy


def _follows_entities(items: ir.Expr) -> bool:
    if not isinstance(items, ir.Lazy):
        return False
    return items.kind is ir.Source.ENTITIES or any(map(_follows_entities, items.arguments))


def _makes_a_list(node: tree.Expr) -> bool:
    match node:
        case tree.Name() | tree.Comprehension(kind="generator"):
            return False
        case tree.Call(function=tree.Name(text="enumerate")):
            return False
    return True


def stored(lazy: ir.Expr) -> ir.Expr:
    """A source as a list. `lazily` undoes this."""
    return build.collect(*build.each(lazy))


def every(type: Type, node: tree.Node) -> ir.Expr:
    if isinstance(type, t.Ref):
        return ir.Lazy(t.List(type, type.limit), ir.Source.ENTITIES, [])
    count = t.cardinality(type)
    if count is None or (count > 10**6 and not isinstance(type, t.Int)):
        raise CheckError(node, f"{type} has too many values to go through")
    return ir.Lazy(t.List(type, count, True), ir.Source.EVERY, [])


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
        return ir.Reduce(t.set_of(element.type), ir.Reduction.COLLECT, clauses, element)
    if kind == "dict":
        assert isinstance(element.type, t.Tuple)
        key, value = element.type.items
        return ir.Reduce(
            t.map_of(key, value), ir.Reduction.COLLECT, clauses, convert(element, t.Tuple((key, value)))
        )
    return build.collect(clauses, element)


def elements(cx: Context, node: tree.Expr, call: tree.Call | None = None) -> Loop:
    """A loop over an argument. `call` is given if it may stop early, or evaluates more than the items."""
    if isinstance(node, tree.Comprehension) and node.kind in ("generator", "list"):
        loop = comprehended(cx, node, cx.value)
        # A list is complete before its reader starts, which shows only if making it has effects.
        is_eager = node.kind == "list" and call is not None and cx.may_act(call)
        return build.each(gathered("list", loop)) if is_eager else loop
    return build.each(source(cx, node))


def followed_by(loop: Loop, value: ir.Expr, use: Callable[[Loop, ir.Expr], ir.Expr]) -> ir.Expr:
    """For an argument after a generator: the first source comes first, then it, and then the loop."""
    (first, *others), element = loop
    if build.is_stable(value) or not (may_fault(value) or build.may_act(value, first, *others, element)):
        return use(loop, value)
    if isinstance(first.source, ir.Lazy) and first.source.kind is ir.Source.ENTITIES and build.may_act(value):
        # The loop takes those that exist now, less any that are deleted before their turn.
        assert isinstance(first.target, ir.Var)
        exists = build.primitive(t.BOOLEAN, Op.EXISTS, build.local(first.target))
        first = first.replace(source=stored(first.source), conditions=[exists, *first.conditions])
    return bind_source(
        first.source,
        lambda source: build.bind(
            value, lambda it: use(([first.replace(source=source), *others], element), it)
        ),
    )


def bind_source(source: ir.Expr, use: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """`build.bind` for a source, which need not be stored."""
    if not isinstance(source, ir.Lazy):
        return build.bind(source, use)
    if source.kind is ir.Source.ENTITIES:
        return use(source)
    lazy = source

    def rest(done: list[ir.Expr]) -> ir.Expr:
        if len(done) == len(lazy.arguments):
            return use(lazy.replace(arguments=done))
        return bind_source(lazy.arguments[len(done)], lambda part: rest([*done, part]))

    return rest([])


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
