"""Nesting lines into blocks by their indentation."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from rulelang.errors import Diagnostic, SpecError
from rulelang.reading import MAX_ERRORS, MAX_NESTING, Locator
from rulelang.syntax import tree
from rulelang.syntax.layout import Extent
from rulelang.syntax.lines import Header, Opening


@dataclass
class _Level:
    indent: str
    header: Header | None  # None at the top, and under a line with an error
    body: list[tree.Line] = field(default_factory=list)


def nest(
    locator: Locator, extents: Iterable[Extent], read: Callable[[Extent], tree.Line | Opening]
) -> tree.Block:
    """Raises `SpecError`."""
    body, errors = nest_partly(locator, extents, read)
    if errors:
        raise SpecError(errors)
    return body


def nest_partly(
    locator: Locator, extents: Iterable[Extent], read: Callable[[Extent], tree.Line | Opening]
) -> tuple[tree.Block, list[Diagnostic]]:
    """Reads every line, going on after an error so that one run reports several."""
    errors: list[Diagnostic] = []
    levels = [_Level("", None)]
    previous: tree.Line | Opening | None = tree.Line(locator.span(0, 0))  # None after an error
    character = ""
    for extent in extents:
        indent = extent.indent
        character = character or indent[:1]
        try:
            if indent.strip(character):
                hint = f"indent the whole file with {'spaces' if character == ' ' else 'tabs'}"
                raise _indent_error(locator, extent, "indentation mixes tabs and spaces", hint)
            _move_to(locator, extent, levels, previous)
            if extent.error:
                raise extent.error
            previous = read(extent)
            levels[-1].body.append(previous.header if isinstance(previous, Opening) else previous)
        except SpecError as error:
            errors += error.diagnostics
            previous = None
            if len(errors) >= MAX_ERRORS or len(levels) > MAX_NESTING + 1:
                break
    while len(levels) > 1:
        _close(levels)
    return tuple(levels[0].body), errors


def _move_to(
    locator: Locator, extent: Extent, levels: list[_Level], previous: tree.Line | Opening | None
) -> None:
    """Opens or closes levels until the last is this line's. A wrong indent gets one too, to be told once."""
    deeper = extent.indent > levels[-1].indent
    while extent.indent < levels[-1].indent:
        _close(levels)
    if extent.indent == levels[-1].indent:
        return
    levels.append(
        _Level(extent.indent, previous.header if deeper and isinstance(previous, Opening) else None)
    )
    if len(levels) > MAX_NESTING + 1:
        raise locator.too_deep(extent.start, extent.end, "blocks are")
    if not deeper:
        hint = "line it up with an earlier line of the block that it belongs to"
        raise _indent_error(locator, extent, "this indentation matches no enclosing block", hint)
    if isinstance(previous, tree.Line):
        hint = "only a line that ends in `:` opens a block; to continue a line, use parentheses"
        raise _indent_error(locator, extent, "unexpected indentation", hint)


def _close(levels: list[_Level]) -> None:
    level = levels.pop()
    if level.header:
        levels[-1].body[-1] = replace(level.header, body=tuple(level.body))


def _indent_error(locator: Locator, extent: Extent, title: str, hint: str) -> SpecError:
    return locator.error(extent.start, extent.start + 1, title, hint)
