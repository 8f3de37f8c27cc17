"""Prints the operations whose form depends on how a collection is stored."""

from collections.abc import Iterator
from contextlib import contextmanager

from rulelang.backends.c.emitter import Emitter
from rulelang.backends.c.layout import is_dense, is_fixed, is_unboxed, key_count, length, word_count
from rulelang.backends.forms import Binds, Code
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import SET_OPERATORS, Op

_FEW = 8
_REGISTER_WORDS = 8
"""A set of so many words can stay in registers, as long as no word of it is found by a computed index."""
_LONG_BYTES = 512
_SIGNS = {op: sign for sign, op in SET_OPERATORS.items()}
_KEPT = {
    "|": "true, true, true",
    "&": "false, true, false",
    "-": "true, false, false",
    "^": "true, false, true",
}
"""Whether a merge keeps what only the first set has, what both have, and what only the second has."""


def collection(node: ir.Expr) -> t.Collection:
    assert isinstance(node.type, t.Collection)
    return node.type


# Reading


def size(c: Emitter, items: ir.Expr) -> str:
    match items:
        case ir.Lazy(kind=ir.Source.ENTITIES):
            return f"{c.table(build.item_type(items), items.state)}.n"
        case ir.Lazy(kind=ir.Source.RANGE):
            return f"range_length({c.at}, {', '.join(map(c.text, items.arguments))})"
        case ir.Lazy():
            return str(t.capacity(collection(items)))
    return c.helpers.size(c.atom(items), collection(items))


def nonempty(code: str, type: t.Collection) -> Code:
    if is_dense(type) and word_count(type) > 1:
        return Code(f"any_bit({code}.w, {word_count(type)})")
    return Code(f"{f'{code}.w[0]' if is_dense(type) else length(code, type)} != 0", Binds.COMPARISON)


def nth(c: Emitter, items: ir.Expr, at: str) -> str:
    item = build.item_type(items)
    match items:
        case ir.Lazy(kind=ir.Source.ENTITIES):
            table = c.table(item, items.state)
            return f"{table}.ref[{table}.order[{at}]]"
        case ir.Lazy(kind=ir.Source.RANGE, arguments=[start, _, step]):
            return f"range_item({c.text(start)}, {at}, {c.text(step)})"
        case ir.Lazy():
            return c.helpers.unrank(at, item)
    type, code = collection(items), c.atom(items)
    if is_dense(type):
        words = f"&MAKE(uint64_t, {code}.w[0])" if word_count(type) == 1 else f"{code}.w"
        return c.helpers.unrank(f"nth_bit({words}, {at})", item)
    return f"{code}.v[{at}]" + (".f0" if isinstance(type, t.Map) else "")


def held_at(whole: str, at: str, type: t.Map) -> str:
    return f"{whole}.v[{at}]" + ("" if is_dense(type) else ".f1")


def contains(c: Emitter, item: ir.Expr, items: ir.Expr) -> Code:
    type, key = collection(items), c.atom(item)
    if (
        isinstance(items, ir.Const)
        and isinstance(type, t.List)
        and 0 < len(items.value) <= _FEW
        and is_unboxed(type.item)
    ):
        tests = [c.helpers.equal(key, c.layout.constant(one, type.item), type.item) for one in items.value]
        return Code(" | ".join(tests), Binds.CONDITIONAL)
    whole = c.atom(items)
    if isinstance(type, t.List):
        return Code(f"{c.helpers.find(whole, key, type)} < {length(whole, type)}", Binds.COMPARISON)
    return Code(c.helpers.has(whole, key, type))


@contextmanager
def each(c: Emitter, items: ir.Expr, unrolled: int) -> Iterator[list[str]]:
    """A loop over a stored collection or a map's items. It gives the item, or the key and its value."""
    is_pairs = isinstance(items, ir.Lazy) and items.kind is ir.Source.ITEMS
    whole = items.arguments[0] if isinstance(items, ir.Lazy) and is_pairs else items
    type, i = collection(whole), c.locals.fresh("i")

    def parts(key: str) -> list[str]:
        return [key, held_at(c.atom(whole), i, type)] if is_pairs and isinstance(type, t.Map) else [key]

    if not is_dense(type):
        count = str(type.limit) if is_fixed(type) else c.temp("count", size(c, whole))
        with c.block(counting(i, "0", count, unrolled)):
            yield parts(nth(c, whole, i))
        return
    k, bits = c.locals.fresh("word"), c.locals.fresh("bits")
    with (
        c.block(counting(k, "0", str(word_count(type)))),
        c.block(f"for (uint64_t {bits} = {c.atom(whole)}.w[{k}]; {bits}; {bits} &= {bits} - 1)"),
    ):
        c.add(f"int64_t {i} = 64 * {k} + LOWEST_BIT({bits});")
        yield parts(c.helpers.unrank(i, type.item))


