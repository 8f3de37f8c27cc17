"""Turns each block that is neither a rule nor an action into a function: `setup`, `turn`, `terminal`..."""

from collections.abc import Callable, Sequence

from rulelang.check import loops, results, shapes
from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError, unknown
from rulelang.check.examples import CAUSES, feed_setup
from rulelang.check.modules import opening_doc
from rulelang.check.operators import lazily, listed
from rulelang.check.statements import Statements
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.build import exits
from rulelang.ir.ops import Op
from rulelang.ir.program import Shape
from rulelang.ir.types import NEVER
from rulelang.syntax import tree

_Blocks = Sequence[tree.Group | tree.On | tree.Example]


def _in_order(
    groups: _Blocks,
    function: ir.Function,
    finish: Callable[[int, list[ir.Stmt]], list[ir.Stmt]] = lambda position, block: block,
) -> Callable[[Statements], list[ir.Stmt]]:
    def body(cx: Statements) -> list[ir.Stmt]:
        statements = []
        for position, group in enumerate(groups):
            with cx.scope():
                statements += finish(position, cx.nested(group, group.body, {}))
        return statements

    function.doc = opening_doc(groups[0].body) if groups else ""
    return body


def _plain(game: Bodies, kind: str, groups: _Blocks, function: ir.Function) -> ir.Function:
    return game.check_body(function, kind, groups, _in_order(groups, function))


def setup(game: Bodies) -> ir.Function:
    groups = game.main.groups("setup")
    function = ir.Function("setup", [], NEVER, groups[0].span if groups else game.start)
    written = _in_order(groups, function)

    def body(cx: Statements) -> list[ir.Stmt]:
        zeros, defaults = [], []
        for line in game.main.fields("state"):
            with cx.log.recover():
                place = ir.StateField(game.field_type(line), line.name.text)
                start = ir.Assign(line.span.spec_line, ir.Const(place.type, game.initial(place.type)), place)
                default = start.replace(value=cx.typed(line.default, place.type)) if line.default else start
                known = build.fold(default.value) is not build.UNKNOWN
                zeros.append(default if known else start)
                defaults += [] if known else [default]
        return [*zeros, *defaults, *written(cx)]

    return game.check_body(function, "setup", groups, body)


def turn(game: Bodies) -> ir.Function | None:
    line = game.main.settings.get("turn")
    if not isinstance(line, tree.Setting):
        return None
    player = game.player()
    movers = t.set_of(player)

    def seats(cx: Statements, value: ir.Expr) -> ir.Expr:
        if isinstance(value.type, t.Optional) and value.type != t.NONE:
            return build.reuse(
                value,
                lambda it: ir.Conditional(
                    movers,
                    build.is_none(it),
                    build.zero(movers),
                    seats(cx, build.inner(it, checked=False)),
                ),
            )
        if isinstance(value.type, t.Set):
            return cx.coerce(value, movers, line.value)
        if not isinstance(value.type, t.List | t.Tuple):
            return ir.Make(movers, [cx.coerce(value, player, line.value)])
        value = lazily(listed(cx, value, line.value))
        direct = isinstance(value, ir.Reduce) and value.kind is ir.Reduction.COLLECT
        clauses, element = (value.clauses, value.element) if direct else build.each(value)  # type: ignore[attr-defined]
        return loops.gathered("set", (clauses, cx.coerce(element, player, line.value)))

    function = ir.Function("turn", [], movers, line.span)
    game.require_pure(function, "`turn`")
    return game.check_body(
        function, "turn", [], lambda cx: [ir.Return(line.span.spec_line, seats(cx, cx.value(line.value)))]
    )


def round_number(game: Bodies) -> ir.Function | None:
    line = game.main.settings.get("round")
    if not isinstance(line, tree.Setting):
        return None
    function = ir.Function("round_number", [], t.INTEGER, line.span)
    game.require_pure(function, "`round`")
    return game.check_body(
        function, "round", [], lambda cx: [ir.Return(line.span.spec_line, cx.typed(line.value, t.INTEGER))]
    )


