"""The methods of lists, sets and maps. Most are spelt out in simpler nodes."""

from rulelang import limits
from rulelang.check import loops
from rulelang.check.arguments import match_arguments, positional
from rulelang.check.context import Context
from rulelang.check.errors import CheckError, unknown
from rulelang.check.operators import as_number, binary, compare, contains, listed, set_operation, sought
from rulelang.check.places import Places
from rulelang.check.primitives import sort
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert, fitted
from rulelang.ir.effects import may_fault
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Op
from rulelang.ir.types import NEVER
from rulelang.syntax import tree

_SET_OPERATIONS = {"union": "|", "intersection": "&", "difference": "-", "symmetric_difference": "^"}
_SET_UPDATES = {
    "update": "|",
    **{f"{name}_update": sign for name, sign in _SET_OPERATIONS.items() if sign != "|"},
}
_SET_TESTS = {"issubset": "<=", "issuperset": ">="}

_QUERIES = {
    t.List: {"copy", "count", "index", "pop"},
    t.Set: {"copy", "pop", "isdisjoint", *_SET_OPERATIONS, *_SET_TESTS},
    t.Map: {"copy", "pop", "popitem", "get", "keys", "values", "items"},
}
_COMMANDS = {
    t.List: {"append", "extend", "insert", "remove", "clear", "sort", "reverse"},
    t.Set: {"add", "remove", "discard", "clear", *_SET_UPDATES},
    t.Map: {"update", "clear", "setdefault"},
}
COMMANDS = frozenset().union(*_COMMANDS.values())


def _check_name(whole: ir.Expr, name: tree.Name) -> None:
    if not isinstance(whole.type, t.Collection):
        raise CheckError(name, f"{whole.type} has no method `{name.text}`")
    known = sorted(_QUERIES[type(whole.type)] | _COMMANDS[type(whole.type)])
    if name.text not in known:
        raise unknown(name, f"method of {whole.type}:", known, f"it has {', '.join(known)}")


def _as_set(cx: Context, node: tree.Expr) -> ir.Expr:
    value = cx.plain(node)
    return value if isinstance(value.type, t.Set) else loops.gathered("set", loops.elements(cx, node))


def query(cx: Context, call: tree.Call, method: tree.Attribute) -> ir.Expr:
    """A method that gives a value."""
    name = method.name.text
    if name in ("pop", "popitem"):
        return _pop(cx, call, method)
    if name == "fromkeys" and isinstance(method.value, tree.Name) and method.value.text == "dict":
        return _from_keys(cx, call)
    whole = cx.plain(method.value)
    if name in ("bit_count", "bit_length") and isinstance(whole.type, t.Int):
        positional(call, name)
        return _bits(cx, whole, call, counting=name == "bit_count")
    if isinstance(whole.type, t.Tuple) or whole.type == t.TEXT:
        whole = listed(cx, whole, method)
    _check_name(whole, method.name)
    if name in COMMANDS:
        raise CheckError(call, f"`{name}` gives no value", "write it on a line of its own, after `apply`")
    if name in _SET_OPERATIONS:
        for other in call.arguments:
            whole = set_operation(cx, _SET_OPERATIONS[name], whole, _as_set(cx, other), call)
        return whole
    if name in _SET_TESTS or name == "isdisjoint":
        others = _as_set(cx, *positional(call, name, "other"))
        if name in _SET_TESTS:
            return compare(cx, _SET_TESTS[name], whole, others, call)
        return build.negate(cx.truth(set_operation(cx, "&", whole, others, call), call))
    if name == "get":
        given = match_arguments(call, name, ("key", "default"), ("key",))
        return build.reuse(whole, lambda it: _if_present(cx, it, given, call, remove=False))
    if name == "index":
        if len(call.arguments) > 1:
            return build.bind(whole, lambda it: _position_within(cx, it, call))
        (node,) = positional(call, name, "item")
        return _position(whole, sought(cx, node, build.item_type(whole), Fault.ABSENT))
    if name == "count":
        return build.reuse(whole, lambda it: _count(cx, it, *positional(call, name, "item")))
    positional(call, name)
    if isinstance(whole.type, t.Map) and name != "copy":
        if name == "keys":
            return loops.gathered("set", build.each(whole))
        lazy = ir.Lazy(t.List(whole.type.value, whole.type.limit), ir.Source.VALUES, [whole])
        return loops.stored(build.pairs(whole) if name == "items" else lazy)
    return whole


def _position(whole: ir.Expr, item: ir.Expr) -> ir.Expr:
    assert isinstance(whole.type, t.List)
    return build.primitive(t.Int(0, max(t.capacity(whole.type) - 1, 0)), Op.POSITION, whole, item)


