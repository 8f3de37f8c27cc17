"""From a spec's text to its syntax tree."""

from rulelang.syntax.parser import parse, parse_expression
from rulelang.syntax.source import read_source, source_from_text

__all__ = ["parse", "parse_expression", "read_source", "source_from_text"]
