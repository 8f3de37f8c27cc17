"""Lowers all that changes a value or an entity, to checks and then operations that cannot fail."""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import may_fault
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Cost, Op
from rulelang.ir.types import BOOLEAN, NEVER
from rulelang.lowering import costs
from rulelang.lowering.builder import Builder

_FEW_STEPS = 4


def place(b: Builder, node: ir.Expr) -> ir.Expr:
    """The checker has moved all effects out of its indexes, so nothing in it is held or copied."""
    match node:
        case ir.Member():
            return node.replace(value=place(b, node.value))
        case ir.Index():
            return node.replace(value=place(b, node.value), index=b.value(node.index))
        case ir.Lookup():
            return node.replace(value=place(b, node.value), key=b.hashed(b.value(node.key)))
        case ir.Primitive(arguments=[whole]):
            return node.replace(arguments=[place(b, whole)])
    return b.value(node)


def _evaluated_now(b: Builder, *values: ir.Expr) -> list[ir.Expr]:
    """What is stored is evaluated before its place is found."""
    return [b.named(value) if may_fault(value) else value for value in values]


def assign(b: Builder, node: ir.Assign) -> None:
    is_view = isinstance(node.place, ir.Local) and node.place.var.role is ir.Role.VIEW
    is_whole = isinstance(node.place, ir.Local | ir.StateField)
    value = b.lower(node.value) if is_whole else b.value(node.value)
    value = value if is_view else b.owned(value)
    if isinstance(node.place, ir.Lookup):
        (value,) = _evaluated_now(b, value)
        put(b, place(b, node.place.value), b.owned(b.value(node.place.key)), value)
        return
    with b.nested(deeper=False) as finding:
        target = place(b, node.place)
    # A back end whose records are immutable reads the place again, to build the new record.
    if finding or (may_fault(target) and any(isinstance(part, ir.Member) for part in target.walk())):
        (value,) = _evaluated_now(b, value)
    b.emit(*finding)
    b.store(target, value)


def preserving(b: Builder, node: ir.Preserving) -> ir.Expr:
    written = b.written([node.value])
    if not b.is_changed(node.place, written):
        return b.value(node.value)
    saved = b.named(b.value(node.place), written)
    value = b.named(b.value(node.value), written)
    assign(b, ir.Assign(b.line, saved, node.place))
    return value


def _make_room(b: Builder, whole: ir.Expr, key: ir.Expr | None = None) -> None:
    assert isinstance(whole.type, t.Collection)
    room = build.compare("<", build.length(whole), t.capacity(whole.type))
    if key:
        room = ir.Logic(BOOLEAN, "or", [room, build.primitive(BOOLEAN, Op.CONTAINS, key, whole)])
    b.check(room, Fault.FULL, t.capacity(whole.type))


