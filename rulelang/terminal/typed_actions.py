"""Reads an action as a person types it."""

import ast
import json
import re
from typing import Any

from rulelang.errors import IllegalAction
from rulelang.runtime.game import Game


def read_action(text: str, game: Game) -> dict[str, Any]:
    """`Move(1, target=2)`, `move 1 2` or JSON. Raises `IllegalAction` if it is none of these."""
    try:
        if text.startswith("{"):
            return dict(json.loads(text))
        word, rest = re.split(r"(?<=\w)\b", text, maxsplit=1)
        name = next((name for name in game.action_fields if name.lower() == word.lower()), word)
        inside = (
            rest[1:-1]
            if rest.startswith("(") and rest.endswith(")")
            else re.sub(r"(?<=[\w)\]])\s+(?=[-\w(\[])", ",", rest.strip())
        )
        call = ast.parse(f"f({inside})", mode="eval").body
        if not isinstance(call, ast.Call) or not isinstance(call.func, ast.Name):
            raise ValueError
        fields = game.action_fields.get(name, ())
        if name in game.action_fields and len(call.args) > len(fields):
            raise IllegalAction(f"{name} takes {', '.join(fields) or 'no values'}")
        named = {str(keyword.arg): _value(keyword.value) for keyword in call.keywords}
        return {"action": name, **dict(zip(fields, map(_value, call.args), strict=False)), **named}
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        raise IllegalAction("that is no action; type `help` to see how to write one") from None


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Name(id=name) | ast.Attribute(attr=name):
            return {"true": True, "false": False, "null": None}.get(name, name)
        case ast.Tuple(elts=parts) | ast.List(elts=parts) | ast.Set(elts=parts) | ast.Call(args=parts):
            return list(map(_value, parts))
    return ast.literal_eval(node)
