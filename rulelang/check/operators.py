"""Arithmetic, comparisons and membership."""

from rulelang import limits
from rulelang.check import exactness
from rulelang.check.context import Context
from rulelang.check.errors import CheckError
from rulelang.ir import build, intervals
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.faults import Fault
from rulelang.ir.ops import SET_OPERATORS, Op
from rulelang.ir.subtyping import converts, join, widens
from rulelang.ir.types import BOOLEAN, NEVER, REAL, TEXT
from rulelang.syntax import tree

_BITWISE = ("&", "|", "^", "<<", ">>")
_SHORT_TEXT = 64


def as_number(value: ir.Expr) -> ir.Expr:
    return convert(value, t.Int(0, 1)) if value.type == BOOLEAN else value


def unary(cx: Context, node: tree.Unary) -> ir.Expr:
    if node.operator == "not":
        return build.negate(cx.condition(node.operand))
    if (
        node.operator == "-"
        and isinstance(node.operand, tree.Literal)
        and type(node.operand.value) in (int, float)
    ):
        return number(-node.operand.value, node)  # type: ignore[operator]
    if node.operator == "~":
        return binary(cx, "-", build.integer(-1), cx.integer(node.operand), node)
    value = as_number(cx.plain(node.operand))
    if not t.is_number(value.type):
        raise CheckError(node, f"`{node.operator}` needs a number, not {value.type}")
    if node.operator == "+":
        return value
    if value.type == REAL:
        return build.primitive(REAL, Op.NEGATE, value)
    return binary(cx, "-", build.integer(0), value, node)


def number(value: int | float, node: tree.Node) -> ir.Const:
    if isinstance(value, float):
        return ir.Const(REAL, value)
    if not limits.INT_MIN <= value <= limits.INT_MAX:
        raise CheckError(node, "this number does not fit in 64 bits")
    return build.integer(value)


def binary(cx: Context, operator: str, left: ir.Expr, right: ir.Expr, node: tree.Node) -> ir.Expr:
    left, right = cx.unwrapped(left, node), cx.unwrapped(right, node)
    a, b = left.type, right.type
    if a == b == BOOLEAN and operator in ("&", "|", "^"):
        return ir.Compare(BOOLEAN, "!=", _arithmetic(operator, left, right), build.integer(0))
    if t.is_number(a) and t.is_number(b) and not (REAL in (a, b) and operator in _BITWISE):
        return _arithmetic(operator, left, right)
    match operator, a, b:
        case "|" | "&" | "-" | "^", t.Set(), t.Set() | t.Map(limit=0):
            return set_operation(cx, operator, left, right, node)
        case "|", t.Map(), t.Map() if (key := join(a.item, b.item)) and (value := join(a.value, b.value)):
            first, second = (build.collect(*build.each(build.pairs(one))) for one in (left, right))
            both = binary(cx, "+", first, second, node)
            clauses, pair = build.each(both)
            return ir.Reduce(
                t.map_of(key, value), ir.Reduction.COLLECT, clauses, convert(pair, t.Tuple((key, value)))
            )
        case "+", t.List(), t.List() if item := join(a.item, b.item):
            most = None if a.limit is None or b.limit is None else a.limit + b.limit
            type = build.list_type(item, most, a.fixed and b.fixed)
            sides = (
                convert(left, t.List(item, a.limit, a.fixed)),
                convert(right, t.List(item, b.limit, b.fixed)),
            )
            return build.primitive(type, Op.CONCATENATE, *sides)
        case "+", t.Tuple(name=""), t.Tuple(name=""):
            return build.bind(
                left,
                lambda x: build.bind(right, lambda y: build.tuple_of(*build.members(x), *build.members(y))),
            )
        case "*", t.Int(), t.List():
            return build.bind(left, lambda count: binary(cx, "*", right, count, node))
        case "*", t.List(), t.Int():
            most = None if a.limit is None else a.limit * max(b.high, 0)
            return build.primitive(
                build.list_type(a.item, most, a.fixed and b.low == b.high), Op.REPEAT, left, right
            )
    hint = "convert an enum with `int(...)`" if isinstance(a, t.Enum) or isinstance(b, t.Enum) else ""
    if operator == "+" and TEXT in (a, b):
        hint = "texts cannot be joined; in `notation`, put commas between the parts"
    raise CheckError(node, f"`{operator}` does not apply to {a} and {b}", hint)


