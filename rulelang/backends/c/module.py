"""Prints a whole C referee."""

import re
from collections.abc import Callable
from itertools import accumulate
from typing import Any

from rulelang import limits
from rulelang.backends.c import functions, layout, tables
from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.entries import Entries
from rulelang.backends.c.helpers import Helpers
from rulelang.backends.c.layout import Layout
from rulelang.backends.c.words import Words
from rulelang.backends.text import render
from rulelang.backends.wrapping import WIDTH, wrap
from rulelang.errors import inert
from rulelang.ir import types as t
from rulelang.ir.effects import call_groups
from rulelang.ir.faults import Fault
from rulelang.ir.program import Program, Shape
from rulelang.runtime import engine, support
from rulelang.runtime.interface import Interface
from rulelang.runtime.native_calls import Call, Status


def stored_alike(interface: Interface) -> Callable[[t.Type, t.Type], bool]:
    """What flattening needs to know of this back end."""
    return Layout(interface.texts).alike


def print_referee(program: Program, interface: Interface) -> str:
    """Of a program in the flat form, with its allocation scopes."""
    unit = new_unit(program, interface, Layout(interface.texts))
    return laid_out(render(__package__, "referee.c.j2", **referee_parts(unit, interface)))


def new_unit(program: Program, interface: Interface, types: Layout) -> Unit:
    entity_tables = {
        one.ref.entity: types.field("", f"all_{one.ref.entity.lower()}", one) for one in program.entities
    }
    unit = Unit(program, types, Helpers(types, entity_tables), interface.draws)
    shapes = {shape.type.name: shape for shape in (*program.shapes(), program.observation)}
    unit.words = Words(unit.helpers, shapes, unit.function)
    return unit


def referee_parts(unit: Unit, interface: Interface) -> dict[str, Any]:
    """What `referee.c.j2` prints."""
    program, types = unit.program, unit.layout
    ordered = [function for group in call_groups(program.roots()) for function in group]
    rules = [printed for function in ordered for printed in functions.function(unit, function)]
    result_tables = [tables.declaration(unit, function) for function in ordered if function.table is not None]
    entries = Entries(unit)
    bodies, actions = entries.bodies(), entries.actions()

    def members(owner: str, shape: Shape) -> list[tuple[str, str]]:
        """The widest first, which leaves no padding."""
        pairs = sorted(
            zip(shape.type.fields, shape.type.items, strict=True), key=lambda pair: -_alignment(pair[1])
        )
        return [(types.storage(type), types.field(owner, name)) for name, type in pairs]

    state = members("", program.state)
    entities = [
        {
            "table": unit.helpers.tables[one.ref.entity],
            "limit": one.ref.limit,
            "first_id": one.first_id,
            "members": members(one.ref.entity, one.shape),
        }
        for one in program.entities
    ]
    letters = [[types.texts.get(letter, 0) for letter in text] for text in interface.texts]
    return {
        "program": program,
        "interface": interface,
        "team_sizes": [
            size for _, size in sorted((seat, len(team)) for team in program.teams for seat in team)
        ],
        "moves": program.moves,
        "named": unit.function,
        "file": _comment(interface.file),
        "limits": limits,
        "engine": engine,
        "has_hash_table": unit.helpers.has_hash_table,
        "small_words": t.SMALL_WORDS,
        "slot_bits": layout.SLOT_BITS,
        "faults": list(Fault),
        "calls": list(Call),
        "statuses": list(Status),
        "structs": [(name, _comment(type), body) for name, type, body in types.structs],
        "constants": types.constants,
        "text_hashes": [layout.integer(support.hashed(list(map(ord, text)))) for text in interface.texts],
        "text_digits": [
            int(text) if len(text) == 1 and text in "0123456789" else -1 for text in interface.texts
        ],
        "text_starts": [0, *accumulate(map(len, letters))],
        "text_letters": [letter for text in letters for letter in text] or [0],
        "state": state,
        "entities": entities,
        "helpers": unit.helpers.definitions,
        "result_tables": result_tables,
        "rules": rules,
        "actions": actions,
        "entries": bodies,
    }


def _comment(text: str) -> str:
    return "".join(c if c.isalnum() or c in " ,.[]_-" else "_" for c in inert(text))[:100]


def laid_out(text: str) -> str:
    """Writes pointers and `else` as people do, and breaks long lines."""
    text = re.sub(r"&\(\*(\w+)\)(?!->)", r"\1", re.sub(r"(?<!\w)\(\*(\w+)\)\.", r"\1->", text))
    text = re.sub(r"\}\n +else\b", "} else", text)
    lines = []
    for line in text.split("\n"):
        is_fixed = len(line) <= WIDTH or line.startswith("#") or line.endswith("\\") or "/*" in line
        lines += [line] if is_fixed else wrap(line, free=True)
    return "\n".join(lines)


def _alignment(type: t.Type) -> int:
    if layout.is_unboxed(type):
        return t.byte_size(type)
    is_counted = isinstance(type, t.Collection) and not layout.is_fixed(type)
    own = 8 if layout.is_dense(type) and t.byte_size(type) > 4 else 4 if is_counted else 0
    return max([own, *map(_alignment, t.parts(type))])
