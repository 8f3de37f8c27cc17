"""Checks each declaration of a spec, and puts the program together."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from rulelang import limits
from rulelang.check import actions, loops, results
from rulelang.check.annotations import check_bounded
from rulelang.check.bodies import Bodies
from rulelang.check.declarations import Evaluator
from rulelang.check.errors import CheckError, unknown
from rulelang.check.examples import CAUSES, feed_setup
from rulelang.check.inspection import Inspection, NameInfo
from rulelang.check.modules import fields_of, line_docs, opening_doc
from rulelang.check.operators import lazily, listed
from rulelang.check.purity import Purity
from rulelang.check.statements import Statements, exits
from rulelang.errors import Diagnostic, Span, SpecError
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.program import Entity, Program, Shape
from rulelang.ir.types import BOOLEAN, NEVER, Type
from rulelang.syntax import tree

T = TypeVar("T")

_Blocks = Sequence[tree.Group | tree.On | tree.Example]
_REQUIRED = {"game": "game NAME", "players": "players 2", "turn": "turn mover"}


def check(spec: tree.Spec, options: Mapping[str, object], evaluator: Evaluator) -> Program:
    """Raises `SpecError` with every mistake found."""
    game = _Game(spec, options, evaluator)
    program = game.attempt(game.program)
    if game.log.failures or program is None:
        raise SpecError(game.diagnostics())
    return program


def inspect(spec: tree.Spec, evaluator: Evaluator) -> Inspection:
    game = _Game(spec, {}, evaluator)
    game.attempt(game.program)
    names = {
        name.span: NameInfo(_signature(meaning) if isinstance(meaning, ir.Function) else str(meaning), where)
        for name, (meaning, where) in game.references.items()
        # The checker makes up a few names, and gives them the span of something else.
        if name.span.source is spec.source
        and name.span.line == name.span.end_line
        and name.span.end_column - name.span.column == len(name.text)
    }
    return Inspection(tuple(game.diagnostics()) if game.log.failures else (), names)


def _signature(rule: ir.Function) -> str:
    parameters = ", ".join(f"{var.name}: {var.type}" for var in rule.parameters)
    return f"rule {rule.name}({parameters})" + ("" if rule.returns == NEVER else f" -> {rule.returns}")


class _Game(Bodies):
    @property
    def start(self) -> Span:
        line = self.main.settings.get("game")
        return line.span if line else Span(self.main.spec.source, 1, 1, 1, 2)

    def diagnostics(self) -> list[Diagnostic]:
        found = dict.fromkeys(self.log.diagnostics) or [Diagnostic(self.start, "the spec cannot be checked")]
        source = self.main.spec.source
        return sorted(found, key=lambda one: (one.span.source is not source, one.span.line, one.span.column))

    def attempt(self, action: Callable[[], T]) -> T | None:
        with self.log.recover():
            return action()
        return None

    def each(self, check: Callable[[T], object], items: Iterable[T]) -> None:
        for item in items:
            with self.log.recover():
                check(item)

    def program(self) -> Program | None:
        self._pure: list[tuple[ir.Function, str]] = []
        if self.main.spec.pseudocode:
            hint = "`rulelang complexity` measures it; to run, it must be rewritten in the rule language"
            raise CheckError(self.start, "this is AB-Rule/1 pseudocode, which cannot be compiled", hint)
        self._check_outline()
        fuel = self.attempt(self._fuel)
        constants = [line for line in self.main.values.values() if isinstance(line, tree.Constant)]
        self.each(self.constant, constants)
        self.each(self.named_type, self.main.types.values())
        self.each(
            self.field_type,
            [line for line in self.homes if isinstance(line, tree.Field) and self.homes[line] is self.main],
        )
        self.each(
            lambda rule: self.rule(rule, ()),
            [rule for rule in self.main.rules.values() if not rule.type_parameters],
        )
        state, setup, turn, terminal = map(
            self.attempt, (self._state, self._setup, self._turn, self._terminal)
        )
        observed = self.attempt(self._observation)
        hooks = self.attempt(self._hooks) or {}
        drafts: list[actions.Draft] = []
        self.each(lambda group: drafts.append(actions.draft(self, group)), self.main.actions.values())
        examples = self._examples()
        self.each(self.event_type, self.main.events.values())
        shapes = self._shapes()

        roots = [
            setup,
            turn,
            terminal,
            *hooks.values(),
            *examples.values(),
            *self.rules,
            *(f for f, _ in self._pure),
        ]
        for action in drafts:
            roots += [action.whole, *action.sources]
        functions = [root for root in roots if isinstance(root, ir.Function)]
        effects = Effects(functions)
        self._check_effects(effects, hooks, [setup, *examples.values()])
        splitter = actions.Splitter(self, effects, shapes)
        split = [splitter.split(action) for action in drafts]
        if self.log.failures:
            return None

        assert isinstance(state, Shape) and observed and fuel
        assert (
            isinstance(setup, ir.Function)
            and isinstance(turn, ir.Function)
            and isinstance(terminal, ir.Function)
        )
        entities = [self._entity(name, shape) for name, shape in shapes.items() if self._is(name, "entity")]
        self._check_state_size(state, entities)
        name = self.main.settings["game"]
        assert isinstance(name, tree.Game)
        docs = line_docs(self.main.spec.body)
        return Program(
            name=name.name.text,
            doc=opening_doc(self.main.spec.body),
            source=self.main.spec.source,
            libraries=list(dict.fromkeys(module.spec.source for module in self.main.visible()))[1:],
            players=self.player().high + 1,
            fuel=fuel,
            options={line.name.text: self.constant(line) for line in constants if line.keyword == "option"},
            state=state,
            entities=entities,
            records={name: shape for name, shape in shapes.items() if self._is(name, "record")},
            events=[shape for name, shape in shapes.items() if self._is(name, "event")],
            observation=observed[0],
            actions=split,
            refusals=list(self.refusals.values()),
            setup=setup,
            turn=turn,
            terminal=terminal,
            observe=observed[1],
            hooks=hooks,
            examples=examples,
            constants={
                line.name.text: (self.constant(line), docs.get(line.name.text, "")) for line in constants
            },
        )

    def _is(self, name: str, keyword: str) -> bool:
        return self.groups[name].keyword == keyword

    def _check_outline(self) -> None:
        for keyword, sample in _REQUIRED.items():
            if keyword not in self.main.settings:
                self.log.add(
                    CheckError(
                        self.start, f"the spec has no `{keyword}` line", f"add one, such as `{sample}`"
                    )
                )
        if not self.main.actions:
            self.log.add(CheckError(self.start, "the spec has no `action`", "a game needs something to do"))
        if not self.main.groups("terminal"):
            self.log.add(
                CheckError(
                    self.start, "the spec has no `terminal`", "it says when the game ends, and who won"
                )
            )
        known = [name for name, line in self.main.values.items() if getattr(line, "keyword", "") == "option"]
        for name in self.options.keys() - known:
            hint = f"the options are {', '.join(known)}" if known else "this game has none"
            self.log.add(unknown(tree.Name(self.start, str(name)), "option", known, hint))

    def _fuel(self) -> int:
        line = self.main.settings.get("fuel")
        fuel = self.size(self.main, line.value, 1, 2**60) if isinstance(line, tree.Setting) else limits.FUEL
        self.evaluator.fuel += max(fuel - limits.FUEL, 0)
        return fuel

    def _check_effects(self, effects: Effects, hooks: dict[str, ir.Function], others: list[object]) -> None:
        purity = Purity(self, effects)
        for function, what in self._pure:
            purity.pure(function, what)
        for block in [*hooks.values(), *others]:
            if isinstance(block, ir.Function):
                purity.unconditional(block, "this block")
        if "display" in hooks:
            purity.forbid(
                hooks["display"].body, ["write", "draw"], "`display` only emits", hooks["display"].span
            )
        for function in self.rules:
            purity.rule(function)

    def _check_state_size(self, state: Shape, entities: list[Entity]) -> None:
        size = t.byte_size(state.type) + sum(
            one.ref.limit * (t.byte_size(one.shape.type) + 10) for one in entities
        )
        if size > limits.STATE_BYTES:
            where = next(iter(self.main.groups("state")), None) or self.start
            hint = f"the limit is {limits.STATE_BYTES >> 20} MiB; use smaller bounds, or narrower ranges"
            raise CheckError(where, f"the state is too large: it takes {size:,} bytes", hint)

    # Data

    def _fields(self, keyword: str) -> list[tree.Field]:
        return [line for group in self.main.groups(keyword) for line in fields_of(group)]

    def _merged(self, keyword: str) -> Shape:
        """The fields of all the `state` blocks, or of all the observations."""
        lines = self._fields(keyword)
        block = tuple(line for group in self.main.groups(keyword) for line in group.body)
        shape = Shape(self.record_of(f"the {keyword}", lines), opening_doc(block), line_docs(block))
        self._secrets(shape, lines, None)
        return shape

    def _state(self) -> Shape:
        self.each(
            lambda line: check_bounded(self.field_type(line), line.type, "the state"), self._fields("state")
        )
        return self._merged("state")

    def _shapes(self) -> dict[str, Shape]:
        """Checks the rules that are left, and the records, entities and events that anything has used."""
        shapes: dict[str, Shape] = {}
        seen: set[str] = set()
        while self.unchecked or seen != self.groups.keys():
            for function in list(self.unchecked):
                with self.log.recover():
                    self.finish(function, tree.Node(function.span))
                self.unchecked.pop(function, None)
            for name in [name for name in self.groups if name not in seen]:
                seen.add(name)
                if not self._is(name, "enum"):
                    with self.log.recover():
                        shapes[name] = self._shape(name)
        spans = {name: self.groups[name].span for name in shapes}
        return dict(sorted(shapes.items(), key=lambda pair: (spans[pair[0]].line, pair[0])))

    def _shape(self, name: str) -> Shape:
        group = self.groups[name]
        shape = self.shape(group, self.fields_type(group, name))
        owner = self.named_type(group) if group.keyword == "entity" else shape.type
        self.each(self.default, fields_of(group))
        if group.keyword == "entity":
            self.each(
                lambda line: check_bounded(self.field_type(line), line.type, "an entity"), fields_of(group)
            )
        if group.visible_when or group.prefix == "hidden":
            shape.visible = self._visibility(group, group.visible_when, shape, owner)
        self._secrets(shape, fields_of(group), owner)
        return shape

    def _entity(self, name: str, shape: Shape) -> Entity:
        group = self.groups[name]
        ref = self.named_type(group)
        assert isinstance(ref, t.Ref)
        return Entity(
            ref, shape, self.size(self.main, group.numbered_from, 0, 2**31) if group.numbered_from else 0
        )

    def _secrets(self, shape: Shape, lines: list[tree.Field], owner: Type | None) -> None:
        for line in lines:
            if line.hidden or line.visible_when:
                shape.field_visible[line.name.text] = self._visibility(line, line.visible_when, shape, owner)

    def _visibility(
        self, line: tree.Group | tree.Field, test: tree.Expr | None, shape: Shape, owner: Type | None
    ) -> ir.Function:
        """The test may name the owner's fields, and the owner as `self`."""
        assert line.name
        parameters = [ir.Var("viewer", self.player()), *([ir.Var("self", owner)] if owner else [])]
        function = ir.Function(f"{line.name.text}_visible", parameters, BOOLEAN, line.span)

        def body(cx: Statements) -> list[ir.Stmt]:
            if owner:
                whole = build.local(parameters[1])
                for at, (name, type) in enumerate(zip(shape.type.fields, shape.type.items, strict=True)):
                    cx.names[name] = (
                        ir.EntityField(type, whole, name)
                        if isinstance(owner, t.Ref)
                        else ir.Member(type, whole, at)
                    )
                if isinstance(owner, t.Ref):
                    cx.names["id"] = build.primitive(t.INTEGER, "id", whole)
            return [ir.Return(cx.line(line), cx.condition(test) if test else build.FALSE)]

        self._pure.append((function, "`visible when`"))
        return self.check_body(function, "visible when", [], body, self.homes[line])

    # Blocks

    def _blocks(self, groups: _Blocks, function: ir.Function) -> Callable[[Statements], list[ir.Stmt]]:
        def body(cx: Statements) -> list[ir.Stmt]:
            statements = []
            for group in groups:
                with cx.scope():
                    statements += cx.nested(group, group.body, {})
            return statements

        function.doc = opening_doc(groups[0].body) if groups else ""
        return body

    def _plain(self, kind: str, groups: _Blocks, function: ir.Function) -> ir.Function:
        return self.check_body(function, kind, groups, self._blocks(groups, function))

    def _setup(self) -> ir.Function:
        groups = self.main.groups("setup")
        function = ir.Function("setup", [], NEVER, groups[0].span if groups else self.start)
        written = self._blocks(groups, function)

        def body(cx: Statements) -> list[ir.Stmt]:
            zeros, defaults = [], []
            for line in self._fields("state"):
                with cx.log.recover():
                    place = ir.StateField(self.field_type(line), line.name.text)
                    start = ir.Assign(line.span.line, ir.Const(place.type, self.initial(place.type)), place)
                    default = (
                        start.replace(value=cx.typed(line.default, place.type)) if line.default else start
                    )
                    known = build.fold(default.value) is not build.UNKNOWN
                    zeros.append(default if known else start)
                    defaults += [] if known else [default]
            return [*zeros, *defaults, *written(cx)]

        return self.check_body(function, "setup", groups, body)

    def _turn(self) -> ir.Function | None:
        line = self.main.settings.get("turn")
        if not isinstance(line, tree.Setting):
            return None
        player = self.player()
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
            direct = isinstance(value, ir.Reduce) and value.kind == "collect"
            clauses, element = (value.clauses, value.element) if direct else build.each(value)  # type: ignore[attr-defined]
            return loops.gathered("set", (clauses, cx.coerce(element, player, line.value)))

        function = ir.Function("turn", [], movers, line.span)
        self._pure.append((function, "`turn`"))
        return self.check_body(
            function, "turn", [], lambda cx: [ir.Return(line.span.line, seats(cx, cx.value(line.value)))]
        )

    def _terminal(self) -> ir.Function:
        groups = self.main.groups("terminal")
        function = ir.Function("terminal", [], NEVER, groups[0].span if groups else self.start)
        written = self._blocks(groups, function)

        def body(cx: Statements) -> list[ir.Stmt]:
            cx.return_slot = self.main.spec
            function.returns = cx.returns = results.result_type(cx, cx.return_slot)
            statements = written(cx)
            going_on = ir.Return(function.line, build.zero(function.returns))
            return statements if exits(statements) else [*statements, going_on]

        self._pure.append((function, "`terminal`"))
        return self.check_body(function, "terminal", groups, body)

    def _observation(self) -> tuple[Shape, ir.Function]:
        shape, lines = self._merged("observation"), self._fields("observation")
        span = lines[0].span if lines else self.start
        function = ir.Function("observe", [ir.Var("viewer", self.player())], shape.type, span, doc=shape.doc)
        taken = {line.name.text for line in self._fields("state") if not line.hidden}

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
                    var = ir.Var(name, type) if name in self.main.values else cx.declare(line.name, type)
                    statements.append(ir.Let(line.span.line, var, value))
                    known[name] = build.local(var)
            return [*statements, ir.Return(span.line, ir.Make(shape.type, list(known.values())))]

        self._pure.append((function, "an observation"))
        return shape, self.check_body(function, "observation", [], body)

    def _hooks(self) -> dict[str, ir.Function]:
        hooks: dict[str, ir.Function] = {}
        for line in self.main.spec.body:
            if isinstance(line, tree.On):
                name = "_".join(["on", *(cause.text for cause in line.causes)])
                handler = self._plain(
                    "on", [line], ir.Function(name, [ir.Var("actor", self.player())], NEVER, line.span)
                )
                for cause in line.causes:
                    if cause.text not in CAUSES:
                        self.log.add(unknown(cause, "misbehaviour", CAUSES, "it is `illegal` or `failure`"))
                    elif hooks.setdefault(cause.text, handler) is not handler:
                        self.log.add(CheckError(cause, f"there is a second `on {cause.text}`"))
        for keyword in ("sample", "display"):
            if groups := self.main.groups(keyword):
                hooks[keyword] = self._from_view(keyword, groups)
        return hooks

    def _from_view(self, keyword: str, groups: list[tree.Group]) -> ir.Function:
        type = self.record_of("the observation", self._fields("observation"))
        seen = ir.Var("observation", type)
        function = ir.Function(keyword, [ir.Var("viewer", self.player()), seen], NEVER, groups[0].span)
        written = self._blocks(groups, function)

        def body(cx: Statements) -> list[ir.Stmt]:
            for name, member in zip(type.fields, build.members(build.local(seen)), strict=True):
                if name not in self.main.values:
                    cx.names[name] = member
            return written(cx)

        return self.check_body(function, keyword, groups, body)

    def _examples(self) -> dict[str, ir.Function]:
        examples: dict[str, ir.Function] = {}
        for line in self.main.spec.body:
            if isinstance(line, tree.Example):
                if line.title in examples:
                    self.log.add(CheckError(line, "two examples have this title"))
                example = self._plain("example", [line], ir.Function("example", [], NEVER, line.span))
                examples[line.title] = feed_setup(example)
        return examples
