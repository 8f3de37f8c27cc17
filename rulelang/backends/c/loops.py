"""Prints loops and reductions as C. A source that is not stored is fused into its loop."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from rulelang.backends.c import containers
from rulelang.backends.c.frame import Frame
from rulelang.backends.c.helpers import length
from rulelang.backends.c.layout import is_dense, is_fixed, word_count
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import convert
from rulelang.ir.faults import Fault
from rulelang.ir.types import INTEGER, REAL, Type

Item = str | tuple["Item", ...]
"""C code for a value, or for each part of a tuple that need not be built."""


@dataclass
class Indexed:
    """A source whose items can be reached by position."""

    count: str
    at: Callable[[str], Item]


def whole(frame: Frame, item: Item, type: Type) -> str:
    if isinstance(item, str):
        return item
    assert isinstance(type, t.Tuple)
    parts = [whole(frame, part, part_type) for part, part_type in zip(item, type.items, strict=True)]
    result = frame.declare(type)
    frame.add(*(f"{result}.f{at} = {part};" for at, part in enumerate(parts)))
    return result


def borrow(frame: Frame, target: ir.Pattern, item: Item, type: Type) -> None:
    """Names a value's parts without copying them."""
    if isinstance(target, ir.Var):
        frame.vars[target] = frame.pinned(whole(frame, item, type), type, target.name)
        return
    assert isinstance(type, t.Tuple)
    if isinstance(item, str):
        code = frame.short(item, type)
        item = tuple(f"{code}.f{at}" for at in range(len(target)))
    for part in zip(target, item, type.items, strict=True):
        borrow(frame, *part)


def range_parts(frame: Frame, source: ir.Lazy) -> list[str]:
    parts = [frame.number(code) for code in frame.operands(source.arguments)]
    step = source.arguments[2].type
    if isinstance(step, t.Int) and 0 in step:
        frame.check(f"{parts[2]} != 0", Fault.STEP)
    return parts


def _unranked(frame: Frame, rank: str, type: Type) -> str:
    return frame.declare(type, frame.helpers.unrank(rank, type))


def indexed(frame: Frame, source: ir.Expr) -> Indexed:
    item = build.item_type(source)
    match source:
        case ir.Lazy(kind="range"):
            start, stop, step = range_parts(frame, source)
            count = frame.number(f"range_count({start}, {stop}, {step})", "uint64_t")
            return Indexed(
                count, lambda i: f"(int64_t)((uint64_t){start} + (uint64_t){i} * (uint64_t){step})"
            )
        case ir.Lazy(kind="every"):
            return Indexed(f"{t.cardinality(item)}u", lambda i: _unranked(frame, f"(int64_t){i}", item))
        case ir.Lazy(kind="entities"):
            table = frame.table(item)
            return Indexed(f"(uint64_t){table}.n", lambda i: f"{table}.ref[{table}.order[{i}]]")
        case ir.Lazy(kind="reversed", arguments=[inner]):
            forward = indexed(frame, inner)
            return Indexed(forward.count, lambda i: forward.at(f"({forward.count} - 1 - {i})"))
        case ir.Lazy(kind="zip", arguments=sources):
            rows = [indexed(frame, part) for part in sources]
            count = frame.number(rows[0].count, "uint64_t")
            frame.add(*(f"{count} = MIN({count}, {row.count});" for row in rows[1:]))
            return Indexed(count, lambda i: tuple(row.at(i) for row in rows))
    type, code = source.type, frame.simple(source)
    assert isinstance(type, t.Collection)
    if is_dense(type):
        nth = f"nth_bit(&(uint64_t){{{code}.w[0]}}, " if word_count(type) == 1 else f"nth_bit({code}.w, "
        count = frame.number(frame.helpers.size(code, type), "uint64_t")
        return Indexed(count, lambda i: _unranked(frame, f"{nth}{i})", item))
    count = f"{type.limit}u" if is_fixed(type) else frame.number(length(code, type), "uint64_t")
    return Indexed(count, lambda i: f"{code}.v[{i}]" + ".f0" * isinstance(type, t.Map))


@contextmanager
def repeated(frame: Frame, headers: list[str], releasing: bool) -> Iterator[None]:
    """With `releasing`, each turn frees what the one before it left in the arena."""
    before = frame.allocations
    with frame.captured() as body:
        yield
    if releasing and frame.allocations > before:
        body.insert(0, f"release(cx, {frame.number('cx->top', 'char *')});")
    with frame.block(" ".join(headers)):
        frame.add(*body)


