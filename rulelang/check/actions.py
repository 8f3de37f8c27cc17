"""Checks an action, and splits it into domains, staged conditions and an effect."""

from dataclasses import dataclass, field

from rulelang.check import loops
from rulelang.check.annotations import check_bounded
from rulelang.check.bodies import Bodies
from rulelang.check.errors import CheckError
from rulelang.check.modules import fields_of
from rulelang.check.purity import PURE, Purity
from rulelang.check.statements import Statements
from rulelang.ir import build, slicing
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import fits, fitted
from rulelang.ir.effects import CHANGES, Effects
from rulelang.ir.ops import Op
from rulelang.ir.prefixes import prefix_bounds
from rulelang.ir.program import Action, Domain, Shape
from rulelang.ir.slicing import is_ensure
from rulelang.ir.subtyping import widens
from rulelang.ir.types import BOOLEAN, NEVER, Type
from rulelang.syntax import tree


@dataclass(eq=False)
class Draft:
    """An action before its effects are known. `whole` takes the actor and the fields."""

    group: tree.Group
    type: t.Tuple
    whole: ir.Function
    domains: list[Domain] = field(default_factory=list)
    sources: list[ir.Function] = field(default_factory=list)
    """Each written domain, as a function."""


def draft(game: Bodies, group: tree.Group) -> Draft:
    type = game.fields_type(group)
    variables = [ir.Var("actor", game.player()), *map(ir.Var, type.fields, type.items)]
    result = Draft(group, type, ir.Function(type.name, variables, NEVER, group.span))
    for at, line in enumerate(fields_of(group), 1):
        game.definitions[variables[at]] = line.name.span
        with game.log.recover():
            check_bounded(variables[at].type, line.type, "an action")
            result.domains.append(_domain(game, result, line, variables[:at], variables[at]))
    lines = [line for line in group.body if not isinstance(line, tree.Field)]
    game.check_body(result.whole, "action", lines, lambda cx: cx.block(lines))
    return result


def _domain(game: Bodies, action: Draft, line: tree.Field, known: list[ir.Var], var: ir.Var) -> Domain:
    number = line.span.spec_line
    if line.domain is None:
        if action.group.prefix == "unlisted" and not isinstance(var.type, t.Ref):
            return Domain(var, ir.Const(t.List(var.type, 0, True), ()), number, False, 0)
        try:
            source = _whole_type(var.type, line)
        except CheckError:
            hint = "give them after `from`, or give the ones to list after `suggest`"
            raise CheckError(line, f"{var.type} has too many values to list", hint) from None
        return Domain(var, source, number, False, _static_size(source))
    node = line.domain
    function = ir.Function(f"{action.type.name}_{var.name}_domain", known, NEVER, node.span)

    def body(cx: Statements) -> list[ir.Stmt]:
        source = _members(cx, loops.source(cx, node), var.type, node)
        function.returns = source.type
        return [ir.Return(number, source)]

    game.check_body(function, "action", [], body)
    action.sources.append(function)
    written = function.body[0].children()[0] if function.body else build.zero(t.List(var.type, 0, True))
    assert isinstance(written, ir.Expr)

    def called(value: ir.Expr) -> ir.Expr:
        """Only what stands in a function is seen by the passes."""
        part = ir.Function(function.name, known, value.type, node.span, [ir.Return(number, value)])
        return ir.Call(value.type, part, list(map(build.local, known)))

    if isinstance(written, ir.Lazy):
        written = written.map(
            lambda part: part if build.is_repeatable(part) or _is_known(part) else called(part)
        )
    elif not isinstance(written, ir.Const):
        written = called(written)
    return Domain(var, written, number, not line.suggested, _static_size(written))


def _is_known(value: ir.Expr) -> bool:
    return build.fold(value) is not build.UNKNOWN


def _whole_type(type: Type, line: tree.Field) -> ir.Expr:
    if isinstance(type, t.Optional) and isinstance(type.inner, t.Ref):
        clauses, element = build.each(loops.every(type.inner, line))
        living = build.collect(clauses, ir.Widen(type, element))
        return build.primitive(t.List(type), Op.CONCATENATE, ir.Const(t.List(type, 1, True), (None,)), living)
    return loops.every(type, line)


def _static_size(source: ir.Expr) -> int | None:
    if isinstance(source, ir.Const):
        return len(source.value)
    static = isinstance(source, ir.Lazy) and all(map(_is_known, source.arguments))
    return source.type.limit if static and isinstance(source.type, t.List) and source.type.fixed else None


