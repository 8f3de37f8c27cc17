"""Actions and events, as users hold them."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from rulelang.errors import IllegalAction
from rulelang.ir import types as t
from rulelang.runtime.codec import Codec, Invalid, shown, suggestion
from rulelang.runtime.engine import ActionKey, Message, Words, unpack_key
from rulelang.runtime.interface import EventInfo
from rulelang.runtime.notation import Speller, call_text, spelt

_KEPT_ACTIONS = 2**17


class Action:
    """An action with its fields, which are also attributes. Equal actions are equal across back ends."""

    __slots__ = ("_message", "_table")

    def __init__(self, table: "ActionTable", words: Words) -> None:
        self._table = table
        self._message = Message.of(words)

    @property
    def name(self) -> str:
        return self._table.codec.interface.actions[self._message.words[0]].name

    @property
    def fields(self) -> dict[str, Any]:
        words = iter(self._message.words)
        codec = self._table.codec
        return codec.reader(codec.interface.actions[next(words)].type)(words)  # type: ignore[no-any-return]

    def to_json(self) -> dict[str, Any]:
        return {"action": self.name, **self.fields}

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in (fields := self.fields):
            raise AttributeError(name)
        return fields[name]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Action):
            return NotImplemented
        return (
            self._message == other._message
            if self._table is other._table
            else self.to_json() == other.to_json()
        )

    def __hash__(self) -> int:
        return hash(self._message.packed)

    def __deepcopy__(self, memo: object) -> "Action":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return Action, (self._table, self._message.words)

    def __repr__(self) -> str:
        return call_text(self.name, self.fields)


class ActionTable(dict[ActionKey, Action]):
    """A game's actions by key. Each is built once, so listing them costs little."""

    def __init__(self, codec: Codec) -> None:
        self.codec = codec
        self.speller = Speller(codec)
        self._kinds = {info.name: kind for kind, info in enumerate(codec.interface.actions)}

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickled action takes its table along, but not the other actions."""
        return ActionTable, (self.codec,)

    def __missing__(self, key: ActionKey) -> Action:
        if len(self) >= _KEPT_ACTIONS:
            self.clear()
        action = self[key] = Action(self, unpack_key(key))
        return action

    def kind(self, name: object) -> int:
        if not isinstance(name, str) or name not in self._kinds:
            raise IllegalAction(f"unknown action {shown(name)}; {suggestion(name, self._kinds)}")
        return self._kinds[name]

    def words(self, kind: int, data: Mapping[str, Any], known: int | None = None) -> list[int]:
        """Of the first `known` fields, or of all. An optional field may be left out."""
        info = self.codec.interface.actions[kind]
        type = t.Tuple(info.type.items[:known], info.name, info.type.fields[:known])
        absent = {
            name: None
            for name, item in zip(type.fields, type.items, strict=True)
            if isinstance(item, t.Optional)
        }
        try:
            return self.codec.put(
                self.codec.parse_fields({**absent, **data}, type, False, ("action",)), type, [kind]
            )
        except Invalid as error:
            raise IllegalAction(f"{info.name} is illegal: {error}", str(error)) from None

    def parse(self, data: object) -> Action:
        if isinstance(data, Action):
            if data._table is self:
                return data
            data = data.to_json()
        if not isinstance(data, Mapping) or "action" not in data:
            raise IllegalAction(f'expected an action such as {{"action": NAME, ...}}, found {shown(data)}')
        return self[tuple(self.words(self.kind(data["action"]), data))]


class Event(dict[str, Any]):
    """What happened. It is its own JSON: `{"event": name, field: value, ...}`."""

    __slots__ = ("_codec", "_info", "_seen")

    def __init__(
        self,
        info: EventInfo,
        fields: dict[str, Any],
        seen: "list[Event | None] | None" = None,
        codec: Codec | None = None,
    ) -> None:
        super().__init__(event=info.name, **fields)
        self._info = info
        self._seen = seen
        # Kept only where it is needed for names, as it makes a pickled event much larger.
        self._codec = codec if codec and info.type.name in codec.interface.notation.forms else None

    @property
    def name(self) -> str:
        return self._info.name

    @property
    def text(self) -> str:
        """The first paragraph of the event's docstring, with each `{field}` filled in."""
        named = Speller(self._codec).named(self._info.type.name, self) if self._codec else self
        if not self._info.doc:
            return " ".join([self.name, *(f"{key}={spelt(named[key])}" for key in self if key != "event")])

        def fill(found: re.Match[str]) -> str:
            name, *parts = found[1].split(".")
            if name not in self._info.type.fields:
                return found[0]
            value, plain = named.get(name, "?"), self.get(name, "?")
            for part in parts:
                # A record that has a name still has its fields.
                value = _member(value if isinstance(value, dict) else plain, part)
                plain = _member(plain, part)
            return spelt(value)

        return re.sub(r"\{([\w.]+)\}", fill, " ".join(self._info.doc.split("\n\n")[0].split()))

    def seen_by(self, player: int) -> "Event | None":
        """The event less what that player may not see, or None if they see nothing of it."""
        return self if self._seen is None else self._seen[player]

    def to_json(self) -> dict[str, Any]:
        return dict(self)


def _member(value: Any, field: str) -> Any:
    """An entity is only its id."""
    return value.get(field, "?") if isinstance(value, dict) else value if field == "id" else "?"


def read_events(codec: Codec, events: Words) -> list[Event]:
    return list(each_event(codec, iter(events)))


def each_event(codec: Codec, words: Iterator[int]) -> Iterator[Event]:
    for kind in words:
        info = codec.interface.events[kind]
        fields, seen = codec.reader(info.type)(words), None
        if info.secret:
            read = codec.reader(info.type, True)
            seats = range(codec.interface.players)
            seen = [Event(info, read(words), None, codec) if next(words) else None for _ in seats]
        yield Event(info, fields, seen, codec)
