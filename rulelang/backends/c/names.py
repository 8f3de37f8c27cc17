"""The C identifiers of one file. They are the spec's names, where C and the runtime leave those free."""

import re
from functools import cache
from importlib.resources import files

from rulelang.ir.ops import Op

_KEYWORDS = """
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char class co_await co_return
    co_yield compl complex concept const const_cast consteval constexpr constinit continue decltype default
    delete do double dynamic_cast else enum errno explicit export extern false float for friend goto i386 if
    imaginary inline int linux long main math_errhandling mutable namespace new noexcept noreturn not not_eq
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict return
    short signed sizeof static static_assert static_cast stderr stdin stdout struct switch template this
    thread_local throw true try typedef typeid typename typeof typeof_unqual union unix unsigned using virtual
    void volatile while xor xor_eq char8_t char16_t char32_t wchar_t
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