def _charge_shift(b: Builder, op: Op, whole: ir.Expr, where: ir.Expr) -> ir.Expr:
    """Burns what it costs to open or close a gap at a position or a key, which it gives back."""
    type = whole.type
    assert isinstance(type, t.Collection)
    words = max(sum(map(t.byte_size, t.parts(type))) // 8, 1)
    has_row_for_each_key = t.never_full(type) and t.is_ranked_in_order(type.item)
    if has_row_for_each_key or not b.is_costly(Cost.SHIFT, t.capacity(type) * words):
        return where
    (where,), rows = b.repeatable(where), build.length(whole)
    if isinstance(type, t.List):
        before = where if op is Op.POP_AT else build.primitive(rows.type, Op.MIN, rows, _at_least_zero(where))
        rows = ir.Arithmetic(rows.type, "-", rows, before, False)
    elif op in (Op.ADD, Op.DISCARD):
        # Among a few rows, it does not pay to find out whether any move.
        present = build.primitive(BOOLEAN, Op.CONTAINS, where, whole)
        is_long = build.compare(">", rows, _FEW_STEPS * Cost.SHIFT // words)
        none_move = build.both(is_long, present if op is Op.ADD else build.negate(present))
        rows = ir.Conditional(rows.type, none_move, build.zero(rows.type), rows)
    b.burn_for(Cost.SHIFT, costs.times(rows, words))
    return where


def _at_least_zero(number: ir.Expr) -> ir.Expr:
    assert isinstance(number.type, t.Int)
    if number.type.low >= 0:
        return number
    return build.primitive(t.Int(0, max(number.type.high, 0)), Op.MAX, number, build.integer(0))


def _new_key(b: Builder, whole: ir.Expr, key: ir.Expr, may_be_full: bool) -> ir.Expr:
    assert isinstance(whole.type, t.Collection)
    key = b.hashed(key)
    if may_be_full and not t.never_full(whole.type):
        (key,) = b.repeatable(key)
        _make_room(b, whole, key)
    return _charge_shift(b, Op.ADD, whole, key)


def put(b: Builder, table: ir.Expr, key: ir.Expr, value: ir.Expr, *, may_be_full: bool = True) -> None:
    key, value = _evaluated_now(b, key, value) if may_fault(value) else (key, value)
    b.mutate(Op.PUT, table, _new_key(b, table, key, may_be_full), value)


def add(b: Builder, whole: ir.Expr, item: ir.Expr, *, may_be_full: bool = True) -> None:
    """To a list or a set."""
    if isinstance(whole.type, t.Set):
        b.mutate(Op.ADD, whole, _new_key(b, whole, item, may_be_full))
        return
    if may_be_full:
        (item,) = _evaluated_now(b, item)
        _make_room(b, whole)
    b.mutate(Op.APPEND, whole, item)


def mutate(b: Builder, node: ir.Mutate) -> ir.Expr | None:
    """Gives the operation itself, if it has a result."""
    op, stores = node.op, node.op in (Op.APPEND, Op.PUSH, Op.ADD, Op.INSERT)
    arguments = b.operands(node.arguments, stored=stores)
    if may_fault(node.place) or op is Op.INSERT:
        arguments = _evaluated_now(b, *arguments)
    whole = place(b, node.place)
    if op in (Op.APPEND, Op.PUSH, Op.ADD):
        add(b, whole, *arguments, may_be_full=op is not Op.PUSH)
        return None
    if op is Op.INSERT:
        _make_room(b, whole)
    elif op in (Op.POP, Op.POP_LEAST):
        b.check(build.primitive(BOOLEAN, Op.NONEMPTY, whole), Fault.EMPTY)
    elif op is Op.POP_AT:
        arguments = [b.temp(build.position(ir.Index(node.type, whole, arguments[0])), "position")]
    elif op in (Op.POP_KEY, Op.REMOVE):
        arguments = b.repeatable(*arguments)
        present = build.primitive(BOOLEAN, Op.CONTAINS, arguments[0], whole)
        b.check(present, Fault.KEY if op is Op.POP_KEY else Fault.ABSENT)
    if op is Op.POP_LEAST:
        b.charged_keys(Cost.SCAN, whole, in_place=True)
    elif op.row.cost:
        where = arguments[0] if isinstance(whole.type, t.List) else b.hashed(arguments[0])
        arguments[0] = _charge_shift(b, op, whole, where)
    if node.type != NEVER:
        return ir.Mutate(node.type, op, arguments, whole)
    b.mutate(Op.DISCARD if op is Op.REMOVE else op, whole, *arguments)
    return None


def _entities(ref: t.Type) -> ir.Expr:
    assert isinstance(ref, t.Ref)
    return ir.Lazy(t.List(ref, ref.limit), ir.Source.ENTITIES, [])


def create(b: Builder, node: ir.Create) -> ir.Expr:
    assert isinstance(node.type, t.Ref)
    values, limit = _evaluated_now(b, *b.operands(node.values, stored=True)), node.type.limit
    b.check(build.compare("<", build.length(_entities(node.type)), limit), Fault.ENTITIES, limit)
    return node.replace(values=values)


def delete(b: Builder, node: ir.Delete) -> None:
    (ref,) = b.repeatable(b.value(node.ref))
    b.check(build.primitive(BOOLEAN, Op.EXISTS, ref), Fault.DELETED)
    b.charged(Cost.COPY, _entities(ref.type))
    b.emit(ir.Delete(b.line, ref))
