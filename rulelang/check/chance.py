"""Checks `choose`: its options, and its weights in either form."""

from contextlib import suppress

from rulelang.check import loops, operators
from rulelang.check.context import Context
from rulelang.check.errors import CheckError
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.types import NEVER, REAL
from rulelang.syntax import tree


def draw(cx: Context, node: tree.Choose, line: int) -> tuple[list[ir.Stmt], ir.Draw]:
    """The statements that must run first, and the draw."""
    options = loops.source(cx, node.source)
    if isinstance(options, ir.Lazy) and options.kind not in (ir.Source.RANGE, ir.Source.EVERY):
        options = loops.stored(options)
    if build.item_type(options) == NEVER:
        raise CheckError(node.source, "there is never anything to choose from")
    before: list[ir.Stmt] = []
    weights = _listed_weights(cx, node.target, node.weights) if node.weights else None
    if node.weights and weights is None:
        # The options are read twice, to weigh them and to draw one, but evaluated once.
        value = loops.stored(options) if isinstance(options, ir.Lazy) else options
        held = ir.Var("options", value.type)
        before.append(ir.Let(line, held, value))
        options = build.local(held)
        weights = _weight_of_each(cx, node.target, node.weights, held)
    drawn = ir.Draw(build.item_type(options), options, weights, node.target.span.text)
    cx.noted(drawn, node)
    return before, drawn


def _listed_weights(cx: Context, target: tree.Expr, node: tree.Expr) -> ir.Expr | None:
    """The weights, if they are a collection without the target. That reading comes first, because the
    target may hide an outer name that they use."""
    value = None
    with suppress(CheckError):
        value = cx.plain(node)
    if value and isinstance(value.type, t.Map):
        hint = f"look each weight up: put `[{target.span.text}]` after the map"
        raise CheckError(node, f"expected weights, found {value.type}", hint)
    if value is not None and isinstance(value.type, t.Collection | t.Tuple):
        return cx.coerce(operators.listed(cx, value, node), t.List(REAL), node)
    bound = {name.text for name in loops.target_names(target)}
    for name in node.walk():
        if isinstance(name, tree.Name) and name.text in bound:
            cx.game.bindings.definitions.pop(name.span, None)
    return None


def _weight_of_each(cx: Context, target: tree.Expr, node: tree.Expr, options: ir.Var) -> ir.Expr:
    with cx.scope():
        cx.names["<options>"] = options
        clause = loops.clause(cx, target, tree.Name(node.span, "<options>"))
        weight = cx.plain(node)
    if not t.is_number(weight.type):
        hint = f"give one number for each `{target.span.text}`, or a list of weights that does not use it"
        raise CheckError(node, f"expected a weight, found {weight.type}", hint)
    return cx.coerce(build.collect([clause], weight), t.List(REAL), node)
