"""Rotates a loop over a work list that starts with one item, so that this item is never stored and taken out.

Many such searches end in their first turn.
"""

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.program import Program


def rotate_loops(program: Program) -> None:
    for function in program.functions():
        function.body = _block(function.body)


def _block(statements: list[ir.Stmt]) -> list[ir.Stmt]:
    done: list[ir.Stmt] = []
    for node in statements:
        if isinstance(node, ir.If):
            node = node.replace(then=_block(node.then), otherwise=_block(node.otherwise))
        elif isinstance(node, ir.For | ir.While):
            node = node.replace(body=_block(node.body))
        if isinstance(node, ir.While) and done and (rotated := _rotated(done[-1], node)):
            done[-1:] = rotated
        else:
            done.append(node)
    return done


def _rotated(start: ir.Stmt, loop: ir.While) -> list[ir.Stmt] | None:
    match start, loop.test:
        case (
            ir.Let(target=ir.Var() as work, value=ir.Make(items=[first])),
            ir.Primitive(op=Op.NONEMPTY, arguments=[ir.Local(var=tested)]),
        ) if tested is work and not build.is_array(work.type) and not t.has_collection(first.type):
            pass
        case _:
            return None
    fuel = [node for node in loop.body[:1] if isinstance(node, ir.Burn) and isinstance(node.steps, ir.Const)]
    match loop.body[len(fuel) :]:
        case [
            ir.Check(test=ir.Primitive(op=Op.NONEMPTY, arguments=[ir.Local(var=checked)])),
            ir.Let(value=ir.Mutate(op=Op.POP | Op.POP_LEAST, place=ir.Local(var=popped)) as pop) as taken,
            *rest,
        ] if checked is work and popped is work and not _continues(rest):
            pass
        case _:
            return None
    item = build.local(ir.Var("next", pop.type))
    again = [
        ir.If(loop.line, build.negate(loop.test), [ir.Jump(loop.line, "break")], []),
        ir.Assign(taken.line, pop, item),
    ]
    return [
        ir.Let(start.line, item.var, first),
        start.replace(value=build.primitive(work.type, Op.EMPTY)),
        ir.While(loop.line, build.TRUE, [*fuel, taken.replace(value=item), *rest, *again]),
    ]


def _continues(statements: list[ir.Stmt]) -> bool:
    """Whether the block can skip to its loop's next turn."""
    return any(
        _continues(node.then + node.otherwise)
        if isinstance(node, ir.If)
        else isinstance(node, ir.Jump) and node.keyword == "continue"
        for node in statements
    )
