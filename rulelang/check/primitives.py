"""The built-in functions."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from rulelang import limits
from rulelang.check import loops
from rulelang.check.arguments import match_arguments, positional
from rulelang.check.context import Context
from rulelang.check.errors import CheckError
from rulelang.check.operators import as_number, binary, lazily, listed
from rulelang.ir import build, intervals
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.ops import PUBLIC, Op
from rulelang.ir.types import BOOLEAN, INTEGER, NEVER, REAL
from rulelang.syntax import tree

Primitive = Callable[[Context, str, tree.Call], ir.Expr]
PRIMITIVES: dict[str, Primitive] = {}


def _primitive(*names: str) -> Callable[[Primitive], Primitive]:
    def register(check: Primitive) -> Primitive:
        PRIMITIVES.update(dict.fromkeys(names, partial(_in_written_order, check)))
        return check

    return register


def _in_written_order(check: Primitive, cx: Context, name: str, call: tree.Call) -> ir.Expr:
    """Keywords may stand in any order, so arguments that may have effects are evaluated first, as written."""
    if sum(keyword.name.text != "key" for keyword in call.keywords) < 2 or not cx.may_act(call):
        return check(cx, name, call)
    held: list[tuple[ir.Var, ir.Expr]] = []

    def named(node: tree.Expr) -> tree.Expr:
        value, stand_in = cx.value(node), tree.Name(node.span, f"<argument {len(held)}>")
        held.append((ir.Var(build.name_for(value), value.type), value))
        cx.names[stand_in.text] = held[-1][0]
        return stand_in

    with cx.scope():
        arguments = tuple(map(named, call.arguments))
        keywords = tuple(
            one if one.name.text == "key" else replace(one, value=named(one.value)) for one in call.keywords
        )
        result = check(cx, name, replace(call, arguments=arguments, keywords=keywords))
    for var, value in reversed(held):
        result = ir.Bind(result.type, var, value, result)
    return result


def _interval(value: ir.Expr) -> t.Int:
    assert isinstance(value.type, t.Int)
    return value.type


def _number(cx: Context, node: tree.Expr) -> ir.Expr:
    value = as_number(cx.plain(node))
    if not t.is_number(value.type):
        raise CheckError(node, f"expected a number, found {value.type}")
    return value


def _shape(source: ir.Expr) -> tuple[int | None, bool]:
    return build.loop_length(build.each(source)[0])


# Sources


@_primitive("range")
def _range(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    if call.keywords or not 1 <= len(call.arguments) <= 3:
        raise CheckError(call, "`range` takes one to three integers")
    given = [cx.integer(part) for part in call.arguments]
    parts = [build.integer(0), *given] if len(given) == 1 else given
    parts = [*parts, build.integer(1)][:3]
    start, stop, step = map(_interval, parts)
    if all(part.low == part.high for part in (start, stop, step)) and step.low:
        count = max(0, -((start.low - stop.low) // step.low))
        ends = sorted((start.low, start.low + max(count - 1, 0) * step.low))
        return loops.stored(ir.Lazy(t.List(t.Int(*ends), count, True), ir.Source.RANGE, parts))  # type: ignore[arg-type]
    low = start.low if step.low > 0 else min(start.low, stop.low + 1)
    high = start.high if step.high < 0 else stop.high - 1 if step.low > 0 else max(start.high, stop.high - 1)
    item = t.Int(low, max(low, high))
    return loops.stored(ir.Lazy(t.List(item, t.cardinality(item)), ir.Source.RANGE, parts))


def _indexable(cx: Context, node: tree.Expr) -> ir.Expr:
    """A list or a range, whose items can be reached in any order."""
    source = loops.source(cx, node)
    if isinstance(source, ir.Lazy):
        return source if source.kind in (ir.Source.RANGE, ir.Source.EVERY) else loops.stored(source)
    return source if isinstance(source.type, t.List) else loops.stored(source)


@_primitive("enumerate")
def _enumerate(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("items", "start"), ("items",))
    source = loops.source(cx, given["items"])
    start = cx.integer(given["start"]) if "start" in given else build.integer(0)
    if _interval(start).high > limits.INT_MAX // 2:
        start = convert(start, t.Int(limits.INT_MIN, limits.INT_MAX // 2))
    most, exact = _shape(source)
    turns = t.Int(0, limits.INT_MAX // 2 if most is None else max(most - 1, 0))
    pair = t.Tuple((intervals.result("+", _interval(start), turns)[0], build.item_type(source)))

    return loops.stored(ir.Lazy(t.List(pair, most, exact), ir.Source.ENUMERATE, [source, start]))


@_primitive("zip")
def _zip(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    if call.keywords or not call.arguments:
        raise CheckError(call, "`zip` takes one or more collections")
    sources = [_indexable(cx, part) for part in call.arguments]
    shapes = list(map(_shape, sources))
    most = min((most for most, _ in shapes if most is not None), default=None)
    type = t.List(t.Tuple(tuple(map(build.item_type, sources))), most, all(exact for _, exact in shapes))
    return loops.stored(ir.Lazy(type, ir.Source.ZIP, sources))


@_primitive("reversed")
def _reversed(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    source = _indexable(cx, *positional(call, name, "items"))
    return loops.stored(ir.Lazy(source.type, ir.Source.REVERSED, [source]))


# Collections


@_primitive("list", "set", "dict")
def _collection(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("items",))
    if not given:
        return ir.Make(
            {"list": t.List(NEVER, 0, True), "set": t.set_of(NEVER)}.get(name, t.map_of(NEVER, NEVER)), []
        )
    node = given["items"]
    if not isinstance(node, tree.Comprehension):
        whole = cx.plain(node)
        if isinstance(whole.type, {"list": t.List, "set": t.Set, "dict": t.Map}[name]):
            return whole
    clauses, element = loops.elements(cx, node)
    if name == "dict":
        pair = tree.Tuple(node.span, (tree.Name(node.span, "key"),) * 2)
        element = convert(element, loops.unpacked(pair, element.type))
    return loops.gathered(name, (clauses, element))


@_primitive("len")
def _len(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    (node,) = positional(call, name, "items")
    value = cx.plain(node)
    if isinstance(value.type, t.Tuple):
        return build.bind(value, lambda it: build.integer(len(build.members(it))))
    value = listed(cx, value, node)
    source = lazily(value)
    if isinstance(source, ir.Lazy) and source.kind == ir.Source.EVERY:
        return build.integer(t.cardinality(build.item_type(source)) or 0)
    if isinstance(source, ir.Lazy) and source.kind == ir.Source.ENTITIES:
        value = source
    elif (
        isinstance(value, ir.Reduce)
        and value.kind == ir.Reduction.COLLECT
        and isinstance(value.type, t.List)
        and build.is_trivial(value.element)
        and not build.loop_length(value.clauses)[1]
    ):
        return _total(value.clauses, build.integer(1))
    assert isinstance(value.type, t.Collection)
    most = t.capacity(value.type)
    fixed = isinstance(value.type, t.List) and value.type.fixed
    if fixed and build.is_trivial(value):
        return build.integer(most)
    return build.primitive(t.Int(most if fixed else 0, most), Op.LEN, value)


def _total(clauses: list[ir.Clause], element: ir.Expr) -> ir.Expr:
    if element.type == REAL:
        return ir.Reduce(REAL, ir.Reduction.SUM, clauses, element)
    most, _ = build.loop_length(clauses)
    type, _ = intervals.result("*", _interval(element), t.Int(0, 2**40 if most is None else min(most, 2**40)))
    unsure = type.low == limits.INT_MIN or type.high == limits.INT_MAX
    return ir.Reduce(INTEGER if unsure else type, ir.Reduction.SUM, clauses, element)


@_primitive("sum")
def _sum(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("items", "start"), ("items",))
    clauses, element = loops.elements(cx, given["items"], call if "start" in given else None)
    if isinstance(element.type, t.List) and "start" in given:

        def joined(loop: loops.Loop, start: ir.Expr) -> ir.Expr:
            inner, item = build.each(loop[1])
            return binary(cx, "+", start, build.collect(loop[0] + inner, item), call)

        return loops.followed_by((clauses, element), cx.plain(given["start"]), joined)
    element = (
        convert(element, t.Int(0, 0)) if element.type == NEVER else as_number(cx.unwrapped(element, call))
    )
    if not t.is_number(element.type):
        raise CheckError(given["items"], f"`sum` needs numbers, not {element.type}")
    if "start" not in given:
        return _total(clauses, element)

    def added(loop: loops.Loop, start: ir.Expr) -> ir.Expr:
        if element.type == REAL:
            # Reals are added from the left, as another order rounds otherwise.
            return ir.Reduce(REAL, ir.Reduction.SUM, *loop, default=convert(start, REAL))
        return binary(cx, "+", _total(*loop), start, call)

    return loops.followed_by((clauses, element), _number(cx, given["start"]), added)


@_primitive("any", "all")
def _quantifier(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    (node,) = positional(call, name, "items")
    if isinstance(node, tree.Comprehension) and node.kind == "generator":
        return ir.Reduce(BOOLEAN, ir.Reduction[name.upper()], *loops.comprehended(cx, node, cx.condition))
    clauses, element = build.each(loops.source(cx, node))
    return ir.Reduce(
        BOOLEAN,
        ir.Reduction[name.upper()],
        clauses,
        build.FALSE if element.type == NEVER else cx.truth(element, node),
    )


def _with_default(cx: Context, element: ir.Expr, node: tree.Expr | None) -> tuple[t.Type, ir.Expr | None]:
    if node is None:
        return element.type, None
    type, (_, default) = cx.joined([element, cx.value(node)], node, "the items and the default")
    return type, default


@_primitive("next")
def _next(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("items", "default"), ("items",))
    clauses, element = loops.elements(cx, given["items"], call)
    type, default = _with_default(cx, element, given.get("default"))
    return _defaulted(ir.Reduce(type, ir.Reduction.FIRST, clauses, convert(element, type)), default)


def _defaulted(node: ir.Reduce, default: ir.Expr | None) -> ir.Expr:
    if default is None:
        return node
    return loops.followed_by(
        (node.clauses, node.element), default, lambda loop, it: node.replace(clauses=loop[0], default=it)
    )


@_primitive("min", "max")
def _extreme(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    if len(call.arguments) > 1:
        parts = [cx.plain(part) for part in call.arguments]
        if not call.keywords and all(t.is_number(part.type) for part in parts):
            return reduce(lambda a, b: _pick(name, a, b), map(as_number, parts))
        call = tree.Call(call.span, call.function, (tree.List(call.span, call.arguments),), call.keywords)
    given = match_arguments(call, name, ("items", "key", "default"), ("items",))
    clauses, element = loops.elements(cx, given["items"], call if len(given) > 1 else None)
    kind = ir.Reduction[name.upper()]
    if "key" not in given and element.type != NEVER:
        element = cx.unwrapped(element, call)
    parameter, key = loops.keyed(cx, given.get("key"), element.type)
    type, default = _with_default(cx, element, given.get("default"))
    if type == element.type or default is None:
        return _defaulted(ir.Reduce(type, kind, clauses, element, parameter, key), default)
    # The default is of a wider type than the items, so None stands in for it.
    maybe = t.optional(element.type)
    if isinstance(element.type, t.Optional):
        raise CheckError(given["default"], f"the default must be of type {element.type}")
    found = ir.Reduce(maybe, kind, clauses, element, parameter, key, build.zero(maybe))
    if build.fold(default) is None:
        return convert(found, type)

    def or_default(loop: loops.Loop, fallback: ir.Expr) -> ir.Expr:
        return build.bind(
            found.replace(clauses=loop[0]),
            lambda it: ir.Conditional(
                type, build.is_none(it), fallback, convert(build.inner(it, checked=False), type)
            ),
        )

    return loops.followed_by((clauses, element), default, or_default)


def _pick(name: str, a: ir.Expr, b: ir.Expr) -> ir.Expr:
    if REAL in (a.type, b.type):
        return build.primitive(REAL, Op[f"REAL_{name.upper()}"], convert(a, REAL), convert(b, REAL))
    pick = min if name == "min" else max
    x, y = _interval(a), _interval(b)
    return build.primitive(t.Int(pick(x.low, y.low), pick(x.high, y.high)), Op[name.upper()], a, b)


def sort(cx: Context, loop: loops.Loop, given: dict[str, tree.Expr]) -> ir.Expr:
    clauses, element = loop
    parameter, key = loops.keyed(cx, given.get("key"), element.type)
    result = build.collect(clauses, element, ir.Reduction.SORTED).replace(parameter=parameter, key=key)
    if "reverse" not in given:
        return result
    reverse = cx.condition(given["reverse"])
    if (known := build.fold(reverse)) is not build.UNKNOWN:
        return result.replace(descending=known)

    def either_way(loop: loops.Loop, descending: ir.Expr) -> ir.Expr:
        ascending = result.replace(clauses=loop[0])
        return ir.Conditional(result.type, descending, ascending.replace(descending=True), ascending)

    return loops.followed_by(loop, reverse, either_way)


@_primitive("sorted")
def _sorted(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("items", "key", "reverse"), ("items",))
    return sort(cx, loops.elements(cx, given["items"], call if "reverse" in given else None), given)


# Numbers


@_primitive("abs")
def _abs(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    value = _number(cx, *positional(call, name, "number"))
    if not isinstance(value.type, t.Int):
        return build.primitive(REAL, Op.REAL_ABS, value)
    low, high = value.type.low, value.type.high
    size = t.Int(min(max(low, -high, 0), limits.INT_MAX), min(max(-low, high), limits.INT_MAX))
    return build.magnitude(size, value)


@_primitive("int", "floor", "ceil", "round")
def _whole(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, name, ("number", "digits") if name == "round" else ("number",), ("number",))
    value = cx.plain(given["number"])
    if name == "int" and isinstance(value.type, t.Enum):
        return ordinal(value)
    if name == "int" and value.type == t.TEXT:
        return build.primitive(t.Int(0, 9), Op.DIGIT, value)
    if "digits" in given:
        digits = cx.typed(given["digits"], t.Int(0, 15))
        if not isinstance(value.type, t.Int):
            return build.primitive(REAL, Op.ROUND_TO, cx.coerce(value, REAL, given["number"]), digits)
        return build.bind(value, lambda it: build.bind(digits, lambda _: it))
    if isinstance(as_number(value).type, t.Int):
        return as_number(value)
    return build.primitive(INTEGER, Op[name.upper()], cx.coerce(value, REAL, given["number"]))


def ordinal(value: ir.Expr) -> ir.Expr:
    if isinstance(value, ir.Const):
        return build.integer(int(value.value))
    return build.primitive(t.Int(0, (t.cardinality(value.type) or 0) - 1), Op.ORDINAL, value)


@_primitive("float")
def _float(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    (node,) = positional(call, name, "number")
    if isinstance(node, tree.Literal) and isinstance(node.value, str):
        raise CheckError(
            node, "`float` takes a number", "a Real is always finite; start from None or a large number"
        )
    return convert(_number(cx, node), REAL)


@_primitive("bool")
def _bool(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    return cx.condition(*positional(call, name, "value"))


@_primitive("pow")
def _pow(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    base, exponent = (_number(cx, part) for part in positional(call, name, "base", "exponent"))
    return binary(cx, "**", base, exponent, call)


@_primitive("divmod")
def _divmod(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    a, b = (_number(cx, part) for part in positional(call, name, "dividend", "divisor"))

    def both(x: ir.Expr, y: ir.Expr) -> ir.Expr:
        return build.tuple_of(binary(cx, "//", x, y, call), binary(cx, "%", x, y, call))

    return build.reuse(a, lambda x: build.reuse(b, lambda y: both(x, y)))


@_primitive("gcd")
def _gcd(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    return build.primitive(
        t.Int(0, limits.INT_MAX), Op.GCD, *map(cx.integer, positional(call, name, "a", "b"))
    )


@_primitive("isqrt")
def _isqrt(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    value = cx.integer(*positional(call, name, "number"))
    root = t.Int(0, math.isqrt(max(_interval(value).high, 0)))
    if _interval(value).low < 0:
        value = build.primitive(value.type, Op.NOT_NEGATIVE, value)
    return build.primitive(root, Op.ISQRT, value)


@_primitive(*PUBLIC)
def _from_table(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    *types, result = PUBLIC[name].row.signature
    nodes = positional(call, name, *(("y", "x") if len(types) == 2 else ("number",)))
    arguments = (cx.coerce(_number(cx, node), type, node) for node, type in zip(nodes, types, strict=True))
    return build.primitive(result, PUBLIC[name], *arguments)


# The game


@_primitive("hash")
def _hash(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    if call.keywords or not call.arguments:
        raise CheckError(call, "`hash` takes one or more values")
    parts = [cx.value(part) for part in call.arguments]
    return build.primitive(INTEGER, Op.HASH, parts[0] if len(parts) == 1 else build.tuple_of(*parts))


@_primitive("exists")
def _exists(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    (node,) = positional(call, name, "entity")
    value = cx.value(node)
    if not isinstance(t.optional(value.type).inner, t.Ref):
        raise CheckError(node, f"`exists` needs an entity, not {value.type}")
    if isinstance(value.type, t.Ref):
        return build.primitive(BOOLEAN, Op.EXISTS, value)
    return build.reuse(
        value,
        lambda it: build.both(
            build.negate(build.is_none(it)),
            build.primitive(BOOLEAN, Op.EXISTS, build.inner(it, checked=False)),
        ),
    )


@_primitive("before")
def _before(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    if not cx.in_ensure:
        raise CheckError(call, "`before` can only be used in an `ensure`", "keep the old value with `let`")
    value = cx.value(*positional(call, name, "value"))
    return ir.Before(value.type, value)


@_primitive("can_act")
def _can_act(cx: Context, name: str, call: tree.Call) -> ir.Expr:
    (node,) = positional(call, name, "player")
    return build.primitive(BOOLEAN, Op.CAN_ACT, cx.typed(node, cx.game.player()))
