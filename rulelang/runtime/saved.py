"""The JSON of a whole state, and of a view."""

from collections.abc import Iterator, Mapping
from typing import Any

from rulelang import limits
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.runtime.codec import Codec, Invalid, shown
from rulelang.runtime.engine import Words, signed
from rulelang.runtime.interface import EntityInfo

FORMAT = "rulelang-state"
VERSION = 1
_KEYS = {"format", "version", "game", "options", "generator", "forfeit", "fields", "entities"}

Table = tuple[int, dict[int, Any]]
"""The next id, and each entity's parsed fields."""


def state_to_json(codec: Codec, state: Words, forfeit: int | None) -> dict[str, Any]:
    interface, words = codec.interface, iter(state)
    generator = next(words) % 2**64
    heads = [(next(words), [next(words) for _ in range(next(words))]) for _ in interface.entities]
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": interface.name,
        "options": dict(interface.options),
        "generator": f"{generator:016x}",
        "forfeit": forfeit,
        "fields": codec.reader(interface.state)(words),
        "entities": {
            entity.ref.entity: {
                "next_id": next_id,
                "all": [{"id": ref, **codec.reader(entity.type)(words)} for ref in ids],
            }
            for entity, (next_id, ids) in zip(interface.entities, heads, strict=True)
        },
    }


def state_from_json(codec: Codec, data: Any) -> tuple[Words, int | None]:
    """The words, and who has forfeited."""
    interface = codec.interface
    if not isinstance(data, Mapping) or data.get("format") != FORMAT:
        raise Invalid("this is not a saved state")
    if type(data.get("version")) is not int or data["version"] != VERSION:
        raise Invalid(
            f"this state has format version {shown(data.get('version'))}, and this rulelang reads {VERSION}"
        )
    _expect_keys(data, _KEYS, "")
    if data["game"] != interface.name:
        raise Invalid(f"this is a state of {shown(data['game'])}, not of {interface.name}")
    if data["options"] != interface.options:
        raise Invalid(f"this state was saved with other options than {interface.options}", "options")
    generator = data["generator"]
    if not isinstance(generator, str) or len(generator) != 16 or generator.strip("0123456789abcdef"):
        raise Invalid("expected 16 hexadecimal digits", "generator")
    forfeit = _at("forfeit", codec.parse, data["forfeit"], t.Optional(t.Int(0, interface.players - 1)))
    fields = _at("fields", codec.parse_fields, data["fields"], interface.state)
    _expect_keys(data["entities"], {entity.ref.entity for entity in interface.entities}, "entities")
    tables = []
    for entity in interface.entities:
        path = f"entities.{entity.ref.entity}"
        saved = data["entities"][entity.ref.entity]
        _expect_keys(saved, {"next_id", "all"}, path)
        next_id = _at(f"{path}.next_id", codec.parse, saved["next_id"], t.Int(0, limits.ENTITY_ID))
        tables.append((next_id, _at(f"{path}.all", _rows, codec, entity, saved["all"], False)))
    for entity, (next_id, _), highest in zip(
        interface.entities, tables, _highest_ids(codec, fields, tables), strict=True
    ):
        if highest >= next_id:
            raise Invalid(
                f"the id {highest} is in use, so it must be above that",
                f"entities.{entity.ref.entity}.next_id",
            )
    return _words(codec, int(generator, 16), fields, tables), forfeit


def _at(path: str, parse: Any, *arguments: Any) -> Any:
    try:
        return parse(*arguments)
    except Invalid as error:
        raise error.within(path) from None


def _expect_keys(data: Any, keys: set[str], path: str) -> None:
    if not isinstance(data, Mapping):
        raise Invalid(f"expected an object, found {shown(data)}", path)
    if odd := sorted(map(str, data.keys() ^ keys)):
        raise Invalid(f"the key {shown(odd[0])} is {'missing' if odd[0] in keys else 'unknown'}", path)