@contextmanager
def visit(frame: Frame, source: ir.Expr, releasing: bool, unrolled: int = 0) -> Iterator[Item]:
    """A loop, in which `continue` takes the next item."""
    i, item = frame.name("i"), build.item_type(source)
    kind = source.kind if isinstance(source, ir.Lazy) else ""
    hint = [f'_Pragma("GCC unroll {unrolled}")'] if unrolled else []
    inner = source.arguments[0] if isinstance(source, ir.Lazy) and kind in ("items", "values") else source
    if isinstance(source, ir.Lazy) and kind == "enumerate":
        counter = frame.number(frame.value(source.arguments[1]))
        with visit(frame, source.arguments[0], releasing, unrolled) as element:
            yield frame.number(f"{counter}++"), element
    elif isinstance(source, ir.Lazy) and kind == "range" and build.fold(source.arguments[2]) == 1:
        start, stop, _ = range_parts(frame, source)
        with repeated(frame, [*hint, f"for (int64_t {i} = {start}; {i} < {stop}; {i}++)"], releasing):
            yield i
    elif kind == "survivors":
        assert isinstance(item, t.Ref)
        table, refs = frame.table(item), frame.declare(t.List(item, item.limit))
        frame.add(
            f"for ({refs}.n = 0; {refs}.n < {table}.n; {refs}.n++)",
            f"    {refs}.v[{refs}.n] = {table}.ref[{table}.order[{refs}.n]];",
        )
        with repeated(frame, [f"for (int64_t {i} = 0; {i} < {refs}.n; {i}++)"], releasing):
            frame.add(f"if (!EXISTS({table}, {refs}.v[{i}])) continue;")
            yield f"{refs}.v[{i}]"
    elif isinstance(inner.type, t.Set | t.Map):
        type, code = inner.type, frame.simple(inner)
        with _keys(frame, code, type, i, releasing) as key:
            held = containers.held_at(code, i, type) if isinstance(type, t.Map) else ""
            yield (key, held) if kind == "items" else held if kind == "values" else key
    else:
        rows = indexed(frame, source)
        with repeated(frame, [*hint, f"for (uint64_t {i} = 0; {i} != {rows.count}; {i}++)"], releasing):
            yield rows.at(i)


@contextmanager
def _keys(frame: Frame, code: str, type: t.Set | t.Map, i: str, releasing: bool) -> Iterator[str]:
    if not is_dense(type):
        with repeated(frame, [f"for (int64_t {i} = 0; {i} < {code}.n; {i}++)"], releasing):
            yield f"{code}.v[{i}]" + ".f0" * isinstance(type, t.Map)
        return
    k, bits = frame.name("k"), frame.name("bits")
    headers = [
        f"for (int64_t {k} = 0; {k} < {word_count(type)}; {k}++)",
        f"for (uint64_t {bits} = {code}.w[{k}]; {bits}; {bits} &= {bits} - 1)",
    ]
    with repeated(frame, headers, releasing):
        frame.add(f"int64_t {i} = 64 * {k} + LOWEST_BIT({bits});")
        yield _unranked(frame, i, type.item)


def keeps_nothing(frame: Frame, body: Sequence[ir.Node]) -> bool:
    """Whether a turn of a loop leaves nothing in the arena for later ones."""
    written = {root for root in frame.unit.effects.roots("write", body) if isinstance(root, ir.Var)}
    return all(t.is_bounded(var.type) or var not in frame.vars for var in written)


@contextmanager
def clauses(frame: Frame, loops: Sequence[ir.Clause], releasing: bool) -> Iterator[None]:
    if not loops:
        yield
        return
    clause = loops[0]
    with visit(frame, clause.source, releasing, clause.unrolled) as item:
        frame.burn(clause.fuel)
        borrow(frame, clause.target, item, build.item_type(clause.source))
        for condition in clause.conditions:
            frame.add(f"if (!{frame.value(condition)}) continue;")
        with clauses(frame, loops[1:], releasing):
            yield


def reduce(frame: Frame, node: ir.Reduce) -> str:
    kept = [node.type, *([node.key.type] if node.key else [])]
    releasing = all(map(t.is_bounded, kept)) and keeps_nothing(frame, [node])
    match node.kind:
        case "any" | "all" | "first":
            return _search(frame, node, releasing)
        case "sum":
            total = frame.number(
                "0", "double" if node.type == REAL else "Wide" if node.type == INTEGER else "int64_t"
            )
            with clauses(frame, node.clauses, releasing):
                frame.add(f"{total} += {frame.value(node.element)};")
            if node.type == REAL:
                frame.check(f"isfinite({total})", Fault.NOT_FINITE)
            elif node.type == INTEGER:
                frame.check(f"{total} == (int64_t){total}", Fault.OVERFLOW)
                return f"(int64_t){total}"
            return total
        case "min" | "max":
            return _extreme(frame, node, releasing)
    type = node.type
    assert isinstance(type, t.Collection)
    if not isinstance(type, t.List):
        return _collect_keys(frame, node, type, releasing)
    result = _collect_list(frame, node, type, releasing)
    return _sorted(frame, node, result, type) if node.kind == "sorted" else result


def _default(frame: Frame, node: ir.Reduce) -> str | None:
    return frame.value(node.default) if node.default else None


