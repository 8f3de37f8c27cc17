"""The C functions that work on one type, each written when it is first needed.

They take a scalar by value and anything else by pointer. An expression of a struct type is always an
lvalue, so its address can be taken.
"""

import math
import re
from collections.abc import Callable, Mapping

from rulelang.backends.c import layout
from rulelang.backends.c.layout import (
    Layout,
    entry_type,
    is_dense,
    is_fixed,
    is_scalar,
    key_count,
    word_count,
)
from rulelang.backends.c.names import identifier
from rulelang.backends.text import Names
from rulelang.ir import types as t
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type

Definition = tuple[str, list[str]]
"""A signature with `{name}` left open, and a body."""


def indent(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def block(header: str, body: list[str]) -> list[str]:
    return [f"{header} {{".lstrip(), *indent(body), "}"]


def length(code: str, type: t.Collection) -> str:
    """Of a collection that is not dense."""
    return str(type.limit) if is_fixed(type) else f"{code}.n"


def is_none(code: str, type: Type) -> str:
    return f"({code} == {layout.sentinel(type)})" if is_scalar(type) else f"(!{code}.some)"


def held(code: str, type: Type) -> str:
    return code if is_scalar(type) else f"{code}.v"


def passed(code: str, type: Type) -> str:
    return code if is_scalar(type) else f"&{code}"


class Helpers:
    def __init__(self, types: Layout, tables: Mapping[str, str]) -> None:
        """`tables` names each entity type's member of the state."""
        self.layout = types
        self.tables = tables
        self.definitions: list[tuple[str, list[str]]] = []
        self._names: dict[tuple[str, object], str] = {}
        self._taken = Names(identifier)

    def need(self, job: str, type: Type, define: Callable[[], Definition]) -> str:
        if (job, type) not in self._names:
            signature, body = define()
            subject = "T" if is_scalar(type) else re.sub("^T_(?=[A-Za-z])", "", self.layout.storage(type))
            name = self._names[job, type] = self._taken.fresh(f"{job}_{subject[:1].upper()}{subject[1:]}")
            self.definitions.append((signature.replace("{name}", name), body))
        return self._names[job, type]

    def parameter(self, type: Type, name: str) -> tuple[str, str]:
        """The declaration, and the expression that reads it."""
        if is_scalar(type):
            return f"{self.layout.register(type)} {name}", name
        return f"const {self.layout.storage(type)} *{name}", f"(*{name})"

    def each(
        self, code: str, type: t.Collection, body: Callable[[list[tuple[str, Type]]], list[str]]
    ) -> list[str]:
        """A loop whose body is given an item, or a key and its value."""
        if not is_dense(type):
            row = f"{code}.v[i]"
            parts = (
                [(f"{row}.f0", type.item), (f"{row}.f1", type.value)]
                if isinstance(type, t.Map)
                else [(row, type.item)]
            )
            return block(f"for (int64_t i = 0; i < {length(code, type)}; i++)", body(parts))
        parts = [("key", type.item), *([(f"{code}.v[i]", type.value)] if isinstance(type, t.Map) else [])]
        head = [
            "int64_t i = 64 * k + LOWEST_BIT(bits);",
            f"{self.layout.register(type.item)} key = {self.unrank('i', type.item)};",
        ]
        inner = block(f"for (uint64_t bits = {code}.w[k]; bits; bits &= bits - 1)", head + body(parts))
        return block(f"for (int64_t k = 0; k < {word_count(type)}; k++)", inner)

    def size(self, code: str, type: t.Collection) -> str:
        if not is_dense(type):
            return length(code, type)
        if word_count(type) == 1:
            return f"BIT_COUNT({code}.w[0])"
        return f"count_bits({code}.w, {word_count(type)})"

    # Ranks

    def rank(self, code: str, type: Type) -> str:
        """A finite value's position among its type's."""
        match type:
            case t.Int(low) if low:
                return f"((int64_t){code} - {layout.integer(low)})"
            case t.Optional(inner):
                return f"({is_none(code, type)} ? 0 : 1 + {self.rank(held(code, type), inner)})"
            case t.Tuple() | t.List():
                total = ""
                for part, part_type in self.components(code, type):
                    step = self.rank(part, part_type)
                    total = f"({total} * {t.cardinality(part_type)} + {step})" if total else step
                return total or "0"
            case t.Set():
                return f"(int64_t){code}.w[0]"
        return f"(int64_t){code}"

    def components(self, code: str, type: t.Tuple | t.List) -> list[tuple[str, Type]]:
        if isinstance(type, t.Tuple):
            return [(f"{code}.{self.layout.member(type, at)}", item) for at, item in enumerate(type.items)]
        return [(f"{code}.v[{at}]", type.item) for at in range(t.capacity(type))]

    def unrank(self, rank: str, type: Type) -> str:
        """Not an lvalue."""
        if isinstance(type, t.Int):
            return f"({rank} + {layout.integer(type.low)})" if type.low else rank
        if layout.is_plain(type):
            return f"({rank} != 0)" if type == BOOLEAN else rank

        def define() -> Definition:
            body = [f"{self.layout.register(type)} x;"]
            match type:
                case t.Optional(inner) if is_scalar(type):
                    body.append(
                        f"x = rank ? {self.unrank('(int64_t)(rank - 1)', inner)} : {layout.sentinel(type)};"
                    )
                case t.Optional(inner):
                    body += ["x.some = rank != 0;", f"x.v = {self.unrank('(rank - x.some)', inner)};"]
                case t.Set() if is_dense(type):
                    body.append("x.w[0] = rank;")
                case t.Set(item):
                    add = [
                        f"{self.layout.register(item)} key = {self.unrank('LOWEST_BIT(rank)', item)};",
                        f"int64_t row = {self.search('x', 'key', type)};",
                        "OPEN_GAP(x, row);",
                        "x.v[row] = key;",
                    ]
                    body += ["x.n = 0;", *block("for (; rank; rank &= rank - 1)", add)]
                case t.Tuple() | t.List():
                    parts = self.components("x", type)
                    sizes = [max(t.cardinality(part_type) or 0, 1) for _, part_type in parts]
                    body = [f"{self.layout.register(type)} x = {{0}};"] if not parts else body
                    for at, (part, part_type) in enumerate(parts):
                        digit = f"rank / {math.prod(sizes[at + 1 :])}u" + (f" % {sizes[at]}u" if at else "")
                        body.append(f"{part} = {self.unrank(f'(int64_t)({digit})', part_type)};")
            width = 32 if (t.cardinality(type) or 0) < 2**32 else 64
            return f"{self.layout.register(type)} {{name}}(uint{width}_t rank)", [*body, "return x;"]

        return f"{self.need('unrank', type, define)}({rank})"

    # Comparing

    def equal(self, a: str, b: str, type: Type) -> str:
        if isinstance(t.optional(type).inner, t.Ref):
            return f"(ID({a}) == ID({b}))"
        if is_scalar(type):
            return f"({a} == {b})"
        return f"{self.need('equal', type, lambda: self._equal(type))}(&{a}, &{b})"

    def _pair(self, returns: str, type: Type) -> str:
        return (
            f"{returns} {{name}}(const {self.layout.storage(type)} *a, const {self.layout.storage(type)} *b)"
        )

    def _pairs(self, type: t.Tuple) -> list[tuple[str, str, Type]]:
        names = [self.layout.member(type, at) for at in range(len(type.items))]
        return [(f"a->{name}", f"b->{name}", item) for name, item in zip(names, type.items, strict=True)]

    def _equal(self, type: Type) -> Definition:
        match type:
            case t.Optional(inner):
                body = [f"return a->some == b->some && (!a->some || {self.equal('a->v', 'b->v', inner)});"]
            case t.Tuple():
                tests = [self.equal(*pair) for pair in self._pairs(type)]
                body = [f"return {' && '.join(tests) or 'true'};"]
            case t.Set() | t.Map() if is_dense(type):
                body = ["if (memcmp(a->w, b->w, sizeof a->w)) return false;"]
                if isinstance(type, t.Map):
                    differs = f"if (!{self.equal('a->v[i]', 'b->v[i]', type.value)}) return false;"
                    body += self.each("(*a)", type, lambda _: [differs])
                body.append("return true;")
            case t.List() | t.Set() | t.Map():
                entry = entry_type(type)
                body = [] if is_fixed(type) else ["if (a->n != b->n) return false;"]
                if _has_one_form(type):
                    body.append("return !memcmp(a, b, sizeof *a);")
                else:
                    body += self.each(
                        "(*a)",
                        type,
                        lambda _: [f"if (!{self.equal('a->v[i]', 'b->v[i]', entry)}) return false;"],
                    )
                    body.append("return true;")
        return self._pair("bool", type), body

    def order(self, a: str, b: str, type: Type) -> str:
        """Negative, zero or positive. None is the least value of its storage, so it sorts first."""
        if isinstance(t.optional(type).inner, t.Ref):
            return f"ORDER(ID({a}), ID({b}))"
        if is_scalar(type):
            return f"ORDER({a}, {b})"
        return f"{self.need('order', type, lambda: self._order(type))}(&{a}, &{b})"

    def less(self, a: str, b: str, type: Type) -> str:
        return (
            f"({a} < {b})"
            if layout.is_plain(type) and not isinstance(type, t.Ref)
            else f"({self.order(a, b, type)} < 0)"
        )

    def _order(self, type: Type) -> Definition:
        def decide(a: str, b: str, part: Type) -> str:
            return f"if ((order = {self.order(a, b, part)})) return order;"

        body = ["int order = 0;"]
        match type:
            case t.Optional(inner):
                body += [
                    f"return a->some && b->some ? {self.order('a->v', 'b->v', inner)} : a->some - b->some;"
                ]
            case t.Tuple():
                body += [
                    *(decide(*pair) for pair in self._pairs(type)),
                    "return order;",
                ]
            case t.Set() | t.Map() if is_dense(type):
                size, key = key_count(type), self.layout.register(type.item)
                step = [
                    f"while (i < {size} && !HAS_BIT(*a, i)) i++;",
                    f"while (j < {size} && !HAS_BIT(*b, j)) j++;",
                    f"if (i == {size} || j == {size}) return (i < {size}) - (j < {size});",
                    f"{key} x = {self.unrank('i', type.item)}, y = {self.unrank('j', type.item)};",
                    decide("x", "y", type.item),
                    *([decide("a->v[i]", "b->v[j]", type.value)] if isinstance(type, t.Map) else []),
                ]
                body += block("for (int64_t i = 0, j = 0;; i++, j++)", step)
            case t.List() | t.Set() | t.Map():
                m, n = length("(*a)", type), length("(*b)", type)
                body += block(
                    f"for (int64_t i = 0; i < {m} && i < {n}; i++)",
                    [decide("a->v[i]", "b->v[i]", entry_type(type))],
                )
                body.append(f"return ORDER({m}, {n});")
        return self._pair("int", type), body

    # Sorted rows

    def search(self, code: str, key: str, type: t.Collection) -> str:
        """The first row whose key is not less."""

        def define() -> Definition:
            declaration, wanted = self.parameter(type.item, "key")
            row = "c->v[low + half - 1]" + ".f0" * isinstance(type, t.Map)
            step = [
                "int64_t half = (n + 1) / 2;",
                f"low += {self.less(row, wanted, type.item)} ? half : 0;",
                "n -= half;",
            ]
            body = ["int64_t low = 0, n = c->n;", *block("while (n)", step), "return low;"]
            return f"int64_t {{name}}(const {self.layout.storage(type)} *c, {declaration})", body

        return f"{self.need('search', type, define)}(&{code}, {passed(key, type.item)})"

    def is_at(self, code: str, at: str, key: str, type: t.Collection) -> str:
        """Whether the row that `search` gave holds the key."""
        row = f"{code}.v[{at}]" + (".f0" if isinstance(type, t.Map) else "")
        return f"({at} < {code}.n && {self.equal(row, key, type.item)})"

    def _on_key(self, returns: str, type: t.Collection, *before: str) -> tuple[str, str]:
        """The signature of a function of a collection and a key, and the expression that reads the key."""
        declaration, key = self.parameter(type.item, "key")
        parameters = [*before, f"const {self.layout.storage(type)} *c", declaration]
        return f"{returns} {{name}}({', '.join(parameters)})", key

    def _row_and_test(self, key: str, type: t.Collection) -> tuple[str, str]:
        if is_dense(type):
            return f"int64_t row = {self.rank(key, type.item)};", "HAS_BIT((*c), row)"
        return f"int64_t row = {self.search('(*c)', key, type)};", self.is_at("(*c)", "row", key, type)

    def has(self, code: str, key: str, type: t.Collection) -> str:
        """Of a set or a map."""

        def define() -> Definition:
            signature, wanted = self._on_key("bool", type)
            row, present = self._row_and_test(wanted, type)
            return signature, [row, f"return {present};"]

        return f"{self.need('has', type, define)}(&{code}, {passed(key, type.item)})"

    def locate(self, at: str, code: str, key: str, type: t.Collection) -> str:
        """The row of a map's key. It faults if there is none."""

        def define() -> Definition:
            signature, wanted = self._on_key("int64_t", type, "Context *cx", "int line")
            row, present = self._row_and_test(wanted, type)
            return signature, [
                row,
                f"if (UNLIKELY(!{present})) fail(cx, line, FAULT_KEY, 0, 0, 0);",
                "return row;",
            ]

        return f"{self.need('locate', type, define)}({at}, &{code}, {passed(key, type.item)})"

    def find(self, code: str, item: str, type: t.Collection) -> str:
        """The first position of an item in a list, or else its length."""

        def define() -> Definition:
            signature, wanted = self._on_key("int64_t", type)
            goes_on = f"at < {length('(*c)', type)} && !{self.equal('c->v[at]', wanted, type.item)}"
            return signature, ["int64_t at = 0;", f"while ({goes_on}) at++;", "return at;"]

        return f"{self.need('find', type, define)}(&{code}, {passed(item, type.item)})"

    def subset(self, a: str, b: str, type: t.Set) -> str:
        def define() -> Definition:
            if is_dense(type):
                body = block(
                    f"for (int64_t k = 0; k < {word_count(type)}; k++)",
                    ["if (a->w[k] & ~b->w[k]) return false;"],
                )
            else:
                body = self.each(
                    "(*a)", type, lambda parts: [f"if (!{self.has('(*b)', parts[0][0], type)}) return false;"]
                )
            return self._pair("bool", type), [*body, "return true;"]

        return f"{self.need('subset', type, define)}(&{a}, &{b})"

    def merge(self, type: t.Set) -> str:
        """Takes the context, the result, two sets, and whether to keep what only a, both, or only b has."""

        def define() -> Definition:
            name = self.layout.storage(type)
            order = self.order("a->v[i]", "b->v[j]", type.item)
            step = [
                f"int order = i == a->n ? 1 : j == b->n ? -1 : {order};",
                "if (order < 0 ? only_a : order > 0 ? only_b : both)",
                "    out->v[out->n++] = order > 0 ? b->v[j] : a->v[i];",
                "i += order <= 0, j += order >= 0;",
            ]
            body = [
                "START(*out, (int64_t)a->n + b->n);" if type.limit is None else "out->n = 0;",
                *block("for (int64_t i = 0, j = 0; i < a->n || j < b->n;)", step),
            ]
            return (
                f"void {{name}}(Context *cx, {name} *out, const {name} *a, const {name} *b, "
                "bool only_a, bool both, bool only_b)",
                body,
            )

        return self.need("merge", type, define)

    def sorter(self, key: Type) -> str:
        """Takes the context, the keys, their count and the order's sign. Gives the stable order."""

        def define() -> Definition:
            order = self.order("keys[from[j]]", "keys[from[i]]", key)
            merge = [
                "int64_t middle = MIN(start + width, n), end = MIN(middle + width, n);",
                "int64_t i = start, j = middle;",
                "for (int64_t k = start; k < end; k++)",
                f"    to[k] = j < end && (i == middle || sign * {order} < 0) ? from[j++] : from[i++];",
            ]
            level = [
                *block("for (int64_t start = 0; start < n; start += 2 * width)", merge),
                "int32_t *spare = from;",
                "from = to, to = spare;",
            ]
            body = [
                "int32_t *from = allocate(cx, 2 * n * sizeof *from), *to = from + n;",
                "for (int64_t i = 0; i < n; i++) from[i] = i;",
                *block("for (int64_t width = 1; width < n; width *= 2)", level),
                "return from;",
            ]
            keys = f"const {self.layout.storage(key)} *keys"
            return f"int32_t *{{name}}(Context *cx, {keys}, int64_t n, int sign)", body

        return self.need("sort", key, define)

    # Whole values

    def detach(self, code: str, type: Type) -> list[str]:
        """Turns a shallow copy into a deep one."""
        if t.is_bounded(type):
            return []

        def define() -> Definition:
            match type:
                case t.Optional(inner):
                    body = block("if (x->some)", self.detach("x->v", inner))
                case t.Tuple():
                    body = [line for part in self.components("(*x)", type) for line in self.detach(*part)]
                case t.List() | t.Set() | t.Map():
                    body = ["x->v = duplicate(cx, x->v, x->n * sizeof *x->v);", "x->room = x->n;"] * (
                        type.limit is None
                    )
                    if not all(map(t.is_bounded, t.parts(type))):
                        body += self.each(
                            "(*x)",
                            type,
                            lambda parts: [line for part in parts for line in self.detach(*part)],
                        )
            return f"void {{name}}(Context *cx, {self.layout.storage(type)} *x)", body

        return [f"{self.need('detach', type, define)}(cx, &{code});"]

    def hash(self, code: str, type: Type) -> str:
        def define() -> Definition:
            declaration, value = self.parameter(type, "x")
            body = ["Hash total = {0, 0}, *h = &total;", *self.digest(value, type), "return mix(total.sum);"]
            return f"int64_t {{name}}({declaration})", body

        return f"{self.need('hash', type, define)}({passed(code, type)})"

    def digest(self, code: str, type: Type) -> list[str]:
        """Adds a value's words to the `Hash *h`."""
        if isinstance(type, t.Optional):
            return [
                *block(f"if {is_none(code, type)}", ["absorb(h, INT64_MIN);"]),
                *block("else", self.digest(held(code, type), type.inner)),
            ]
        if is_scalar(type):
            word = {REAL: f"real_bits({code} + 0.0)", TEXT: f"TEXT_HASHES[{code}]"}.get(type, code)  # type: ignore[call-overload]
            return [f"absorb(h, {f'ID({code})' if isinstance(type, t.Ref) else word});"]

        def define() -> Definition:
            if isinstance(type, t.Tuple):
                body = [line for part in self.components("(*x)", type) for line in self.digest(*part)]
            else:
                assert isinstance(type, t.Collection)
                body = [f"absorb(h, {self.size('(*x)', type)});"]
                body += self.each(
                    "(*x)", type, lambda parts: [line for part in parts for line in self.digest(*part)]
                )
            return f"void {{name}}(Hash *restrict h, const {self.layout.storage(type)} *x)", body

        return [f"{self.need('digest', type, define)}(h, &{code});"]


def _has_one_form(type: Type) -> bool:
    """Whether equal values have equal bytes."""
    if isinstance(type, t.List):
        return type.fixed and bool(type.limit) and _has_one_form(type.item)
    return is_scalar(type) and type != REAL and not isinstance(t.optional(type).inner, t.Ref)
