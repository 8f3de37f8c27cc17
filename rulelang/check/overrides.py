"""Points from a mistake in a base to the line of a variant that may have caused it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulelang.errors import Diagnostic, Span
from rulelang.linking import Linked
from rulelang.linking.names import keys, keyword_of
from rulelang.syntax import tree

_MOST_GUESSES = 3


@dataclass(frozen=True)
class _Change:
    """Something that a variant overrides or removes."""

    name: str
    verb: str
    span: Span
    kind: str
    replaced: list[tree.Line]
    """The declarations of the bases that it takes the place of."""
    lost: set[str]
    """Their fields and enum values that have gone with them."""


def with_hint(diagnostic: Diagnostic, spec: Linked) -> Diagnostic:
    """A base that checks by itself fails only through what a variant has changed."""
    span, sources = diagnostic.span, [file.source for file in spec.files]
    if span.source not in sources[1:]:
        return diagnostic
    variants = range(sources.index(span.source))
    changes = [change for at in variants for change in _changes(spec.files[at], spec.files[at + 1 :])]
    rows = span.source.text.split("\n")[span.line - 1 : span.end_line]
    words = set(re.findall(r"\w+", " ".join([diagnostic.title, *rows])))
    quoted = set(re.findall(r"`(\w+)`", diagnostic.title))
    causes = [one for one in changes if one.name in words or one.lost & quoted or _holds(one, span)]
    notes = [
        f"`{field.name.text}` is declared on {field.span.seen_from(span)}"
        for at in variants
        for field in _fields(spec.files[at])
        if field.name.text in quoted and not field.overrides
    ]
    if not causes and not notes:
        # These reach the base's code through its types and constants, where they need not be named.
        causes = [one for one in changes if one.kind in ("players", "constant", "option")][:_MOST_GUESSES]
    notes += [f"`{one.name}` is {one.verb} on {one.span.seen_from(span)}" for one in causes]
    return replace(diagnostic, hint="; ".join(filter(None, [diagnostic.hint, *notes])))


def _changes(variant: tree.Spec, bases: list[tree.Spec]) -> Iterator[_Change]:
    inherited = [line for base in bases for line in base.body]
    for line in [*variant.body, *_fields(variant)]:
        if isinstance(line, tree.Without):
            for name in line.names:
                gone = [old for old in inherited if any(key.name == name.text for key in keys(old))]
                yield _Change(name.text, "removed", name.span, "without", [], _members(gone))
        elif line.overrides:
            replaced = [old for old in inherited if keys(old) == keys(line)]
            label, lost = keys(line)[0].name or keyword_of(line), _members(replaced) - _members([line])
            yield _Change(label, "overridden", line.span, keyword_of(line), replaced, lost)


def _holds(change: _Change, span: Span) -> bool:
    """Whether the mistake is in an action whose statements an override has inherited."""
    actions = [line for line in change.replaced if keyword_of(line) == "action"]
    return any(node.span == span for action in actions for node in action.walk())


def _fields(spec: tree.Spec) -> Iterator[tree.Field]:
    for line in spec.body:
        if isinstance(line, tree.Group) and line.keyword in ("state", "observation"):
            yield from (one for one in line.body if isinstance(one, tree.Field))


def _members(lines: list[tree.Line]) -> set[str]:
    groups = (line for line in lines if isinstance(line, tree.Group))
    return {
        one.name.text for group in groups for one in group.body if isinstance(one, tree.Field | tree.Value)
    }
