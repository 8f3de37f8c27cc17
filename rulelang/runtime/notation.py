"""Writes values and actions in a game's notation, and reads them back."""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

from rulelang.errors import IllegalAction
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.notation import Form, Texts
from rulelang.runtime.codec import Codec, Invalid

Fields = dict[str, Any]

_LONGEST = 200
_MOST_READINGS = 64
_NUMBER = re.compile(r"-?[0-9]{1,19}")


def spelt(data: Any) -> str:
    """JSON data, briefly: an enum's name needs no quotes, and a record no field names."""
    if isinstance(data, dict | list):
        parts = ", ".join(map(spelt, data.values() if isinstance(data, dict) else data))
        return f"({parts})" if isinstance(data, dict) else f"[{parts}]"
    return str(data)


def call_text(name: str, fields: Fields) -> str:
    return f"{name}({', '.join(f'{key}={spelt(value)}' for key, value in fields.items())})"


class Speller:
    def __init__(self, codec: Codec) -> None:
        self._codec = codec
        self._notation = codec.interface.notation

    # Values

    def named(self, owner: str, fields: Fields) -> Fields:
        """The fields of an action or event, with its name in place of each value that has one."""
        return _replaced(fields, self._notation.forms.get(owner), self._name)  # type: ignore[no-any-return]

    def unnamed(self, owner: str, fields: Fields) -> Fields:
        """The reverse, of fields that have not been validated. What is no name is left as it is."""
        return _replaced(fields, self._notation.forms.get(owner), self._value)  # type: ignore[no-any-return]

    def _name(self, data: Any, type: str) -> Any:
        table = self._notation.names[type]
        try:
            return table.texts[values.rank(self._codec.parse(data, table.type), table.type)]
        except Invalid:  # a record whose secret fields are left out
            return data

    def _value(self, data: Any, type: str) -> Any:
        table = self._notation.names[type]
        rows = self._rows[table].get(str(data).casefold(), [])
        exact = [row for row in rows if self._name(row, type) == str(data)]
        return next(iter(exact or rows), data)

    @cached_property
    def _rows(self) -> dict[Texts, dict[str, list[Any]]]:
        """The values that each text of a table may stand for, whatever its case."""
        parts = (part for spelling in self._notation.spellings.values() for part in spelling)
        rows: dict[Texts, dict[str, list[Any]]] = {}
        for table in (*self._notation.names.values(), *parts):
            if isinstance(table, Texts):
                read, rows[table] = self._codec.reader(table.type), defaultdict(list)
                for value, text in zip(values.every(table.type), table.texts, strict=True):
                    rows[table][text.casefold()].append(read(iter(self._codec.put(value, table.type, []))))
        return rows

    # Actions

    def texts(self, name: str, fields: Fields) -> Iterator[str]:
        """The ways to write an action, best first. One may be ambiguous, so the caller reads it back."""
        if name in self._notation.spellings:
            yield self._joined(name, fields)
        yield self._call(name, fields)

    def read(self, text: str) -> Fields | None:
        """The JSON of the action that is written so, if any. Raises `IllegalAction` if there are several."""
        found = self._readings(text)
        if len(found) > 1:
            raise IllegalAction(f"{text} could mean {self._call(*found[0])} or {self._call(*found[1])}")
        return next(({"action": name, **fields} for name, fields in found), None)

    def _call(self, name: str, fields: Fields) -> str:
        def word(data: Any, type: str) -> str:
            text = self._name(data, type)
            is_word = text.isidentifier() or _NUMBER.fullmatch(text)
            return text if is_word else json.dumps(text, ensure_ascii=False)

        return call_text(name, _replaced(fields, self._notation.forms.get(name), word))

    def _readings(self, text: str) -> list[tuple[str, Fields]]:
        """The actions that the text may stand for. Its case counts only where it tells them apart."""
        candidates = (
            (name, fields)
            for name, parts in self._notation.spellings.items()
            for fields in self._matches(text.casefold(), parts, {})
            if self._is_action(name, fields)
        )
        found = list(islice(candidates, _MOST_READINGS)) if 0 < len(text) <= _LONGEST else []
        return [one for one in found if self._joined(*one) == text] or found

    def _joined(self, name: str, fields: Fields) -> str:
        def text(part: Texts | str) -> str:
            if isinstance(part, str):
                return "" if fields[part] is None else str(fields[part])
            assert isinstance(part.type, t.Tuple)
            value = self._codec.parse_fields(fields, part.type, also=tuple(fields))
            return part.texts[values.rank(value, part.type)]

        return "".join(map(text, self._notation.spellings[name]))

    def _matches(self, text: str, parts: Sequence[Texts | str], known: Fields) -> Iterator[Fields]:
        if not parts:
            yield from [] if text else [known]
            return
        for length, fields in self._prefixes(text, parts[0]):
            if all(known.get(key, value) == value for key, value in fields.items()):
                yield from self._matches(text[length:], parts[1:], known | fields)

    def _prefixes(self, text: str, part: Texts | str) -> Iterator[tuple[int, Fields]]:
        """Each way to read the start of the text as this part: its length, and the fields that it gives."""
        if isinstance(part, Texts):
            rows = self._rows[part]
            yield from ((end, row) for end in range(len(text) + 1) for row in rows.get(text[:end], ()))
            return
        yield 0, {part: None}
        for end in range(1, number.end() + 1) if (number := _NUMBER.match(text)) else ():
            if text[:end] != "-" and str(int(text[:end])) == text[:end]:
                yield end, {part: int(text[:end])}

    def _is_action(self, name: str, fields: Fields) -> bool:
        type = next(info.type for info in self._codec.interface.actions if info.name == name)
        try:
            self._codec.parse_fields(fields, type)
        except Invalid:
            return False
        return True


def _replaced(data: Any, form: Form, replace: Callable[[Any, str], Any]) -> Any:
    match form, data:
        case str(), _ if data is not None:
            return replace(data, form)
        case list(), list() if len(form) == len(data):
            return [_replaced(*member, replace) for member in zip(data, form, strict=True)]
        case {"fields": forms}, dict():
            return {key: _replaced(value, forms.get(key), replace) for key, value in data.items()}
        case {"fields": forms}, list() if len(forms) == len(data):  # a record that is typed as a tuple
            return _replaced(data, list(forms.values()), replace)
        case {"items": item}, list():
            return [_replaced(one, item, replace) for one in data]
        case {"items": pair}, dict():
            return dict(_replaced(list(one), pair, replace) for one in data.items())
    return data
