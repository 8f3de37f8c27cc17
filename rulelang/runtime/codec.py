"""Converts between words and JSON. Whatever comes from outside is validated here, in full."""

import difflib
import math
import numbers
from collections.abc import Callable, Iterator, Mapping
from itertools import islice
from typing import Any

from rulelang import limits
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type
from rulelang.runtime.engine import real_to_word, word_to_real
from rulelang.runtime.interface import Interface

Reader = Callable[[Iterator[int]], Any]


class Invalid(ValueError):
    """JSON that is no value of its type."""

    def __init__(self, problem: str, path: str = "") -> None:
        super().__init__(f"{path.lstrip('.')}: {problem}" if path else problem)
        self.problem = problem
        self.path = path

    def within(self, step: str | int) -> "Invalid":
        return Invalid(self.problem, (f"[{step}]" if isinstance(step, int) else f".{step}") + self.path)


def shown(data: object) -> str:
    """Short, whatever it is given."""
    if isinstance(data, int) and data.bit_length() > 200:
        return "a huge number"
    if isinstance(data, list | tuple | dict):
        return f"{'an object' if isinstance(data, dict) else 'a list'} of {len(data)}"
    text = repr(data)
    return text if len(text) <= 60 else f"{text[:57]}..."


def suggestion(name: object, known: Any) -> str:
    close = difflib.get_close_matches(str(name)[:100], list(known), n=1)
    return f"did you mean {close[0]}?" if close else f"expected one of {', '.join(known) or 'none'}"


def has_named_keys(key: Type) -> bool:
    """A map with such keys is an object; any other is a list of pairs."""
    return isinstance(key, t.Enum) or key == TEXT


def _from_numpy(data: Any) -> Any:
    """A NumPy scalar or array as Python's own value. `tolist` leaves a long double as it is."""
    plain = data.tolist()
    return float(plain) if isinstance(plain, numbers.Real) and hasattr(plain, "tolist") else plain


