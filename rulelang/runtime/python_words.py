"""Converts between the values of a Python referee and words."""

from collections.abc import Iterator, Sequence
from types import ModuleType
from typing import Any

from rulelang.ir import types as t
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type
from rulelang.runtime import support
from rulelang.runtime.engine import real_to_word, word_to_real
from rulelang.runtime.interface import Interface
from rulelang.runtime.machine import Machine

Viewpoint = tuple[Machine, int]


class Converter:
    def __init__(self, module: ModuleType, interface: Interface) -> None:
        self._classes = module.CLASSES
        self._tests = module.VISIBILITY
        self._texts = interface.texts
        self._text_numbers = {text: at for at, text in enumerate(interface.texts)}

    def sees(self, state: Machine, viewer: int, owner: str, field: str, *subject: Any) -> int:
        test = self._tests.get((owner, field))
        if test is None:
            return 1
        fuel = state.run.fuel
        seen = state.refuelled(test, viewer, *subject)
        state.run.fuel = fuel
        return int(seen)

    def put_fields(
        self, values: Sequence[Any], type: t.Tuple, words: list[int], seen: Viewpoint, *owner: Any
    ) -> None:
        for value, item, name in zip(values, type.items, type.fields, strict=True):
            if (type.name, name) in self._tests:
                words.append(self.sees(*seen, type.name, name, *owner))
                if not words[-1]:
                    continue
            self.put(value, item, words, seen)

    def put(self, value: Any, type: Type, words: list[int], seen: Viewpoint | None = None) -> None:
        """With `seen`, only what that player sees."""
        match type:
            case t.Int() | t.Enum() | t.Ref():
                words.append(int(value))
            case t.Optional(inner):
                words.append(int(value is not None))
                if value is not None:
                    self.put(value, inner, words, seen)
            case t.Tuple() if seen and type.name:
                self.put_fields(value, type, words, seen, value)
            case t.Tuple(items):
                for part, item in zip(value, items, strict=True):
                    self.put(part, item, words, seen)
            case t.List() | t.Set() | t.Map():
                if not (isinstance(type, t.List) and type.fixed):
                    words.append(len(value))
                for part in value if isinstance(type, t.List) else support.ordered(value):
                    self.put(part, type.item, words, seen)
                    if isinstance(type, t.Map):
                        self.put(value[part], type.value, words, seen)
            case _:
                words.append(
                    real_to_word(value)
                    if type == REAL
                    else self._text_numbers[value]
                    if type == TEXT
                    else int(value)
                )

    def take(self, type: Type, words: Iterator[int]) -> Any:
        match type:
            case t.Int() | t.Ref():
                return next(words)
            case t.Enum(name):
                return self._classes[name](next(words))
            case t.Optional(inner):
                return self.take(inner, words) if next(words) else None
            case t.Tuple(items, name):
                parts = [self.take(item, words) for item in items]
                return self._classes[name](*parts) if name else tuple(parts)
            case t.List(item):
                return [
                    self.take(item, words) for _ in range(t.capacity(type) if type.fixed else next(words))
                ]
            case t.Set(item):
                members = [self.take(item, words) for _ in range(next(words))]
                return support.KeyedSet(members) if t.has_collection(item) else set(members)
            case t.Map(key, value):
                pairs = [(self.take(key, words), self.take(value, words)) for _ in range(next(words))]
                return support.KeyedMap(pairs) if t.has_collection(key) else dict(pairs)
        word = next(words)
        return bool(word) if type == BOOLEAN else word_to_real(word) if type == REAL else self._texts[word]
