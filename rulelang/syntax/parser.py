"""Parsing a whole source."""

from contextlib import suppress

from rulelang.errors import Source, SpecError
from rulelang.reading import Locator
from rulelang.syntax import lalr, tree
from rulelang.syntax.blocks import nest, nest_partly
from rulelang.syntax.layout import logical_lines
from rulelang.syntax.pseudocode import has_pseudocode, read_pseudocode


def parse(source: Source) -> tree.Spec:
    """Raises `SpecError`, with a diagnostic for each line that is wrong."""
    locator = Locator(source)
    span = locator.span(0, 0)
    try:
        extents = list(logical_lines(locator))
        body = nest(locator, extents, lambda line: lalr.parse_text(locator, "line", line.start, line.end))
    except SpecError:
        if pseudocode := read_pseudocode(locator):
            return tree.Spec(span, pseudocode, pseudocode=True)
        raise
    # A few lines, such as `field path: Cells from start`, parse both ways and are measured differently.
    if has_pseudocode(body) and (pseudocode := read_pseudocode(locator)):
        return tree.Spec(span, pseudocode, pseudocode=True)
    return tree.Spec(span, body)


def parse_partly(source: Source) -> tree.Spec:
    """The tree of the lines that parse."""
    locator = Locator(source)
    body: tree.Block = ()
    with suppress(SpecError):
        extents = list(logical_lines(locator))
        body, _ = nest_partly(
            locator, extents, lambda line: lalr.parse_text(locator, "line", line.start, line.end)
        )
    return tree.Spec(locator.span(0, 0), body)


def parse_expression(source: Source) -> tree.Expr:
    """Parses a source that holds one expression. Raises `SpecError`."""
    locator = Locator(source)
    for extent in logical_lines(locator):
        if extent.error:
            raise extent.error
    expression: tree.Expr = lalr.parse_text(locator, "expression", 0, len(source.text))
    return expression