def _position_within(cx: Context, whole: ir.Expr, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, "index", ("item", "start", "stop"), ("item", "start"))
    item, place = cx.value(given["item"]), t.Int(0, limits.INT_MAX)
    stop = cx.typed(given["stop"], place) if "stop" in given else build.integer(limits.INT_MAX)

    def first(wanted: ir.Expr, span: ir.Expr) -> ir.Expr:
        low, high = build.members(span)
        end = build.primitive(place, Op.MIN, high, build.primitive(place, Op.LEN, whole))
        (clause,), at = build.each(ir.Lazy(t.List(place), ir.Source.RANGE, [low, end, build.integer(1)]))
        found = compare(cx, "==", ir.Index(build.item_type(whole), whole, at), wanted, call)
        return ir.Reduce(place, ir.Reduction.FIRST, [clause.replace(conditions=[found])], at)

    span = build.tuple_of(cx.typed(given["start"], place), stop)
    return build.bind(item, lambda wanted: build.bind(span, lambda held: first(wanted, held)))


def _from_keys(cx: Context, call: tree.Call) -> ir.Expr:
    given = match_arguments(call, "fromkeys", ("keys", "value"), ("keys",))
    clauses, key = loops.elements(cx, given["keys"], call)
    value = cx.value(given["value"]) if "value" in given else ir.Const(t.NONE, None)

    def filled(loop: loops.Loop, held: ir.Expr) -> ir.Expr:
        return build.bind(held, lambda it: loops.gathered("dict", (loop[0], build.tuple_of(key, it))))

    return loops.followed_by((clauses, key), value, filled)


def _bits(cx: Context, number: ir.Expr, call: tree.Call, *, counting: bool) -> ir.Expr:
    assert isinstance(number.type, t.Int)
    size = t.Int(0, min(max(-number.type.low, number.type.high, 1), limits.INT_MAX))
    width = size.high.bit_length()

    def total(magnitude: ir.Expr) -> ir.Expr:
        clauses, at = build.each(loops.every(t.Int(0, width - 1), call))
        rest = binary(cx, ">>", magnitude, at, call)
        bit = binary(cx, "&", rest, build.integer(1), call) if counting else as_number(cx.truth(rest, call))
        return ir.Reduce(t.Int(0, width), ir.Reduction.SUM, clauses, bit)

    return build.bind(build.magnitude(size, number), total)


def _count(cx: Context, whole: ir.Expr, node: tree.Expr) -> ir.Expr:
    def total(wanted: ir.Expr) -> ir.Expr:
        assert isinstance(whole.type, t.List)
        clauses, element = build.each(whole)
        same = as_number(compare(cx, "==", element, wanted, node))
        return ir.Reduce(t.Int(0, t.capacity(whole.type)), ir.Reduction.SUM, clauses, same)

    return build.bind(cx.value(node), total)


def _if_present(
    cx: Context, whole: ir.Expr, given: dict[str, tree.Expr], call: tree.Call, *, remove: bool
) -> ir.Expr:
    """A map's value, or else the default."""
    type = whole.type
    assert isinstance(type, t.Map)
    key = cx.value(given["key"])
    default = cx.value(given["default"]) if "default" in given else ir.Const(t.NONE, None)

    def choose(wanted: ir.Expr, default: ir.Expr) -> ir.Expr:
        present = contains(cx, wanted, whole, call)
        if type.item == NEVER or type.value == NEVER:
            return default
        cx.coerce(wanted, type.item, call)
        exact = fitted(wanted, type.item)
        found = (
            ir.Mutate(type.value, Op.POP_KEY, [exact], whole)
            if remove
            else ir.Lookup(type.value, whole, exact)
        )
        common, sides = cx.joined([found, default], call, "the map's values and the default")
        return ir.Conditional(common, present, *sides)

    if not (build.may_act(default) or may_fault(default)):
        return build.reuse(key, lambda wanted: choose(wanted, default))
    return build.reuse(key, lambda wanted: build.bind(default, lambda it: choose(wanted, it)))


def _resizable(whole: ir.Expr, node: tree.Node) -> None:
    if isinstance(whole.type, t.List) and whole.type.fixed:
        raise CheckError(node, f"{whole.type} has a fixed length", "a Sequence can grow and shrink")


def _pop(cx: Context, call: tree.Call, method: tree.Attribute) -> ir.Expr:
    places = Places(cx, 0, method.value, *call.arguments, *call.keywords)
    whole = places.receiver(method.value)
    _check_name(whole, method.name)
    result: ir.Expr
    if isinstance(whole.type, t.Map) and method.name.text == "popitem":
        positional(call, "popitem")
        value, last = whole.type.value, ir.Reduce(whole.type.item, ir.Reduction.MAX, *build.each(whole))
        result = build.bind(last, lambda key: build.tuple_of(key, ir.Mutate(value, Op.POP_KEY, [key], whole)))
    elif isinstance(whole.type, t.Map):
        given = match_arguments(call, "pop", ("key", "default"), ("key",))
        if "default" in given:
            result = _if_present(cx, whole, given, call, remove=True)
        else:
            wanted = sought(cx, given["key"], whole.type.item, Fault.KEY)
            result = ir.Mutate(whole.type.value, Op.POP_KEY, [wanted], whole)
    else:
        places.make_room(whole, NEVER)
        _resizable(whole, call)
        given = match_arguments(call, "pop", ("index",) if isinstance(whole.type, t.List) else ())
        op = Op.POP_LEAST if isinstance(whole.type, t.Set) else Op.POP_AT if given else Op.POP
        result = ir.Mutate(build.item_type(whole), op, list(map(cx.integer, given.values())), whole)
    return places.around(result, call)


