"""Lowers loops. A source that is not stored is fused into its loop.

What remains is a `For` over a stored collection, a range, a finite type, a map's items, or entities that
are neither created nor deleted meanwhile.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from rulelang import limits
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Root
from rulelang.ir.nodes import Source
from rulelang.ir.ops import Cost, Op
from rulelang.ir.types import BOOLEAN
from rulelang.lowering.builder import Builder

Item = ir.Expr | tuple["Item", ...]
"""A value, or each part of a tuple that need not be built."""

_COUNT = t.Int(0, limits.INT_MAX)


@dataclass
class Indexed:
    """A source whose items can be reached by position."""

    count: ir.Expr
    at: Callable[[ir.Expr], Item]


def source(b: Builder, node: ir.Expr, written: set[Root], *, once: bool = False) -> ir.Expr:
    """Evaluates a source so that it stays as it is while the `written` roots change.

    With `once`, the result is read only by the header of one loop.
    """
    leaves = iter(b.operands(list(_leaves(node))))

    def rebuilt(part: ir.Expr, direct: bool) -> ir.Expr:
        if isinstance(part, ir.Lazy):
            direct = direct and part.kind in (Source.RANGE, Source.ITEMS, Source.VALUES)
            arguments = [rebuilt(one, direct) for one in part.arguments]
            return part.replace(arguments=arguments, state=state_of(b, part))
        leaf = next(leaves)
        return leaf if direct and not b.shares(leaf) & written else b.steady(leaf, written)

    return rebuilt(node, once)


def state_of(b: Builder, node: ir.Lazy | ir.Call | ir.Primitive | ir.StateField | ir.EntityField) -> ir.State:
    return b.state if node.state is ir.State.CURRENT else node.state


def _leaves(node: ir.Expr) -> Iterator[ir.Expr]:
    if not isinstance(node, ir.Lazy):
        yield node
    elif node.kind is Source.RANGE and 0 in _interval(step := node.arguments[2]):
        yield from (*node.arguments[:2], build.nonzero_step(step))
    else:
        for part in node.arguments:
            yield from _leaves(part)


def _interval(number: ir.Expr) -> t.Int:
    assert isinstance(number.type, t.Int)
    return number.type


def indexed(b: Builder, items: ir.Expr) -> Indexed:
    """Of what `source` gave."""
    assert isinstance(items.type, t.Collection)
    item = items.type.item
    count = build.integer(t.capacity(items.type)) if build.is_array(items.type) else build.length(items)
    match items:
        case ir.Lazy(kind=Source.RANGE, arguments=[start, stop, step]):
            if not build.is_array(items.type):
                count = b.temp(build.primitive(_COUNT, Op.RANGE_LENGTH, start, stop, step), "count")
            return Indexed(count, lambda at: build.primitive(item, Op.RANGE_ITEM, start, at, step))
        case ir.Lazy(kind=Source.REVERSED, arguments=[inner]):
            forward = indexed(b, inner)
            last = ir.Arithmetic(t.Int(-1, limits.INT_MAX), "-", forward.count, build.integer(1), False)
            return Indexed(forward.count, lambda at: forward.at(ir.Arithmetic(_COUNT, "-", last, at, False)))
        case ir.Lazy(kind=Source.ZIP, arguments=sources):
            rows = [indexed(b, part) for part in sources]
            count = rows[0].count
            for row in rows[1:]:
                count = build.primitive(_COUNT, Op.MIN, count, row.count)
            return Indexed(b.repeatable(count)[0], lambda at: tuple(row.at(at) for row in rows))
    if isinstance(items.type, t.List) and not isinstance(items, ir.Lazy):
        return Indexed(count, lambda at: ir.Index(item, items, at, checked=False))
    return Indexed(count, lambda at: build.primitive(item, Op.NTH, items, at))


def whole(b: Builder, item: Item, type: t.Type) -> ir.Expr:
    if isinstance(item, ir.Expr):
        return item
    return ir.Make(type, [b.owned(whole(b, *part)) for part in zip(item, t.parts(type), strict=True)])


def _bind(b: Builder, target: ir.Pattern, item: Item, type: t.Type) -> None:
    if isinstance(target, tuple) and isinstance(item, tuple):
        for part in zip(target, item, t.parts(type), strict=True):
            _bind(b, *part)
    else:
        b.hold(whole(b, item, type), set(), target)


def _part(target: ir.Pattern, at: int, name: str, type: t.Type) -> ir.Pattern:
    """The loop's own name for a part of its item, if it has one."""
    return target[at] if isinstance(target, tuple) else ir.Var(name, t.parts(type)[at])


def _read(target: ir.Pattern, type: t.Type) -> Item:
    if isinstance(target, ir.Var):
        return build.local(target)
    return tuple(map(_read, target, t.parts(type)))