def counting(name: str, start: str, stop: str, unrolled: int = 0) -> str:
    hint = f'_Pragma("GCC unroll {unrolled}") ' if unrolled else ""
    return f"{hint}for (int64_t {name} = {start}; {name} < {stop}; {name}++)"


# Building


def start(c: Emitter, place: str, type: t.Collection, room: object = 0) -> None:
    """Makes a collection empty. One with no bound gets `room` for that many items."""
    if is_dense(type):
        c.add(f"memset({place}.w, 0, sizeof {place}.w);")
    elif type.limit is None:
        c.add(f"START({place}, {room});")
    elif not (is_fixed(type) and type.limit):
        c.add(f"{place}.n = 0;")


def is_long(type: t.Type) -> bool:
    """Whether it pays to copy it only as far as it is filled."""
    is_counted = isinstance(type, t.Collection) and not (is_fixed(type) or is_dense(type))
    return is_counted and t.byte_size(type) > _LONG_BYTES


def assignment(target: str, source: str, type: t.Type) -> str:
    return f"COPY_FILLED({target}, {source});" if is_long(type) else f"{target} = {source};"


def _fits_registers(type: t.Collection) -> bool:
    return is_dense(type) and 1 < word_count(type) <= _REGISTER_WORDS


def make(c: Emitter, result: str, node: ir.Make) -> None:
    type = collection(node)
    start(c, result, type, max(len(node.items), _FEW))
    for at, item in enumerate(node.items):
        if isinstance(type, t.List):
            c.add(f"{result}.v[{at}] = {c.text(item)};")
        elif isinstance(type, t.Set) and _fits_registers(type):
            c.add(f"SPREAD_BIT({result}, {_row_of(c, result, c.atom(item), type)});")
        elif isinstance(type, t.Set):
            _insert_key(c, result, c.atom(item), type)
        else:
            key, value = build.members(item)
            c.add(f"{held_at(result, _insert_key(c, result, c.atom(key), type), type)} = {c.text(value)};")
    if isinstance(type, t.List) and not is_fixed(type):
        c.add(f"{result}.n = {len(node.items)};")


def build_into(c: Emitter, result: str, node: ir.Primitive) -> None:
    type, operands = collection(node), node.arguments
    match node.op:
        case Op.EMPTY:
            start(c, result, type)
            if is_fixed(type):
                c.filled[result] = c.temp("filled", "0")
        case Op.CONCATENATE | Op.REPEAT | Op.SLICE | Op.LIST_ENTITIES | Op.SORT:
            i = c.locals.fresh("i")
            count, item = _list_items(c, node, i)
            start(c, result, type, count)
            c.add(f"{counting(i, '0', count)} {result}.v[{i}] = {item};")
            if not is_fixed(type):
                c.add(f"{result}.n = {count};")
        case Op.LEND:
            items = f"({c.layout.storage(type.item)} *){c.atom(operands[0])}.v"
            c.add(f"{result}.n = {size(c, operands[0])}, {result}.room = 0, {result}.v = {items};")
        case Op.SHIFT:
            _shift(c, result, type, operands[0])
        case Op.CHARACTERS:
            c.add(f"CHARACTERS({result}, {c.text(operands[0])});")
        case _:
            assert isinstance(type, t.Set)
            sign, (a, b) = _SIGNS[node.op], map(c.atom, operands)
            if is_dense(type):
                c.add(f"COMBINE({result}, {a}, {'& ~' if sign == '-' else sign}, {b});")
            else:
                c.add(f"{c.helpers.merge(type)}(cx, &{result}, &{a}, &{b}, {_KEPT[sign]});")


def _shift(c: Emitter, result: str, type: t.Collection, items: ir.Expr) -> None:
    given = collection(items)
    assert isinstance(type.item, t.Int) and isinstance(given.item, t.Int)
    for at in range(word_count(type)):
        word, bit = divmod(type.item.low + 64 * at - given.item.low, 64)
        pieces = [
            f"(uint64_t){c.atom(items)}.w[{source}]{shift}"
            for source, shift in (
                [(word, f" >> {bit}"), (word + 1, f" << {64 - bit}")] if bit else [(word, "")]
            )
            if 0 <= source < word_count(given)
        ]
        bits, width = " | ".join(pieces) or "0", key_count(type) - 64 * at
        c.add(f"{result}.w[{at}] = {f'({bits}) & {2**width - 1:#x}u' if width < 64 else bits};")