def _rows(codec: Codec, entity: EntityInfo, data: Any, lenient: bool) -> dict[int, Any]:
    if not isinstance(data, list) or len(data) > entity.ref.limit:
        raise Invalid(f"expected a list of at most {entity.ref.limit}, found {shown(data)}")
    rows: dict[int, Any] = {}
    for at, row in enumerate(data):
        fields = _at(at, codec.parse_fields, row, entity.type, lenient, ("id",))  # type: ignore[arg-type]
        ref = _at(f"[{at}].id", codec.parse, row.get("id"), t.Int(0, limits.ENTITY_ID))
        if ref <= next(reversed(rows), -1):
            raise Invalid("the ids must rise", f"[{at}].id")
        rows[ref] = fields
    return rows


def _refs(value: Any, type: t.Type) -> Iterator[tuple[t.Type, int]]:
    if isinstance(type, t.Ref):
        yield type, value
    elif any(isinstance(part, t.Ref) for part in t.closure(type)):
        for part, part_type in values.typed_parts(value, type):
            yield from _refs(part, part_type)


def _highest_ids(codec: Codec, fields: Any, tables: list[Table], observation: Any = None) -> list[int]:
    """For each entity type, the highest id that anything mentions."""
    interface = codec.interface
    refs = list(_refs(fields, interface.state))
    refs += _refs(observation, interface.observation) if observation else []
    for entity, (_, rows) in zip(interface.entities, tables, strict=True):
        refs += [(entity.ref, ref) for ref in rows]
        refs += [found for row in rows.values() for found in _refs(row, entity.type)]
    return [
        max((ref for type, ref in refs if type == entity.ref), default=-1) for entity in interface.entities
    ]


def _words(codec: Codec, generator: int, fields: Any, tables: list[Table]) -> list[int]:
    words = [signed(generator)]
    for next_id, rows in tables:
        words += [next_id, len(rows), *rows]
    codec.put(fields, codec.interface.state, words)
    for entity, (_, rows) in zip(codec.interface.entities, tables, strict=True):
        for row in rows.values():
            codec.put(row, entity.type, words)
    return words


def next_id_key(entity: EntityInfo) -> str:
    return f"{entity.ref.entity}.next_id"


def view_to_json(codec: Codec, view: Words) -> dict[str, Any]:
    interface, words = codec.interface, iter(view)
    data: dict[str, Any] = codec.reader(interface.state, True)(words)
    for entity in interface.entities:
        if not entity.secret:
            data[next_id_key(entity)] = next(words)
        read = codec.reader(entity.type, True)
        data[entity.ref.entity] = [{"id": next(words), **read(words)} for _ in range(next(words))]
    data.update(codec.reader(interface.observation, True)(words))
    return data


def view_from_json(codec: Codec, data: Any) -> Words:
    """The words of a state that has only what the view shows, and then those of the observation."""
    interface = codec.interface
    if not isinstance(data, Mapping):
        raise Invalid(f"expected a view, found {shown(data)}")
    observed = interface.observation.fields
    others = (
        *observed,
        *(key for entity in interface.entities for key in (entity.ref.entity, next_id_key(entity))),
    )
    fields = codec.parse_fields({key: data[key] for key in data if key not in others}, interface.state, True)
    observation = codec.parse_fields(
        {key: data[key] for key in observed if key in data}, interface.observation, True
    )
    tables = []
    for entity in interface.entities:
        key = next_id_key(entity)
        next_id = _at(key, codec.parse, data.get(key, entity.first_id), t.Int(0, limits.ENTITY_ID))
        tables.append(
            (next_id, _at(entity.ref.entity, _rows, codec, entity, data.get(entity.ref.entity), True))
        )
    highest = _highest_ids(codec, fields, tables, observation)
    tables = [(max(next_id, top + 1), rows) for (next_id, rows), top in zip(tables, highest, strict=True)]
    return codec.put(observation, interface.observation, _words(codec, 0, fields, tables))
