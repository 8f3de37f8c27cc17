"""How a game's players write its values and actions. It is worked out when the spec is compiled."""

from dataclasses import dataclass, field
from typing import Any

from rulelang.ir import types as t

Form = Any
"""Where names stand in a value's JSON. It is None if nowhere, a type's name if the value itself has one,
a list with the form of each member of a tuple, or `{"fields": {name: form}}` or `{"items": form}`."""


@dataclass(frozen=True)
class Texts:
    """A text for each value of a finite type, by rank."""

    type: t.Type
    texts: tuple[str, ...]


@dataclass(frozen=True)
class Notation:
    names: dict[str, Texts] = field(default_factory=dict)
    """By the name of the type."""
    spellings: dict[str, tuple[Texts | str, ...]] = field(default_factory=dict)
    """The parts of each action's text: a table over a record of some of its fields, or else the name of a
    field that is written as a number."""
    forms: dict[str, Form] = field(default_factory=dict)
    """Of the actions and events that hold a named value, by the name of their type."""
