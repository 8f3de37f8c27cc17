"""How each type is stored in C, and its constants.

- A scalar is worked on as `int64_t`, `bool` or `double`, and stored in the narrowest type that holds it.
  An optional scalar stores None as that type's least value.
- A set or map over a small finite type is *dense*, if its keys are ranked in order: one bit for each key.
  Any other is a sorted list.
- A list with a bound holds its items. One without points into the arena, which lasts for one call.
"""

import math
import re
from typing import Any

from rulelang import limits
from rulelang.backends.c import names
from rulelang.backends.text import Names
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.program import Program
from rulelang.ir.types import BOOLEAN, NEVER, REAL, TEXT, WIDE, Type
from rulelang.lowering.scopes import MARK

SLOT_BITS = 16
"""A reference is the entity's id, shifted left by this, plus its slot."""


def has_sentinel(type: Type) -> bool:
    if not isinstance(type, t.Optional) or not is_plain(type.inner) or type.inner == REAL:
        return False
    return not (isinstance(type.inner, t.Int) and limits.INT_MIN in type.inner)


def is_plain(type: Type) -> bool:
    return isinstance(type, t.Simple | t.Int | t.Enum | t.Ref)


def is_unboxed(type: Type) -> bool:
    """Whether C holds it as one number, with no struct around it."""
    return is_plain(type) or has_sentinel(type)


def is_dense(type: Type) -> bool:
    if not isinstance(type, t.Set | t.Map):
        return False
    count = t.cardinality(type.item)
    if count is None or count > limits.FINITE_KEYS or not t.is_ranked_in_order(type.item):
        return False
    # A few keys out of many are better kept in a list.
    return t.never_full(type) or (isinstance(type, t.Set) and count <= 4096)


def is_fixed(type: Type) -> bool:
    return isinstance(type, t.List) and type.fixed


def key_count(type: t.Collection) -> int:
    return t.cardinality(type.item) or 0


