"""A JSON Schema of a game's views, actions and events. It describes what `runtime/codec.py` writes."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any
from urllib.parse import quote

from rulelang import limits
from rulelang.backends.describe import describe
from rulelang.compiler import analyse
from rulelang.errors import Source
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Action, Entity, Program, Shape
from rulelang.ir.values import NO_ENTITY

Schema = dict[str, Any]

_OWN_NAMES = ("View", "Action", "Event", "Text")


class _Use(Enum):
    """Where a value stands, which decides what becomes of its secret fields."""

    VIEW = "view"
    """A `hidden` field is never there, and one that is `visible when` may be."""
    ACTION = "action"
    """Every field is there."""
    EVENT = "event"
    """Any secret may be there, since a referee reports an event both whole and as each player sees it."""


def write(source: Source, options: Mapping[str, object]) -> dict[str, str]:
    program = analyse(source, options)
    text = json.dumps(_Writer(program).document(), indent=2)
    return {f"{program.name}.schema.json": f"{text}\n"}


class _Writer:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._interface = describe(program)
        self._definitions: dict[str, Schema] = {"View": {}, "Action": {}, "Event": {}}

    def document(self) -> Schema:
        program = self._program
        self._definitions["View"] = self._view()
        self._definitions["Action"] = _union("Action", [self._action(one) for one in program.actions])
        self._definitions["Event"] = _union("Event", [self._event(one) for one in program.played_events()])
        return {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **_about(program.name, program.doc),
            "anyOf": [_reference(name) for name in ("View", "Action", "Event")],
            "$defs": self._definitions,
        }

    def _define(self, key: str, build: Callable[[], Schema]) -> Schema:
        if key not in self._definitions:
            self._definitions[key] = build()
        return _reference(key)

    # Objects

    def _fields(self, shape: Shape, use: _Use) -> tuple[dict[str, Schema], set[str]]:
        """The properties, and the names of those that may be left out."""
        secrets = {} if use is _Use.ACTION else shape.field_visible
        properties = {
            name: _described(self._value(type, use), shape.field_docs.get(name, ""))
            for name, type in zip(shape.type.fields, shape.type.items, strict=True)
            if not (use is _Use.VIEW and _is_hidden(secrets.get(name)))
        }
        return properties, set(secrets)

    def _view(self) -> Schema:
        program = self._program
        properties, secrets = self._fields(program.state, _Use.VIEW)
        for entity in program.entities:
            name, visible = entity.ref.entity, entity.shape.visible
            if not visible:
                next_id = _integer(entity.first_id, limits.ENTITY_ID)
                properties[f"{name}.next_id"] = _described(next_id, f"The id that the next {name} will get.")
            rows = _array(self._entity(entity), 0, 0 if _is_hidden(visible) else entity.ref.limit)
            properties[name] = _described(
                rows, f"Each {name}{' that the player sees' if visible else ''}, in order of id."
            )
        observed, secret_observations = self._fields(program.observation, _Use.VIEW)
        doc = "\n\n".join(filter(None, [program.state.doc, program.observation.doc]))
        about = _about("View", doc or "What one player sees.")
        return about | _object(properties | observed, secrets | secret_observations)

    def _entity(self, entity: Entity) -> Schema:
        name = entity.ref.entity
        properties, secrets = self._fields(entity.shape, _Use.VIEW)
        row = _object({"id": _integer(entity.first_id, limits.ENTITY_ID), **properties}, secrets)
        return self._define(_key(name), lambda: _about(name, entity.shape.doc) | row)

    def _action(self, action: Action) -> Schema:
        shape = action.shape
        properties, _ = self._fields(shape, _Use.ACTION)
        fields = zip(shape.type.fields, shape.type.items, strict=True)
        optional = {name for name, type in fields if isinstance(type, t.Optional)}
        note = "" if action.listed else "It is accepted, but never listed among the legal actions."
        tagged = _object({"action": {"const": action.name}, **properties}, optional)
        return self._define(f"Action.{action.name}", lambda: _about(action.name, shape.doc, note) | tagged)

    def _event(self, shape: Shape) -> Schema:
        name = shape.type.declared_name
        properties, secrets = self._fields(shape, _Use.EVENT)
        note = "No player sees it." if _is_hidden(shape.visible) else ""
        key = f"Event.{name}"
        # A library's event may have the name of one of the spec's.
        while key in self._definitions:
            key += "_"
        tagged = _object({"event": {"const": name}, **properties}, secrets)
        return self._define(key, lambda: _about(name, shape.doc, note) | tagged)

    def _record(self, type: t.Tuple, use: _Use) -> Schema:
        shape = self._program.records[type.name]
        differs = use is not _Use.VIEW and self._interface.has_secrets(type)
        key = f"{_key(type.name)}.in_{use.value}" if differs else _key(type.name)
        return self._define(key, lambda: _about(type.name, shape.doc) | _object(*self._fields(shape, use)))

    # Values

    def _value(self, type: t.Type, use: _Use) -> Schema:
        match type:
            case t.Int(low, high):
                return _integer(low, high)
            case t.Ref(name):
                about = _about(f"{name} id", f"The id of one {name}, or {NO_ENTITY} before one is stored.")
                ids = _integer(NO_ENTITY, limits.ENTITY_ID)
                return self._define(f"{_key(name)}.id", lambda: about | ids)
            case t.Enum(name, names):
                about = _about(name, self._program.enum_docs[name])
                return self._define(_key(name), lambda: about | {"type": "string", "enum": list(names)})
            case t.Optional(inner):
                return {"anyOf": [self._value(inner, use), {"type": "null"}]}
            case t.Tuple(items, ""):
                return _tuple([self._value(item, use) for item in items])
            case t.Tuple():
                return self._record(type, use)
            case t.List(item, _, fixed):
                return _array(self._value(item, use), t.capacity(type) if fixed else 0, t.capacity(type))
            case t.Set(item):
                return _array(self._value(item, use), 0, t.capacity(type)) | self._distinct(item, use)
            case t.Map():
                return self._map(type, use)
        if type == t.TEXT:
            about = _about("Text", "A text of the rules. They cannot build any other.")
            texts = list(self._interface.texts)
            return self._define("Text", lambda: about | {"type": "string", "enum": texts})
        return {"type": {t.BOOLEAN: "boolean", t.REAL: "number"}[type]}  # type: ignore[index]

    def _map(self, type: t.Map, use: _Use) -> Schema:
        key, value = self._value(type.item, use), self._value(type.value, use)
        if isinstance(type.item, t.Enum) or type.item == t.TEXT:
            most = t.capacity(type)
            return {
                "type": "object",
                "propertyNames": key,
                "additionalProperties": value,
                "maxProperties": most,
            }
        pair = _tuple([{"title": "key", **key}, {"title": "value", **value}])
        return _array(pair, 0, t.capacity(type)) | self._distinct(type.item, use)

    def _distinct(self, key: t.Type, use: _Use) -> Schema:
        """Keys that differ only in a secret look the same to a player."""
        return {"uniqueItems": True} if use is _Use.ACTION or not self._interface.has_secrets(key) else {}


def _is_hidden(test: ir.Function | None) -> bool:
    """Whether a test of visibility never holds."""
    match test and test.body:
        case [ir.Return(value=ir.Const(value=False))]:
            return True
    return False


def _key(name: str) -> str:
    """Of one of the spec's types. A name has no dot, so keys with one cannot clash with it."""
    return f"type.{name}" if name in _OWN_NAMES else name


def _reference(key: str) -> Schema:
    return {"$ref": f"#/$defs/{quote(key)}"}


def _described(schema: Schema, doc: str) -> Schema:
    return {"description": doc, **schema} if doc else schema


def _about(title: str, *paragraphs: str) -> Schema:
    return {"title": title, **_described({}, "\n\n".join(filter(None, paragraphs)))}


def _integer(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _array(item: Schema, least: int, most: int) -> Schema:
    return {"type": "array", "items": item, **({"minItems": least} if least else {}), "maxItems": most}


def _tuple(items: list[Schema]) -> Schema:
    # The standard does not allow `prefixItems` to be empty.
    prefix = {"prefixItems": items} if items else {}
    return {"type": "array", **prefix, "minItems": len(items), "maxItems": len(items)}


def _object(properties: dict[str, Schema], optional: set[str]) -> Schema:
    required = [name for name in properties if name not in optional]
    return {"type": "object", "properties": properties, "required": required, "additionalProperties": False}


def _union(title: str, members: list[Schema]) -> Schema:
    return {"title": title, **({"anyOf": members} if members else {"not": {}})}