def _list_items(c: Emitter, node: ir.Primitive, i: str) -> tuple[str, str]:
    """How many items a new list has, and the one at `i`."""
    first, *rest = node.arguments
    count = size(c, first)
    match node.op:
        case Op.CONCATENATE:
            item = f"{i} < {count} ? {nth(c, first, i)} : {nth(c, rest[0], f'{i} - {count}')}"
            return c.temp("count", f"{count} + {size(c, rest[0])}"), item
        case Op.REPEAT:
            total = c.temp("count", f"{count} * greatest({c.text(rest[0])}, 0)")
            return total, nth(c, first, f"{i} % greatest({count}, 1)")
        case Op.SLICE:
            step = "1" if rest[2].type == t.NONE else c.atom(rest[2])
            ends = [f"{step} < 0 ? INT64_MAX : 0", f"{step} < 0 ? INT64_MIN : INT64_MAX"]
            begin, stop = (
                c.temp(
                    name, f"slice_bound({end if bound.type == t.NONE else c.text(bound)}, {count}, {step})"
                )
                for name, end, bound in zip(("start", "stop"), ends, rest, strict=False)
            )
            return c.temp("count", f"range_count({begin}, {stop}, {step})"), nth(
                c, first, f"{begin} + {i} * {step}"
            )
        case Op.SORT:
            keys, sign = rest[0], -1 if build.fold(rest[1]) else 1
            sorter = c.helpers.sorter(build.item_type(keys))
            order = c.temp("order", f"{sorter}(cx, {c.atom(keys)}.v, {count}, {sign})", "int32_t *")
            return count, nth(c, first, f"{order}[{i}]")
    return count, nth(c, first, i)


# Changing


def _row_of(c: Emitter, whole: str, key: str, type: t.Collection) -> str:
    """Where a key is, or would go."""
    return c.temp(
        "row", c.helpers.rank(key, type.item) if is_dense(type) else c.helpers.search(whole, key, type)
    )


def _reserve(c: Emitter, whole: str, type: t.Collection) -> None:
    if type.limit is None:
        c.add(f"RESERVE({whole});")


def _insert_key(c: Emitter, whole: str, key: str, type: t.Collection) -> str:
    at = _row_of(c, whole, key, type)
    if is_dense(type):
        c.add(f"SET_BIT({whole}, {at});")
        return at
    with c.block(f"if (!{c.helpers.is_at(whole, at, key, type)})"):
        _reserve(c, whole, type)
        c.add(
            f"OPEN_GAP({whole}, {at});", f"{whole}.v[{at}]{'.f0' if isinstance(type, t.Map) else ''} = {key};"
        )
    return at


def _remove_at(c: Emitter, whole: str, at: str, type: t.Collection) -> None:
    c.add(f"{'CLEAR_BIT' if is_dense(type) else 'CLOSE_GAP'}({whole}, {at});")


def mutate(c: Emitter, node: ir.Mutate, name: str = "") -> str:
    """Gives the local that holds its result, if it has one."""
    type, whole, given = collection(node.place), c.atom(node.place), list(map(c.atom, node.arguments))
    result = ""
    match node.op, type:
        case Op.APPEND, _:
            _reserve(c, whole, type)
            c.add(f"{whole}.v[{c.filled.get(whole, f'{whole}.n')}++] = {given[0]};")
        case Op.INSERT, _:
            at = c.temp("position", f"slice_bound({given[0]}, {whole}.n, 1)")
            _reserve(c, whole, type)
            c.add(f"OPEN_GAP({whole}, {at});", f"{whole}.v[{at}] = {given[1]};")
        case Op.POP, _:
            result = c.declare(node.type, name, f"{whole}.v[--{whole}.n]")
        case Op.POP_AT, _:
            result = c.declare(node.type, name, f"{whole}.v[{given[0]}]")
            _remove_at(c, whole, given[0], type)
        case Op.ADD, _:
            _insert_key(c, whole, given[0], type)
        case Op.PUT, t.Map():
            c.add(f"{held_at(whole, _insert_key(c, whole, given[0], type), type)} = {given[1]};")
        case Op.POP_KEY, t.Map():
            at = _row_of(c, whole, given[0], type)
            result = c.declare(node.type, name, held_at(whole, at, type))
            _remove_at(c, whole, at, type)
        case Op.DISCARD, _:
            at = _row_of(c, whole, given[0], type)
            present = "" if is_dense(type) else f"if {c.helpers.is_at(whole, at, given[0], type)} "
            c.add(f"{present}{'CLEAR_BIT' if is_dense(type) else 'CLOSE_GAP'}({whole}, {at});")
        case Op.POP_LEAST, _ if is_dense(type):
            words = word_count(type)
            at = c.temp("rank", f"POP_BIT({whole})" if words == 1 else f"pop_bit({whole}.w, {words})")
            result = c.declare(node.type, name, c.helpers.unrank(at, type.item))
        case Op.POP_LEAST, _:
            result = c.declare(node.type, name, f"{whole}.v[0]")
            _remove_at(c, whole, "0", type)
        case _:
            raise AssertionError(f"{node.op} has no form in C")
    return result