def word_count(type: t.Collection) -> int:
    return max(1, (key_count(type) + 63) // 64)


def entry_type(type: t.Collection) -> Type:
    """What a list, or a set or map that is not dense, holds in a row."""
    return t.Tuple((type.item, type.value)) if isinstance(type, t.Map) else type.item


def has_one_form(type: Type) -> bool:
    """Whether equal values have equal bytes."""
    if isinstance(type, t.List):
        return type.fixed and bool(type.limit) and has_one_form(type.item)
    return is_unboxed(type) and type != REAL and not isinstance(t.optional(type).inner, t.Ref)


def has_bounded_parts(type: Type) -> bool:
    return all(map(t.is_bounded, t.parts(type)))


def by_value(type: Type) -> bool:
    """Whether a rule takes and returns it in registers."""
    return is_unboxed(type) or t.byte_size(type) <= 16


def integer(number: int) -> str:
    if number == limits.INT_MIN:
        return "INT64_MIN"
    text = str(number) if abs(number) < 2**31 else f"INT64_C({number})"
    return f"({text})" if number < 0 else text


def _bits(type: Type) -> int:
    return 32 if type == TEXT else 8 * t.byte_size(type)


def sentinel(type: Type) -> str:
    assert isinstance(type, t.Optional)
    return f"INT{_bits(type.inner)}_MIN"


def length(code: str, type: t.Collection) -> str:
    """Of a collection that is not dense."""
    return str(type.limit) if is_fixed(type) else f"{code}.n"


def is_none(code: str, type: Type) -> str:
    return f"({code} == {sentinel(type)})" if is_unboxed(type) else f"(!{code}.some)"


def held(code: str, type: Type) -> str:
    return code if is_unboxed(type) else f"{code}.v"


def passed(code: str, type: Type) -> str:
    return code if is_unboxed(type) else f"&{code}"


def received(name: str, type: Type) -> str:
    """Reads a parameter that was `passed`."""
    return name if is_unboxed(type) else f"(*{name})"


def action_member(program: Program, kind: int) -> str:
    """Of the union in `Action`."""
    return f"as{kind}_{names.identifier(program.actions[kind].name)}"


def _spelt(type: Type) -> str:
    """For a struct's name."""
    if isinstance(type, t.Tuple) and type.name:
        return type.declared_name
    return re.sub(r"Range\[[^]]*\]|Index\[[^]]*\]", "Int", str(type))


class Layout:
    def __init__(self, texts: tuple[str, ...]) -> None:
        self.texts = {text: at for at, text in enumerate(texts)}
        self.structs: list[tuple[str, str, list[str]]] = []
        """Each struct's name, the first type that it served, and its members."""
        self.constants: list[tuple[str, str, str]] = []
        self._globals = Names(names.identifier)
        self._fields: dict[str, Names] = {}
        self._names: dict[Type, str] = {}
        self._shared: dict[object, str] = {}
        self._constants: dict[tuple[Type, str], str] = {}
        self._seen: dict[tuple[Type, int], tuple[Any, str]] = {}

    def storage(self, type: Type) -> str:
        """Types that are stored alike share a name, so converting between them is free."""
        if type in (BOOLEAN, REAL):
            return "bool" if type == BOOLEAN else "double"
        if is_unboxed(type):
            return f"int{_bits(type.inner if isinstance(type, t.Optional) else type)}_t"
        if type not in self._names:
            members = self.members(type)
            # Equal members are not enough: a dense key's rank, and a row's order, depend on the type.
            keys = type.item if isinstance(type, t.Collection) and is_dense(type) else None
            kind = (type.__class__, keys, getattr(type, "name", ""), *members)
            if kind not in self._shared:
                self._shared[kind] = self._globals.fresh(f"T_{_spelt(type)}")
                self.structs.append((self._shared[kind], str(type), members))
            self._names[type] = self._shared[kind]
        return self._names[type]

    def register(self, type: Type) -> str:
        """The type of a local."""
        if type in (WIDE, MARK):
            return "Wide" if type == WIDE else "char *"
        return "int64_t" if is_unboxed(type) and type not in (BOOLEAN, REAL) else self.storage(type)

    def parameter(self, type: Type, name: str) -> str:
        """Of a rule."""
        return f"{self.register(type)} {name}" if by_value(type) else f"const {self.storage(type)} *{name}"

    def field(self, owner: str, name: str, thing: object = None) -> str:
        """A member of a record or an entity, or with no owner of the state."""
        if owner not in self._fields:
            self._fields[owner] = Names(
                names.variable, names.keywords() | (set() if owner else {"generator", "movers"})
            )
        return self._fields[owner].of(thing or name, name)

    def member(self, type: Type, position: int) -> str:
        assert isinstance(type, t.Tuple)
        return self.field(type.name, type.fields[position]) if type.name else f"f{position}"

    def members(self, type: Type) -> list[str]:
        if isinstance(type, t.Optional):
            return ["bool some", f"{self.storage(type.inner)} v"]
        if isinstance(type, t.Tuple):
            return [
                f"{self.storage(item)} {self.member(type, at)}" for at, item in enumerate(type.items)
            ] or ["char unused"]
        assert isinstance(type, t.Collection)
        if is_dense(type):
            width = next((bits for bits in (8, 16, 32) if key_count(type) <= bits), 64)
            keys = f"uint{width}_t w[{word_count(type)}]"
            return (
                [keys, f"{self.storage(type.value)} v[{max(key_count(type), 1)}]"]
                if isinstance(type, t.Map)
                else [keys]
            )
        entry = self.storage(entry_type(type))
        if type.limit is None:
            return ["int32_t n, room", f"{entry} *v"]
        items = f"{entry} v[{max(type.limit, 1)}]"
        return [items] if is_fixed(type) and type.limit else ["int32_t n", items]

    def alike(self, source: Type, target: Type) -> bool:
        """Whether widening changes nothing."""
        if is_unboxed(source) and is_unboxed(target):
            if has_sentinel(source):
                return sentinel(source) == sentinel(target)
            return (source == REAL) == (target == REAL) and (source != NEVER or target != BOOLEAN)
        return self.storage(source) == self.storage(target)

    # Constants

    def constant(self, value: Any, type: Type, name: str = "") -> str:
        if is_unboxed(type):
            return self.initializer(value, type)
        if (type, id(value)) not in self._seen:
            defined = self._define(type, name or "constant", self.initializer(value, type))
            self._seen[type, id(value)] = value, defined
        return self._seen[type, id(value)][1]

    def _define(self, type: Type, name: str, initializer: str, brackets: str = "") -> str:
        key = type, brackets + initializer
        if key not in self._constants:
            self._constants[key] = self._globals.fresh(f"k_{name}")
            self.constants.append((self.storage(type), self._constants[key] + brackets, initializer))
        return self._constants[key]

    def initializer(self, value: Any, type: Type) -> str:
        match type:
            case t.Optional(inner):
                if has_sentinel(type):
                    return sentinel(type) if value is None else self.initializer(value, inner)
                return "{.some = false}" if value is None else f"{{true, {self.initializer(value, inner)}}}"
            case t.Ref():
                return integer(value << SLOT_BITS)
            case t.Tuple():
                return f"{{{self._row(value, type) or 0}}}"
            case t.List() | t.Set() | t.Map():
                return self._dense(value, type) if is_dense(type) else self._list(value, type)
        if type == REAL:
            return f"({float(value)!r})" if math.copysign(1, value) < 0 else repr(float(value))
        return (
            str(value).lower()
            if type == BOOLEAN
            else integer(self.texts[value] if type == TEXT else int(value))
        )

    def _row(self, value: Any, type: Type) -> str:
        return ", ".join(self.initializer(*part) for part in values.typed_parts(value, type))

    def _list(self, value: Any, type: t.Collection) -> str:
        if not value:
            return "{.n = 0}"
        items = self._row(value, type)
        if type.limit is None:
            array = self._define(entry_type(type), "items", f"{{{items}}}", "[]")
            return f"{{{len(value)}, 0, ({self.storage(entry_type(type))} *){array}}}"
        return f"{{{{{items}}}}}" if is_fixed(type) else f"{{{len(value)}, {{{items}}}}}"

    def _dense(self, value: Any, type: t.Collection) -> str:
        ranks = [values.rank(entry[0] if isinstance(type, t.Map) else entry, type.item) for entry in value]
        bits = sum(1 << rank for rank in ranks)
        words = ", ".join(
            f"{bits >> 64 * at & (2**64 - 1):#x}u" for at in range(max(1, (bits.bit_length() + 63) // 64))
        )
        if not isinstance(type, t.Map) or not value:
            return f"{{.w = {{{words}}}}}"
        # C++ cannot skip an item of an array.
        held = ["0" if is_unboxed(type.value) else "{0}"] * (max(ranks) + 1)
        for rank, entry in zip(ranks, value, strict=True):
            held[rank] = self.initializer(entry[1], type.value)
        return f"{{{{{words}}}, {{{', '.join(held)}}}}}"
