"""Prints a game's interface as Python, so that a generated module needs no other file."""

import json
from dataclasses import fields, is_dataclass
from typing import Any

from rulelang.backends.python.symbols import Symbols, text_literal
from rulelang.backends.wrapping import wrap
from rulelang.ir import types as t
from rulelang.runtime.interface import Interface

_RARE = ("other_files", "search_depth", "weighed", "search_arguments")
"""The members that are left out while they have their defaults."""
_NAMED = {t.BOOLEAN: "BOOLEAN", t.REAL: "REAL", t.TEXT: "TEXT", t.NEVER: "NEVER", t.INTEGER: "INTEGER"}


def describe_interface(symbols: Symbols, interface: Interface) -> list[str]:
    """The lines that define each named type once, and then `INTERFACE`."""
    definitions: dict[t.Type, str] = {}
    lines: list[str] = []

    def constructor(value: Any) -> str:
        given = [(one, getattr(value, one.name)) for one in fields(value)]
        if isinstance(value, t.Type):
            while given[-1][1] == given[-1][0].default:
                given.pop()
            return f"types.{type(value).__name__}({', '.join(literal(part) for _, part in given)})"
        given = [(one, part) for one, part in given if one.name not in _RARE or part != one.default]
        return f"rt.{type(value).__name__}({', '.join(f'{one.name}={literal(part)}' for one, part in given)})"

    def literal(value: Any) -> str:
        if isinstance(value, t.Type) and value in _NAMED:
            return f"types.{_NAMED[value]}"
        if isinstance(value, t.Enum | t.Tuple) and value.name:
            if value not in definitions:
                text = constructor(value)
                name = value.declared_name if isinstance(value, t.Tuple) else value.name
                definitions[value] = symbols.globals.fresh(f"{name.upper()}_TYPE")
                lines.extend(wrap(f"{definitions[value]} = {text}"))
            return definitions[value]
        if value is interface.constants:
            return f"rt.as_json({literal(json.loads(value))})"
        if is_dataclass(value):
            return constructor(value)
        match value:
            case str():
                return text_literal(value)
            case dict():
                return f"{{{', '.join(f'{literal(key)}: {literal(part)}' for key, part in value.items())}}}"
            case list():
                return f"[{', '.join(map(literal, value))}]"
            case tuple():
                return f"({', '.join(map(literal, value))}{',' if len(value) == 1 else ''})"
        return repr(value)

    whole = wrap(f"INTERFACE = {literal(interface)}")
    return [*lines, "", *whole]
