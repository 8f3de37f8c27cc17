"""Adds allocation scopes to the flat form, for a back end that manages memory.

A collection with no stated bound, and a large local, lives in a region that grows like a stack. It is
released after a call whose result does not point into it, and before each turn of a loop that keeps nothing
from the turn before.
"""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.ops import Op
from rulelang.ir.types import NEVER

MARK = t.Simple("mark")
"""The type of a position in the region."""
_STACK_BYTES = 4096
_RECURSIVE_STACK_BYTES = 64


def is_on_stack(type: t.Type, function: ir.Function) -> bool:
    """A larger local lives in the region, so that no spec can overflow the stack."""
    return t.byte_size(type) <= (_RECURSIVE_STACK_BYTES if function.recursive else _STACK_BYTES)


def add_scopes(function: ir.Function, effects: Effects) -> None:
    """Its callees must have theirs, unless they call it too."""
    function.body, allocates = _block(function.body, effects)
    sizes = (var.type for node in function.walk() for var in _declared(node))
    allocates = allocates or function.recursive or not all(is_on_stack(one, function) for one in sizes)
    # A table releases all but its result.
    function.allocates = allocates if function.table is None else not t.is_bounded(function.returns)


def _declared(node: ir.Node) -> list[ir.Var]:
    match node:
        case ir.Let(target=target) | ir.Clause(target=target):
            return list(ir.bound_vars(target))
    return [node.var] if isinstance(node, ir.Declare) else []


def _mark(line: int) -> tuple[ir.Stmt, ir.Stmt]:
    var = ir.Var("mark", MARK)
    release = build.primitive(NEVER, Op.RELEASE, build.local(var))
    return ir.Let(line, var, build.primitive(MARK, Op.MARK)), ir.Do(line, release)


def _block(statements: list[ir.Stmt], effects: Effects) -> tuple[list[ir.Stmt], bool]:
    """Also says whether the block leaves anything in the region."""
    done: list[ir.Stmt] = []
    leaves = False
    for node in statements:
        match node:
            case ir.If():
                (then, first), (otherwise, second) = (
                    _block(node.then, effects),
                    _block(node.otherwise, effects),
                )
                done.append(node.replace(then=then, otherwise=otherwise))
                leaves = leaves or first or second
            case ir.For() | ir.While():
                body, inner = _block(node.body, effects)
                if inner and _keeps_nothing(node, effects):
                    mark, release = _mark(node.line)
                    done.append(mark)
                    body = [release, *body]
                done.append(node.replace(body=body))
                leaves = leaves or inner
            case ir.Let(value=value) | ir.Do(value=value) if _has_scratch(value) and t.is_bounded(value.type):
                mark, release = _mark(node.line)
                done += [mark, node, release]
            case ir.Let(value=ir.Primitive(op=Op.LEND)):
                done.append(node)
            case ir.Let(value=value, borrowed=False) | ir.Do(value=value):
                done.append(node)
                grown = value.place if isinstance(value, ir.Mutate) else value
                leaves = leaves or _has_scratch(value) or not t.is_bounded(grown.type)
            case _:
                done.append(node)
    return done, leaves


def _has_scratch(value: ir.Expr) -> bool:
    if isinstance(value, ir.Call):
        return value.function.allocates or value.function.recursive
    return isinstance(value, ir.Primitive) and value.op is Op.SORT


def _keeps_nothing(loop: ir.For | ir.While, effects: Effects) -> bool:
    inner = {var for node in loop.walk() for var in _declared(node)}
    written = effects.roots("write", loop.body)
    return all(t.is_bounded(var.type) or var in inner for var in written if isinstance(var, ir.Var))
