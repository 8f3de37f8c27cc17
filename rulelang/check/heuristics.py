"""Checks the `search` blocks: an evaluation, the weights of actions, and the search's default arguments."""

from rulelang import limits
from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError, unknown
from rulelang.check.modules import fields_of
from rulelang.check.statements import Statements
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Heuristics
from rulelang.syntax import tree

_RANGES = {
    "depth": (0, limits.PLAYOUT_DECISIONS),
    "iterations": (1, limits.INT_MAX),
    "budget": (1, limits.INT_MAX),
}


def heuristics(game: Bodies) -> Heuristics:
    evaluate: ir.Function | None = None
    weights: dict[str, ir.Function] = {}
    numbers: dict[str, float] = {}
    lines = _lines(game)
    for line in lines.values():
        with game.log.recover():
            if isinstance(line, tree.Weighing):
                weights[line.action.text] = _weight(game, line)
            elif line.keyword == "evaluate":
                player = ir.Var("player", game.player())
                evaluate = _function(game, "evaluate", [player], line.value, "an evaluation")
            elif line.keyword == "depth" and "evaluate" not in lines:
                hint = "add `evaluate`, which says what a playout is worth when it stops early"
                raise CheckError(line, "`depth` needs an evaluation", hint)
            elif line.keyword == "exploration":
                numbers[line.keyword] = _exploration(game, line.value)
            else:
                numbers[line.keyword] = game.size(game.main, line.value, *_RANGES[line.keyword])
    depth = int(numbers.pop("depth", 0))
    return Heuristics(evaluate, depth, weights, numbers)


def _lines(game: Bodies) -> dict[str, tree.SearchSetting | tree.Weighing]:
    """By their opening words."""
    found: dict[str, tree.SearchSetting | tree.Weighing] = {}
    for line in (line for group in game.main.groups("search") for line in group.body):
        if isinstance(line, tree.SearchSetting | tree.Weighing):
            words = f"weigh {line.action.text}" if isinstance(line, tree.Weighing) else line.keyword
            if (first := found.setdefault(words, line)) is not line:
                hint = f"the first is on {first.span.seen_from(line.span)}"
                game.log.add(CheckError(line, f"there is a second `{words}` line", hint))
        elif not isinstance(line, tree.Docstring) and getattr(line, "keyword", "") != "pass":
            hint = "it takes `evaluate`, `depth`, `weigh`, `iterations`, `budget` and `exploration`"
            game.log.add(CheckError(line, "this line cannot stand in `search`", hint))
    return found


def _weight(game: Bodies, line: tree.Weighing) -> ir.Function:
    name = line.action.text
    if name not in game.main.actions:
        raise unknown(line.action, "action", game.main.actions)
    action = game.main.actions[name]
    assert action.name
    game.refer(line.action, f"action {name}", action.name.span)
    if action.prefix == "unlisted":
        raise CheckError(line.action, f"`{name}` is unlisted, so `search` never plays it")
    type = game.fields_type(action)
    fields = list(map(ir.Var, type.fields, type.items))
    game.definitions.update(zip(fields, (field.name.span for field in fields_of(action)), strict=True))
    parameters = [ir.Var("actor", game.player()), *fields]
    return _function(game, f"{name}_weight", parameters, line.weight, "a weight")


def _function(game: Bodies, name: str, parameters: list[ir.Var], node: tree.Expr, what: str) -> ir.Function:
    def body(cx: Statements) -> list[ir.Stmt]:
        value = cx.value(node)
        value = cx.coerce(value, t.Int(0, 1), node) if value.type == t.BOOLEAN else value
        return [ir.Return(node.span.spec_line, cx.coerce(value, t.REAL, node))]

    function = ir.Function(name, parameters, t.REAL, node.span)
    game.require_pure(function, what)
    return game.check_body(function, "search", [], body)


def _exploration(game: Bodies, node: tree.Expr) -> float:
    value = float(game.evaluate(game.main, node, t.REAL).value)
    if value < 0:
        raise CheckError(node, f"this must be at least 0, but it is {value:g}")
    return value
