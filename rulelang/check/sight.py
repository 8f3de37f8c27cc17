"""`in_view` and `in_events`, with which an example tests what a player is told."""

from rulelang.check.arguments import match_arguments
from rulelang.check.context import Context
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import fields_of
from rulelang.ir import nodes as ir
from rulelang.ir.types import BOOLEAN
from rulelang.syntax import tree


def _in_view(cx: Context, node: tree.Call) -> ir.Expr:
    if len(node.arguments) != 1 or not node.keywords:
        raise CheckError(node, "`in_view` takes a player and keys of the view", "write `in_view(0, name=1)`")
    lines = [*cx.game.main.fields("state"), *cx.game.main.fields("observation")]
    names, values = _given(cx, tree.Call(node.span, node.function, (), node.keywords), "in_view", lines)
    return ir.Host(BOOLEAN, "in_view", names, [cx.typed(node.arguments[0], cx.game.player()), *values])


def _in_events(cx: Context, node: tree.Call) -> ir.Expr:
    hint = "write `in_events(0, Name(field=1))`"
    if len(node.arguments) < 2 or node.keywords:
        raise CheckError(node, "`in_events` takes a player and events", hint)
    patterns, values = [], []
    for call in node.arguments[1:]:
        if not isinstance(call, tree.Call) or not isinstance(name := call.function, tree.Name):
            raise CheckError(call, "expected the name of an event, and its fields in brackets", hint)
        group = next(
            (home.events[name.text] for home in cx.module.visible() if name.text in home.events), None
        )
        if group is None:
            raise unknown(name, "event", cx.module.names("events"))
        cx.game.refer_to_group(call, group)
        fields, given = _given(cx, call, name.text, fields_of(group))
        patterns.append((name.text, fields))
        values += given
    return ir.Host(
        BOOLEAN, "in_events", tuple(patterns), [cx.typed(node.arguments[0], cx.game.player()), *values]
    )


def _given(
    cx: Context, call: tree.Call, callee: str, lines: list[tree.Field]
) -> tuple[tuple[str, ...], list[ir.Expr]]:
    fields = {line.name.text: line for line in lines}
    given = match_arguments(call, callee, list(fields))
    return tuple(given), [cx.typed(value, cx.game.field_type(fields[name])) for name, value in given.items()]


TESTS_OF_SIGHT = {"in_view": _in_view, "in_events": _in_events}
