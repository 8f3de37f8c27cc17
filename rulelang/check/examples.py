"""The statements that only an example has."""

from itertools import takewhile

from rulelang.check.arguments import match_arguments
from rulelang.check.calls import as_call
from rulelang.check.context import Context
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import fields_of
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.types import NEVER
from rulelang.syntax import tree

CAUSES = ("illegal", "failure")


def play(cx: Context, node: tree.Play) -> ir.Expr:
    seat = cx.integer(node.seat) if node.seat else ir.Const(t.NONE, None)
    actions = cx.game.main.actions
    if _is_text(cx, node.action):
        written = cx.typed(node.action, t.TEXT)
        return ir.Host(NEVER, "play", (None, node.refused, node.reason), [seat, written])
    call, name = as_call(node.action, "action")
    if name.text in CAUSES and name.text not in actions and not node.refused:
        return ir.Host(NEVER, "penalize", (name.text,), [seat])
    if name.text not in actions:
        raise unknown(name, "action", actions)
    cx.game.refer_to_group(call, actions[name.text])
    types = {line.name.text: cx.game.field_type(line) for line in fields_of(actions[name.text])}
    required = [field for field, type in types.items() if not isinstance(type, t.Optional)]
    given = match_arguments(call, name.text, list(types), required)
    values = [
        cx.typed(given[field], type) if field in given else build.zero(type) for field, type in types.items()
    ]
    return ir.Host(NEVER, "play", (name.text, node.refused, node.reason), [seat, build.tuple_of(*values)])


def _is_text(cx: Context, node: tree.Expr) -> bool:
    """Whether the action is given in the game's notation. Any other name or call is that of an action."""
    if isinstance(node, tree.Name):
        return node.text in cx.names and node.text not in (*cx.game.main.actions, *CAUSES)
    return not isinstance(node, tree.Call)


def draw(cx: Context, node: tree.Draw) -> ir.Expr:
    return ir.Host(NEVER, "draw", (), list(map(cx.value, node.outcomes)))


def expect(cx: Context, node: tree.Condition) -> ir.Expr:
    """The two sides of a comparison are passed too, to be shown if it fails."""
    test = cx.condition(node.test)
    sides = [test.left, test.right] if isinstance(test, ir.Compare) else []
    return ir.Host(NEVER, "expect", (node.message or node.test.span.text,), [test, *sides])


def only_in_example(cx: Context, node: tree.Line, keyword: str) -> None:
    if not cx.in_example:
        raise CheckError(node, f"`{keyword}` can only be used in an example")


def feed_setup(example: ir.Function) -> ir.Function:
    """The `draw` lines that an example opens with come before `setup`, so they can decide its draws."""
    opening = list(takewhile(lambda line: any(_is_draw(part) for part in line.children()), example.body))
    if opening:
        example.body.insert(len(opening), ir.Do(opening[-1].line, ir.Host(NEVER, "restart", (), [])))
    return example


def _is_draw(node: ir.Node) -> bool:
    return isinstance(node, ir.Host) and node.name == "draw"
