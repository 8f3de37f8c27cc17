"""Prints the operations on lists, sets and maps as C."""

from rulelang import limits
from rulelang.backends.c.frame import Frame
from rulelang.backends.c.helpers import length
from rulelang.backends.c.layout import is_dense, is_fixed, word_count
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.faults import Fault

_LONG_BYTES = 512
_KEPT = {
    "|": "true, true, true",
    "&": "false, true, false",
    "-": "true, false, false",
    "^": "true, false, true",
}


def empty(frame: Frame, place: str, type: t.Collection, room: object = 0) -> None:
    """Starts a collection. One with no bound gets `room` for that many items."""
    if is_dense(type):
        frame.add(f"memset({place}.w, 0, sizeof {place}.w);")
    elif type.limit is None:
        frame.allocations += 1
        frame.add(f"START({place}, {room});")
    elif not (is_fixed(type) and type.limit):
        frame.add(f"{place}.n = 0;")


def new(frame: Frame, type: t.Collection, room: object = 0) -> str:
    result = frame.declare(type)
    empty(frame, result, type, room)
    return result


def is_long(type: t.Type) -> bool:
    """Whether it pays to copy it only as far as it is filled."""
    counted = isinstance(type, t.Collection) and not (is_fixed(type) or is_dense(type))
    return counted and t.byte_size(type) > _LONG_BYTES


def copy_field(target: str, source: str, type: t.Type) -> str:
    return f"COPY_FILLED({target}, {source});" if is_long(type) else f"{target} = {source};"


def _grow(frame: Frame, place: str, type: t.Collection) -> None:
    if type.limit is None:
        frame.allocations += 1
        frame.add(f"RESERVE({place});")


def nonempty(code: str, type: t.Collection) -> str:
    if not is_dense(type):
        return f"({length(code, type)} != 0)"
    return f"({code}.w[0] != 0)" if word_count(type) == 1 else f"any_bit({code}.w, {word_count(type)})"


def position(frame: Frame, whole: str, type: t.List, index: ir.Expr, code: str) -> str:
    """A checked index."""
    node = ir.Index(type.item, ir.Const(type, ()), index)
    if not build.may_miss(node):
        return code
    code, size = frame.short(code, index.type), length(whole, type)
    at = frame.number(f"{size} + {code}") if build.from_end(node) else code
    # The bound is implied by the length. Saying so keeps the C compiler from warning of an index past it.
    bound = "" if type.limit is None or type.fixed else f" && (uint64_t){at} < {type.limit}u"
    frame.check(f"(uint64_t){at} < (uint64_t){size}{bound}", Fault.INDEX, code, size)
    return at


def find(frame: Frame, whole: str, key: str, type: t.Collection) -> tuple[str, str]:
    """Where a key is or would go in a set or map, and whether it is there."""
    key = frame.short(key, type.item)
    if is_dense(type):
        rank = frame.number(frame.helpers.rank(key, type.item))
        return rank, f"HAS_BIT({whole}, {rank})"
    at = frame.number(frame.helpers.search(whole, key, type))
    row = f"{whole}.v[{at}]" + ".f0" * isinstance(type, t.Map)
    return at, f"({at} < {whole}.n && {frame.helpers.equal(row, key, type.item)})"


def held_at(whole: str, at: str, type: t.Map) -> str:
    return f"{whole}.v[{at}]" + ".f1" * (not is_dense(type))


def insert_key(frame: Frame, whole: str, key: str, type: t.Set | t.Map, overflow: str = "") -> str:
    """Gives the key's position. If the collection is full it faults, or else runs `overflow`."""
    if not is_dense(type):
        key = frame.declare(type.item, key)
    at, present = find(frame, whole, key, type)
    if is_dense(type) and t.never_full(type):
        frame.add(f"SET_BIT({whole}, {at});")
        return at
    with frame.block(f"if (!{present})"):
        if not t.never_full(type):
            full = overflow or frame.failure(Fault.FULL, t.capacity(type))
            frame.add(f"if (UNLIKELY({frame.helpers.size(whole, type)} >= {t.capacity(type)})) {full}")
        if is_dense(type):
            frame.add(f"SET_BIT({whole}, {at});")
        else:
            _grow(frame, whole, type)
            frame.add(
                f"OPEN_GAP({whole}, {at});", f"{whole}.v[{at}]{'.f0' * isinstance(type, t.Map)} = {key};"
            )
    return at


def _remove_at(frame: Frame, whole: str, at: str, type: t.Collection) -> None:
    frame.add(f"{'CLEAR_BIT' if is_dense(type) else 'CLOSE_GAP'}({whole}, {at});")


def search_list(frame: Frame, whole: str, item: str, type: t.List) -> str:
    """The first position of the item, or the list's length."""
    at, item = frame.number("0"), frame.short(item, type.item)
    found = frame.helpers.equal(f"{whole}.v[{at}]", item, type.item)
    frame.add(f"while ({at} < {length(whole, type)} && !{found}) {at}++;")
    return at


