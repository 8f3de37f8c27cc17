"""The formatter: indentation, blank lines and comments here; each line's own layout in wrap.py."""

import re
import textwrap
from collections.abc import Iterator

from rulelang.errors import Diagnostic, Source, SpecError
from rulelang.formatter.words import Word, words_of
from rulelang.formatter.wrap import INDENT, WIDTH, Operand, wrap
from rulelang.reading.text import Locator, from_text
from rulelang.syntax import lalr, parse, tree
from rulelang.syntax.layout import Extent, logical_lines
from rulelang.syntax.lines import Opening
from rulelang.syntax.pseudocode import physical_lines
from rulelang.syntax.tokens import tokens


def format_source(source: Source) -> str:
    """Raises `SpecError` if the source does not parse. The result always has the same tree."""
    spec = parse(source)
    text = "".join(f"{row}\n" for row in _rows(Locator(source), spec.pseudocode))
    if text != source.text and not _has_shape(text, spec):
        title = "this file cannot be formatted without changing its meaning or passing a limit"
        raise SpecError([Diagnostic(spec.span, title, "it is left as it was")])
    return text


def _has_shape(text: str, spec: tree.Spec) -> bool:
    try:
        return parse(from_text(text, "")).shape() == spec.shape()
    except SpecError:
        return False


def _rows(locator: Locator, pseudocode: bool) -> Iterator[str]:
    text = locator.text
    indents = [""]
    position = 0
    for extent in physical_lines(locator) if pseudocode else logical_lines(locator):
        above = indents
        indents = [indent for indent in above if indent < extent.indent] + [extent.indent]
        depth = len(indents) - 1
        between = text[position : extent.start].split("\n")[:-1]
        yield from _between(between, above, depth, at_start=position == 0 or len(indents) > len(above))
        if pseudocode:  # free text has no spacing to mend, and AB-Rule/1 cannot continue a line
            yield INDENT * depth + text[extent.start : extent.end].rstrip()
        else:
            yield from _line(locator, extent, INDENT * depth)
        position = extent.end + 1
    if rest := text[position:].rstrip():
        yield from _between(rest.split("\n"), indents, 0, at_start=position == 0)


def _between(rows: list[str], above: list[str], depth: int, *, at_start: bool) -> Iterator[str]:
    """Comments and blank lines before a line at `depth`. A comment may stay in a block that ends above it."""
    deepest = max(depth, len(above) - 1)
    blanks = 0
    for row in rows:
        if comment := row.strip():
            indent = row[: len(row) - len(row.lstrip())]
            deepest = min(deepest, max(depth, sum(len(level) <= len(indent) for level in above) - 1))
            yield INDENT * deepest + comment
            at_start, blanks = False, 0
        elif not at_start and blanks < (1 if depth else 2):
            blanks += 1
            yield ""


def _line(locator: Locator, extent: Extent, indent: str) -> list[str]:
    pieces = list(tokens(locator, extent.start, extent.end, comments=True))
    line = lalr.parse_tokens(
        locator, "line", [piece for piece in pieces if piece.kind != "COMMENT"], extent.end
    )
    words = words_of(locator, pieces)
    if isinstance(line, Opening):
        return wrap(words, _operands(locator, line.header), indent)
    if isinstance(line, tree.Docstring) and len(words) == 1:
        words[0].text = _reindented(words[0].text, line.text, indent)
    body = [child for child in line.children() if isinstance(child, tree.Line)]
    if not body or _is_one_row(words, indent):
        return wrap(words, _operands(locator, line), indent)
    # A one-line block that outgrows its line becomes an ordinary block.
    start, _ = locator.offsets(body[0].span)
    header = Extent("", extent.start, locator.offsets(line.span)[1])
    return _line(locator, header, indent) + _line(locator, Extent("", start, extent.end), indent + INDENT)


def _is_one_row(words: list[Word], indent: str) -> bool:
    width = len(indent) + sum(word.gap + len(word.text) for word in words)
    return width <= WIDTH and not any(word.starts_row or "\n" in word.text for word in words)


def _operands(locator: Locator, line: tree.Line) -> list[Operand]:
    """The expressions of a line that could be put in parentheses to wrap them."""
    return [
        Operand(*locator.offsets(child.span), isinstance(child, tree.Logical | tree.Conditional))
        for child in line.children()
        if isinstance(child, tree.Logical | tree.Conditional | tree.Compare | tree.Binary)
    ]


def _reindented(written: str, meaning: str, indent: str) -> str:
    """A docstring whose later lines line up with its quotes, unless that would change its text."""
    parts = re.fullmatch(r"([^\n]*\n)(.*)(\"\"\"|''')", written, re.DOTALL)
    if not parts:
        return written
    first, rest, quotes = parts.groups()
    rows = textwrap.dedent(rest).split("\n")
    moved = (
        first + "".join(f"{indent + row if row else ''}\n" for row in rows[:-1]) + indent + rows[-1] + quotes
    )
    locator = Locator(Source("", moved))
    return moved if lalr.parse_text(locator, "line", 0, len(moved)).text == meaning else written
