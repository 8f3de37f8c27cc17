"""Expressions that work on a value of one type. The functions that they call are in `helpers.c.j2`.

An expression of a struct type is always an lvalue, so its address can be taken.
"""

import math
import re
from collections.abc import Mapping

from rulelang import limits
from rulelang.backends.c import layout
from rulelang.backends.c.layout import Layout, held, is_dense, is_none, is_unboxed, length, passed, word_count
from rulelang.backends.c.names import identifier
from rulelang.backends.text import Names, macros
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type


def block(header: str, body: list[str]) -> list[str]:
    return [f"{header} {{".lstrip(), *(f"    {line}" for line in body), "}"]


class Helpers:
    def __init__(self, types: Layout, tables: Mapping[str, str]) -> None:
        """`tables` names each entity type's member of the state."""
        self.layout = types
        self.tables = tables
        self.definitions: list[str] = []
        """Each comes after those that it calls."""
        self.has_hash_table = False
        self._names: dict[tuple[str, Type], str] = {}
        self._taken = Names(identifier)
        self._macros = macros(__package__, "helpers.c.j2", layout=layout, t=t)

    def need(self, macro: str, type: Type, *more: object) -> str:
        """The name of the function that the macro defines for this type."""
        if (macro, type) not in self._names:
            subject = "T" if is_unboxed(type) else re.sub("^T_(?=[A-Za-z])", "", self.layout.storage(type))
            name = self._names[macro, type] = self._taken.fresh(f"{macro}_{subject[:1].upper()}{subject[1:]}")
            text = getattr(self._macros, macro)(self, name, type, *more)
            self.definitions.append("\n".join(filter(None, text.splitlines())))
        return self._names[macro, type]

    def parameter(self, type: Type, name: str) -> str:
        if is_unboxed(type):
            return f"{self.layout.register(type)} {name}"
        return f"const {self.layout.storage(type)} *{name}"

    # Parts

    def components(self, code: str, type: t.Tuple | t.List) -> list[tuple[str, Type]]:
        if isinstance(type, t.Tuple):
            return [(f"{code}.{self.layout.member(type, at)}", item) for at, item in enumerate(type.items)]
        return [(f"{code}.v[{at}]", type.item) for at in range(t.capacity(type))]

    def member_pairs(self, type: t.Tuple) -> list[tuple[str, str, Type]]:
        """Of the tuples at `a` and `b`."""
        names = [self.layout.member(type, at) for at in range(len(type.items))]
        return [(f"a->{name}", f"b->{name}", item) for name, item in zip(names, type.items, strict=True)]

    def row_parts(self, code: str, type: t.Collection) -> list[tuple[str, Type]]:
        """The item in row `i`, or the key and its value. A dense collection's key is in `key`."""
        row = f"{code}.v[i]"
        if not isinstance(type, t.Map):
            return [("key" if is_dense(type) else row, type.item)]
        key, value = ("key", row) if is_dense(type) else (f"{row}.f0", f"{row}.f1")
        return [(key, type.item), (value, type.value)]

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

    def unrank(self, rank: str, type: Type) -> str:
        """Not an lvalue."""
        if isinstance(type, t.Int):
            return f"({rank} + {layout.integer(type.low)})" if type.low else rank
        if layout.is_plain(type):
            return f"({rank} != 0)" if type == BOOLEAN else rank
        return f"{self.need('unrank', type)}({rank})"

    def digits(self, code: str, type: t.Tuple | t.List) -> list[tuple[str, Type, str]]:
        """Each component, with its own rank as a digit of `rank`."""
        parts = self.components(code, type)
        sizes = [max(t.cardinality(part_type) or 0, 1) for _, part_type in parts]
        digits = [
            f"rank / {math.prod(sizes[at + 1 :])}u" + (f" % {size}u" if at else "")
            for at, size in enumerate(sizes)
        ]
        return [(*part, f"(int64_t)({digit})") for part, digit in zip(parts, digits, strict=True)]

    # Comparing

    def equal(self, a: str, b: str, type: Type) -> str:
        if isinstance(t.optional(type).inner, t.Ref):
            return f"(ID({a}) == ID({b}))"
        if is_unboxed(type):
            return f"({a} == {b})"
        return f"{self.need('equal', type)}(&{a}, &{b})"

    def order(self, a: str, b: str, type: Type) -> str:
        """Negative, zero or positive. None is the least value of its storage, so it sorts first."""
        if isinstance(t.optional(type).inner, t.Ref):
            return f"ORDER(ID({a}), ID({b}))"
        if is_unboxed(type):
            return f"ORDER({a}, {b})"
        return f"{self.need('order', type)}(&{a}, &{b})"

    def less(self, a: str, b: str, type: Type) -> str:
        return (
            f"({a} < {b})"
            if layout.is_plain(type) and not isinstance(type, t.Ref)
            else f"({self.order(a, b, type)} < 0)"
        )

    # Finding

    def search(self, code: str, key: str, type: t.Collection) -> str:
        """The first row whose key is not less."""
        return f"{self.need('search', type)}(&{code}, {passed(key, type.item)})"

    def is_at(self, code: str, at: str, key: str, type: t.Collection) -> str:
        """Whether the row that `search` gave holds the key."""
        row = f"{code}.v[{at}]" + (".f0" if isinstance(type, t.Map) else "")
        return f"({at} < {code}.n && {self.equal(row, key, type.item)})"

    def row_and_test(self, type: t.Collection) -> tuple[str, str]:
        """Where the parameter `key` belongs in `c`, and whether that `row` holds it."""
        key = layout.received("key", type.item)
        if is_dense(type):
            return self.rank(key, type.item), "HAS_BIT((*c), row)"
        return self.search("(*c)", key, type), self.is_at("(*c)", "row", key, type)

    def has(self, code: str, key: str, type: t.Collection) -> str:
        """Of a set or a map."""
        return f"{self.need('has', type)}(&{code}, {passed(key, type.item)})"

    def locate(self, at: str, code: str, key: str, type: t.Collection) -> str:
        """The row of a map's key. It faults if there is none."""
        return f"{self.need('locate', type)}({at}, &{code}, {passed(key, type.item)})"

    def find(self, code: str, item: str, type: t.Collection) -> str:
        """The first position of an item in a list, or else its length."""
        return f"{self.need('find', type)}(&{code}, {passed(item, type.item)})"

    # Sets and sorting

    def subset(self, a: str, b: str, type: t.Set) -> str:
        return f"{self.need('subset', type)}(&{a}, &{b})"

    def merge(self, type: t.Set) -> str:
        """Takes the context, the result, two sets, and whether to keep what only a, both, or only b has."""
        return self.need("merge", type)

    def sorter(self, key: Type) -> str:
        """Takes the context, the keys, their count and the order's sign. Gives the stable order."""
        return self.need("sort", key)

    # Whole values

    def detach(self, code: str, type: Type) -> list[str]:
        """Turns a shallow copy into a deep one."""
        return [] if t.is_bounded(type) else [f"{self.need('detach', type)}(cx, &{code});"]

    def valid(self, code: str, type: Type) -> str:
        """Whether storage that a program has filled holds a value of the type."""
        match type:
            case t.Optional(inner):
                return f"({is_none(code, type)} || {self.valid(held(code, type), inner)})"
            case t.Int(low, high):
                pass
            case t.Enum():
                low, high = 0, len(type.values) - 1
            case t.Ref():
                code, low, high = f"ID({code})", values.NO_ENTITY, limits.ENTITY_ID
            case t.Simple() if type == TEXT:
                low, high = 0, len(self.layout.texts) - 1
            case t.Simple():
                return f"isfinite({code})" if type == REAL else "true"
            case _:
                return f"{self.need('valid', type)}(&{code})"
        return f"({layout.integer(low)} <= {code} && {code} <= {layout.integer(high)})"

    def hash(self, code: str, type: Type, by_table: bool) -> str:
        self.has_hash_table |= by_table
        return f"{self.need('table_hash' if by_table else 'hash', type)}({passed(code, type)})"

    def digest(self, code: str, type: Type, by_table: bool) -> list[str]:
        """Adds a value's words to the `Hash *h`."""
        if by_table and t.is_small_word(t.optional(type).inner):
            return [f"absorb_small(h, {code});"]
        if isinstance(type, t.Optional):
            return [
                *block(f"if {is_none(code, type)}", ["absorb(h, INT64_MIN);"]),
                *block("else", self.digest(held(code, type), type.inner, by_table)),
            ]
        if is_unboxed(type):
            word = {REAL: f"real_bits({code} + 0.0)", TEXT: f"TEXT_HASHES[{code}]"}.get(type, code)  # type: ignore[call-overload]
            return [f"absorb(h, {f'ID({code})' if isinstance(type, t.Ref) else word});"]
        return [f"{self.need('table_digest' if by_table else 'digest', type)}(h, &{code});"]