def _arithmetic(operator: str, left: ir.Expr, right: ir.Expr) -> ir.Expr:
    left, right = as_number(left), as_number(right)
    a, b = left.type, right.type
    if (
        isinstance(a, t.Int)
        and isinstance(b, t.Int)
        and operator != "/"
        and not (operator == "**" and b.high < 0)
    ):
        type, checked = intervals.result(operator, a, b)
        return ir.Arithmetic(type, operator, left, right, checked)
    if operator == "/" and REAL not in (a, b) and any(exactness.rounds(type, REAL) for type in (a, b)):
        return build.primitive(REAL, Op.QUOTIENT, left, right)
    left, right = convert(left, REAL), convert(right, REAL)
    # Infinity survives these, so one check at the end of a formula does for all of it.
    if operator in "+-*":
        left, right = _unchecked(left), _unchecked(right)
    elif operator == "/":
        left = _unchecked(left)
    return ir.Arithmetic(REAL, operator, left, right, True)


def _unchecked(value: ir.Expr) -> ir.Expr:
    return (
        value.replace(checked=False)
        if isinstance(value, ir.Arithmetic) and value.operator in "+-*/"
        else value
    )


def set_operation(cx: Context, operator: str, left: ir.Expr, right: ir.Expr, node: tree.Node) -> ir.Expr:
    a, b = left.type, right.type
    assert isinstance(a, t.Set) and isinstance(b, t.Collection)
    item = join(a.item, b.item)
    if item is None:
        raise CheckError(node, f"`{operator}` does not apply to {a} and {b}")
    shares_a_type = widens(b.item, a.item) or (operator == "&" and widens(a.item, b.item))
    if operator in "&-" and (not shares_a_type or exactness.rounds(a.item, b.item)):

        def filtered(mine: ir.Expr, other: ir.Expr) -> ir.Expr:
            (clause,), element = build.each(mine)
            test = contains(cx, element, other, node)
            conditions = [test if operator == "&" else build.negate(test)]
            return ir.Reduce(a, ir.Reduction.COLLECT, [clause.replace(conditions=conditions)], element)

        return build.bind(left, lambda mine: build.bind(right, lambda other: filtered(mine, other)))
    type = t.set_of(item)
    return build.primitive(type, SET_OPERATORS[operator], convert(left, type), convert(right, type))


def comparison(cx: Context, node: tree.Compare) -> ir.Expr:
    def chain(left: ir.Expr, at: int) -> ir.Expr:
        operator, right_node = node.operators[at], node.operands[at + 1]
        right = cx.value(right_node)
        if at + 1 == len(node.operators):
            return compare(cx, operator, left, right, node)

        def rest(first: ir.Expr, middle: ir.Expr) -> ir.Expr:
            return build.both(compare(cx, operator, first, middle, node), chain(middle, at + 1))

        if build.is_stable(right) or (
            build.is_repeatable(right) and not cx.may_act(*node.operands[at + 2 :])
        ):
            return rest(left, right)
        return build.bind(left, lambda first: build.bind(right, lambda middle: rest(first, middle)))

    return chain(cx.value(node.operands[0]), 0)


def compare(cx: Context, operator: str, left: ir.Expr, right: ir.Expr, node: tree.Node) -> ir.Expr:
    if operator in ("in", "not in"):
        test = contains(cx, left, right, node)
        return test if operator == "in" else build.negate(test)
    operator = {"is": "==", "is not": "!="}.get(operator, operator)
    if operator not in ("==", "!="):
        left, right = cx.unwrapped(left, node), cx.unwrapped(right, node)
    elif t.NONE in (left.type, right.type):
        maybe, none = (left, right) if right.type == t.NONE else (right, left)
        if isinstance(none, ir.Const):
            test = build.is_none(convert(maybe, t.optional(maybe.type)))
            return test if operator == "==" else build.negate(test)
    types = left.type, right.type
    if all(isinstance(type, t.Int) for type in types) or (
        all(map(t.is_number, types)) and exactness.rounds(*types)
    ):
        return ir.Compare(BOOLEAN, operator, left, right)
    if isinstance(left.type, t.Tuple) and isinstance(right.type, t.List):
        left = listed(cx, left, node)
    elif isinstance(left.type, t.List) and isinstance(right.type, t.Tuple):
        right = listed(cx, right, node)
    common = join(left.type, right.type)
    if common is None or (isinstance(common, t.Map) and operator not in ("==", "!=")):
        raise CheckError(node, f"{left.type} cannot be compared with {right.type}")
    if exactness.rounds(left.type, right.type):
        left, right = exactness.comparable(left, right.type), exactness.comparable(right, left.type)
        return compare(cx, operator, left, right, node)
    return ir.Compare(BOOLEAN, operator, convert(left, common), convert(right, common))