@contextmanager
def _for(b: Builder, target: ir.Pattern, items: ir.Expr, unrolled: int = 0) -> Iterator[None]:
    b.aliases.update(dict.fromkeys(ir.bound_vars(target), b.shares(items)))
    line = b.line
    with b.nested(loop=True) as body:
        yield
    b.emit(ir.For(line, ir.Clause(target, items, [], unrolled=unrolled), body))


@contextmanager
def visit(
    b: Builder, target: ir.Pattern, items: ir.Expr, written: set[Root], unrolled: int = 0
) -> Iterator[None]:
    """One loop over what `source` gave, in which `continue` takes the next item."""
    type = build.item_type(items)
    with ExitStack() as loop:
        match items:
            case ir.Lazy(kind=Source.ENUMERATE, arguments=[inner, start]):
                counter = b.declare(ir.Var("counter", t.INTEGER), build.widened(start, t.INTEGER))
                position, element = _part(target, 0, "position", type), _part(target, 1, "item", type)
                loop.enter_context(visit(b, element, inner, written, unrolled))
                b.hold(build.primitive(t.parts(type)[0], Op.KNOWN, counter), set(), position)
                b.store(counter, ir.Arithmetic(t.INTEGER, "+", counter, build.integer(1), False))
                if isinstance(target, ir.Var):
                    _bind(b, target, _read((position, element), type), type)
            case ir.Lazy(kind=Source.ZIP | Source.REVERSED):
                rows, at = indexed(b, items), ir.Var("position", _COUNT)
                assert isinstance(items.type, t.List)
                span = [build.integer(0), rows.count, build.integer(1)]
                positions = ir.Lazy(t.List(_COUNT, items.type.limit), Source.RANGE, span)
                loop.enter_context(_for(b, at, positions, unrolled))
                _bind(b, target, rows.at(build.local(at)), type)
            case ir.Lazy(kind=Source.ITEMS | Source.VALUES, arguments=[table]):
                table = b.charged_keys(Cost.SEARCH, table)
                pairs = build.pairs(table)
                pair = build.item_type(pairs)
                if items.kind is Source.VALUES:
                    loop.enter_context(_for(b, (ir.Var("key", t.parts(pair)[0]), target), pairs))
                else:
                    parts = _part(target, 0, "key", pair), _part(target, 1, "value", pair)
                    loop.enter_context(_for(b, parts, pairs))
                    if isinstance(target, ir.Var):
                        _bind(b, target, _read(parts, pair), pair)
            case ir.Lazy(kind=Source.ENTITIES) if (str(type), "") in written:
                # The loop takes those that existed when it began, less any deleted before their turn.
                assert isinstance(target, ir.Var)
                b.charged(Op.LIST_ENTITIES.row.cost, items)
                listed = b.temp(build.primitive(items.type, Op.LIST_ENTITIES, items), "entities")
                loop.enter_context(_for(b, target, listed))
                exists = ir.Primitive(BOOLEAN, Op.EXISTS, [build.local(target)], items.state)
                b.jump("continue", build.negate(exists))
            case _:
                if isinstance(items.type, t.Set | t.Map):
                    items = b.charged_keys(Cost.SEARCH, items)
                loop.enter_context(_for(b, target, items, unrolled))
        yield


@contextmanager
def clauses(
    b: Builder, loops: Sequence[ir.Clause], inner: Sequence[ir.Node], done: ir.Expr | None = None
) -> Iterator[None]:
    """Nested loops around `inner`. If the innermost is left by `break` when `done` holds, all are."""
    if b.loop_depth + len(loops) > limits.PYTHON_LOOPS:
        raise RecursionError
    clause, *others = loops
    written = b.written([*clause.conditions, *others, *inner])
    with visit(b, clause.target, source(b, clause.source, written, once=True), written, clause.unrolled):
        b.burn(clause.fuel)
        for condition in clause.conditions:
            guard(b, condition, ir.Jump(b.line, "continue"))
        if not others:
            yield
            return
        with clauses(b, others, inner, done):
            yield
        if done:
            b.jump("break", done)


def guard(b: Builder, test: ir.Expr, otherwise: ir.Stmt) -> None:
    """Runs a statement that leaves the block, unless the test holds."""
    tests: list[ir.Expr] = []
    for part in test.operands if isinstance(test, ir.Logic) and test.operator == "and" else [test]:
        with b.nested(deeper=False) as statements:
            value = b.value(part)
        if statements and tests:
            b.emit(ir.If(b.line, build.negate(build.both(*tests)), [otherwise], []))
            tests = []
        b.emit(*statements)
        tests.append(value)
    b.emit(ir.If(b.line, build.negate(build.both(*tests)), [otherwise], []))
