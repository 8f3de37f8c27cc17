"""Follows `extends` down to the first base, and applies each variant in turn."""

from collections.abc import Iterator
from dataclasses import field
from itertools import islice

from rulelang.errors import Diagnostic, Span, SpecError
from rulelang.linking.heuristics import changes_of_rules, is_heuristics_file
from rulelang.linking.merging import Entry, Merger, entries_of, lines_of, misplaced_overrides
from rulelang.linking.names import Key, keys, keyword_of, reached
from rulelang.syntax import parse, tree
from rulelang.syntax.libraries import Libraries, named_file

_ON_DEMAND = ("rule", "constant", "type", "enum", "record", "event")
"""These are no part of a game unless its code names them."""


class Linked(tree.Spec):
    """The whole game, as if it had been written in one file. Each node keeps the span that it had."""

    files: list[tree.Spec] = field(kw_only=True)
    """As they were written: the spec's own, then its base, then that one's."""
    unreached: frozenset[tree.Line] = field(kw_only=True)
    """The declarations that a base's code led to, and that the variant's no longer does."""

    @property
    def heuristics(self) -> frozenset[tree.Line]:
        """The declarations that stand in heuristics files."""
        sources = [file.source for file in self.files if is_heuristics_file(file)]
        return frozenset(line for line in self.body if any(line.span.source is one for one in sources))


def link(spec: tree.Spec) -> Linked:
    """Raises `SpecError`. A spec with no base keeps its body."""
    linked, errors = link_partly(spec)
    if errors:
        raise SpecError(errors)
    return linked


def link_partly(spec: tree.Spec) -> tuple[Linked, list[Diagnostic]]:
    """Goes on after a mistake, so that one run reports several."""
    if isinstance(spec, Linked):
        return spec, []
    files = [spec]
    errors: list[Diagnostic] = []
    try:
        while base := _base(files):
            files.append(base)
        errors += _without_base(files[-1])
        errors += [error for file in files for error in misplaced_overrides(file)]
        body, unreached = _merged(files, errors) if files[1:] else (spec.body, frozenset())
    except SpecError as error:
        errors, body, unreached = list(error.diagnostics), spec.body, frozenset()
    errors.sort(key=lambda one: (one.span.spec_line, one.span.column))
    return Linked(spec.span, body, spec.pseudocode, files=files, unreached=unreached), errors


def _base(files: list[tree.Spec]) -> tree.Spec | None:
    """Of the last of the files."""
    lines = [line for line in files[-1].body if isinstance(line, tree.Extends)]
    if lines[1:]:
        hint = "a variant has one base; share other rules with `use`"
        raise SpecError([Diagnostic(lines[1].span, "there is a second `extends` line", hint)])
    if not lines:
        return None
    base = parse(named_file(lines[0], [file.source for file in files]))
    if base.pseudocode:
        title = "this is AB-Rule/1 pseudocode, which cannot be extended"
        raise SpecError([Diagnostic(lines[0].name.span, title, "rewrite it in the rule language")])
    return base


def _without_base(spec: tree.Spec) -> Iterator[Diagnostic]:
    for line in spec.body:
        members = line.body if isinstance(line, tree.Group) else ()
        for one in (line, *members):
            if isinstance(one, tree.Without) or one.overrides:
                word = "override" if one.overrides else "without"
                yield Diagnostic(one.span, f"`{word}` needs a base", "name one with `extends`")


def _merged(files: list[tree.Spec], errors: list[Diagnostic]) -> tuple[tree.Block, frozenset[tree.Line]]:
    taken = {node.text for file in files for node in file.walk() if isinstance(node, tree.Name)}
    libraries, was_reached = Libraries(), set[Span]()

    def used_by(entries: list[Entry]) -> list[tree.Spec]:
        return libraries.all_used_by(tree.Spec(files[0].span, lines_of(entries)))

    doc, entries = _declarations(files[-1], is_base=True)
    for file in reversed(files[:-1]):
        used = used_by(entries)
        was_reached |= {line.span for line in _reached(entries, used, None)}
        own_doc, own = _declarations(file, is_base=file is not files[0])
        if is_heuristics_file(file):
            own_doc = []
            # A variant that has only lost its `game` line would have one of these on most lines.
            errors += islice(changes_of_rules(file, files[files.index(file) + 1 :], used), 1)
        merger = Merger(entries, used, taken)
        merger.merge(own)
        doc, entries = own_doc or doc, merger.entries
        errors += merger.errors
    found = _reached(entries, used_by(entries), was_reached)
    unreached = {entry.line for entry in entries if entry.line.span in was_reached} - found
    named = next(file for file in files if not is_heuristics_file(file))
    names = [line for line in named.body if isinstance(line, tree.Game)]
    return (*doc, *names, *lines_of(entries)), frozenset(unreached)


def _declarations(file: tree.Spec, *, is_base: bool) -> tuple[list[tree.Docstring], list[Entry]]:
    """Its docstring may stand before or after its `game` and `extends` lines."""
    doc, entries = entries_of(line for line in file.body if not isinstance(line, tree.Game | tree.Extends))
    if is_base:
        return doc, [entry for entry in entries if not isinstance(entry.line, tree.Example)]
    return doc, entries


def _reached(entries: list[Entry], libraries: list[tree.Spec], before: set[Span] | None) -> set[tree.Line]:
    """With `before`, a declaration that was not reached then is kept, as in a spec of one file."""
    options = [line for library in libraries for line in library.body if keyword_of(line) == "option"]
    read_by_libraries: set[Key] = {key for line in options for key in keys(line)}
    lines = [entry.line for entry in entries if not isinstance(entry.line, tree.Example)]
    roots = [
        line
        for line in lines
        if keyword_of(line) not in _ON_DEMAND
        or keys(line)[0] in read_by_libraries
        or (before is not None and line.span not in before)
    ]
    return reached(lines, roots)
