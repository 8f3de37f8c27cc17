"""The Python names, types and literals of one module."""

import json
import keyword
import re
import textwrap
import unicodedata
from collections.abc import Sequence
from typing import Any

from rulelang.backends.text import Names
from rulelang.backends.wrapping import WIDTH
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, NEVER, REAL, TEXT, Type
from rulelang.runtime.machine import Machine

_PIECE = 76
_TYPE_WORDS = {"bool", "dict", "float", "int", "list", "set", "str", "tuple", "rt", "Any", "State"}
_GLOBALS = {
    *("abs", "len", "max", "min", "range", "round", "sorted", "self", "other", "math", "types"),
    *("cast", "dataclass", "IntEnum", "NamedTuple", "MutableSet", "annotations", "locals"),
    *("CLASSES", "ENTRY_POINTS", "EXAMPLES", "INTERFACE", "SPEC_LINES", "VISIBILITY"),
}
_INHERITED = {
    "enum": {
        *("name", "value", "mro", "real", "imag", "numerator", "denominator", "conjugate", "bit_length"),
        *("bit_count", "to_bytes", "from_bytes", "as_integer_ratio", "is_integer"),
    },
    "record": {"count", "index", "copied"},
    "state": {"FIELDS", *vars(Machine), "MOVES"},
}


def clean(name: str) -> str:
    """Names that start with an underscore have meanings of their own in Python."""
    name = "".join(c if f"x{c}".isidentifier() else "_" for c in unicodedata.normalize("NFKC", name))
    return name if name.isidentifier() and not name.startswith("_") else f"v{name}"


def docstring(text: str, indent: int) -> str:
    """A literal that reads as the text did, for a line that is indented so far."""
    escaped = "".join(
        c if c == "\n" or (c.isprintable() and c != "\\") else repr(c)[1:-1] for c in text.strip()
    )
    escaped = re.sub(r'"(?="|$)', r'\\"', escaped)
    width = WIDTH - indent - 2 * len('"""')
    lines = [
        piece
        for line in escaped.split("\n")
        for piece in textwrap.wrap(line, width, break_long_words=False, break_on_hyphens=False) or [""]
    ]
    if len(lines) == 1:
        return f'"""{lines[0]}"""'
    return '"""' + textwrap.indent("\n".join([*lines, '"""']), " " * indent).lstrip(" ")


def text_literal(text: str) -> str:
    """A long one is made of pieces, between which a line can break."""
    pieces = (
        re.findall(rf"(?s).{{1,{_PIECE}}}(?:\s|\Z)|.{{1,{_PIECE}}}", text) if len(text) > _PIECE else [text]
    )
    quoted = [json.dumps(one, ensure_ascii=False) if one.isprintable() else ascii(one) for one in pieces]
    return quoted[0] if len(quoted) == 1 else f"({' '.join(quoted)})"


