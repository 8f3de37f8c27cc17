"""Builds small typed expressions, and answers simple questions about them."""

import math
from collections.abc import Callable
from typing import Any

from rulelang import limits
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, Type

TRUE = ir.Const(BOOLEAN, True)
FALSE = ir.Const(BOOLEAN, False)
UNKNOWN: Any = object()


def integer(number: int) -> ir.Const:
    return ir.Const(t.Int(number, number), number)


def zero(type: Type) -> ir.Const:
    return ir.Const(type, values.zero(type))


def local(var: ir.Var) -> ir.Local:
    return ir.Local(var.type, var)


def primitive(type: Type, name: str, *arguments: ir.Expr) -> ir.Primitive:
    return ir.Primitive(type, name, list(arguments))


def negate(test: ir.Expr) -> ir.Expr:
    if isinstance(test, ir.Primitive) and test.name == "not":
        return test.arguments[0]
    return primitive(BOOLEAN, "not", test)


def both(*tests: ir.Expr) -> ir.Expr:
    needed = [test for test in tests if test is not TRUE]
    return ir.Logic(BOOLEAN, "and", needed) if len(needed) > 1 else needed[0] if needed else TRUE


def is_none(value: ir.Expr) -> ir.Expr:
    return primitive(BOOLEAN, "is_none", value)


def inner(value: ir.Expr, *, checked: bool) -> ir.Expr:
    """What an optional holds. Unchecked, it is known to hold something."""
    assert isinstance(value.type, t.Optional)
    return primitive(value.type.inner, "unwrap" if checked else "held", value)


def tuple_of(*items: ir.Expr) -> ir.Make:
    return ir.Make(t.Tuple(tuple(item.type for item in items)), list(items))


def members(value: ir.Expr) -> list[ir.Expr]:
    assert isinstance(value.type, t.Tuple)
    if isinstance(value, ir.Make):
        return value.items
    return [ir.Member(item, value, position) for position, item in enumerate(value.type.items)]


def is_trivial(value: ir.Node) -> bool:
    """Whether it can be evaluated twice, or late, at no cost and with no difference."""
    match value:
        case ir.Member(value=whole) | ir.Widen(value=whole) | ir.Primitive(name="held", arguments=[whole]):
            return is_trivial(whole)
        case ir.Make(t.Tuple(), items):
            return all(map(is_trivial, items))
    return isinstance(value, ir.Const | ir.Local | ir.StateField)


def bind(value: ir.Expr, use: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """`use(value)`, with the value evaluated once and first."""
    if is_trivial(value):
        return use(value)
    var = ir.Var("it", value.type)
    body = use(local(var))
    return ir.Bind(body.type, var, value, body)


def is_repeatable(value: ir.Expr) -> bool:
    """Whether it is short and changes nothing, so that writing it twice beats naming it."""
    plain = ir.Const | ir.Local | ir.StateField | ir.EntityField | ir.Member | ir.Index | ir.Lookup | ir.Widen
    for count, node in enumerate(value.walk()):
        cheap = isinstance(node, ir.Primitive) and node.name in (
            "unwrap",
            "held",
            "narrow",
            "ordinal",
            "len",
            "id",
        )
        if count > 12 or not (cheap or isinstance(node, plain | ir.Arithmetic) or is_trivial(node)):
            return False
    return True


def reuse(value: ir.Expr, use: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """`bind`, for a `use` that reads the value before anything changes."""
    return use(value) if is_repeatable(value) else bind(value, use)


def item_type(source: ir.Expr) -> Type:
    assert isinstance(source.type, t.Collection)
    return source.type.item


def each(source: ir.Expr) -> tuple[list[ir.Clause], ir.Expr]:
    """A loop over `source`, and its element."""
    var = ir.Var("item", item_type(source))
    return [ir.Clause(var, source, [])], local(var)


def plain_source(node: ir.Reduce) -> ir.Expr | None:
    """The source, if the loop only hands on its items."""
    clause, *others = node.clauses
    element = node.element.value if isinstance(node.element, ir.Copy) else node.element
    if (
        not others
        and not clause.conditions
        and isinstance(element, ir.Local)
        and element.var is clause.target
    ):
        return clause.source
    return None


def pairs(source: ir.Expr) -> ir.Expr:
    assert isinstance(source.type, t.Map)
    pair = t.Tuple((source.type.item, source.type.value))
    return ir.Lazy(t.List(pair, source.type.limit), "items", [source])


def loop_length(clauses: list[ir.Clause]) -> tuple[int | None, bool]:
    """The most turns that the innermost loop takes, and whether it always takes that many."""
    sources = [clause.source.type for clause in clauses if isinstance(clause.source.type, t.Collection)]
    bounds = [source.limit for source in sources if source.limit is not None]
    exact = all(isinstance(source, t.List) and source.fixed for source in sources)
    exact = exact and not any(clause.conditions for clause in clauses)
    return (math.prod(bounds), exact) if len(bounds) == len(clauses) else (None, False)


_SMALL_LIST_BYTES = 512


def list_type(item: Type, most: int | None, exact: bool = False) -> t.List:
    """A temporary list keeps its bound only while reserving all of it is cheap."""
    if most is None or most > limits.COLLECTION:
        return t.List(item)
    if exact or most * t.byte_size(item) <= _SMALL_LIST_BYTES:
        return t.List(item, most, exact)
    return t.List(item)


def collect(clauses: list[ir.Clause], element: ir.Expr, kind: str = "collect") -> ir.Reduce:
    most, exact = loop_length(clauses)
    return ir.Reduce(list_type(element.type, most, exact and kind != "distinct"), kind, clauses, element)


def may_misfit(node: ir.Reduce) -> bool:
    """Whether the collected items must be counted against the node's type."""
    assert isinstance(node.type, t.Collection)
    most, exact = loop_length(node.clauses)
    if isinstance(node.type, t.List) and node.type.fixed:
        return not exact or most != node.type.limit
    if most is None and len(node.clauses) == 1 and not isinstance(node.clauses[0].source, ir.Lazy):
        most = limits.COLLECTION
    return not t.never_full(node.type) and (most is None or most > t.capacity(node.type))


def may_miss(node: ir.Index) -> bool:
    """Whether the index must be checked."""
    whole, index = node.value.type, node.index.type
    assert isinstance(whole, t.List) and isinstance(index, t.Int)
    return not whole.fixed or index.low < 0 or index.high >= t.capacity(whole)


def from_end(node: ir.Index) -> bool:
    return isinstance(node.index, ir.Const) and not node.index.name and node.index.value < 0


def fold(value: ir.Expr) -> Any:
    """The value of a literal or of arithmetic on literals, else `UNKNOWN`."""
    match value:
        case ir.Const():
            return value.value
        case ir.Arithmetic(t.Int(low, high), _, left, right, False) if low == high:
            if fold(left) is not UNKNOWN and (divisor := fold(right)) is not UNKNOWN:
                return UNKNOWN if value.operator in ("//", "%") and not divisor else low
        case ir.Widen(value=part) | ir.Primitive(name="wrap" | "float" | "ordinal", arguments=[part]):
            if (known := fold(part)) is not UNKNOWN:
                return values.widen(known, value.type)
        case ir.Copy(value=part):
            return fold(part)
        case ir.Make(type, items):
            known = []
            for item in items:
                known.append(fold(item))
                if known[-1] is UNKNOWN:
                    return UNKNOWN
            if isinstance(type, t.Set | t.Map):
                known = sorted(
                    set(known) if isinstance(type, t.Set) else dict(known).items(), key=values.sort_key
                )
            return tuple(known)
    return UNKNOWN
