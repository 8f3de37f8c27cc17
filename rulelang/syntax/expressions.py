"""Builders for the grammar's expression rules."""

from typing import Any

from rulelang.errors import Diagnostic, SpecError
from rulelang.syntax import literals, tree
from rulelang.syntax.parts import Parts

_CONSTANTS = {"True": True, "False": False, "None": None}
_COMPREHENSIONS = {"(": "generator", "[": "list", "{": "set"}


def name(parts: Parts) -> tree.Name:
    return tree.Name(parts.span, parts[0])


def literal(parts: Parts) -> tree.Literal:
    if parts[0] in _CONSTANTS:
        return tree.Literal(parts.span, _CONSTANTS[parts[0]])
    return tree.Literal(parts.span, literals.number(parts.locator, parts.pieces[0]))


def text(parts: Parts) -> tree.Literal:
    return tree.Literal(parts.span, "".join(literals.string(parts.locator, piece) for piece in parts.pieces))


def free_text(parts: Parts) -> tree.FreeText:
    return tree.FreeText(parts.span, parts[0])


def parentheses(parts: Parts) -> Any:
    return parts[1]


def tuple_display(parts: Parts) -> tree.Tuple:
    return tree.Tuple(parts.span, parts.built())


def list_display(parts: Parts) -> tree.List:
    return tree.List(parts.span, parts.built())


def set_display(parts: Parts) -> tree.Set:
    return tree.Set(parts.span, parts.built())


def dict_display(parts: Parts) -> tree.Dict:
    items = parts.built()
    return tree.Dict(parts.span, items[::2], items[1::2])


def clause(parts: Parts) -> tree.Clause:
    return tree.Clause(parts.span, parts[1], parts[3], parts.built()[2:])


def comprehension(parts: Parts) -> tree.Comprehension:
    if parts.has(":"):
        return tree.Comprehension(parts.span, "dict", parts[1], parts[3], parts.built()[2:])
    return tree.Comprehension(parts.span, _COMPREHENSIONS[parts[0]], parts[1], None, parts.built()[1:])


def unary(parts: Parts) -> tree.Unary:
    return tree.Unary(parts.span, parts[0], parts[1])


def binary(parts: Parts) -> tree.Binary:
    return tree.Binary(parts.span, parts[1], parts[0], parts[2])


def logical(parts: Parts) -> tree.Logical:
    return tree.Logical(parts.span, parts[1], parts.built())


def comparator(parts: Parts) -> str:
    return " ".join(piece.kind for piece in parts.pieces)


def compare(parts: Parts) -> tree.Compare:
    items = parts.built()
    return tree.Compare(parts.span, items[1::2], items[::2])


def conditional(parts: Parts) -> tree.Conditional:
    return tree.Conditional(parts.span, parts[2], parts[0], parts[4])


def function(parts: Parts) -> tree.Lambda:
    return tree.Lambda(parts.span, parts.names(), parts[-1])


def attribute(parts: Parts) -> tree.Attribute:
    return tree.Attribute(parts.span, parts[0], parts.names()[0])


def subscript(parts: Parts) -> tree.Subscript:
    return tree.Subscript(parts.span, parts[0], parts[2])


def slicing(parts: Parts) -> tree.Slice:
    bounds: list[tree.Expr | None] = [None, None, None]
    colons = 0
    for piece in parts.pieces:
        if piece.kind == ":":
            colons += 1
        else:
            bounds[colons] = piece.value
    return tree.Slice(parts.span, *bounds)


def keyword(parts: Parts) -> tree.Keyword:
    return tree.Keyword(parts.span, parts.names()[0], parts[2])


def call(parts: Parts) -> tree.Call:
    return tree.Call(parts.span, parts[0], *_arguments(parts.built()[1:]))


def generator_call(parts: Parts) -> tree.Call:
    generator = tree.Comprehension(parts.between(2, -2), "generator", parts[2], None, parts.built()[2:])
    return tree.Call(parts.span, parts[0], (generator,), ())


def create(parts: Parts) -> tree.Create:
    value = tree.Call(parts.between(1, -1), parts.names()[0], *_arguments(parts.built()))
    return tree.Create(parts.span, value)


def _arguments(items: tuple[Any, ...]) -> tuple[tuple[tree.Expr, ...], tuple[tree.Keyword, ...]]:
    arguments: list[tree.Expr] = []
    keywords: list[tree.Keyword] = []
    for item in items:
        if isinstance(item, tree.Keyword):
            keywords.append(item)
        elif keywords:
            title = "an argument without a name follows a named one"
            raise SpecError([Diagnostic(item.span, title, "name it too, or move it to the front")])
        else:
            arguments.append(item)
    return tuple(arguments), tuple(keywords)