def mutate(frame: Frame, node: ir.Mutate) -> str:
    type = node.place.type
    assert isinstance(type, t.Collection)
    whole = frame.simple(node.place)
    arguments = frame.operands(node.arguments)
    if isinstance(type, t.List):
        return _mutate_list(frame, node, whole, type, arguments)
    if node.name == "add":
        insert_key(frame, whole, arguments[0], type)
        return ""
    if not arguments:
        return _pop_least(frame, whole, type)
    at, present = find(frame, whole, arguments[0], type)
    if node.name == "discard" and not is_dense(type):
        frame.add(f"if ({present}) CLOSE_GAP({whole}, {at});")
        return ""
    if node.name != "discard":
        frame.check(present, Fault.KEY if isinstance(type, t.Map) else Fault.ABSENT)
    result = frame.declare(type.value, held_at(whole, at, type)) if isinstance(type, t.Map) else ""
    _remove_at(frame, whole, at, type)
    return result


def _pop_least(frame: Frame, whole: str, type: t.Collection) -> str:
    frame.check(nonempty(whole, type), Fault.EMPTY)
    if not is_dense(type):
        at, result = "0", frame.declare(type.item, f"{whole}.v[0]")
    else:
        at = frame.number(
            f"LOWEST_BIT({whole}.w[0])"
            if word_count(type) == 1
            else f"first_bit({whole}.w, {word_count(type)})"
        )
        result = frame.declare(type.item, frame.helpers.unrank(at, type.item))
    _remove_at(frame, whole, at, type)
    return result


def _mutate_list(frame: Frame, node: ir.Mutate, whole: str, type: t.List, arguments: list[str]) -> str:
    if node.name == "pop":
        if not arguments:
            frame.check(f"{whole}.n > 0", Fault.EMPTY)
            return frame.declare(type.item, f"{whole}.v[--{whole}.n]")
        at = frame.number(position(frame, whole, type, node.arguments[0], arguments[0]))
        result = frame.declare(type.item, f"{whole}.v[{at}]")
        _remove_at(frame, whole, at, type)
        return result
    item = frame.declare(type.item, arguments[-1])
    frame.check(f"{whole}.n < {t.capacity(type)}", Fault.FULL, t.capacity(type))
    _grow(frame, whole, type)
    if node.name == "append":
        frame.add(f"{whole}.v[{whole}.n++] = {item};")
    else:
        at = frame.number(f"slice_bound({arguments[0]}, {whole}.n, 1)")
        frame.add(f"OPEN_GAP({whole}, {at});", f"{whole}.v[{at}] = {item};")
    return ""


def set_operation(frame: Frame, operator: str, a: str, b: str, type: t.Set) -> str:
    result = frame.declare(type)
    if is_dense(type):
        word = f"{a}.w[k] {'& ~' if operator == '-' else operator} {b}.w[k]"
        frame.add(f"for (int k = 0; k < {word_count(type)}; k++) {result}.w[k] = {word};")
        return result
    frame.allocations += 1
    frame.add(f"{frame.helpers.merge(type)}(cx, &{result}, &{a}, &{b}, {_KEPT[operator]});")
    frame.check(f"{result}.n <= {limits.COLLECTION}", Fault.FULL, limits.COLLECTION)
    return result


def subset(frame: Frame, operator: str, a: str, b: str, type: t.Set) -> str:
    small, large = (a, b) if operator[0] == "<" else (b, a)
    roomy = t.set_of(type.item)
    if not is_dense(type):
        as_roomy = (
            f"({frame.layout.storage(roomy)}){{{{0}}.n, 0, ({frame.layout.storage(type.item)} *){{0}}.v}}"
        )
        small, large = (as_roomy.replace("{0}", side) for side in (small, large))
    extra = set_operation(frame, "-", small, large, roomy)
    proper = "" if operator.endswith("=") else f" && !{frame.helpers.equal(a, b, type)}"
    return f"(!{nonempty(extra, roomy)}{proper})"


def build_list(frame: Frame, node: ir.Primitive) -> str:
    """A concatenation, a repetition or a slice."""
    type, source = node.type, node.arguments[0].type
    assert isinstance(type, t.List) and isinstance(source, t.List)
    first, *rest = frame.simple_operands(node.arguments)
    size = length(first, source)
    if node.name == "concatenate":
        second = node.arguments[1].type
        assert isinstance(second, t.List)
        count = frame.number(f"(int64_t){size} + {length(rest[0], second)}")
        item = f"i < {size} ? {first}.v[i] : {rest[0]}.v[i - {size}]"
    elif node.name == "repeat":
        frame.check(f"(Wide){size} * {rest[0]} <= {limits.COLLECTION}", Fault.FULL, limits.COLLECTION)
        count, item = frame.number(f"(int64_t){size} * MAX({rest[0]}, 0)"), f"{first}.v[i % MAX({size}, 1)]"
    else:
        missing = [part.type == t.NONE for part in node.arguments[1:]]
        step = "1" if missing[2] else rest[2]
        frame.check(f"{step} != 0", Fault.STEP)
        ends = [f"({step} < 0 ? INT64_MAX : 0)", f"({step} < 0 ? INT64_MIN : INT64_MAX)"]
        start, stop = (
            frame.number(f"slice_bound({ends[at] if missing[at] else rest[at]}, {size}, {step})")
            for at in (0, 1)
        )
        count, item = (
            frame.number(f"range_count({start}, {stop}, {step})"),
            f"{first}.v[{start} + i * {step}]",
        )
    if type.limit is None and node.name == "concatenate":
        frame.check(f"{count} <= {limits.COLLECTION}", Fault.FULL, limits.COLLECTION)
    result = new(frame, type, count)
    frame.add(f"for (int64_t i = 0; i < {count}; i++) {result}.v[i] = {item};")
    if not is_fixed(type):
        frame.add(f"{result}.n = {count};")
    return result
