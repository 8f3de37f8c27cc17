"""Prints a whole Python referee."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import Any

from rulelang.backends.python.functions import LINE_MARK, method
from rulelang.backends.python.symbols import Symbols, docstring
from rulelang.backends.text import render
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Action, Domain, Program, reachable
from rulelang.runtime import interface as interfaces
from rulelang.runtime.interface import Interface

_WIDTH = 100
_IMPORTS = {
    "collections.abc": ("Collection", "MutableSet"),
    "dataclasses": ("dataclass",),
    "enum": ("IntEnum",),
    "typing": ("Any", "NamedTuple", "cast"),
}


def prepare(nodes: Iterable[ir.Node], types: Iterable[t.Type] = ()) -> Symbols:
    """Names the classes and constants first, so that no attribute or local can hide one."""
    symbols = Symbols()
    nodes = list(nodes)
    for type in dict.fromkeys([*types, *(node.type for node in nodes if isinstance(node, ir.Expr))]):
        symbols.annotation(type)
    for node in nodes:
        if isinstance(node, ir.Const) and node.name:
            symbols.constant(node.name, node.value, node.type)
        elif isinstance(node, ir.Lazy) and node.kind == "every":
            symbols.every(node.type.item)  # type: ignore[attr-defined]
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
                "doc": doc and docstring(doc),
                "members": members,
                "key": ascii(type.name),
            }
        )
    return described


def constants(symbols: Symbols) -> list[str]:
    lines = []
    for name, (annotation, value) in symbols.constants.items():
        if len(name + annotation + value) > _WIDTH and "'" not in value and '"' not in value:
            value = (
                f"(\n{_filled(value)}\n)"
                if value[0] not in "[{"
                else f"{value[0]}\n{_filled(value[1:-1])}\n{value[-1]}"
            )
        lines.append(f"{name}: {annotation} = {value}")
    return lines


def _filled(text: str) -> str:
    indent = "    "
    return textwrap.fill(
        text,
        _WIDTH,
        initial_indent=indent,
        subsequent_indent=indent,
        break_long_words=False,
        break_on_hyphens=False,
    )


def finish(header: str, body: str) -> str:
    """Adds the imports that the body needs, and the way back from its lines to the spec's."""
    code_only = re.sub(r'(?s)""".*?"""|\'(?:[^\'\\\n]|\\.)*\'|"(?:[^"\\\n]|\\.)*"', "", body)
    words = set(re.findall(r"(?<![.\w])(?<!def )\w+", code_only))
    imports = {module: [name for name in names if name in words] for module, names in _IMPORTS.items()}
    text = render(__package__, "module.py.j2", header=header, imports=imports, body=body.strip("\n"))
    marked = enumerate((line.rpartition(LINE_MARK) for line in text.split("\n")), 1)
    lines = [
        f"{number}:{line},"
        for number, (code, _, line) in marked
        if code and line.isascii() and line.isdigit()
    ]
    return f"{text}\nSPEC_LINES: dict[int, int] = {{\n{_filled(' '.join(lines)).replace(':', ': ')}\n}}\n"


def _domain_function(action: Action, at: int, domain: Domain) -> ir.Function:
    if isinstance(domain.source, ir.Call):
        return domain.source.function
    known = [action.actor, *(earlier.var for earlier in action.domains[:at])]
    name = f"{action.name}_{domain.var.name}_domain"
    return ir.Function(
        name, known, domain.source.type, action.effect.span, [ir.Return(domain.line, domain.source)]
    )


def print_referee(program: Program, interface: Interface, examples: Mapping[str, ir.Function]) -> str:
    domains = {
        action: [_domain_function(action, *pair) for pair in enumerate(action.domains)]
        for action in program.actions
    }
    functions = reachable(
        [*program.entry_points(), *(f for found in domains.values() for f in found), *examples.values()]
    )
    functions.sort(key=lambda function: (function.in_library, function.span.source.path, function.span.line))
    stored = [
        item
        for shape in (program.state, *(entity.shape for entity in program.entities))
        for item in shape.type.items
    ]
    passed = [var.type for function in functions for var in function.parameters]
    symbols = prepare((node for function in functions for node in function.walk()), [*stored, *passed])
    entities = [
        _entity(symbols, entity.ref, entity.shape.type, entity.shape.doc) for entity in program.entities
    ]
    state = program.state.type
    fields = [(symbols.state_field(name), type) for name, type in zip(state.fields, state.items, strict=True)]
    events = [shape.type for shape in program.events]
    methods = [method(symbols, function, interface.draws, events) for function in functions]

    def named(function: ir.Function | None) -> str:
        return f"State.{symbols.attribute(function, function.name)}" if function else "None"

    entry_points = {
        "setup": program.setup,
        "turn": program.turn,
        "terminal": program.terminal,
        "observe": program.observe,
    }
    shapes = [*program.shapes(), program.observation]
    tests = {(shape.type.name, ""): shape.visible for shape in shapes if shape.visible}
    tests |= {(shape.type.name, name): test for shape in shapes for name, test in shape.field_visible.items()}
    described = json.dumps(interfaces.to_json(interface), separators=(",", ":"))
    body = render(
        __package__,
        "referee.py.j2",
        classes=classes(symbols, {shape.type.name: shape.doc for shape in shapes}),
        constants=constants(symbols),
        entities=entities,
        fields=[
            {"name": name, "type": symbols.annotation(type), "copy": symbols.copy(f"self.{name}", type)}
            for name, type in fields
        ],
        methods=methods,
        actions=[
            {
                "action": action,
                "domains": map(named, domains[action]),
                "stages": map(named, action.stages),
                "trial": named(action.trial),
                "effect": named(action.effect),
            }
            for action in program.actions
        ],
        entry_points={name: named(function) for name, function in (entry_points | program.hooks).items()},
        tests={ascii(key): named(test) for key, test in tests.items()},
        examples=[f"({title!a}, {example.line}, {named(example)})" for title, example in examples.items()],
        interface=[repr(described[at : at + _WIDTH]) for at in range(0, len(described), _WIDTH)],
    )
    note = f"Written by `rulelang compile` from {interface.file}. Change the spec, not this file."
    return finish(docstring("\n\n".join(filter(None, [program.doc.strip(), note]))), body)


def _entity(symbols: Symbols, ref: t.Ref, type: t.Tuple, doc: str) -> dict[str, Any]:
    names = [symbols.entity_field(ref.entity, name) for name in type.fields]
    return {
        "name": symbols.globals.of(("entity", ref.entity), ref.entity),
        "key": ascii(ref.entity),
        "doc": doc.strip() and docstring(doc),
        "table": symbols.table(ref.entity),
        "fields": [(name, symbols.annotation(item)) for name, item in zip(names, type.items, strict=True)],
        "copies": [symbols.copy(f"row.{name}", item) for name, item in zip(names, type.items, strict=True)],
    }
