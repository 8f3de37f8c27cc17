"""Builds small typed expressions, and answers simple questions about them."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from rulelang import limits
from rulelang.ir import intervals, values
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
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


def primitive(type: Type, op: Op, *arguments: ir.Expr) -> ir.Primitive:
    return ir.Primitive(type, op, list(arguments))


def negate(test: ir.Expr) -> ir.Expr:
    if isinstance(test, ir.Primitive) and test.op is Op.NOT:
        return test.arguments[0]
    return primitive(BOOLEAN, Op.NOT, test)


def both(*tests: ir.Expr) -> ir.Expr:
    needed = [test for test in tests if test is not TRUE]
    return ir.Logic(BOOLEAN, "and", needed) if len(needed) > 1 else needed[0] if needed else TRUE


def is_none(value: ir.Expr) -> ir.Expr:
    return primitive(BOOLEAN, Op.IS_NONE, value)


def inner(value: ir.Expr, *, checked: bool) -> ir.Expr:
    """What an optional holds. Unchecked, it is known to hold something."""
    assert isinstance(value.type, t.Optional)
    return primitive(value.type.inner, Op.UNWRAP if checked else Op.HELD, value)


def _number(number: ir.Expr | int) -> ir.Expr:
    return integer(number) if isinstance(number, int) else number


def arithmetic(operator: str, left: ir.Expr | int, right: ir.Expr | int) -> ir.Expr:
    left, right = _number(left), _number(right)
    assert isinstance(left.type, t.Int) and isinstance(right.type, t.Int)
    type, checked = intervals.result(operator, left.type, right.type)
    return ir.Arithmetic(type, operator, left, right, checked)


def compare(operator: str, left: ir.Expr, right: ir.Expr | int) -> ir.Expr:
    return ir.Compare(BOOLEAN, operator, left, _number(right))


def widened(value: ir.Expr, type: Type) -> ir.Expr:
    return value if value.type == type else ir.Widen(type, value)


def length(collection: ir.Expr, most: int | None = None) -> ir.Expr:
    assert isinstance(collection.type, t.Collection)
    return primitive(t.Int(0, most or t.capacity(collection.type)), Op.LEN, collection)


def is_array(type: Type) -> bool:
    return isinstance(type, t.List) and type.fixed


def nonzero_step(step: ir.Expr) -> ir.Expr:
    return primitive(step.type, Op.STEP, step)


def magnitude(type: t.Int, number: ir.Expr) -> ir.Expr:
    assert isinstance(number.type, t.Int)
    return primitive(type, Op.CHECKED_ABS if limits.INT_MIN in number.type else Op.ABS, number)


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
        case ir.Member(value=whole) | ir.Widen(value=whole) | ir.Primitive(op=Op.HELD, arguments=[whole]):
            return is_trivial(whole)
        case ir.Make(t.Tuple(), items):
            return all(map(is_trivial, items))
    return isinstance(value, ir.Const | ir.Local | ir.StateField)


def is_stable(value: ir.Expr) -> bool:
    """Whether it is trivial, and no expression can change it. A method can change a local's collection."""
    match value:
        case ir.Member(value=whole) | ir.Widen(value=whole) | ir.Primitive(op=Op.HELD, arguments=[whole]):
            return is_stable(whole)
        case ir.Make(t.Tuple(), items):
            return all(map(is_stable, items))
    return isinstance(value, ir.Const) or (isinstance(value, ir.Local) and not t.has_collection(value.type))


def may_act(*nodes: ir.Node) -> bool:
    """Whether the code may change something, for all that is known before the rules' effects are."""
    return any(isinstance(part, ir.Call | ir.Mutate | ir.Create) for node in nodes for part in node.walk())


