"""Points from a mistake in a base to the line of a variant that may have caused it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulelang.errors import Diagnostic
from rulelang.linking import Linked
from rulelang.syntax import tree


def with_hint(diagnostic: Diagnostic, spec: Linked) -> Diagnostic:
    """A base that checks by itself fails only through what a variant has changed."""
    span, sources = diagnostic.span, [file.source for file in spec.files]
    if span.source not in sources[1:]:
        return diagnostic
    rows = span.source.text.split("\n")[span.line - 1 : span.end_line]
    words = set(re.findall(r"\w+", " ".join([diagnostic.title, *rows])))
    notes = [
        f"`{name.text}` is overridden on {name.span.seen_from(span)}"
        for file in spec.files[: sources.index(span.source)]
        for name in _overridden(file)
        if name.text in words
    ]
    return replace(diagnostic, hint="; ".join(filter(None, [diagnostic.hint, *notes])))


def _overridden(file: tree.Spec) -> Iterator[tree.Name]:
    for node in file.walk():
        if isinstance(node, tree.Line) and node.overrides and (name := getattr(node, "name", None)):
            yield name