def terminal(game: Bodies) -> ir.Function:
    groups = game.main.groups("terminal")
    function = ir.Function("terminal", [], NEVER, groups[0].span if groups else game.start)
    written = _in_order(groups, function, _noting_ending)

    def body(cx: Statements) -> list[ir.Stmt]:
        cx.return_slot = game.main.spec
        function.returns = cx.returns = results.result_type(cx, cx.return_slot)
        statements = written(cx)
        going_on = ir.Return(function.line, build.zero(function.returns))
        return statements if exits(statements) else [*statements, going_on]

    game.require_pure(function, "`terminal`")
    return game.check_body(function, "terminal", groups, body)


def _noting_ending(position: int, block: list[ir.Stmt]) -> list[ir.Stmt]:
    """Before each `return`, the referee notes which `terminal` block it stands in."""
    noted: list[ir.Stmt] = []
    for node in block:
        if isinstance(node, ir.Return):
            noted.append(ir.Do(0, build.primitive(NEVER, Op.NOTE_ENDING, build.integer(position))))
        elif isinstance(node, ir.If):
            node = node.replace(
                then=_noting_ending(position, node.then), otherwise=_noting_ending(position, node.otherwise)
            )
        elif isinstance(node, ir.For | ir.While):
            node = node.replace(body=_noting_ending(position, node.body))
        noted.append(node)
    return noted


def observation(game: Bodies) -> tuple[Shape, ir.Function]:
    shape, lines = shapes.merged(game, "observation"), game.main.fields("observation")
    span = lines[0].span if lines else game.start
    function = ir.Function("observe", [ir.Var("viewer", game.player())], shape.type, span, doc=shape.doc)
    taken = {line.name.text for line in game.main.fields("state") if not line.hidden}

    def body(cx: Statements) -> list[ir.Stmt]:
        statements: list[ir.Stmt] = []
        known: dict[str, ir.Expr] = {}
        for line, type in zip(lines, shape.type.items, strict=True):
            with cx.log.recover():
                name = line.name.text
                if name in taken or name in known:
                    raise CheckError(line.name, f"the view already has a field `{name}`")
                if line.default is None:
                    raise CheckError(line, "the field of an observation needs a value", "add `= ...`")
                value = cx.typed(line.default, type)
                var = ir.Var(name, type) if name in game.main.values else cx.declare(line.name, type)
                statements.append(ir.Let(line.span.spec_line, var, value))
                known[name] = build.local(var)
        return [*statements, ir.Return(span.spec_line, ir.Make(shape.type, list(known.values())))]

    game.require_pure(function, "an observation")
    return shape, game.check_body(function, "observation", [], body)


def hooks(game: Bodies) -> dict[str, ir.Function]:
    found: dict[str, ir.Function] = {}
    for line in game.main.spec.body:
        if isinstance(line, tree.On):
            name = "_".join(["on", *(cause.text for cause in line.causes)])
            handler = _plain(
                game, "on", [line], ir.Function(name, [ir.Var("actor", game.player())], NEVER, line.span)
            )
            for cause in line.causes:
                if cause.text not in CAUSES:
                    game.log.add(
                        unknown(
                            cause,
                            "cause",
                            CAUSES,
                            "write `on illegal`, or `on failure` for a crash or a time-out",
                        )
                    )
                elif found.setdefault(cause.text, handler) is not handler:
                    game.log.add(CheckError(cause, f"there is a second `on {cause.text}`"))
    for keyword in ("sample", "display"):
        if groups := game.main.groups(keyword):
            found[keyword] = _from_view(game, keyword, groups)
    return found


def _from_view(game: Bodies, keyword: str, groups: list[tree.Group]) -> ir.Function:
    type = game.record_of("the observation", game.main.fields("observation"))
    seen = ir.Var("observation", type)
    function = ir.Function(keyword, [ir.Var("viewer", game.player()), seen], NEVER, groups[0].span)
    written = _in_order(groups, function)

    def body(cx: Statements) -> list[ir.Stmt]:
        for name, member in zip(type.fields, build.members(build.local(seen)), strict=True):
            if name not in game.main.values:
                cx.names[name] = member
        return written(cx)

    return game.check_body(function, keyword, groups, body)


def examples(game: Bodies) -> dict[str, ir.Function]:
    found: dict[str, ir.Function] = {}
    for line in game.main.spec.body:
        if isinstance(line, tree.Example):
            if line.title in found:
                game.log.add(CheckError(line, "two examples have this title"))
            example = _plain(game, "example", [line], ir.Function("example", [], NEVER, line.span))
            found[line.title] = feed_setup(example)
    return found