class Symbols:
    def __init__(self) -> None:
        self.globals = Names(clean, {*keyword.kwlist, *_TYPE_WORDS, *_GLOBALS})
        self.classes: dict[t.Enum | t.Tuple, str] = {}
        self.constants: dict[str, tuple[str, str]] = {}
        """By Python name, the annotation and the value."""
        self.draws: Sequence[tuple[str, Type]] = ()
        self.other_files: tuple[str, ...] = ()
        self.events: Sequence[Type] = ()
        self._members: dict[object, Names] = {}
        self._values: list[Any] = []

    def class_name(self, type: t.Enum | t.Tuple) -> str:
        if type not in self.classes:
            for part in t.closure(type)[:-1]:
                self.annotation(part)
            words = type.name.split()
            wish = (
                words[-1].title() + "Fields" if words[0] == "the" else words[-1] + "Event" * (len(words) > 1)
            )
            self.classes[type] = self.globals.of(type, wish)
        return self.classes[type]

    def member(self, owner: str, kind: str, thing: object, wish: str) -> str:
        return self._attributes(owner, kind).of(thing, wish)

    def _attributes(self, owner: str, kind: str) -> Names:
        """An attribute must not hide a name that its class's annotations use."""
        if owner not in self._members:
            reserved = {*keyword.kwlist, *_TYPE_WORDS, *_INHERITED[kind], *self.classes.values()}
            self._members[owner] = Names(clean, reserved)
        return self._members[owner]

    def field(self, type: t.Tuple, position: int) -> str:
        return self.member(type.name, "record", type.fields[position], type.fields[position])

    def entity(self, name: str) -> str:
        """The state's annotations use this name, so none of the state's attributes may have it."""
        attributes, wish = self._attributes("", "state").taken, name
        while clean(wish) in attributes:
            wish += "_"
        attributes.add(given := self.globals.of(("entity", name), wish))
        return given

    def entity_field(self, entity: str, name: str) -> str:
        return self.member(entity, "record", name, name)

    def enum_value(self, type: t.Enum, position: int) -> str:
        return self.member(type.name, "enum", position, type.values[position])

    def attribute(self, thing: object, wish: str) -> str:
        return self.member("", "state", thing, wish)

    def state_field(self, name: str) -> str:
        return self.attribute(name, name)

    def table(self, entity: str) -> str:
        return self.attribute(("table", entity), f"all_{entity}")

    def annotation(self, type: Type) -> str:
        match type:
            case t.Int() | t.Ref():
                return "int"
            case t.Enum():
                return self.class_name(type)
            case t.Optional(inner):
                return "None" if inner == NEVER else f"{self.annotation(inner)} | None"
            case t.Tuple(items, name):
                return (
                    self.class_name(type)
                    if name
                    else f"tuple[{', '.join(map(self.annotation, items)) or '()'}]"
                )
            case t.List(item):
                return f"list[{self.annotation(item)}]"
            case t.Set(item):
                return f"{'MutableSet' if t.has_collection(item) else 'set'}[{self.annotation(item)}]"
            case t.Map(key, value):
                kind = "rt.KeyedMap" if t.has_collection(key) else "dict"
                return f"{kind}[{self.annotation(key)}, {self.annotation(value)}]"
        plain: dict[Type, str] = {BOOLEAN: "bool", REAL: "float", TEXT: "str"}
        return plain.get(type, "Any")

    def display(self, type: Type, items: list[str]) -> str:
        """A tuple, record or collection of printed items. Those of a map come from `pair`."""
        joined = ", ".join(items)
        match type:
            case t.Tuple(name=""):
                return f"({joined}{',' * (len(items) == 1)})"
            case t.Tuple():
                return f"{self.class_name(type)}({joined})"
            case t.Set(item) | t.Map(item) if t.has_collection(item):
                return f"rt.Keyed{type.__class__.__name__}([{joined}])"
            case t.Set() | t.Map():
                return f"{{{joined}}}" if items or isinstance(type, t.Map) else "set()"
        return f"[{joined}]"

    def pair(self, type: t.Map, key: str, value: str) -> str:
        return f"({key}, {value})" if t.has_collection(type.item) else f"{key}: {value}"

    def literal(self, value: Any, type: Type) -> str:
        match type:
            case _ if value is None:
                return "None"
            case t.Optional(inner):
                return self.literal(value, inner)
            case t.Enum():
                return f"{self.class_name(type)}.{self.enum_value(type, value)}"
            case t.List(item) if len(value) > 3 and all(part is value[0] for part in value):
                first = self.literal(value[0], item)
                if t.has_collection(item) or isinstance(item, t.Optional | t.Tuple):
                    return f"[{first} for _ in range({len(value)})]"
                return f"([{first}] * {len(value)})"
            case t.Map(key, held):
                return self.display(
                    type, [self.pair(type, self.literal(k, key), self.literal(v, held)) for k, v in value]
                )
            case t.Tuple() | t.List() | t.Set():
                return self.display(type, [self.literal(*part) for part in values.typed_parts(value, type)])
        return text_literal(value) if type == TEXT else repr(value)

    def constant(self, name: str, value: Any, type: Type) -> str:
        # Two files may each have a constant of one name. The value is kept, so that its id stays its own.
        self._values.append(value)
        known = self.globals.of(("constant", name, id(value) if isinstance(value, tuple) else value), name)
        if known not in self.constants:
            self.constants[known] = self.annotation(type), self.literal(value, type)
        return known

    def every(self, type: Type) -> str:
        """The values of a finite type, by rank."""
        if isinstance(type, t.Int):
            return f"range({type.high + 1})" if type.low == 0 else f"range({type.low}, {type.high + 1})"
        name = self.globals.of(("every", type), f"EVERY_{getattr(type, 'name', '') or 'VALUE'}".upper())
        if name not in self.constants:
            listing = self._listing(type)
            self.constants[name] = f"list[{self.annotation(type)}]", listing
        return name

    def _listing(self, type: Type) -> str:
        match type:
            case t.Enum():
                return f"list({self.class_name(type)})"
            case t.Optional(inner):
                return f"[None, *{self.every(inner)}]"
            case t.Tuple(items) if items:
                names = [f"_{at}" for at in range(len(items))]
                loops = " ".join(
                    f"for {name} in {self.every(item)}" for name, item in zip(names, items, strict=True)
                )
                return f"[{self.display(type, names)} {loops}]"
            case t.List(item, length):
                return f"rt.arrays({self.every(item)}, {length})"
            case t.Set(item):
                kind = "rt.KeyedSet" if t.has_collection(item) else "set"
                return f"[{kind}(_0) for _0 in rt.subsets({self.every(item)})]"
        return self.literal(tuple(values.every(type)), t.List(type))

    def copy(self, code: str, type: Type, depth: int = 0) -> str:
        """A deep copy of `code`, which binds as tightly as a name."""
        if not t.has_collection(type):
            return code
        it = f"_{depth}"

        def inner(part: str, part_type: Type) -> str:
            return self.copy(part, part_type, depth + 1)

        match type:
            case t.List(item) if t.has_collection(item):
                return f"[{inner(it, item)} for {it} in {code}]"
            case t.Set(item) if t.has_collection(item):
                return f"rt.KeyedSet({inner(it, item)} for {it} in {code})"
            case t.Map(key, value) if t.has_collection(key) or t.has_collection(value):
                pair = self.pair(type, inner(f"{it}[0]", key), inner(f"{it}[1]", value))
                loop = f"{pair} for {it} in {code}.items()"
                return f"rt.KeyedMap({loop})" if t.has_collection(key) else f"{{{loop}}}"
            case t.Optional(held):
                return f"rt.bind({code}, lambda {it}: None if {it} is None else {inner(it, held)})"
            case t.Tuple(items):
                whole = code if re.fullmatch(r"[\w.]+", code) else it
                built = self.display(type, [inner(f"{whole}[{at}]", item) for at, item in enumerate(items)])
                return built if whole == code else f"rt.bind({code}, lambda {it}: {built})"
        return f"{code}.copy()"
