"""Reading one file's text, and pointing into it."""

import codecs
import io
import re
from bisect import bisect_right
from pathlib import Path

from rulelang.errors import Diagnostic, Source, Span, SpecError

MAX_BYTES = 1_000_000
MAX_NESTING = 100
MAX_ERRORS = 20

# Python before 3.11.5 mismatches a possessive repeat of a group, so those are written as atomic groups.
STRING = "|".join(
    [rf"{q * 3}(?>(?:[^{q}\\]++|\\[\s\S]|{q}(?!{q}{q}))*){q * 3}" for q in "\"'"]
    + [rf"{q}(?!{q}{q})(?>(?:[^{q}\\\n]++|\\[\s\S])*){q}" for q in "\"'"]
)

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)


class Locator:
    """Turns offsets in a source into spans."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.text = source.text
        self._starts = [0, *(match.end() for match in re.finditer("\n", source.text))]

    def span(self, start: int, end: int) -> Span:
        starts = self._starts
        line, end_line = bisect_right(starts, start), bisect_right(starts, end)
        return Span(self.source, line, start - starts[line - 1] + 1, end_line, end - starts[end_line - 1] + 1)

    def offsets(self, span: Span) -> tuple[int, int]:
        starts = self._starts
        return starts[span.line - 1] + span.column - 1, starts[span.end_line - 1] + span.end_column - 1

    def error(self, start: int, end: int, title: str, hint: str) -> SpecError:
        return SpecError([Diagnostic(self.span(start, end), title, hint)])

    def too_deep(self, start: int, end: int, what: str) -> SpecError:
        title = f"{what} nested more than {MAX_NESTING} deep"
        return self.error(start, end, title, "move a part into a `let` or a `rule` of its own")


def read_file(path: Path) -> Source:
    """Raises `OSError` if the file cannot be opened, and `SpecError` if it is too large or is not UTF-8."""
    with path.open("rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise _too_large(str(path))
    if data.startswith(_WIDE_MARKS):
        raise _at_start(str(path), "this file is UTF-16 or UTF-32, not UTF-8", "save it as UTF-8")
    # Bad bytes survive as surrogates, so that the error can show where they are.
    text = io.TextIOWrapper(io.BytesIO(data), encoding="utf-8-sig", errors="surrogateescape").read()
    return _checked(Source(str(path), text))


def from_text(text: str, path: str | Path) -> Source:
    """Normalises and limits text in memory as `read_file` does a file."""
    if len(text.encode(errors="replace")) > MAX_BYTES:
        raise _too_large(str(path))
    return _checked(Source(str(path), io.StringIO(text.removeprefix("\ufeff"), newline=None).read()))


def _checked(source: Source) -> Source:
    if found := _NOT_TEXT.search(source.text):
        shown = Source(source.path, _NOT_TEXT.sub("\ufffd", source.text))
        raise Locator(shown).error(*found.span(), "this file is not UTF-8 text", "save it as UTF-8")
    return source


def _too_large(path: str) -> SpecError:
    return _at_start(path, "this file is larger than the limit of 1 MB", "compute large tables with rules")


def _at_start(path: str, title: str, hint: str) -> SpecError:
    return SpecError([Diagnostic(Span(Source(path, ""), 1, 1, 1, 1), title, hint)])
