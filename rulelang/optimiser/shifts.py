"""Converts a set of integers from one interval to another by shifting its bits, and not item by item."""

from typing import Any

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Op
from rulelang.ir.program import Program, reachable

_MOST_BITS = 512


def shift_sets(program: Program) -> None:
    for function in reachable(program.roots()):
        function.body = _block(function.body)


def _block(statements: list[ir.Stmt]) -> list[ir.Stmt]:
    done: list[ir.Stmt] = []
    for node in statements:
        if isinstance(node, ir.If):
            done.append(node.replace(then=_block(node.then), otherwise=_block(node.otherwise)))
        elif isinstance(node, ir.For | ir.While):
            done += (isinstance(node, ir.For) and _shifted(node)) or [node.replace(body=_block(node.body))]
        else:
            done.append(node)
    return done


def _shifted(loop: ir.For) -> list[ir.Stmt] | None:
    """The loop stays for a set that does not fit, so that it faults as it did."""
    source, item, line = loop.clause.source, loop.clause.target, loop.line
    match loop.body:
        case [*guards, ir.Do(value=ir.Mutate(op=Op.ADD, arguments=[added], place=ir.Local() as target))]:
            is_copy = _is_bit_set(source) and _is_bit_set(target) and _is_item(added, item)
        case _:
            return None
    if not is_copy or sum(map(_is_fuel, guards)) > 1:
        return None
    if not all(_is_fuel(one) or _is_range_check(one, item, target) for one in guards):
        return None
    moved, both = (build.local(ir.Var("items", target.type, ir.Role.RESULT)) for _ in range(2))
    count = build.length(source)
    quick: list[ir.Stmt] = [
        *(
            one.replace(steps=build.arithmetic("*", count, one.steps))
            for one in guards
            if isinstance(one, ir.Burn)
        ),
        ir.Let(line, both.var, build.primitive(target.type, Op.UNION, target, moved)),
        ir.Assign(line, both, target),
    ]
    shift = ir.Let(line, moved.var, build.primitive(target.type, Op.SHIFT, source))
    if all(map(_is_fuel, guards)):
        return [shift, *quick]
    return [shift, ir.If(line, build.compare("==", build.length(moved), count), quick, [loop])]


def _is_bit_set(items: ir.Expr) -> bool:
    type = items.type
    is_dense = isinstance(type, t.Set) and isinstance(type.item, t.Int) and t.never_full(type)
    return is_dense and isinstance(type, t.Set) and t.capacity(type) <= _MOST_BITS


def _is_item(value: Any, item: ir.Pattern) -> bool:
    if isinstance(value, ir.Widen) or (isinstance(value, ir.Primitive) and value.op is Op.KNOWN):
        return _is_item(value.children()[0], item)
    return isinstance(value, ir.Local) and value.var is item


def _is_fuel(node: ir.Stmt) -> bool:
    return isinstance(node, ir.Burn) and isinstance(node.steps, ir.Const)


def _is_range_check(node: ir.Stmt, item: ir.Pattern, target: ir.Expr) -> bool:
    match node:
        case ir.Check(fault=Fault.RANGE, numbers=[number, ir.Const(value=low), ir.Const(value=high)]):
            return _is_item(number, item) and t.Int(low, high) == build.item_type(target)
    return False
