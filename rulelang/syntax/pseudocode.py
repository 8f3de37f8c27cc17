"""Reading a file as AB-Rule/1, the pseudocode that this language grew from.

Its expressions and blocks are ours. But it never continues a line, its names may hold `.` and `-`, and its
types, `update` targets and parameters are free text, so patterns cut a line up for the grammar.
"""

import re
from collections.abc import Iterator
from functools import partial

from rulelang.errors import SpecError
from rulelang.reading import Locator
from rulelang.syntax import lalr, tree
from rulelang.syntax.blocks import nest
from rulelang.syntax.layout import Extent
from rulelang.syntax.lines import Opening

_NAME = r"\s++(?P<name>[A-Za-z_][A-Za-z0-9_.-]*+)"
_VALUE = r"\s*+(?P<value>.+)"
_TEXT = r"\s*+(?P<text>.[^=]*+)"
_GROUPS = ("enum", "entity", "action", "observation", "setup", "terminal")
_COMMANDS = ("apply", "create", "delete", "emit", "reveal", "hide")
_SHAPES = {
    "game": r"\s++(?P<name>[A-Za-z0-9_][A-Za-z0-9_.-]*+)",
    **dict.fromkeys(("players", "require", "return", *_COMMANDS), rf"\s{_VALUE}"),
    **dict.fromkeys(("constant", "let"), rf"{_NAME}\s*+={_VALUE}"),
    **dict.fromkeys(_GROUPS, rf"{_NAME}:"),
    "rule": rf"{_NAME}\((?P<text>.*)\):",
    "value": rf"{_NAME}(?:\s*+={_VALUE})?",
    "field": rf"{_NAME}\s*+:{_TEXT}(?:={_VALUE}|=)?",
    "update": rf"\s{_TEXT}={_VALUE}",
    "when": rf"\s{_VALUE}:",
    "otherwise": ":",
    "for": rf"{_NAME}\s++in\s{_VALUE}:",
    "choose": rf"{_NAME}\s++from\s{_VALUE}:",
    "pass": "",
}
_LINE = re.compile(r"^(?P<indent>[ \t]*+)(?![^\S\n]*+(?:#|$))(?P<content>.++)", re.MULTILINE)
_WORD = re.compile("[a-z]*")


def has_pseudocode(body: tree.Block) -> bool:
    """Whether some line is in a form that only AB-Rule/1 has."""
    pending = list(body)
    while pending:
        match line := pending.pop():
            case tree.Group(keyword="setup", name=tree.Name()) | tree.Command(keyword="reveal" | "hide"):
                return True
            case tree.Choose(body=tuple()):
                return True
            case tree.Rule() if any(parameter.type is None for parameter in line.parameters):
                return True
        pending += getattr(line, "body", None) or ()
    return False


def read_pseudocode(locator: Locator) -> tree.Block | None:
    """None unless every line is AB-Rule/1. It has no `turn`, so no spec that compiles is read this way."""
    extents = []
    for extent in physical_lines(locator):
        if not any(_cuts(locator, extent)):
            return None
        extents.append(extent)
    try:
        return nest(locator, extents, partial(_read_line, locator))
    except SpecError:
        return None


def physical_lines(locator: Locator) -> Iterator[Extent]:
    """Skips blank lines and lines that hold only a comment."""
    for line in _LINE.finditer(locator.text):
        yield Extent(line["indent"], line.start("content"), line.end())


def _cuts(locator: Locator, extent: Extent) -> Iterator[re.Match[str]]:
    """The line as AB-Rule/1 cuts it, where free text may hold `#`; then the same without a comment."""
    content = locator.text[extent.start : extent.end]
    word = _WORD.findall(content[:16])[0]
    if word in _SHAPES:
        shape = re.compile(f"(?P<word>{word}){_SHAPES[word]}")
        for kept in dict.fromkeys((content.rstrip(), content.partition("#")[0].rstrip())):
            if cut := shape.fullmatch(locator.text, extent.start, extent.start + len(kept)):
                yield cut


def _read_line(locator: Locator, extent: Extent) -> tree.Line | Opening:
    *others, last = _cuts(locator, extent)
    for cut in others:
        try:
            return _line(locator, cut)
        except SpecError:
            continue
    return _line(locator, last)


def _line(locator: Locator, cut: re.Match[str]) -> tree.Line | Opening:
    span, word, found = locator.span(*cut.span()), cut["word"], cut.groupdict()
    if word == "pass":
        return tree.Jump(span, word)
    if word == "otherwise":
        return Opening(tree.When(span, True, None, ()))
    value = _expression(locator, *cut.span("value")) if found.get("value") else None
    if "name" in found:
        return _named_line(locator, cut, value)
    assert value is not None
    match word:
        case "players":
            return tree.Setting(span, word, value)
        case "require":
            return tree.Condition(span, word, value, None)
        case "return":
            return tree.Return(span, value)
        case "when":
            return Opening(tree.When(span, False, value, ()))
        case "update":
            target = cut["text"].rstrip("+-*/%|&^<>")
            operator = cut["text"][len(target) :] or None
            start = cut.start("text")
            return tree.Update(span, _free_text(locator, start, start + len(target)), operator, value)
    return tree.Command(span, word, value)


def _named_line(locator: Locator, cut: re.Match[str], value: tree.Expr | None) -> tree.Line | Opening:
    span, word = locator.span(*cut.span()), cut["word"]
    name = tree.Name(locator.span(*cut.span("name")), cut["name"])
    match word, value:
        case "game", _:
            return tree.Game(span, name)
        case "value", _:
            return tree.Value(span, name, value)
        case "field", _:
            return tree.Field(span, name, _free_text(locator, *cut.span("text")), value)
        case "rule", _:
            return Opening(_rule(locator, cut, name))
        case "let", _:
            return tree.Let(span, name, None, value)
        case "constant", tree.Expr() as value:
            return tree.Constant(span, word, name, None, value)
        case "for", tree.Expr() as value:
            return Opening(tree.For(span, name, value, ()))
        case "choose", tree.Expr() as value:
            return Opening(tree.Choose(span, name, value, None, ()))
    return Opening(tree.Group(span, word, name, ()))


def _rule(locator: Locator, cut: re.Match[str], name: tree.Name) -> tree.Rule:
    """Parameters that the grammar cannot read are split at commas, with `FreeText` for a type."""
    span = locator.span(*cut.span())
    try:
        line = lalr.parse_text(locator, "line", *cut.span())
        if isinstance(line, Opening) and isinstance(line.header, tree.Rule):
            return line.header
    except SpecError:
        pass
    parameters = []
    for item in re.compile(r"[^,\s][^,]*").finditer(locator.text, *cut.span("text")):
        text, place = item[0].rstrip(), locator.span(*item.span())
        free = None if text.isidentifier() else tree.FreeText(place, text)
        parameters.append(tree.Parameter(place, tree.Name(place, text), free, None))
    return tree.Rule(span, name, (), tuple(parameters), None, ())


def _free_text(locator: Locator, start: int, end: int) -> tree.Expr:
    try:
        return _expression(locator, start, end)
    except SpecError:
        text = locator.text[start:end].rstrip()
        return tree.FreeText(locator.span(start, start + len(text)), text)


def _expression(locator: Locator, start: int, end: int) -> tree.Expr:
    expression: tree.Expr = lalr.parse_text(locator, "expression", start, end, foreign_literals=True)
    return expression
