"""Prints a standalone referee's C file and its header."""

import re
from typing import Any

from rulelang.backends.c import layout, module
from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.standalone import literals, naming
from rulelang.backends.c.standalone.declarations import Declarations
from rulelang.backends.c.standalone.descriptors import Descriptors
from rulelang.backends.text import define_filters, render
from rulelang.backends.wrapping import WIDTH, wrap
from rulelang.errors import FILE_LINES
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.ir.program import Program
from rulelang.runtime import saved
from rulelang.runtime.codec import Codec
from rulelang.runtime.interface import Interface

_TEMPLATES = "rulelang.backends.c"
_DEEPEST_JSON = 200
_ERROR_BYTES = 1024
"""The room for a message, besides the longest refusal."""

define_filters(
    _TEMPLATES,
    c_string=literals.c_string,
    json_string=literals.json_string,
    comment=literals.comment,
    comment_block=literals.comment_block,
    integer=layout.integer,
)


def print_files(program: Program, interface: Interface) -> dict[str, str]:
    """Of a program in the flat form, with its allocation scopes."""
    unit = module.new_unit(program, interface, naming.PublicLayout(interface.texts))
    public = Declarations(unit, interface)
    # These add to the referee's structs and helpers, so they come before those are collected.
    values = {
        "public": public,
        "interface": interface,
        "prefix": naming.prefix(interface.name),
        "hooks": {name: at for at, name in enumerate(interface.hooks)},
        "teams": _team_of_each_seat(interface),
        "can_sample": "sample" in interface.hooks or not _has_secrets(interface),
        "observation": _observation(unit),
        "action_tests": [_action_tests(unit, kind) for kind in range(len(program.actions))],
        **_messages(interface),
        **_json(program, interface),
    }
    values |= module.referee_parts(unit, interface)
    values["structs"] = [struct for struct in values["structs"] if struct[0] not in public.renamed]
    texts = [render(_TEMPLATES, f"standalone/{name}.j2", **values) for name in ("source.c", "header.h")]
    source, header = naming.with_prefix(texts, interface.name, public.renamed)
    header = re.sub(rf"(?m)^enum .{{{WIDTH - 4},}}$", lambda line: "\n".join(wrap(line[0])), header)
    return {f"{interface.name}.c": module.laid_out(source), f"{interface.name}.h": header}


def _team_of_each_seat(interface: Interface) -> list[int]:
    teams = {seat: at for at, team in enumerate(interface.teams) for seat in team}
    return [teams.get(seat, seat) for seat in range(interface.players)]


def _has_secrets(interface: Interface) -> bool:
    types = [interface.state, *(entity.type for entity in interface.entities)]
    return any(map(interface.has_secrets, types)) or any(entity.secret for entity in interface.entities)


def _observation(unit: Unit) -> dict[str, Any]:
    """The header's struct has the fields whose size is bounded."""
    type = unit.program.observation.type
    fields = list(zip(type.fields, type.items, strict=True))
    members = {unit.layout.field(type.name, name): item for name, item in fields if t.is_bounded(item)}
    return {
        "storage": unit.layout.storage(type),
        "members": list(members),
        "left_out": [name for name, item in fields if not t.is_bounded(item)],
        "take": unit.words.take("(*seen)", type),
        "put": [
            line
            for name, item in members.items()
            for line in unit.words.put(f"view->observation.{name}", item)
        ],
    }


def _action_tests(unit: Unit, kind: int) -> dict[str, str]:
    member = layout.action_member(unit.program, kind)
    type = t.Tuple(unit.program.actions[kind].shape.type.items)
    return {
        "is_valid": unit.helpers.valid(f"action->{member}", type),
        "is_same": unit.helpers.equal(f"a.{member}", f"b.{member}", type),
    }


def _messages(interface: Interface) -> dict[str, Any]:
    def located(reason: str, line: int) -> str:
        return "{} ({}:{})".format(reason, *interface.place(line)) if line else reason

    files = [interface.file, *interface.other_files]
    refusals = [located(*refusal) for refusal in interface.refusals]
    outside_domain = [
        [
            located(f"{field} cannot have that value now", line)
            for field, line in zip(action.type.fields, action.field_lines, strict=True)
        ]
        for action in interface.actions
    ]
    return {
        "files": files,
        "file_lines": FILE_LINES,
        "refusals": refusals,
        "outside_domain": outside_domain,
        "fault_messages": [fault.describe("%0", "%1", "%2") for fault in Fault],
        "longest_error": _ERROR_BYTES + max(map(len, map(literals.c_string, [*refusals, *files]))),
    }


def _json(program: Program, interface: Interface) -> dict[str, Any]:
    known = program.options.values()
    # An option's type may be that of its one value, and a state saved with another should be told so.
    types = tuple(t.INTEGER if isinstance(one.type, t.Int) else one.type for one in known)
    options = t.Tuple(types, "the options", tuple(program.options))
    return {
        "saved": saved,
        "descriptors": Descriptors(interface, options),
        "option_words": Codec(interface).put(tuple(one.value for one in known), options, []) or [0],
        "deepest_json": _DEEPEST_JSON,
    }
