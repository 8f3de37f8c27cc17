"""Lowers comprehensions, and the primitives that go through a collection, to loops."""

from typing import assert_never

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.faults import Fault
from rulelang.ir.nodes import Reduction
from rulelang.ir.ops import Op
from rulelang.ir.types import BOOLEAN, INTEGER, REAL, WIDE
from rulelang.lowering import changes, loops
from rulelang.lowering.builder import Builder

_FEW = 64
"""Among so many items, a search of the list finds repeats sooner than a set does."""


def reduce(b: Builder, node: ir.Reduce, into: ir.Var | None) -> ir.Expr:
    def result(name: str) -> ir.Var:
        return into or ir.Var(name, node.type, ir.Role.RESULT)

    match node.kind:
        case Reduction.ANY | Reduction.ALL:
            return _quantify(b, node, result("found" if node.kind is Reduction.ANY else "holds"))
        case Reduction.FIRST:
            return _first(b, node, result("first"))
        case Reduction.MIN | Reduction.MAX:
            return _extreme(b, node, result("best"))
        case Reduction.SUM:
            return _sum(b, node, result("total"))
        case Reduction.COLLECT | Reduction.DISTINCT:
            return _collect(b, node, result("items"))
        case Reduction.SORTED:
            return _sort(b, node)
        case _:
            assert_never(node.kind)


def _inner(node: ir.Reduce) -> list[ir.Node]:
    return [part for part in (node.element, node.key) if part]