def command(cx: Context, call: tree.Call, method: tree.Attribute, line: int) -> list[ir.Stmt]:
    """A method that only changes its collection."""
    places = Places(cx, line, method.value, *call.arguments, *call.keywords)
    whole = places.receiver(method.value)
    _check_name(whole, method.name)
    name = method.name.text
    if name not in ("sort", "reverse"):
        places.make_room(whole, NEVER)
        _resizable(whole, call)
    statements = _command(places, whole, name, call)
    for statement in statements:
        cx.noted(statement, call)
    return places.prelude + statements


def _command(places: Places, whole: ir.Expr, name: str, call: tree.Call) -> list[ir.Stmt]:
    cx, line, type = places.cx, places.line, whole.type

    def mutate(op: Op, *arguments: ir.Expr) -> list[ir.Stmt]:
        result = build.item_type(whole) if op is Op.POP_AT else NEVER
        return [ir.Do(line, ir.Mutate(result, op, [*arguments], whole))]

    def added(item: ir.Expr, node: tree.Node) -> ir.Expr:
        places.make_room(whole, item.type)
        return cx.coerce(item, build.item_type(whole), node)

    match name:
        case "append" | "add":
            (node,) = positional(call, name, "item")
            return mutate(Op[name.upper()], added(cx.value(node), node))
        case "insert":
            index, node = positional(call, name, "index", "item")
            return mutate(Op[name.upper()], cx.integer(index), added(cx.value(node), node))
        case "extend":
            (node,) = positional(call, name, "items")
            return extend(places, whole, loops.source(cx, node), node)
        case "remove":
            (node,) = positional(call, name, "item")
            item = sought(cx, node, build.item_type(whole), Fault.ABSENT)
            if isinstance(type, t.Set):
                return mutate(Op[name.upper()], item)
            return mutate(Op.POP_AT, _position(whole, places.held(item)))
        case "discard":
            item = places.held(cx.value(*positional(call, name, "item")))
            present = contains(cx, item, whole, call)
            if build.item_type(whole) == NEVER:
                return []
            if cx.coerce(item, build.item_type(whole), call) is item:
                return mutate(Op[name.upper()], item)
            return [ir.If(line, present, mutate(Op[name.upper()], fitted(item, build.item_type(whole))), [])]
        case "clear":
            positional(call, name)
            return [ir.Assign(line, build.zero(type), whole)]
        case "sort":
            result = sort(cx, build.each(whole), match_arguments(call, name, ("key", "reverse")))
            return [ir.Assign(line, convert(result, type), whole)]
        case "reverse":
            positional(call, name)
            return [
                ir.Assign(
                    line, convert(loops.stored(ir.Lazy(type, ir.Source.REVERSED, [whole])), type), whole
                )
            ]
        case "setdefault":
            places.set_default(whole, *positional(call, name, "key", "default"))
            return []
    (node,) = positional(call, name, "other")
    if isinstance(type, t.Map):
        return merge(places, whole, cx.plain(node), node)
    others = places.held(_as_set(cx, node), "others")
    return [places.store(whole, set_operation(cx, _SET_UPDATES[name], whole, others, call), call)]


def extend(places: Places, whole: ir.Expr, source: ir.Expr, node: tree.Node) -> list[ir.Stmt]:
    (clause,), item = build.each(source)
    places.make_room(whole, item.type)
    _resizable(whole, node)
    append = ir.Mutate(NEVER, Op.APPEND, [places.cx.coerce(item, build.item_type(whole), node)], whole)
    return [ir.For(places.line, clause, [ir.Do(places.line, append)])]


def merge(places: Places, whole: ir.Expr, other: ir.Expr, node: tree.Node) -> list[ir.Stmt]:
    assert isinstance(whole.type, t.Map)
    if not isinstance(other.type, t.Map):
        raise CheckError(node, f"expected a map, found {other.type}")
    if other.type.item == NEVER:
        return []
    key, value = ir.Var("key", other.type.item), ir.Var("value", other.type.value)
    places.make_room(whole, key.type)
    place = ir.Lookup(whole.type.value, whole, places.cx.coerce(build.local(key), whole.type.item, node))
    store = places.store(place, build.local(value), node)
    places.cx.noted(store, node)
    return [ir.For(places.line, ir.Clause((key, value), build.pairs(other), []), [store])]
