"""The C identifiers of one file. They are the spec's names, where C and the runtime leave those free."""

import re
from functools import cache
from importlib.resources import files

from rulelang.ir.ops import Op

_KEYWORDS = """
    alignas alignof and asm auto bool break case catch char class const constexpr continue default delete do
    double else enum errno extern false float for goto i386 if inline int linux long main math_errhandling
    namespace new not nullptr operator or private public register restrict return short signed sizeof static
    stderr stdin stdout struct switch template this throw true try typedef typeof union unix unsigned using
    virtual void volatile while xor
"""
_GENERATED = re.compile(r"[^a-z]|(rule|work|fill|table|k|checked)_|.*_[A-Z]|.*_t$")
"""What a macro, a type or a generated name may look like."""


def identifier(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", name)[:40].strip("_")


def variable(name: str) -> str:
    """Of a local or a member."""
    name = identifier(name)
    return f"v_{name}" if not name or _GENERATED.match(name) else name


def keywords() -> set[str]:
    return set(_KEYWORDS.split())


@cache
def runtime_names() -> frozenset[str]:
    """What no local may hide: the keywords, the parameters of every rule, and the runtime's functions."""
    templates = files(__package__) / "templates"
    texts = [
        (templates / f"{name}.c.j2").read_text(encoding="utf-8") for name in ("prelude", "actions", "referee")
    ]
    texts += [str(op.row.c) for op in Op]
    # A function is called in a template or a form, or else a template's loop has its name in quotes.
    functions = re.findall(r'\w+(?=\(|",)', "\n".join(texts))
    return frozenset({*keywords(), *functions, "cx", "s", "line", "result", "reached", "viewer"})