def listed(cx: Context, value: ir.Expr, node: tree.Node) -> ir.Expr:
    """A collection: a tuple or a text becomes a list."""
    value = cx.unwrapped(value, node)
    if value.type == TEXT:
        known = build.fold(value)
        if known is not build.UNKNOWN:
            # A constant with a name is built once, and not wherever it stands.
            name = "CHARACTERS" if len(known) > _SHORT_TEXT else ""
            return ir.Const(t.List(TEXT, len(known), True), tuple(known), name)
        return build.primitive(t.List(TEXT), Op.CHARACTERS, value)
    if isinstance(value.type, t.Tuple):
        item, _ = cx.joined(build.members(value), node, "the items of a tuple that is used as a list")
        return build.bind(
            value,
            lambda it: ir.Make(
                t.List(item, len(build.members(it)), True),
                [convert(part, item) for part in build.members(it)],
            ),
        )
    if not isinstance(value.type, t.Collection):
        hint = "did you mean `range(...)`?" if isinstance(value.type, t.Int) else ""
        raise CheckError(node, f"expected a collection, found {value.type}", hint)
    return value


def lazily(value: ir.Expr) -> ir.Expr:
    """The source of a list that is only about to be looped over."""
    if isinstance(value, ir.Reduce) and value.kind == ir.Reduction.COLLECT and isinstance(value.type, t.List):
        source = build.plain_source(value)
        if source is not None and (value.type.limit is None or not build.may_misfit(value)):
            return source
    return value


def _after(unused: ir.Expr, result: ir.Expr) -> ir.Expr:
    """The result, once an operand that it does not depend on has had its effects."""
    if not build.may_act(unused):
        return result
    return build.bind(build.collect(*build.each(unused)), lambda _: result)


def sought(cx: Context, node: tree.Expr, held: t.Type, missing: Fault) -> ir.Expr:
    """What must be found among items of type `held`. An integer that no real equals is missing."""
    item = cx.value(node)
    if not exactness.rounds(item.type, held):
        return cx.coerce(item, held, node)

    def matched(it: ir.Expr) -> ir.Expr:
        is_exact = compare(cx, "==", cx.coerce(it, held, node), it, node)
        return build.primitive(held, Op.MATCHED, convert(it, held), is_exact, build.integer(missing.value))

    return build.bind(item, matched)


def contains(cx: Context, item: ir.Expr, collection: ir.Expr, node: tree.Node) -> ir.Expr:
    if numbers := exactness.unrounded(collection):

        def equals_any(wanted: ir.Expr, options: ir.Expr) -> ir.Expr:
            tests = [compare(cx, "==", wanted, one, node) for one in build.members(options)]
            return ir.Logic(BOOLEAN, "or", tests)

        return build.bind(item, lambda wanted: build.bind(numbers, lambda it: equals_any(wanted, it)))
    collection = listed(cx, collection, node)
    source = lazily(collection)
    if not isinstance(source, ir.Lazy) or source.kind in (ir.Source.RANGE, ir.Source.ENTITIES):
        collection = source
    held = build.item_type(collection)
    if held == NEVER or (item.type == t.NONE and not isinstance(held, t.Optional)):
        return build.bind(item, lambda _: _after(collection, build.FALSE))
    common = join(item.type, held)
    if common is None:
        raise CheckError(node, f"{item.type} cannot be among items of type {held}")
    same_numbers = (REAL in t.closure(held)) == (REAL in t.closure(item.type))
    if converts(item.type, held) and same_numbers and not exactness.rounds(item.type, held):
        return build.primitive(BOOLEAN, Op.CONTAINS, item, collection)

    def search(wanted: ir.Expr) -> ir.Expr:
        clauses, element = build.each(collection)
        return ir.Reduce(BOOLEAN, ir.Reduction.ANY, clauses, compare(cx, "==", element, wanted, node))

    return build.bind(item, search)
