"""Explains what happens where two files declare one name."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from rulelang.check.declarations import Declarations
from rulelang.check.modules import Module
from rulelang.errors import Diagnostic, Span
from rulelang.linking.names import Key, given, mentioned
from rulelang.syntax import tree

_MOST_NAMES = 4


def with_origins(diagnostic: Diagnostic, game: Declarations) -> Diagnostic:
    """Of two types with one name, one gets `_` after it. A message that shows it says which is which."""
    words = dict.fromkeys(re.findall(r"\w+", diagnostic.title))
    written = {word: name for word in words if word in game.groups and (name := game.groups[word].name)}
    shared = {name.text for word, name in written.items() if word != name.text}
    notes = [
        f"{word} is the `{name.text}` {_origin(name.span, diagnostic.span)}"
        for word, name in written.items()
        if name.text in shared
    ]
    return replace(diagnostic, hint="; ".join(filter(None, [diagnostic.hint, *notes])))


def _origin(declaration: Span, mistake: Span) -> str:
    if declaration.source.number is None:
        return f"of the library `{PurePath(declaration.source.path).stem}`"
    return f"on {declaration.seen_from(mistake)}"


def hidden_libraries(module: Module) -> Iterator[Diagnostic]:
    """Warns of a `use` line whose library has names that the code takes from an earlier one."""
    lines = [line for line in module.spec.body if isinstance(line, tree.Use)]
    open_names = mentioned(module.spec) - _given(module)
    earlier: dict[Module, tree.Use] = {}
    taken: dict[Key, tree.Use] = {}
    for line, library in zip(lines, module.libraries, strict=True):
        if earlier.setdefault(library, line) is not line:
            continue
        offered = _given(library) & open_names
        if hidden := sorted(offered & taken.keys()):
            yield _warning(line, taken[hidden[0]], [key for key in hidden if taken[key] is taken[hidden[0]]])
        taken = dict.fromkeys(offered, line) | taken


def _given(module: Module) -> set[Key]:
    return {key for line in module.spec.body for key in given(line)}


def _warning(line: tree.Use, first: tree.Use, hidden: list[Key]) -> Diagnostic:
    names = [f"`{key.name}`" for key in hidden]
    listed = ", ".join(names[:_MOST_NAMES] + (["..."] if names[_MOST_NAMES:] else []))
    title = f"the code takes {listed} from {first.name.span.text}, and not from this library"
    hint = f"the `use` on {first.span.seen_from(line.span)} comes first"
    if first.span.source is not line.span.source and not first.is_path:
        hint += f"; to replace it, add `without {first.name.text}`"
    return Diagnostic(line.name.span, title, hint, is_warning=True)
