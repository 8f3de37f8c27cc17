"""What every spec can use: the primitives, the built-in types, and the libraries in this folder."""

import re
from pathlib import Path

from rulelang.ir.ops import PUBLIC

PRIMITIVES = frozenset(
    {
        *("len", "range", "min", "max", "sum", "any", "all", "next"),
        *("sorted", "reversed", "enumerate", "zip", "list", "set", "dict"),
        *("abs", "int", "float", "bool", "round", "divmod", "pow", "gcd", "isqrt", "floor", "ceil"),
        *PUBLIC,
        *("hash", "exists", "before", "can_act"),
    }
)

TYPE_NAMES = frozenset(
    {
        *("Boolean", "Integer", "Real", "Text", "Player", "Range", "Index"),
        *("Optional", "Tuple", "Array", "Sequence", "Set", "Map"),
    }
)


def libraries() -> dict[str, Path]:
    return {path.stem: path for path in sorted(Path(__file__).parent.glob("*.rule"))}


def library_path(name: str) -> Path | None:
    return libraries().get(name)


_KEYWORDS = {"type": "type|enum|record", "event": "event", "rule": "rule|record", "name": "constant|  value"}


def library_with(kind: str, name: str) -> str | None:
    """The first library that declares a `type`, `event`, `rule` or other `name`, for a hint."""
    if kind not in _KEYWORDS:
        return None
    declaration = re.compile(rf"^(?:{_KEYWORDS[kind]}) {re.escape(name)}\b", re.MULTILINE)
    texts = ((library, path.read_text(encoding="utf-8")) for library, path in libraries().items())
    return next((library for library, text in texts if declaration.search(text)), None)
