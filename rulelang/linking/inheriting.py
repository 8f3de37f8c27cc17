"""Gives `inherited(...)` its meaning, in a rule or an action that overrides another."""

from collections.abc import Mapping, Sequence
from dataclasses import fields, replace
from typing import Any, TypeVar

from rulelang.errors import Diagnostic, SpecError
from rulelang.linking.names import Key, callees, mentioned
from rulelang.syntax import tree

N = TypeVar("N", bound=tree.Node)


def inherited_calls(line: tree.Line) -> list[tree.Name]:
    return [name for name in callees(line) if name.text == "inherited"]


def calling(rule: tree.Rule, target: str, *, in_library: bool = False) -> tree.Rule:
    """The rule, with each `inherited` standing for the rule of that name."""
    calls = inherited_calls(rule)
    return _substituted(rule, {name: tree.Inherited(name.span, target, in_library) for name in calls})


def _substituted(node: N, new: Mapping[tree.Node, tree.Node]) -> N:
    def visit(value: Any) -> Any:
        if isinstance(value, tree.Node):
            return new.get(value) or _substituted(value, new)
        return tuple(map(visit, value)) if isinstance(value, tuple) else value

    return replace(node, **{field.name: visit(getattr(node, field.name)) for field in fields(node)})


def spliced(action: tree.Group, replaced: tree.Group) -> tree.Group:
    """The action, with the statements of the one that it replaces in place of `apply inherited()`.

    They are not made a rule, because an action's conditions are staged and its `ensure`s are sliced. Where
    the action has no docstring or no fields, it takes those of the other.
    """
    first, *others = inherited_calls(action)
    at = next((at for at, line in enumerate(action.body) if _applies(line, first)), None)
    if at is None or others:
        title = "an action can have only one `apply inherited()`, outside any block and with no arguments"
        hint = "it stands for the conditions and effects of the action that this one replaces"
        raise SpecError([Diagnostic((others or [first])[0].span, title, hint)])
    doc, members, statements = _sections(replaced.body)
    own_doc, own_members, before = _sections(action.body[:at])
    after = action.body[at + 1 :]
    _check_neighbours(before, statements, after)
    return replace(action, body=(*(own_doc or doc), *(own_members or members), *before, *statements, *after))


def _applies(line: tree.Line, name: tree.Name) -> bool:
    match line:
        case tree.Command(keyword="apply", value=tree.Call(function=called, arguments=(), keywords=())):
            return called is name
    return False


def _sections(body: tree.Block) -> tuple[list[tree.Line], list[tree.Line], list[tree.Line]]:
    """An action's docstring, its fields with theirs, and its statements."""
    doc: list[tree.Line] = []
    members: list[tree.Line] = []
    statements: list[tree.Line] = []
    section = doc
    for line in body:
        if not isinstance(line, tree.Docstring):
            section = members if isinstance(line, tree.Field) else statements
        section.append(line)
    return doc, members, statements


def _lasting_locals(block: Sequence[tree.Line]) -> dict[str, tree.Name]:
    """Those that are still known at the block's end, as one is that every arm of a `when` chain defines."""
    found: dict[str, tree.Name] = {}
    arms: list[dict[str, tree.Name]] = []
    for line in block:
        if isinstance(line, tree.Let | tree.Choose):
            found |= {name.text: name for name in line.target.walk() if isinstance(name, tree.Name)}
        elif isinstance(line, tree.When):
            arms = arms if line.otherwise else []
            if not any(isinstance(one, tree.Return) for one in line.body):
                arms.append(_lasting_locals(line.body))
            if line.test is None and arms:
                found |= {text: name for text, name in arms[0].items() if all(text in arm for arm in arms)}
    return found


def _check_neighbours(before: list[tree.Line], statements: list[tree.Line], after: tree.Block) -> None:
    """The statements must do what they did in the base, and those after them must run."""
    used = {key for line in statements for key in mentioned(line)}
    for name in _lasting_locals(before).values():
        if Key("constant", name.text) in used:
            title = f"the inherited action uses the name `{name.text}` too"
            raise SpecError([Diagnostic(name.span, title, "give this local another name")])
    leaving = next(
        (node for line in statements for node in line.walk() if isinstance(node, tree.Return)), None
    )
    if after and leaving:
        title = f"the inherited action may return first, on {leaving.span.seen_from(after[0].span)}"
        hint = "put this before `apply inherited()`, or override a rule that the action calls"
        raise SpecError([Diagnostic(after[0].span, title, hint)])
