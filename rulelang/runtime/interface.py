"""What the wrapper must know of a compiled game. It is stored beside each referee, as JSON."""

from dataclasses import dataclass, field, fields
from typing import Any

from rulelang.errors import FILE_LINES
from rulelang.ir import types as t
from rulelang.ir.notation import Notation, Texts
from rulelang.ir.types import Type

VERSION = 2


@dataclass(frozen=True)
class EntityInfo:
    ref: t.Ref
    type: t.Tuple
    first_id: int
    secret: bool
    """Some of them may be unseen."""


@dataclass(frozen=True)
class EventInfo:
    name: str
    type: t.Tuple
    doc: str
    secret: bool
    """The players may see different things of it."""


@dataclass(frozen=True)
class ActionInfo:
    name: str
    type: t.Tuple
    doc: str
    listed: bool
    field_lines: tuple[int, ...]
    domain_limits: tuple[int | None, ...]
    """The most values that each field can list at once, where that is known."""


@dataclass(frozen=True)
class Interface:
    version: int
    name: str
    doc: str
    file: str
    fingerprint: str
    """A hash of the spec's text, its bases and its libraries."""
    players: int
    fuel: int
    turn_line: int
    options: dict[str, Any]
    constants: str
    """JSON, which is parsed only when it is asked for."""
    state: t.Tuple
    observation: t.Tuple
    result: Type
    entities: tuple[EntityInfo, ...]
    events: tuple[EventInfo, ...]
    actions: tuple[ActionInfo, ...]
    secret_fields: dict[str, tuple[str, ...]]
    """The fields that a view may leave out, by the name of the type that has them."""
    refusals: tuple[tuple[str, int], ...]
    draws: tuple[tuple[str, Type], ...]
    texts: tuple[str, ...]
    hooks: tuple[str, ...]
    endings: tuple[str | None, ...]
    """The name of each `terminal` block."""
    marked_lines: tuple[int, ...]
    teams: tuple[tuple[int, ...], ...] = ()
    """The seats of each team. A referee that was generated before there were teams has none."""
    has_round: bool = False
    notation: Notation = field(default_factory=Notation)
    other_files: tuple[str, ...] = ()
    """The spec's bases and its own libraries. Every line in this class and in a referee is a spec line."""
    shared_result: bool = False
    """`terminal` is known to give every seat the same result."""
    search_depth: int | None = None
    """If the spec has an evaluation for `search`: the decisions of a playout before it."""
    weighed: tuple[str, ...] = ()
    """The actions that have a weight for `search`."""
    search_arguments: tuple[tuple[str, float], ...] = ()
    """The spec's defaults for those of `search`, each with its name."""

    def place(self, spec_line: int) -> tuple[str, int]:
        """The file, and the line in it."""
        number, line = divmod(spec_line, FILE_LINES)
        return (self.file, *self.other_files)[number], line

    def has_secrets(self, type: Type) -> bool:
        return any(isinstance(part, t.Tuple) and part.name in self.secret_fields for part in t.closure(type))


_CLASSES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (
        *(t.Simple, t.Int, t.Enum, t.Ref, t.Optional, t.Tuple, t.List, t.Set, t.Map),
        *(EntityInfo, EventInfo, ActionInfo, Interface, Notation, Texts),
    )
}


def to_json(value: Any) -> Any:
    """Of an interface or any part of one."""
    if type(value) in _CLASSES.values():
        return {type(value).__name__: [to_json(getattr(value, field.name)) for field in fields(value)]}
    if isinstance(value, dict):
        return {"dict": to_json(tuple(value.items()))}
    if isinstance(value, list):
        return {"list": to_json(tuple(value))}
    return list(map(to_json, value)) if isinstance(value, tuple) else value


def from_json(data: Any) -> Any:
    if isinstance(data, dict):
        ((kind, parts),) = data.items()
        if kind in ("dict", "list"):
            return {"dict": dict, "list": list}[kind](from_json(parts))
        return _CLASSES[kind](*from_json(parts))
    return tuple(map(from_json, data)) if isinstance(data, list) else data
