"""Finds the legal actions that begin with given fields, without listing all the legal actions."""

from collections.abc import Iterator
from typing import Any

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.ir import types as t
from rulelang.runtime.game import State

Fields = dict[str, Any]
"""The first fields of an action, as JSON."""


class Completions:
    """A depth-first search over the fields of one action, for one player who is to move.

    `State.choices` tests every value of a field. This tests them on demand, so where most candidates are
    legal, finding one completion takes one test for each field.
    """

    def __init__(self, state: State, player: int, name: str) -> None:
        self._state, self._player, self._name = state, player, name
        self._kind = state.game._actions.kind(name)
        self._type = state._engine.interface.actions[self._kind].type
        self._tried = 0

    def of(self, fields: Fields) -> Iterator[Fields]:
        """The fields of each legal action that begins with these."""
        words = self._words(fields)
        if self._passes(words, len(fields)):
            yield from self._extended(fields, words)

    def exist(self, fields: Fields) -> bool:
        """Whether a legal action begins with these fields, the last of which is among those `offered`."""
        return next(self._extended(fields, self._words(fields)), None) is not None

    def offered(self, fields: Fields) -> list[Any]:
        """The next field's values that pass the conditions so far, as in `State.choices`."""
        words = self._words(fields)
        return [value for value, _ in self._values(fields, words)] if self._passes(words, len(fields)) else []

    def _words(self, fields: Fields) -> list[int]:
        return self._state.game._actions.words(self._kind, fields, len(fields))

    def _passes(self, words: list[int], known: int) -> bool:
        self._tried += 1
        if self._tried > limits.CANDIDATES:
            raise TooManyActions
        return not self._state._engine.refusal(self._state._handle, self._player, known, words)

    def _extended(self, fields: Fields, words: list[int]) -> Iterator[Fields]:
        if len(fields) == len(self._type.fields):
            yield fields
            return
        for value, longer in self._values(fields, words):
            yield from self._extended({**fields, self._type.fields[len(fields)]: value}, longer)

    def _values(self, fields: Fields, words: list[int]) -> Iterator[tuple[Any, list[int]]]:
        state, codec, known = self._state, self._state.game._codec, len(fields)
        type = self._type.items[known]
        domain = codec.reader(t.List(type))(
            iter(state._engine.domain(state._handle, self._player, known, words))
        )
        for value in domain if len(domain) <= limits.LISTED_ACTIONS else self._listed(fields):
            longer = codec.put(codec.parse(value, type), type, [*words])
            if self._passes(longer, known + 1):
                yield value, longer

    def _listed(self, fields: Fields) -> list[Any]:
        """The referee cuts a very long domain short, but may still be able to list the legal actions."""
        rows = [[*one.fields.values()] for one in self._state.legal(self._player) if one.name == self._name]
        known = len(fields)
        return list(
            {repr(row[known]): row[known] for row in rows if row[:known] == [*fields.values()]}.values()
        )
