"""Finds the library that a `use` line names."""

from rulelang import stdlib
from rulelang.errors import Source
from rulelang.reading import read_source, source_from_text
from rulelang.syntax import tree
from rulelang.syntax.parser import parse


def parse_library(name: tree.Name) -> tree.Spec | None:
    """A text that the user of the library carries comes before the installed one."""
    carried = name.span.source.libraries
    if name.text in carried:
        source = source_from_text(carried[name.text], f"{name.text}.rule")
    elif path := stdlib.library_path(name.text):
        source = read_source(path)
    else:
        return None
    return parse(Source(source.path, source.text, carried))