def _has_no_repeats(source: ir.Expr) -> bool:
    match source:
        case (
            ir.Expr(type=t.Set() | t.Map())
            | ir.Lazy(kind=ir.Source.RANGE | ir.Source.EVERY | ir.Source.ENTITIES)
        ):
            return True
        case ir.Conditional():
            return _has_no_repeats(source.then) and _has_no_repeats(source.otherwise)
        case ir.Widen(value=inner) if t.REAL not in t.closure(source.type):
            return _has_no_repeats(inner)
        case ir.Reduce(kind=ir.Reduction.COLLECT | ir.Reduction.SORTED, clauses=[clause], element=element):
            element = element.value if isinstance(element, ir.Widen) else element
            return (
                isinstance(element, ir.Local)
                and element.var is clause.target
                and _has_no_repeats(clause.source)
            )
    known = build.fold(source)
    return known is not build.UNKNOWN and len(set(known)) == len(known)


def _members(cx: Statements, source: ir.Expr, type: Type, node: tree.Expr) -> ir.Expr:
    """The source's values that are of the field's type, each once."""
    distinct = _has_no_repeats(source)
    (clause,), element = build.each(source)
    cx.coerce(element, type, node)
    if isinstance(source, ir.Lazy) and source.kind == ir.Source.RANGE and isinstance(type, t.Int):
        if widens(element.type, type):
            return source
        if build.fold(source.arguments[2]) == 1 and type.high < t.INTEGER.high:
            start = build.primitive(t.INTEGER, Op.MAX, source.arguments[0], build.integer(type.low))
            stop = build.primitive(t.INTEGER, Op.MIN, source.arguments[1], build.integer(type.high + 1))
            return ir.Lazy(
                t.List(type, t.cardinality(type)), ir.Source.RANGE, [start, stop, source.arguments[2]]
            )
    exact = element.type == type or (
        isinstance(type, t.Int) and isinstance(element.type, t.Int) and widens(element.type, type)
    )
    if distinct and exact and not isinstance(source.type, t.Map):
        if isinstance(source, ir.Lazy):
            return source
        known = build.fold(source)
        return (
            source if known is build.UNKNOWN or isinstance(source, ir.Const) else ir.Const(source.type, known)
        )
    test = fits(element, type)
    clause = clause.replace(conditions=[] if test is build.TRUE else [test])
    return build.collect(
        [clause], fitted(element, type), ir.Reduction.COLLECT if distinct else ir.Reduction.DISTINCT
    )