def _quantify(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Expr:
    wanted = node.kind is Reduction.ANY
    result = b.declare(var, ir.Const(BOOLEAN, not wanted))
    with loops.clauses(b, node.clauses, _inner(node), result if wanted else build.negate(result)):
        test = b.value(node.element)
        with b.when(test if wanted else build.negate(test)):
            b.store(result, ir.Const(BOOLEAN, wanted))
            b.jump("break")
    return result


def _start(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Local:
    return b.declare(var, b.owned(b.value(node.default)) if node.default else None)


def _first(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Expr:
    result = _start(b, node, var)
    found = None if node.default and len(node.clauses) == 1 else b.temp(build.FALSE, "found")
    with loops.clauses(b, node.clauses, _inner(node), found):
        b.store(result, b.owned(b.value(node.element)))
        if found:
            b.store(found, build.TRUE)
        b.jump("break")
    if found and not node.default:
        b.check(found, Fault.EMPTY)
    return result


def _extreme(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Expr:
    key_type = (node.key or node.element).type
    is_own_key = not node.key and key_type == node.type
    # The best key is not read before the first is found, but a linter cannot tell.
    start = node.default or (build.zero(key_type) if is_own_key else None)
    result, found = _start(b, node.replace(default=start), var), b.temp(build.FALSE, "found")
    best = result if is_own_key else b.declare(ir.Var("best_key", key_type), b.owned(build.zero(key_type)))
    with loops.clauses(b, node.clauses, _inner(node)):
        element = key = _element(b, node)
        if node.key:
            key = b.steady(b.value(node.key), set())
        first, second = (key, best) if node.kind is Reduction.MIN else (best, key)
        is_set = isinstance(key_type, t.Set)
        better = (
            build.primitive(BOOLEAN, Op.PRECEDES, first, second)
            if is_set
            else build.compare("<", first, second)
        )
        with b.when(b.value(ir.Logic(BOOLEAN, "or", [build.negate(found), better]))):
            b.store(found, build.TRUE)
            if not is_own_key:
                b.store(best, b.owned(key))
            b.store(result, b.owned(b.value(convert(element, node.type))))
    if not node.default:
        b.check(found, Fault.EMPTY)
    return result


def _element(b: Builder, node: ir.Reduce) -> ir.Expr:
    """Under the name that the key reads it by."""
    if not (node.key and node.parameter):
        return b.steady(b.value(node.element), set())
    b.hold(b.value(node.element), b.written([node.key]), node.parameter)
    return build.local(node.parameter)


def _sum(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Expr:
    """Only the whole sum must fit in 64 bits, or be finite."""
    is_checked = node.type in (INTEGER, REAL)
    type = WIDE if node.type == INTEGER else node.type
    start = b.value(node.default) if node.default else build.zero(type)
    total = b.declare(ir.Var("total", type, ir.Role.RESULT) if is_checked else var, start)
    with loops.clauses(b, node.clauses, _inner(node)):
        term = b.value(node.element)
        added = build.primitive(type, Op.ACCUMULATE, total, term)
        b.store(total, added if type == WIDE else ir.Arithmetic(type, "+", total, term, False))
    if not is_checked:
        return total
    return build.primitive(node.type, Op.FINITE if node.type == REAL else Op.FIT_64, total)


def _collect(b: Builder, node: ir.Reduce, var: ir.Var) -> ir.Expr:
    type = node.type
    assert isinstance(type, t.Collection)
    result, may_misfit = b.declare(var, build.primitive(type, Op.EMPTY)), build.may_misfit(node)
    count = b.temp(build.zero(INTEGER), "count") if may_misfit and build.is_array(type) else None
    seen = _seen(b, node, result)
    with loops.clauses(b, node.clauses, _inner(node)):
        if isinstance(type, t.Map):
            key, value = _pair(b, node.element)
            changes.put(b, result, key, value, may_be_full=may_misfit)
        else:
            element = b.value(node.element)
            if seen:
                element = b.steady(element, set())
                b.jump("continue", b.value(build.primitive(BOOLEAN, Op.CONTAINS, element, seen)))
                if seen is not result:
                    changes.add(b, seen, b.owned(element), may_be_full=False)
            if count:
                _count_into(b, result, count, b.repeatable(b.owned(element))[0])
            else:
                changes.add(b, result, b.owned(element), may_be_full=may_misfit)
    if count:
        length = t.capacity(type)
        b.check(build.compare("==", count, length), Fault.LENGTH, count, length)
    return result


def _count_into(b: Builder, array: ir.Expr, count: ir.Expr, item: ir.Expr) -> None:
    """Items past the array's end are counted and dropped, since the fault says how many there are."""
    assert isinstance(array.type, t.List)
    with b.when(build.compare("<", count, t.capacity(array.type))):
        b.mutate(Op.APPEND, array, item)
    b.store(count, ir.Arithmetic(INTEGER, "+", count, build.integer(1), False))


def _pair(b: Builder, pair: ir.Expr) -> list[ir.Expr]:
    if isinstance(pair, ir.Make):
        return b.operands(pair.items, stored=True)
    (held,) = b.repeatable(b.value(pair))
    return [b.owned(part) for part in build.members(held)]


def _seen(b: Builder, node: ir.Reduce, result: ir.Expr) -> ir.Expr | None:
    """Where to look for an element that has come before."""
    if node.kind is not Reduction.DISTINCT:
        return None
    type, (most, _) = t.set_of(node.element.type), build.loop_length(node.clauses)
    if most is not None and most <= _FEW and not t.never_full(type):
        return result
    return b.temp(build.primitive(type, Op.EMPTY), "seen")


def _sort(b: Builder, node: ir.Reduce) -> ir.Expr:
    """As in Python, all the items are there before the first key is worked out."""
    assert isinstance(node.type, t.List)
    plain = node.replace(kind=Reduction.COLLECT, parameter=None, key=None)
    items = keys = _collect(b, plain, ir.Var("items", node.type, ir.Role.RESULT))
    if node.key and node.parameter:
        type = build.list_type(node.key.type, node.type.limit, node.type.fixed)
        keys = b.temp(build.primitive(type, Op.EMPTY), "keys")
        with loops.visit(b, node.parameter, items, set()):
            b.mutate(Op.APPEND, keys, b.owned(b.value(node.key)))
    b.charged(Op.SORT.row.cost, keys)
    return build.primitive(node.type, Op.SORT, items, keys, ir.Const(BOOLEAN, node.descending))
