"""Finds what is legal in a spec that checks, but is unlikely to be meant."""

import difflib
import re
from collections import Counter
from collections.abc import Iterable, Iterator

from rulelang.check.bodies import Bodies
from rulelang.check.modules import Module, fields_of, is_library
from rulelang.check.namesakes import hidden_libraries
from rulelang.errors import Diagnostic, Span
from rulelang.ir import types as t
from rulelang.syntax import tree

_PLACEHOLDER = re.compile(r"\{((?!\d)\w[\w.]*)\}")


def warnings(game: Bodies) -> list[Diagnostic]:
    written = [module for module in game.main.visible() if not module.is_standard]
    found = [*_unknown_placeholders(game, written)]
    found += [warning for module in written for warning in hidden_libraries(module)]
    if not is_library(game.main.spec):
        found += [*_unused_constants(game), *_secrets_in_display(game, written)]
    return sorted(dict.fromkeys(found), key=lambda one: (one.span.spec_line, one.span.column))


def _warning(span: Span, title: str, hint: str) -> Diagnostic:
    return Diagnostic(span, title, hint, is_warning=True)


def _unknown_placeholders(game: Bodies, modules: list[Module]) -> Iterator[Diagnostic]:
    """Narration fills in the first paragraph of an event's docstring."""
    for group in (one for module in modules for one in module.events.values()):
        if (
            group not in game.linked.unreached
            and group.body
            and isinstance(doc := group.body[0], tree.Docstring)
        ):
            for found in _PLACEHOLDER.finditer(doc.text.split("\n\n")[0]):
                if hint := _missing_field(game.fields_type(group), found[1].split(".")):
                    yield _warning(_span_of(found[0], doc.span), f"`{found[0]}` names no field", hint)


def _missing_field(type: t.Type, path: list[str]) -> str | None:
    """A hint, if the path leads nowhere. A map's keys are known only in play."""
    for name in path:
        type = t.optional(type).inner
        if isinstance(type, t.Map) or (isinstance(type, t.Ref) and name == "id"):
            return None
        if isinstance(type, t.Ref):
            return "an entity is only its id here; give the event a field for that value"
        if not isinstance(type, t.Tuple) or not type.fields:
            return f"{type} has no fields"
        if name not in type.fields:
            close = difflib.get_close_matches(name, type.fields, n=1)
            return f"did you mean `{close[0]}`?" if close else f"the fields are {', '.join(type.fields)}"
        type = type.items[type.fields.index(name)]
    return None


def _span_of(text: str, within: Span) -> Span:
    for at, line in enumerate(within.source.text.split("\n")[within.line - 1 : within.end_line], within.line):
        if text in line:
            return Span(within.source, at, line.index(text) + 1, at, line.index(text) + 1 + len(text))
    return within


def _names(roots: Iterable[tree.Node]) -> Iterator[tree.Name]:
    return (node for root in roots for node in root.walk() if isinstance(node, tree.Name))


def _unused_constants(game: Bodies) -> Iterator[Diagnostic]:
    """By name, since the checker never reads a generic rule that nothing calls."""
    uses = Counter(name.text for name in _names(game.linked.files))
    for library in game.main.visible()[1:]:
        uses.update(name for name, line in library.values.items() if getattr(line, "keyword", "") == "option")
    for line in game.linked.files[0].body:
        if isinstance(line, tree.Constant) and uses[line.name.text] == 1:
            hint = "remove it, or if it is there for bots to read, use it in an example"
            yield _warning(line.name.span, f"the {line.keyword} `{line.name.text}` is never used", hint)


def _secrets_in_display(game: Bodies, modules: list[Module]) -> Iterator[Diagnostic]:
    hidden = _hidden_fields(game, modules)
    rules = {rule.name.span: rule for module in modules for rule in module.rules.values()}

    def reads(code: Iterable[tree.Node]) -> Iterator[tuple[tree.Name, Span]]:
        """Each name and its definition. A keyword names a field to give it a value."""
        given = {node.name for root in code for node in root.walk() if isinstance(node, tree.Keyword)}
        for name in _names(code):
            if name not in given:
                yield from ((name, place) for place in game.bindings.definitions.get(name.span, ()))

    for name, definition in reads(game.main.groups("display")):
        reached = [definition]
        for place in reached:
            found = reads(rules[place].body) if place in rules else ()
            reached += [one for one in dict.fromkeys(one for _, one in found) if one not in reached]
        if secret := next((hidden[place] for place in reached if place in hidden), None):
            subject = f"`{secret}`" if definition in hidden else f"`{name.text}` reads `{secret}`, which"
            hint = "`display` sees only the view; make the field `visible when`, or add an observation"
            yield _warning(name.span, f"{subject} is hidden, so it is always at its zero here", hint)


def _hidden_fields(game: Bodies, modules: list[Module]) -> dict[Span, str]:
    """A record that a constant holds is left out, since `display` may read it there."""
    lines = [line for module in modules for line in module.spec.body if line not in game.linked.unreached]
    constants = [game.constant(line).type for line in lines if isinstance(line, tree.Constant)]
    held = {part.name for type in constants for part in t.closure(type) if isinstance(part, t.Tuple)}
    known = {game.groups[name] for name in held if name in game.groups}
    groups = [line for line in lines if isinstance(line, tree.Group) and line not in known]
    return {one.name.span: one.name.text for group in groups for one in fields_of(group) if one.hidden}