class Splitter:
    def __init__(self, game: Bodies, effects: Effects, shapes: dict[str, Shape]) -> None:
        self.shapes = shapes
        self.game = game
        self.effects = effects
        self.purity = Purity(game, effects)

    def split(self, action: Draft) -> Action:
        whole = action.whole
        ensures = [statement for statement in whole.body if is_ensure(statement)]
        body = [statement for statement in whole.body if statement not in ensures]
        last = max((at for at, statement in enumerate(body, 1) if self._requires(statement)), default=0)
        guard, rest = self._living(action) + body[:last], body[last:] + ensures
        self._check(action, guard, rest)
        effect = ir.Function(f"{whole.name}_effect", whole.parameters, NEVER, whole.span)
        both = self._needed(guard, rest) + rest
        effect.body = slicing.without_ensures(both)
        tried = slicing.trial(both, self.effects)
        trial = ir.Function(f"{whole.name}_trial", whole.parameters, NEVER, whole.span, tried, refuses=True)
        shape = self.game.shape(action.group, action.type)
        effect.doc = shape.doc
        listed = action.group.prefix != "unlisted"
        actor, stages = whole.parameters[0], self._stages(whole, guard)
        used = {root for node in tried for root in slicing.touched(node, self.effects)}
        state = frozenset(root for root in used if isinstance(root, tuple))
        result = Action(
            shape,
            whole.line,
            actor,
            action.domains,
            stages,
            trial if tried else None,
            effect,
            listed,
            state,
            slicing.whole_statements(effect.body, tried),
        )
        result.prefix_bounds = prefix_bounds(result)
        return result

    def _requires(self, statement: ir.Stmt) -> bool:
        return any(
            (isinstance(node, ir.Refuse) and not node.after_effects)
            or (isinstance(node, ir.Call) and "refuse" in self.effects.verbs(node.function))
            for node in statement.walk()
        )

    def _living(self, action: Draft) -> list[ir.Stmt]:
        """An entity that an action names must exist. An unseen one is refused in the same words."""
        tests: list[ir.Stmt] = []
        for line, domain in zip(fields_of(action.group), action.domains, strict=False):
            value: ir.Expr = build.local(domain.var)
            ref = t.optional(value.type).inner
            shape = self.shapes.get(ref.entity) if isinstance(ref, t.Ref) else None
            open = line.suggested or (action.group.prefix == "unlisted" and line.domain is None)
            visible = shape.visible if shape and open else None
            if isinstance(domain.source, ir.Lazy) and domain.source.kind == ir.Source.ENTITIES:
                domain.hard = not (line.suggested or visible)
                if domain.hard:
                    continue
            if isinstance(ref, t.Ref):
                held = build.inner(value, checked=False) if isinstance(value.type, t.Optional) else value
                test: ir.Expr = build.primitive(BOOLEAN, Op.EXISTS, held)
                if visible:
                    test = build.both(
                        test, ir.Call(BOOLEAN, visible, [build.local(action.whole.parameters[0]), held])
                    )
                if held is not value:
                    test = ir.Logic(BOOLEAN, "or", [build.is_none(value), test])
                refusal = self.game.refusal(line, f"there is no such {held.type}")
                tests.append(ir.Refuse(domain.line, test, refusal))
        return tests

    def _check(self, action: Draft, guard: list[ir.Stmt], rest: list[ir.Stmt]) -> None:
        forbid, span = self.purity.forbid, action.whole.span
        circular = "legality cannot depend on itself"
        for source in action.sources:
            forbid(source.body, PURE, "a domain must change nothing", source.span)
            forbid(source.body, ["can_act"], circular, source.span)
        forbid(
            guard,
            CHANGES,
            "`require` comes before any effect and changes nothing",
            span,
            "`ensure` tests the outcome",
        )
        forbid(guard, ["can_act"], circular, span, "keep the answer in a field of the state")
        ensures = [node for statement in guard + rest for node in statement.walk() if is_ensure(node)]
        returns = [node for statement in guard + (rest if ensures else []) for node in statement.walk()]
        for node in returns:
            if isinstance(node, ir.Return):
                where = self.game.spans.get(node, span)
                self.game.log.add(
                    CheckError(where, "this `return` would skip a condition", "use `when` and `otherwise`")
                )
        if ensures:
            tests = [part for node in ensures for part in node.children()]
            forbid(tests, CHANGES, "`ensure` must change nothing", span)
            forbid(rest, ["draw"], "an action with `ensure` cannot use chance", span)
            forbid(
                rest,
                ["can_act"],
                f"this action has an `ensure`, and {circular}",
                span,
                "ask in `turn` or `terminal`",
            )
            self._check_order(guard, True)
            self._check_order(rest, False)

    def _check_order(self, block: list[ir.Stmt], more_effects: bool) -> None:
        """An `ensure` inside a block stays where it is, so no effect may follow it."""
        for statement in reversed(block):
            changes = bool(self.effects.verbs(statement) & {"write"})
            if is_ensure(statement) and more_effects:
                hint = "move it after the effects, or out of its block"
                self.game.log.add(
                    CheckError(self.game.spans[statement], "effects follow this `ensure`", hint)
                )
            elif isinstance(statement, ir.If):
                self._check_order(statement.then, more_effects)
                self._check_order(statement.otherwise, more_effects)
            elif isinstance(statement, ir.For | ir.While):
                self._check_order(statement.body, more_effects or changes)
            more_effects = more_effects or changes

    def _stages(self, whole: ir.Function, guard: list[ir.Stmt]) -> list[ir.Function | None]:
        """Each condition runs as soon as the fields that it and those before it need are known."""
        stages: list[ir.Function | None] = []
        done = 0
        for count in range(len(whole.parameters)):
            unknown = set(whole.parameters[count + 1 :])
            end = done
            while end < len(guard) and not unknown & self.effects.roots("read", [guard[end]]):
                end += 1
            while end > done and not self._requires(guard[end - 1]):
                end -= 1
            own = guard[done:end]
            name = f"{whole.name}_conditions_{count}"
            body = self._needed(guard[:done], own) + own
            stage = ir.Function(name, whole.parameters[: count + 1], NEVER, whole.span, body, refuses=True)
            stages.append(stage if own else None)
            done = end
        return stages

    def _needed(self, earlier: list[ir.Stmt], users: list[ir.Stmt]) -> list[ir.Stmt]:
        """The earlier statements that work out the locals of `users`, less their conditions."""
        wanted = self.effects.roots("read", users)
        kept: list[ir.Stmt] = []
        for statement in reversed(self._stripped(earlier)):
            defined = set(ir.bound_vars(statement.target)) if isinstance(statement, ir.Let) else set()
            if wanted & (defined | self.effects.roots("write", [statement])):
                wanted |= self.effects.roots("read", [statement])
                kept.insert(0, statement)
        return kept

    def _stripped(self, block: list[ir.Stmt]) -> list[ir.Stmt]:
        kept = []
        for statement in block:
            if isinstance(statement, ir.If):
                statement = statement.replace(
                    then=self._stripped(statement.then), otherwise=self._stripped(statement.otherwise)
                )
            elif isinstance(statement, ir.For | ir.While):
                statement = statement.replace(body=self._stripped(statement.body))
            if not self._requires(statement):
                kept.append(statement)
        return kept
