"""An action as a person writes it: in the game's notation, as a call, or as JSON."""

import ast
import json
import re
from contextlib import suppress
from typing import Any

from rulelang.errors import IllegalAction
from rulelang.ir import types as t
from rulelang.runtime.actions import Action, ActionTable
from rulelang.runtime.codec import shown

_LONGEST_CALL = 100_000
_GAP = re.compile(r"""(?P<quoted>"[^"]*")|(?<=[\w)\]"])\s+(?=[-\w(\["])""")
"""The spaces between two values, which stand for a comma unless they are inside quotes."""


def write_action(action: Action, table: ActionTable) -> str:
    """In the first of the three forms that reads back as this action and no other."""
    for text in table.speller.texts(action.name, action.fields):
        with suppress(IllegalAction):
            if read_action(text, table) == action:
                return text
    return json.dumps(action.to_json())


def read_action(text: str, table: ActionTable) -> Action:
    """`e2e4`, `Move(e2, target=28)`, `move e2 e4` or JSON. Raises `IllegalAction` if it is none of these."""
    text = text.strip()
    try:
        data = table.speller.read(text) or (json.loads(text) if text.startswith("{") else _call(text, table))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise IllegalAction(f"{shown(text)} is no action") from None
    return table.parse(data)


def _call(text: str, table: ActionTable) -> dict[str, Any]:
    interface = table.codec.interface
    fields = {info.name: info.type.fields for info in interface.actions}
    word, rest = re.split(r"(?<=\w)\b", text, maxsplit=1)
    name = word if word in fields else next((name for name in fields if name.lower() == word.lower()), word)
    # A slip in the game's notation is not a misspelt name of an action.
    if len(text) > _LONGEST_CALL or (name not in fields and not rest and interface.notation.spellings):
        raise ValueError
    bracketed = rest.startswith("(") and rest.endswith(")")
    inside = rest[1:-1] if bracketed else _GAP.sub(lambda found: found["quoted"] or ",", rest.strip())
    call = ast.parse(f"f({inside})", mode="eval").body
    if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
        raise ValueError
    if name in fields and len(call.args) > len(fields[name]):
        raise IllegalAction(f"{name} takes {', '.join(fields[name]) or 'no values'}")
    given = dict(zip(fields.get(name, ()), map(_value, call.args), strict=False))
    given |= {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
    given = table.speller.unnamed(name, given)
    for type in (info.type for info in interface.actions if info.name == name):
        types = dict(zip(type.fields, type.items, strict=True))
        given |= {key: _recased(given[key], types[key]) for key in given.keys() & types.keys()}
    return {**given, "action": name}


def _recased(data: Any, type: t.Type) -> Any:
    """A word stands for an enum value of the type if it matches only that one when case is ignored."""
    parts = list(t.closure(type))
    if isinstance(data, list):
        return [_recased(item, type) for item in data]
    if not isinstance(data, str) or t.TEXT in parts:
        return data
    values = {value for part in parts if isinstance(part, t.Enum) for value in part.values}
    alike = [value for value in values if value.casefold() == data.casefold()]
    return alike[0] if len(alike) == 1 else data


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return {"true": True, "false": False, "null": None}.get(name, name)
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Set(elts=parts) | ast.Call(args=parts):
            return list(map(_value, parts))
    return ast.literal_eval(node)