class Codec:
    def __init__(self, interface: Interface) -> None:
        self.interface = interface
        self._readers: dict[tuple[Type, bool], Reader] = {}
        self._texts = {text: at for at, text in enumerate(interface.texts)}

    def __reduce__(self) -> tuple[Any, ...]:
        """An event may refer to this, and events can be pickled. The readers cannot."""
        return Codec, (self.interface,)

    def __deepcopy__(self, memo: object) -> "Codec":
        return self

    # Words to JSON

    def reader(self, type: Type, masked: bool = False) -> Reader:
        """`masked`: the words are as a player sees them."""
        if not (read := self._readers.get((type, masked))):
            read = self._readers[type, masked] = self._reader(type, masked)
        return read

    def _reader(self, type: Type, masked: bool) -> Reader:
        match type:
            case t.Int() | t.Ref():
                return next
            case t.Enum(values=names):
                return lambda words: names[next(words)]
            case t.Optional(inner):
                read = self.reader(inner, masked)
                return lambda words: read(words) if next(words) else None
            case t.Tuple(items, ""):
                reads = [self.reader(item, masked) for item in items]
                if len(reads) == 2:
                    first, second = reads
                    return lambda words: [first(words), second(words)]
                return lambda words: [read(words) for read in reads]
            case t.Tuple(items, name, fields):
                secret = self.interface.secret_fields.get(name, ()) if masked else ()
                parts = [
                    (f, self.reader(item, masked), f not in secret)
                    for f, item in zip(fields, items, strict=True)
                ]
                # Cells are the bulk of most views.
                if len(parts) == 2 and not secret:
                    (a, first, _), (b, second, _) = parts
                    return lambda words: {a: first(words), b: second(words)}
                return lambda words: {
                    field: read(words) for field, read, public in parts if public or next(words)
                }
            case t.Map(key, value):
                pairs = self.reader(t.List(t.Tuple((key, value))), masked)
                return (lambda words: dict(pairs(words))) if has_named_keys(key) else pairs
            case t.List() | t.Set():
                return self._list_reader(type, masked)
        texts = self.interface.texts
        simple: dict[Type, Reader] = {
            BOOLEAN: lambda words: next(words) != 0,
            REAL: lambda words: word_to_real(next(words)),
            TEXT: lambda words: texts[next(words)],
        }
        return simple.get(type, next)

    def _list_reader(self, type: t.List | t.Set, masked: bool) -> Reader:
        length = type.limit if isinstance(type, t.List) and type.fixed else None
        read = self.reader(type.item, masked)
        if read is next:
            return lambda words: list(islice(words, next(words) if length is None else length))
        if isinstance(type.item, t.Enum) and length is not None:
            name_of = type.item.values.__getitem__
            return lambda words: list(map(name_of, islice(words, length)))
        return lambda words: [read(words) for _ in range(next(words) if length is None else length)]

    # JSON to words

    def parse(self, data: Any, type: Type, lenient: bool = False) -> Any:
        """The value, as `ir.values` holds it. `lenient`: secret fields may be missing, and are then zero."""
        if hasattr(data, "tolist"):
            data = _from_numpy(data)
        match type:
            case t.Int() | t.Ref():
                low, high = (type.low, type.high) if isinstance(type, t.Int) else (-1, limits.ENTITY_ID)
                if isinstance(data, bool) or not hasattr(data, "__index__"):
                    wanted = "an integer" if isinstance(type, t.Int) else "an id"
                    raise Invalid(f"expected {wanted}, found {shown(data)}")
                if not low <= data <= high:
                    raise Invalid(f"{shown(data)} is out of range {low}..{high}")
                return int(data)
            case t.Enum(name, names):
                if not isinstance(data, str) or data not in names:
                    raise Invalid(f"{shown(data)} is no {name}; {suggestion(data, names)}")
                return names.index(data)
            case t.Optional(inner):
                return None if data is None else self.parse(data, inner, lenient)
            case t.Tuple() if type.name and isinstance(data, Mapping):
                return self.parse_fields(data, type, lenient)
            case t.Tuple(items):
                self._expect_list(data, type, len(items), len(items))
                return tuple(self._part(data[at], item, at, lenient) for at, item in enumerate(items))
            case t.List(item):
                self._expect_list(data, type, t.capacity(type) if type.fixed else 0, t.capacity(type))
                return tuple(self._part(part, item, at, lenient) for at, part in enumerate(data))
            case t.Set() | t.Map():
                return self._keyed(data, type, lenient)
        return self._simple(data, type)

    def _simple(self, data: Any, type: Type) -> Any:
        if type == BOOLEAN and isinstance(data, bool):
            return data
        if type == TEXT and isinstance(data, str):
            if data not in self._texts:
                raise Invalid(f"the rules have no text {shown(data)}")
            return data
        if type == REAL and isinstance(data, int | float) and not isinstance(data, bool):
            if not abs(data) < 2**1023 and not (isinstance(data, float) and math.isfinite(data)):
                raise Invalid(f"{shown(data)} is not a finite number")
            return float(data)
        raise Invalid(f"expected {'true or false' if type == BOOLEAN else type}, found {shown(data)}")

    def _part(self, data: Any, type: Type, step: str | int, lenient: bool) -> Any:
        try:
            return self.parse(data, type, lenient)
        except Invalid as error:
            raise error.within(step) from None

    def _expect_list(self, data: Any, type: Type, least: int, most: int) -> None:
        if not isinstance(data, list | tuple):
            raise Invalid(f"expected {type}, found {shown(data)}")
        if not least <= len(data) <= most:
            raise Invalid(f"expected {'at most ' * (least != most)}{most} items, found {len(data)}")

    def _keyed(self, data: Any, type: t.Set | t.Map, lenient: bool) -> Any:
        is_map = isinstance(type, t.Map)
        if is_map and has_named_keys(type.item) and isinstance(data, Mapping):
            data = list(data.items())
        self._expect_list(data, type, 0, t.capacity(type))
        item = t.Tuple(t.parts(type)) if is_map else type.item
        entries = sorted(
            (self._part(part, item, at, lenient) for at, part in enumerate(data)), key=values.sort_key
        )
        if len({entry[0] if is_map else entry for entry in entries}) < len(entries):
            raise Invalid("a key is there twice")
        return tuple(entries)

    def parse_fields(
        self, data: Any, type: t.Tuple, lenient: bool = False, also: tuple[str, ...] = ()
    ) -> Any:
        """`also`: other keys that the object may have."""
        if not isinstance(data, Mapping):
            raise Invalid(f"expected an object, found {shown(data)}")
        for key in data:
            if key not in type.fields and key not in also:
                raise Invalid(f"unknown field {shown(key)}; {suggestion(key, type.fields)}")
        optional = self.interface.secret_fields.get(type.name, ()) if lenient else ()
        if missing := [field for field in type.fields if field not in data and field not in optional]:
            raise Invalid(f"the field {missing[0]} is missing")
        return tuple(
            self._part(data[field], item, field, lenient) if field in data else values.zero(item)
            for field, item in zip(type.fields, type.items, strict=True)
        )

    def put(self, value: Any, type: Type, words: list[int]) -> list[int]:
        """Appends a parsed value."""
        if not t.parts(type) and not isinstance(type, t.Tuple):
            words.append(
                real_to_word(value) if type == REAL else self._texts[value] if type == TEXT else int(value)
            )
            return words
        if isinstance(type, t.Optional):
            words.append(int(value is not None))
        elif isinstance(type, t.Collection) and not (isinstance(type, t.List) and type.fixed):
            words.append(len(value))
        for part, part_type in values.typed_parts(value, type):
            self.put(part, part_type, words)
        return words
