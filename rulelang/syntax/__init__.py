"""From a spec's text to its syntax tree."""

from rulelang.reading import read_source, source_from_text
from rulelang.syntax.parser import parse, parse_expression

__all__ = ["parse", "parse_expression", "read_source", "source_from_text"]