def bind(value: ir.Expr, use: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """`use(value)`, with the value evaluated once and first."""
    return _bind(value, use, is_trivial(value))


def reuse(value: ir.Expr, use: Callable[[ir.Expr], ir.Expr]) -> ir.Expr:
    """`bind`, for a `use` that reads the value before it does anything else."""
    return _bind(value, use, is_repeatable(value))


def _bind(value: ir.Expr, use: Callable[[ir.Expr], ir.Expr], is_cheap: bool) -> ir.Expr:
    if is_stable(value):
        return use(value)
    var = ir.Var(name_for(value), value.type)
    body = use(local(var))
    if is_cheap and not may_act(body):
        return _substitute(body, var, value)  # type: ignore[no-any-return]
    return ir.Bind(body.type, var, value, body)


def _substitute(node: Any, var: ir.Var, value: ir.Expr) -> Any:
    if isinstance(node, ir.Local):
        return value if node.var is var else node
    changed = node.map(lambda child: _substitute(child, var, value))
    if isinstance(changed, ir.Member) and isinstance(changed.value, ir.Make) and is_trivial(changed.value):
        return changed.value.items[changed.position]
    # The checker knows some nodes by their identity.
    return node if changed.children() == node.children() else changed


def name_for(value: ir.Expr) -> str:
    """What to call a temporary that holds the value."""
    match value:
        case ir.Local(var=var):
            return var.name
        case ir.StateField(name=name) | ir.EntityField(name=name):
            return name
        case ir.Member(value=ir.Expr(type=t.Tuple(fields=fields)), position=at) if fields:
            return fields[at]
        case ir.Call(function=function):
            return "refusal" if value.type == ir.REFUSAL else function.name.lower()
        case ir.Widen() | ir.Copy() | ir.Before():
            return name_for(value.value)
        case ir.Primitive(op=Op.NARROW | Op.KNOWN | Op.UNWRAP | Op.HELD | Op.WRAP, arguments=[inner]):
            return name_for(inner)
    match t.optional(value.type).inner:
        case t.Enum(name) | t.Ref(name) | t.Tuple(declared_name=name) if name:
            return name.lower()
        case t.List() | t.Set() | t.Map():
            return "items"
        case t.Int():
            return "number"
    return "value"


def is_repeatable(value: ir.Expr) -> bool:
    """Whether it is short and changes nothing, so that writing it twice beats naming it."""
    plain = ir.Const | ir.Local | ir.StateField | ir.EntityField | ir.Member | ir.Index | ir.Lookup | ir.Widen
    for count, node in enumerate(value.walk()):
        cheap = isinstance(node, ir.Primitive) and node.op in (
            Op.UNWRAP,
            Op.HELD,
            Op.NARROW,
            Op.ORDINAL,
            Op.LEN,
            Op.ID,
        )
        if count > 12 or not (cheap or isinstance(node, plain | ir.Arithmetic) or is_trivial(node)):
            return False
    return True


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
    element = node.element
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
    return ir.Lazy(t.List(pair, source.type.limit), ir.Source.ITEMS, [source])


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


def collect(
    clauses: list[ir.Clause], element: ir.Expr, kind: ir.Reduction = ir.Reduction.COLLECT
) -> ir.Reduce:
    most, exact = loop_length(clauses)
    return ir.Reduce(
        list_type(element.type, most, exact and kind is not ir.Reduction.DISTINCT), kind, clauses, element
    )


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
    if not node.checked:
        return False
    assert isinstance(whole, t.List) and isinstance(index, t.Int)
    return not whole.fixed or index.low < 0 or index.high >= t.capacity(whole)


def from_end(node: ir.Index) -> bool:
    return isinstance(node.index, ir.Const) and not node.index.name and node.index.value < 0


def as_index(index: ir.Expr, written: ir.Expr) -> ir.Expr:
    """What `written` has become. Only a literal counts from the end, and not what is folded into one."""
    became_literal = isinstance(index, ir.Const) and index is not written and index.value < 0
    return index.replace(name="NEGATIVE_INDEX") if became_literal else index


def position(node: ir.Index) -> ir.Expr:
    """The index, checked and counted from the start."""
    whole = node.value.type
    assert isinstance(whole, t.List)
    size = integer(t.capacity(whole)) if whole.fixed else length(node.value)
    op = Op.FROM_END if from_end(node) else Op.CHECK_INDEX
    return primitive(t.Int(0, max(t.capacity(whole) - 1, 0)), op, node.index, size)


def free_vars(expression: ir.Expr) -> list[ir.Var]:
    bound: set[ir.Var] = set()
    for node in expression.walk():
        if isinstance(node, ir.Clause):
            bound.update(ir.bound_vars(node.target))
        elif isinstance(node, ir.Bind):
            bound.add(node.var)
        elif isinstance(node, ir.Reduce) and node.parameter:
            bound.add(node.parameter)
    read = (node.var for node in expression.walk() if isinstance(node, ir.Local))
    return [var for var in dict.fromkeys(read) if var not in bound]


def fold(value: ir.Expr) -> Any:
    """The value of a literal or of arithmetic on literals, else `UNKNOWN`."""
    match value:
        case ir.Const():
            return value.value
        case ir.Arithmetic(t.Int(low, high), _, left, right, False) if low == high:
            if fold(left) is not UNKNOWN and (divisor := fold(right)) is not UNKNOWN:
                return UNKNOWN if value.operator in ("//", "%") and not divisor else low
        case ir.Widen(value=part) | ir.Primitive(op=Op.WRAP | Op.FLOAT | Op.ORDINAL, arguments=[part]):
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


def exits(statements: Sequence[ir.Stmt], *, by_return: bool = False) -> bool:
    """Whether control never reaches the end of the block."""
    match statements[-1] if statements else None:
        case ir.Return() | ir.Fail():
            return True
        case ir.Jump():
            return not by_return
        case ir.If(then=then, otherwise=otherwise):
            return exits(then, by_return=by_return) and exits(otherwise, by_return=by_return)
    return False
