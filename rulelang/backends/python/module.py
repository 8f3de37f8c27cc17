"""Prints a whole Python referee."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

from rulelang.backends.python.description import describe_interface
from rulelang.backends.python.functions import LINE_MARK, method
from rulelang.backends.python.symbols import Symbols, docstring, text_literal
from rulelang.backends.text import render
from rulelang.backends.wrapping import WIDTH, wrap, wrap_python
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Entity, Program, reachable
from rulelang.runtime.interface import Interface

_IMPORTS = {
    "collections.abc": ("MutableSet",),
    "dataclasses": ("dataclass",),
    "enum": ("IntEnum",),
    "typing": ("Any", "NamedTuple", "cast"),
}


def prepare(functions: Sequence[ir.Function], types: Iterable[t.Type] = ()) -> Symbols:
    """Names the classes and constants first, so that no attribute or local can hide one."""
    symbols = Symbols()
    nodes = [node for function in functions for node in function.walk()]
    passed = [var.type for function in functions for var in function.parameters]
    for type in dict.fromkeys([*types, *passed, *(node.type for node in nodes if isinstance(node, ir.Expr))]):
        symbols.annotation(type)
    for node in nodes:
        if isinstance(node, ir.Const) and node.name:
            symbols.constant(node.name, node.value, node.type)
        elif isinstance(node, ir.Lazy) and node.kind is ir.Source.EVERY:
            symbols.every(build.item_type(node))
    return symbols


def classes(symbols: Symbols, docs: dict[str, str]) -> list[dict[str, Any]]:
    described = []
    for type, name in symbols.classes.items():
        if isinstance(type, t.Enum):
            members = [f"{symbols.enum_value(type, at)} = {at}" for at in range(len(type.values))]
        else:
            members = [
                f"{symbols.field(type, at)}: {symbols.annotation(item)}" for at, item in enumerate(type.items)
            ]
        doc = docs.get(type.name, "").strip()
        base = "IntEnum" if isinstance(type, t.Enum) else "NamedTuple"
        described.append(
            {
                "name": name,
                "base": base,
                "doc": doc and docstring(doc, 4),
                "members": members,
                "key": text_literal(type.name),
            }
        )
    return described


def constants(symbols: Symbols, width: int = WIDTH) -> list[str]:
    return [
        line
        for name, (annotation, value) in symbols.constants.items()
        for line in wrap_python(f"{name}: {annotation} = ", value, "", width)
    ]


def finish(header: str, body: str) -> str:
    """Adds the imports that the body needs, and the way back from its lines to the spec's."""
    code_only = re.sub(r'(?s)""".*?"""|\'(?:[^\'\\\n]|\\.)*\'|"(?:[^"\\\n]|\\.)*"', "", body)
    words = set(re.findall(r"(?<![.\w])(?<!def )\w+", code_only))
    modules = set(re.findall(r"(?<![.\w])(math|types)\.", code_only))
    imports = {module: [name for name in names if name in words] for module, names in _IMPORTS.items()}
    text = render(
        __package__, "module.py.j2", header=header, imports=imports, modules=modules, body=body.strip("\n")
    )
    lines, starts, last = [], [], ""
    for number, marked in enumerate(text.split("\n"), 1):
        code, _, spec_line = marked.partition(LINE_MARK)
        lines.append(code)
        if spec_line and spec_line != last:
            starts.append(f"{number}: {spec_line}")
            last = spec_line
    note = (
        "# From each of these lines on, the code comes from that line of the spec, or with 0 from a library."
    )
    return "\n".join([*lines, note, *wrap(f"SPEC_LINES: dict[int, int] = {{{', '.join(starts)}}}"), ""])


def print_referee(program: Program, interface: Interface) -> str:
    """Of a program in the lowered form."""
    moves, shapes = program.moves, [*program.shapes(), program.observation]
    assert moves
    rules = reachable([*program.entry_points(), *program.examples.values()])
    rules.sort(key=lambda function: (function.in_library, function.span.source.path, function.span.line))
    functions = list(dict.fromkeys([*rules, *reachable(moves.functions())]))
    stored = [
        item
        for shape in (program.state, *(one.shape for one in program.entities))
        for item in shape.type.items
    ]
    symbols = prepare(functions, stored)
    symbols.draws, symbols.events = interface.draws, [shape.type for shape in program.events]
    symbols.other_files = interface.other_files
    entities = [_entity(symbols, entity) for entity in program.entities]
    state = program.state.type
    fields = [(symbols.state_field(name), type) for name, type in zip(state.fields, state.items, strict=True)]
    methods = [method(symbols, function) for function in functions]

    def named(function: ir.Function | None) -> str:
        return f"State.{symbols.attribute(function, function.name)}" if function else "None"

    entry_points = {
        "setup": program.setup,
        "turn": program.turn,
        "terminal": program.terminal,
        "observe": program.observe,
        **({"round": program.round} if program.round else {}),
        **({"evaluate": program.heuristics.evaluate} if program.heuristics.evaluate else {}),
        **{f"weigh {name}": function for name, function in program.heuristics.weights.items()},
    }
    tests = {(shape.type.name, ""): shape.visible for shape in shapes if shape.visible}
    tests |= {(shape.type.name, name): test for shape in shapes for name, test in shape.field_visible.items()}
    body = render(
        __package__,
        "referee.py.j2",
        named=named,
        quoted=text_literal,
        wrapped=lambda line: "\n".join(wrap(line)),
        classes=classes(symbols, {shape.type.name: shape.doc for shape in shapes}),
        constants=constants(symbols),
        entities=entities,
        fields=[
            {"name": name, "type": symbols.annotation(type), "copy": symbols.copy(f"self.{name}", type)}
            for name, type in fields
        ],
        methods=methods,
        moves=moves,
        actions=list(zip(program.actions, moves.actions, strict=True)),
        entry_points=entry_points | program.hooks,
        tests=tests,
        examples=program.examples,
        interface=describe_interface(symbols, interface),
    )
    note = f"Written by `rulelang compile` from {interface.file}. Change the spec, not this file."
    return finish(docstring("\n\n".join(filter(None, [program.doc.strip(), note])), 0), body)


def _entity(symbols: Symbols, entity: Entity) -> dict[str, Any]:
    name, type, doc = entity.ref.entity, entity.shape.type, entity.shape.doc
    fields = [
        (symbols.entity_field(name, field), item) for field, item in zip(type.fields, type.items, strict=True)
    ]
    return {
        "name": symbols.entity(name),
        "key": text_literal(name),
        "doc": doc.strip() and docstring(doc, 4),
        "table": symbols.table(name),
        "fields": [(field, symbols.annotation(item)) for field, item in fields],
        "copies": [symbols.copy(f"self.{field}", item) for field, item in fields],
    }