def _search(frame: Frame, node: ir.Reduce, releasing: bool) -> str:
    done, first = frame.name("found"), node.kind == "first"
    start = _default(frame, node) if first else str(node.kind == "all").lower()
    result = frame.declare(node.type, start)
    with clauses(frame, node.clauses, releasing):
        element = frame.value(node.element)
        if first:
            frame.add(f"{result} = {element};", f"goto {done};")
        else:
            frame.add(f"if ({'!' * (node.kind == 'all')}{element}) {{ {result} = !{result}; goto {done}; }}")
    frame.add(*([] if start else [frame.failure(Fault.EMPTY)]), f"{done}:;")
    return result


def _extreme(frame: Frame, node: ir.Reduce, releasing: bool) -> str:
    item = node.element.type
    key_type = node.key.type if node.key else item
    result = frame.declare(node.type, _default(frame, node))
    best, found = frame.declare(key_type), frame.number("false", "bool")
    frame.add(
        f"memset(&{best}, 0, sizeof {best});",
        *([] if node.default else [f"memset(&{result}, 0, sizeof {result});"]),
    )
    with clauses(frame, node.clauses, releasing):
        element = key = frame.pinned(frame.value(node.element), item)
        if node.key and node.parameter:
            frame.vars[node.parameter] = element
            key = frame.simple(node.key)
        better = frame.helpers.less(*((key, best) if node.kind == "min" else (best, key)), key_type)
        with frame.block(f"if (!{found} || {better})"):
            chosen = frame.value(convert(frame.known(element, item), node.type))
            frame.add(f"{found} = true;", f"{best} = {key};", f"{result} = {chosen};")
    if not node.default:
        frame.check(found, Fault.EMPTY)
    return result


def _collect_list(frame: Frame, node: ir.Reduce, type: t.List, releasing: bool) -> str:
    """Items past the bound are counted and dropped, so a fault in a later one comes first, as in Python."""
    counted, most = build.may_misfit(node), t.capacity(type)
    result, count = containers.new(frame, type), frame.number("0")
    seen = t.set_of(type.item)
    marks = containers.new(frame, seen) if node.kind == "distinct" and is_dense(seen) else ""
    with clauses(frame, node.clauses, releasing):
        element = frame.simple(node.element)
        if marks:
            rank, present = containers.find(frame, marks, element, seen)
            frame.add(f"if ({present}) continue;", f"SET_BIT({marks}, {rank});")
        elif node.kind == "distinct":
            frame.add(f"if ({containers.search_list(frame, result, element, type)} < {result}.n) continue;")
        with frame.block(f"if ({count} < {most})" if counted else ""):
            if type.limit is None:
                frame.add(f"RESERVE({result});")
            frame.add(
                f"{result}.v[{count}] = {element};", *([] if type.fixed else [f"{result}.n = {count} + 1;"])
            )
        frame.add(f"{count}++;")
    if counted and type.fixed:
        frame.check(f"{count} == {most}", Fault.LENGTH, count, most)
    elif counted:
        frame.check(f"{count} <= {most}", Fault.FULL, most)
    return result


def _collect_keys(frame: Frame, node: ir.Reduce, type: t.Set | t.Map, releasing: bool) -> str:
    result, full = containers.new(frame, type), frame.number("false", "bool")
    with clauses(frame, node.clauses, releasing):
        element, overflow = frame.simple(node.element), f"{{ {full} = true; continue; }}"
        at = containers.insert_key(frame, result, element + ".f0" * isinstance(type, t.Map), type, overflow)
        if isinstance(type, t.Map):
            frame.add(f"{containers.held_at(result, at, type)} = {element}.f1;")
    frame.check(f"!{full}", Fault.FULL, t.capacity(type))
    return result


def _sorted(frame: Frame, node: ir.Reduce, items: str, type: t.List) -> str:
    mark = frame.number("cx->top", "char *") if t.is_bounded(type) and keeps_nothing(frame, [node]) else ""
    count, keys, key_type = frame.number(length(items, type)), f"{items}.v", type.item
    if node.key and node.parameter:
        key_type, i = node.key.type, frame.name("i")
        storage = frame.layout.storage(key_type)
        keys = frame.number(f"allocate(cx, {count} * sizeof({storage}))", f"{storage} *")
        with frame.block(f"for (int64_t {i} = 0; {i} < {count}; {i}++)"):
            frame.vars[node.parameter] = frame.pinned(f"{items}.v[{i}]", type.item)
            frame.add(f"{keys}[{i}] = {frame.value(node.key)};")
    order = frame.number(
        f"{frame.helpers.sorter(key_type)}(cx, {keys}, {count}, {-1 if node.descending else 1})", "int32_t *"
    )
    result = containers.new(frame, type, count)
    frame.add(f"for (int64_t i = 0; i < {count}; i++) {result}.v[i] = {items}.v[{order}[i]];")
    frame.add(
        *([] if type.fixed else [f"{result}.n = {count};"]), *([f"release(cx, {mark});"] if mark else [])
    )
    frame.allocations += not mark
    return result
