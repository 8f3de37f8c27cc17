"""Reads a game's types from its JSON Schema, and names them for one language."""

from typing import Any
from urllib.parse import unquote

from arena.kits import types as t
from arena.kits.languages import Language
from arena.kits.names import Scope

Schema = dict[str, Any]

_ANYTHING: Schema = {}
_INT32 = range(-(2**31), 2**31)
_LONGEST_NOTED_RANGE = 10**6


def read_types(schema: Schema, language: Language) -> t.GameTypes:
    # The referee's names start with the game's, and an enum's values in C start with the enum's.
    taken = [schema["title"]] if language.has_referee else []
    return _Reader(schema["$defs"], language, taken).read()


class _Reader:
    def __init__(self, schemas: dict[str, Schema], language: Language, taken: list[str]) -> None:
        self._schemas = schemas
        self._language = language
        self._type_names = Scope(language.types, ["View", "Action", "Event", *taken])
        self._read: dict[str, t.Type] = {"Text": t.Scalar("text")}
        self._definitions: list[t.Enum | t.Record] = []

    def read(self) -> t.GameTypes:
        self._definitions.append(self._record("View", self._schemas["View"]))
        actions = self._union("Action", "What a player can do.")
        events = self._union("Event", "What can happen.")
        return t.GameTypes(self._definitions, actions, events)

    def _resolve(self, reference: Schema) -> tuple[str, Schema]:
        key = unquote(reference["$ref"].removeprefix("#/$defs/"))
        return key, self._schemas[key]

    def _union(self, name: str, doc: str) -> t.Union:
        tag = name.lower()
        members: dict[str, Schema] = {}
        for reference in self._schemas[name].get("anyOf", []):
            _, member = self._resolve(reference)
            key = member["title"]
            members[key] = _merged(members[key], member) if key in members else member
        names = Scope(self._language.values)
        variants = [
            t.Variant(key, names.add(key), self._record(self._type_names.add(f"{key}_{tag}"), member, tag))
            for key, member in members.items()
        ]
        return t.Union(name, doc, tag, variants)

    def _record(self, name: str, schema: Schema, tag: str = "") -> t.Record:
        names, fields = Scope(self._language.fields), []
        for key, part in schema["properties"].items():
            if key != tag:
                # An action has no secrets. Its fields that are not required are those that may be null.
                secret = key not in schema["required"] and tag != "action"
                notes = [part.get("description"), self._note(part), "It may be unseen." if secret else None]
                type = self._type(part, f"{name}_{key}")
                fields.append(t.Field(key, names.add(key), type, " ".join(filter(None, notes)), secret))
        return t.Record("record", name, schema.get("description", ""), fields)

    def _note(self, schema: Schema) -> str | None:
        """What the schema says of a value, and a kit's type would not."""
        match schema:
            case {"$ref": _} if (target := self._resolve(schema)[1])["type"] == "integer":
                return str(target["description"])
            case {"anyOf": [inner, _]}:
                return self._note(inner)
            case {"minimum": low, "maximum": high} if high - low <= _LONGEST_NOTED_RANGE:
                return f"From {low} to {high}."
            case {"items": _, "minItems": length}:
                return f"Its length is {length}."
        return None

    def _type(self, schema: Schema, wish: str) -> t.Type:
        """`wish` is the name for a type that needs one and has none."""
        match schema:
            case {"$ref": _}:
                key, target = self._resolve(schema)
                if key not in self._read:
                    self._read[key] = self._type(target, key.removeprefix("type."))
                return self._read[key]
            case {"anyOf": [inner, {"type": "null"}]}:
                return t.Nullable(self._type(inner, wish))
            case {"type": "boolean"}:
                return t.Scalar("boolean")
            case {"type": "number"}:
                return t.Scalar("real")
            case {"type": "integer", "minimum": low, "maximum": high}:
                return t.Scalar("int32" if low in _INT32 and high in _INT32 else "int64")
            case {"enum": keys}:
                names = Scope(self._language.values)
                values = [t.Value(key, names.add(key)) for key in keys]
                return self._define(t.Enum(self._type_names.add(wish), schema.get("description", ""), values))
            case {"items": item}:
                return t.List(self._type(item, f"{wish}_item"))
            case {"type": "array"}:
                return self._define(self._tuple(self._type_names.add(wish), schema.get("prefixItems", [])))
            case {"propertyNames": keys, "additionalProperties": value}:
                return t.Map(self._type(keys, wish), self._type(value, f"{wish}_value"))
            case {"properties": _}:
                return self._define(self._record(self._type_names.add(wish), schema))
        return t.Scalar("json")

    def _tuple(self, name: str, items: list[Schema]) -> t.Record:
        keys = [item.get("title", f"item{at}") for at, item in enumerate(items)]
        fields = [
            t.Field(key, key, self._type(item, f"{name}_{key}"), self._note(item) or "")
            for key, item in zip(keys, items, strict=True)
        ]
        return t.Record("tuple", name, "", fields)

    def _define(self, definition: t.Enum | t.Record) -> t.Type:
        self._definitions.append(definition)
        return definition


def _merged(first: Schema, second: Schema) -> Schema:
    """Two events of one name, such as a spec's and a library's, become one with the fields of both."""
    properties = first["properties"] | second["properties"]
    clashes = {key: _ANYTHING for key, part in first["properties"].items() if part != properties[key]}
    required = [key for key in first["required"] if key in second["required"]]
    return first | {"properties": properties | clashes, "required": required}
