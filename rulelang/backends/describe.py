"""Works out the interface of a program."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.ir.program import Program
from rulelang.ir.shared_results import returns_alike
from rulelang.reading.files import short_name
from rulelang.runtime.codec import Codec
from rulelang.runtime.interface import VERSION, ActionInfo, EntityInfo, EventInfo, Interface

_LONGEST_CONSTANT = 100_000
"""In characters of JSON. A longer one is left out."""


def describe(program: Program) -> Interface:
    shapes = [*program.shapes(), program.observation]
    files = (program.source, *program.source.others, *program.libraries)
    sources = "\0".join(source.text for source in files)
    interface = Interface(
        version=VERSION,
        name=program.name,
        doc=program.doc,
        file=PurePath(program.source.path).name,
        fingerprint=hashlib.sha256(sources.encode(errors="surrogatepass")).hexdigest(),
        players=program.players,
        fuel=program.fuel,
        turn_line=program.turn.line,
        options={},
        constants="",
        state=program.state.type,
        observation=program.observation.type,
        result=program.terminal.returns,
        entities=tuple(
            EntityInfo(one.ref, one.shape.type, one.first_id, bool(one.shape.visible))
            for one in program.entities
        ),
        events=(),
        actions=tuple(
            ActionInfo(
                one.name,
                one.shape.type,
                one.shape.doc,
                one.listed,
                tuple(domain.line for domain in one.domains),
                tuple(getattr(domain.source.type, "limit", None) for domain in one.domains),
            )
            for one in program.actions
        ),
        secret_fields={
            shape.type.name: tuple(shape.field_visible) for shape in shapes if shape.field_visible
        },
        refusals=tuple((refusal.reason, refusal.line) for refusal in program.refusals),
        draws=tuple(program.draws()),
        texts=tuple(program.texts()),
        hooks=tuple(program.hooks),
        endings=tuple(program.endings),
        marked_lines=tuple(program.marked_lines),
        other_files=tuple(short_name(source.key) for source in program.source.others),
        teams=program.teams,
        shared_result=returns_alike(program.terminal),
        has_round=program.round is not None,
        notation=program.notation,
        search_depth=program.heuristics.depth if program.heuristics.evaluate else None,
        weighed=tuple(program.heuristics.weights),
        search_arguments=tuple(program.heuristics.arguments.items()),
    )
    # A text that only a constant holds is not among the referee's.
    held = [text for known, _ in program.constants.values() for text in _texts(known.value, known.type)]
    codec = Codec(replace(interface, texts=(*interface.texts, *held)))

    def as_json(value: object, type: t.Type) -> object:
        return codec.reader(type)(iter(codec.put(value, type, [])))

    constants = {name: as_json(known.value, known.type) for name, (known, _) in program.constants.items()}
    short = {name: value for name, value in constants.items() if len(json.dumps(value)) <= _LONGEST_CONSTANT}
    return replace(
        interface,
        constants=json.dumps(short, separators=(",", ":")),
        options={name: as_json(option.value, option.type) for name, option in program.options.items()},
        events=tuple(
            EventInfo(
                one.type.declared_name,
                one.type,
                one.doc,
                bool(one.visible) or interface.has_secrets(one.type),
            )
            for one in program.events
        ),
    )


def _texts(value: Any, type: t.Type) -> Iterator[str]:
    if type == t.TEXT:
        yield value
    elif t.TEXT in t.closure(type):
        for part, part_type in values.typed_parts(value, type):
            yield from _texts(part, part_type)
