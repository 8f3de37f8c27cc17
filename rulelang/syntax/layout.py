"""Finding logical lines: a line runs on inside brackets and strings, and after a backslash."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulelang.errors import SpecError
from rulelang.reading import MAX_ERRORS, MAX_NESTING, Locator
from rulelang.reading.text import STRING
from rulelang.syntax.tokens import DECLARATION_WORDS, NOT_RESERVED, STATEMENT_WORDS

CLOSERS = {"(": ")", "[": "]", "{": "}"}

_BLANK_LINES = re.compile(r"(?>(?:[^\S\n]*+(?:#[^\n]*+)?(?:\n|\Z))*)(?P<indent>[ \t]*+)")
_LANDMARK = re.compile(rf"""(?P<skip>{STRING}|#[^\n]*+|\\\n)|\"\"\"|'''|["'()\[\]{{}}\n]""")
# An unclosed string takes its continued lines with it, or each of them would be scanned as another.
_UP_TO_LINE_BREAK = re.compile(r"(?>(?:[^\\\n]++|\\.)*)(?=\n)", re.DOTALL)
_WORDS = "|".join(word for word in DECLARATION_WORDS + STATEMENT_WORDS if word != "create")
# No expression can go on like this, so a bracket that is still open here was never closed.
_NEW_STATEMENT = re.compile(rf"[ \t]*+(?:(?:{_WORDS})[ \t]++{NOT_RESERVED}\w|(?:return|pass|while)\b)")


class Extent(NamedTuple):
    """A logical line. `start` is past its indentation, and `end` is at its line break."""

    indent: str
    start: int
    end: int
    error: SpecError | None = None


def logical_lines(locator: Locator) -> Iterator[Extent]:
    """Skips blank lines and lines that hold only a comment."""
    text = locator.text
    position = errors = 0
    while errors < MAX_ERRORS and (blank := _BLANK_LINES.match(text, position)) and blank.end() < len(text):
        position, error = _line_end(locator, blank.end())
        errors += error is not None
        yield Extent(blank["indent"], blank.end(), position, error)


def _line_end(locator: Locator, position: int) -> tuple[int, SpecError | None]:
    text = locator.text
    opened: list[int] = []
    error = None
    end = len(text)
    while match := _LANDMARK.search(text, position):
        mark, (at, position) = match[0], match.span()
        if match.lastgroup:
            continue
        if mark == "\n":
            if not opened or _NEW_STATEMENT.match(text, position):
                end = at
                break
        elif mark in CLOSERS:
            opened.append(at)
            if len(opened) > MAX_NESTING:
                raise locator.too_deep(at, position, "brackets are")
        elif mark in ")]}":
            expected = CLOSERS[text[opened.pop()]] if opened else None
            if mark != expected and not error:
                hint = f"close the open bracket with `{expected}` first" if expected else "remove it"
                error = locator.error(at, position, f"`{mark}` matches no open bracket", hint)
        else:
            error = error or locator.error(at, position, "this string is never closed", f"end it with {mark}")
            if len(mark) == 1 and (rest := _UP_TO_LINE_BREAK.match(text, at)):
                end = rest.end()
            break
    if opened and not error:
        at = opened[-1]
        error = locator.error(at, at + 1, f"`{text[at]}` is never closed", f"add `{CLOSERS[text[at]]}`")
    return end, error
