"""Checks statements."""

from collections.abc import Iterator, Mapping, Sequence

from rulelang import limits
from rulelang.check import calls, chance, examples, loops, methods, operators, results
from rulelang.check.context import Facts, Inference, facts
from rulelang.check.declarations import Declarations
from rulelang.check.errors import CheckError, Skip
from rulelang.check.expressions import Expressions
from rulelang.check.modules import Module
from rulelang.check.places import Places
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.build import exits
from rulelang.ir.conversions import convert
from rulelang.ir.subtyping import join
from rulelang.ir.types import NEVER, Type
from rulelang.syntax import tree


class Statements(Expressions):
    def __init__(
        self,
        game: Declarations,
        module: Module,
        inference: Inference,
        type_arguments: Mapping[str, Type],
        kind: str,
    ) -> None:
        """`kind` is the keyword of the declaration that the statements stand in."""
        super().__init__(game, module, inference, type_arguments)
        self.kind = kind
        self.in_example = kind == "example"
        self.returns: Type = NEVER
        self.return_slot: tree.Node | None = None
        """Where the result's type is kept, if it is inferred."""
        self.copies: dict[ir.Var, tree.Name] = {}
        self._loops = 0
        self._depth = 0
        self._awaited: dict[str, ir.Var] = {}

    def line(self, node: tree.Node) -> int:
        return node.span.spec_line

    def block(self, lines: Sequence[tree.Line]) -> list[ir.Stmt]:
        """Checks lines in the current scope."""
        done: list[ir.Stmt] = []
        for group in _chains(lines):
            with self.log.recover():
                try:
                    statements = self._when(group) if isinstance(group, list) else self._statement(group)
                except (CheckError, Skip):
                    if isinstance(group, tree.Let | tree.Choose):
                        self._poison(group.target)
                    raise
                for statement in statements:
                    self.game.spans.setdefault(
                        statement, (group[0] if isinstance(group, list) else group).span
                    )
                done += statements
        return done

    def nested(self, header: tree.Line, lines: tree.Block, known: Facts) -> list[ir.Stmt]:
        if self._depth >= limits.BLOCK_NESTING or self._loops > limits.LOOP_NESTING:
            limit = f"{limits.BLOCK_NESTING} blocks, of which {limits.LOOP_NESTING} may be loops"
            raise CheckError(
                header, "blocks are nested too deeply", f"the limit is {limit}; move a part into a rule"
            )
        if not lines:
            self.log.add(CheckError(header, "this block is empty", "indent its lines, or write `pass`"))
        self._depth += 1
        try:
            with self.assuming(known):
                return self.block(lines)
        finally:
            self._depth -= 1

    def _poison(self, target: tree.Expr) -> None:
        self.names.update({name.text: None for name in loops.target_names(target)})

    def _statement(self, node: tree.Line) -> list[ir.Stmt]:
        line = self.line(node)
        match node:
            case tree.Docstring() | tree.Jump(keyword="pass"):
                return []
            case tree.Let():
                return self._let(node)
            case tree.Update():
                return self._update(node)
            case tree.Command():
                return self._command(node)
            case tree.Condition():
                return [self._condition(node)]
            case tree.For() | tree.While():
                return self._loop(node)
            case tree.Choose():
                return self._choose(node)
            case tree.Return():
                return [self._return(node)]
            case tree.Jump():
                if not self._loops:
                    raise CheckError(node, f"`{node.keyword}` must be inside a loop")
                return [ir.Jump(line, node.keyword)]
            case tree.Play():
                examples.only_in_example(self, node, "expect" if node.refused else "play")
                return [ir.Do(line, examples.play(self, node))]
            case tree.Draw():
                examples.only_in_example(self, node, "draw")
                return [ir.Do(line, examples.draw(self, node))]
        raise CheckError(node, "a declaration cannot stand here", "check its indentation")

    # Locals

    def _let(self, node: tree.Let) -> list[ir.Stmt]:
        stated = self.annotations.read(node.type) if node.type else None
        if node.value is None:
            assert stated
            return self.define(node.target, ir.Const(stated, self.game.initial(stated)), node, stated=True)
        match node.value:
            case tree.Call(function=tree.Attribute(name=tree.Name(text="setdefault"))):
                places = Places(self, self.line(node), node.value)
                value, before = places.find(node.value), places.prelude
                value = self.coerce(value, stated, node.value) if stated else value
            case _:
                value, before = self.typed(node.value, stated) if stated else self.value(node.value), []
        return before + self.define(node.target, value, node, stated=bool(stated))

    def define(
        self, target: tree.Expr, value: ir.Expr, node: tree.Line, *, stated: bool = False
    ) -> list[ir.Stmt]:
        line = self.line(node)
        after: list[ir.Stmt] = []

        def declare(name: tree.Name, type: Type) -> ir.Var:
            """A local of another type than its first value takes that through a second variable."""
            if name.text in self._awaited and self.names.get(name.text) is self._awaited[name.text]:
                var = self._awaited[name.text]
                self.make_room(build.local(var), type)
                first = ir.Var(name.text, type)
                after.append(
                    ir.Assign(line, self.coerce(build.local(first), var.type, name), build.local(var))
                )
                return first
            var = self._local(name, type, inferred=not stated)
            if not isinstance(value, ir.Const | ir.Make | ir.Reduce | ir.Arithmetic | ir.Draw | ir.Create):
                self.copies[var] = name
            if var.type == type:
                return var
            first = ir.Var(name.text, type)
            after.append(ir.Let(line, var, convert(build.local(first), var.type)))
            return first

        value = convert(value, loops.unpacked(target, value.type))
        pattern = loops.pattern(target, value.type, declare)
        match pattern, after:
            case ir.Var(), [ir.Let(target=ir.Var() as var) as only] | [
                ir.Assign(place=ir.Local(var=var)) as only
            ]:
                return [only.replace(value=convert(value, var.type))]
        return [ir.Let(line, pattern, value), *after]

    def _local(self, name: tree.Name, type: Type, *, inferred: bool) -> ir.Var:
        outer = self.names.parents.get(name.text)
        if outer in self.writable and name.text not in self.names.maps[0] and name.text != "_":
            hint = f"change it with `update {name.text} = ...`, or choose another name"
            raise CheckError(name, f"`{name.text}` is already defined outside this block", hint)
        if inferred:
            if name in self.inference.growths:
                type = join(self.inference.types[name], type) or type
            self.inference.types[name] = type
        var = self.declare(name, type)
        self.writable.add(var)
        if inferred:
            self.slots[var] = name
        return var

    def _choose(self, node: tree.Choose) -> list[ir.Stmt]:
        before, draw = chance.draw(self, node, self.line(node))
        return before + self.define(node.target, draw, node) + self.block(node.body or ())

    # Changes

    def _update(self, node: tree.Update) -> list[ir.Stmt]:
        places = Places(self, self.line(node), node.target, *([node.value] if node.operator else []))
        value = self.value(node.value)
        if node.operator is None:
            statements = self._assign(places, node.target, value, node.value)
            return places.prelude + statements
        place = places.find(node.target)
        whole = self.unwrapped(place, node.target)
        is_in_place = (node.operator, type(whole.type)) in (("+", t.List), ("|", t.Map))
        if is_in_place and build.may_act(value):
            # The place is read first, so what the value's calls do to it is lost, as it is for a number.
            value = ir.Preserving(value.type, place, value)
        if node.operator == "+" and isinstance(whole.type, t.List):
            source = operators.lazily(operators.listed(self, value, node.value))
            return places.prelude + methods.extend(places, whole, source, node)
        if node.operator == "|" and isinstance(whole.type, t.Map):
            return places.prelude + methods.merge(
                places, whole, self.unwrapped(value, node.value), node.value
            )
        return [
            *places.prelude,
            places.store(place, operators.binary(self, node.operator, place, value, node), node),
        ]

    def _assign(self, places: Places, target: tree.Expr, value: ir.Expr, node: tree.Expr) -> list[ir.Stmt]:
        if isinstance(target, tree.Tuple | tree.List):
            names = tuple(tree.Name(part.span, "part") for part in target.items)
            value = convert(value, loops.unpacked(tree.Tuple(target.span, names), value.type))
            parts = [ir.Var("part", member.type) for member in build.members(value)]
            statements: list[ir.Stmt] = [ir.Let(places.line, tuple(parts), value)]
            for part_target, part in zip(target.items, parts, strict=True):
                own = Places(self, places.line, part_target)
                stores = self._assign(own, part_target, build.local(part), node)
                statements += own.prelude + stores
            return statements
        place = places.find(target, adding=True)
        if (
            isinstance(place, ir.Member)
            and isinstance(place.value.type, t.Tuple)
            and not place.value.type.name
        ):
            raise CheckError(
                target, "a tuple cannot be changed in part", "store a new tuple, or use a record"
            )
        if places.prelude and not build.is_stable(value):
            first = ir.Var("value", value.type)
            places.prelude.insert(0, ir.Let(places.line, first, value))
            value = build.local(first)
        return [places.store(place, value, node)]

    def _command(self, node: tree.Command) -> list[ir.Stmt]:
        line, value = self.line(node), node.value
        match node.keyword, value:
            case "apply", tree.Call(function=tree.Attribute() as method) if (
                method.name.text in methods.COMMANDS
            ):
                return methods.command(self, value, method, line)
            case "apply", tree.Call():
                result = self.expression(value)
                if not build.may_act(result):
                    raise CheckError(
                        value, "this changes nothing", "it gives a value: store that with `update`"
                    )
                return [ir.Do(line, result)]
            case "apply", _:
                raise CheckError(value, "`apply` needs a call", "such as `apply resolve()`")
            case "create", _:
                return [ir.Do(line, calls.create(self, value))]
            case "emit", _:
                return [ir.Emit(line, calls.event(self, value))]
            case "delete", _:
                return [self._delete(value, line)]
        raise CheckError(
            node, f"`{node.keyword}` is measured but has no meaning", "use `hidden` or `visible when`"
        )

    def _delete(self, node: tree.Expr, line: int) -> ir.Stmt:
        value = self.plain(node)
        if isinstance(value.type, t.Ref):
            return ir.Delete(line, value)
        raise CheckError(
            node, f"only an entity can be deleted, not {value.type}", "a collection has `pop` and `remove`"
        )

    # Control

    def _condition(self, node: tree.Condition) -> ir.Stmt:
        if node.keyword == "expect":
            examples.only_in_example(self, node, "expect")
            return ir.Do(self.line(node), examples.expect(self, node))
        if self.kind != "action" and (self.kind != "rule" or node.keyword == "ensure"):
            raise CheckError(
                node, f"`{node.keyword}` cannot be used in `{self.kind}`", "it is a condition of an action"
            )
        self.in_ensure = node.keyword == "ensure"
        try:
            test = self.condition(node.test)
        finally:
            self.in_ensure = False
        if node.keyword == "require":
            self.facts |= facts(test, True)
        reason = node.message or f"`{' '.join(node.test.span.text.split())}` does not hold"
        return ir.Refuse(self.line(node), test, self.game.refusal(node, reason), node.keyword == "ensure")

    def _when(self, arms: list[tree.When]) -> list[ir.Stmt]:
        if arms[0].otherwise:
            raise CheckError(arms[0], "this `otherwise` has no `when` before it")
        outer, lifted = self._awaited, self._lift(arms[0])
        self._awaited = outer | {var.name: var for var in lifted}
        checked: list[tuple[tree.When, ir.Expr | None, list[ir.Stmt]]] = []
        defined: list[dict[str, ir.Var | ir.Expr | None]] = []
        failed: Facts = {}
        after: Facts = {}
        for arm in arms:
            test: ir.Expr | None = None
            with self.assuming(failed), self.log.recover():
                test = self.condition(arm.test) if arm.test else None
            with self.scope(), self.log.recover():
                body = self.nested(arm, arm.body, failed | (facts(test, True) if test else {}))
                checked.append((arm, test, body))
                if not exits(body):
                    defined.append({**self.liftable.maps[0], **self.names.maps[0]})  # type: ignore[dict-item]
            failed = failed | (facts(test, False) if test else {})
            after = after if defined else failed
        self._awaited = outer
        self.facts |= after
        if arms[-1].test is None and defined:
            for name in set(defined[0]).intersection(*defined[1:]):
                self.liftable[name] = (
                    arms[0],
                    self.inference.lifted.get(arms[0], {}).get(name, tree.Name(arms[0].span, name)),
                )
        result: list[ir.Stmt] = []
        for arm, test, body in reversed(checked):
            result = [ir.If(self.line(arm), test, body, result)] if test else body + result
        return [ir.Let(self.line(arms[0]), var, build.zero(var.type)) for var in lifted] + result

    def _lift(self, chain: tree.When) -> list[ir.Var]:
        """Declares ahead the locals that every arm defines, so that they outlive the chain."""
        lifted = []
        for name, slot in self.inference.lifted.get(chain, {}).items():
            var = self.declare(slot, self.inference.types.setdefault(slot, NEVER))
            self.writable.add(var)
            self.slots[var] = slot
            self.inference.updated |= {name}
            lifted.append(var)
        return lifted

    def _loop(self, node: tree.For | tree.While) -> list[ir.Stmt]:
        header: ir.Clause | ir.Expr | None = None
        with self.scope():
            with self.log.recover():
                if isinstance(node, tree.For):
                    header = loops.clause(self, node.target, node.source)
                else:
                    header = self.condition(node.test)
            if header is None and isinstance(node, tree.For):
                self._poison(node.target)
            self._loops += 1
            try:
                body = self.nested(
                    node, node.body, facts(header, True) if isinstance(header, ir.Expr) else {}
                )
            finally:
                self._loops -= 1
        if isinstance(header, ir.Clause):
            return [ir.For(self.line(node), header, body)]
        return [ir.While(self.line(node), header, body)] if header else body

    def _return(self, node: tree.Return) -> ir.Stmt:
        line = self.line(node)
        if node.value is None and self.returns == NEVER and not self.return_slot:
            return ir.Return(line, None)
        value = self.value(node.value) if node.value else ir.Const(t.NONE, None)
        if self.kind == "terminal":
            assert self.return_slot
            return ir.Return(line, results.result(self, value, self.return_slot, node.value or node))
        if self.return_slot and self.inference.grow(self.return_slot, value.type):
            raise Skip
        if self.returns == NEVER:
            if self.return_slot:
                raise Skip
            raise CheckError(node, f"`{self.kind}` gives no value", "write `return` alone")
        return ir.Return(line, self.coerce(value, self.returns, node.value or node))


def _chains(lines: Sequence[tree.Line]) -> Iterator[tree.Line | list[tree.When]]:
    """The lines, with the arms of each `when` chain gathered."""
    arms: list[tree.When] = []
    for line in lines:
        if arms and not (isinstance(line, tree.When) and line.otherwise and arms[-1].test):
            yield arms
            arms = []
        if isinstance(line, tree.When):
            arms.append(line)
        else:
            yield line
    if arms:
        yield arms
