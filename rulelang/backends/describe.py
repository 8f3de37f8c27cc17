"""Works out the interface of a program."""

import hashlib
from dataclasses import replace
from pathlib import PurePath

from rulelang.ir import types as t
from rulelang.ir.program import Program
from rulelang.runtime.codec import Codec
from rulelang.runtime.interface import VERSION, ActionInfo, EntityInfo, EventInfo, Interface


def describe(program: Program) -> Interface:
    shapes = [*program.shapes(), program.observation]
    sources = "\0".join(source.text for source in (program.source, *program.libraries))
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
        marked_lines=tuple(program.marked_lines),
    )
    codec = Codec(interface)

    def as_json(value: object, type: t.Type) -> object:
        return codec.reader(type)(iter(codec.put(value, type, [])))

    return replace(
        interface,
        options={name: as_json(option.value, option.type) for name, option in program.options.items()},
        events=tuple(
            EventInfo(
                one.type.name.split()[-1],
                one.type,
                one.doc,
                bool(one.visible) or interface.has_secrets(one.type),
            )
            for one in program.events
        ),
    )
