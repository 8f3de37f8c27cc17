"""Writes random statements. Each writer gives lines, and the scope after them."""

from dataclasses import replace

from tests.differential.generator import forms
from tests.differential.generator.expressions import Expressions
from tests.differential.generator.scope import Access
from tests.differential.generator.types import BOOL, INT, UNIT, Type

MOST_UNITS = 6


def indented(lines):
    return [f"  {line}" for line in lines]


def guarded(guards, lines):
    return [f"when {' and '.join(guards)}:", *indented(lines)] if guards else lines


class Statements(Expressions):
    def __init__(self, random):
        super().__init__(random)
        self.event_fields = ()

    def depth(self):
        return self.random.choice([1, 1, 1, 2, 2])

    def statements(self, scope, length, nesting):
        lines = []
        for _ in range(length):
            changeable = list(filter(scope.can_change, scope.variables))
            candidates = changeable if changeable and self.chance(0.8) else scope.variables
            focus = self.random.choice([*candidates, *candidates[-2:]]) if candidates else None
            written = None
            while not written:
                written = self._writer(scope, nesting)(replace(scope, focus=focus), nesting)
            lines += written[0]
            scope = written[1]
        return lines, scope

    def block(self, scope, length, nesting):
        """Statements, and then one that shows what they left in their locals."""
        lines, after = self.statements(scope, length, nesting)
        names = ", ".join(variable.name for variable in after.variables[len(scope.variables) :])
        if not names:
            return lines
        if scope.access >= Access.WRITE:
            return [*lines, f"emit Note(hash({names}))"]
        return [*lines, f"update digest = hash(digest, {names})"]

    def _writer(self, scope, nesting):
        weights = {self._let: 5, self._change: 8, self._assign: 3, self._assign_several: 2, self._unpack: 1}
        if nesting:
            weights |= {self._when: 2, self._for: 3, self._while: 1}
        if scope.loops or scope.may_return:
            weights[self._jump] = 3 if scope.loops else 0.5
        if scope.access >= Access.WRITE:
            weights |= {self._emit: 4, self._apply: 1, self._create_or_delete: 2}
        if scope.access == Access.CHANCE:
            weights[self._choose] = 3
        return self.random.choices(list(weights), list(weights.values()))[0]

    def _let(self, scope, nesting):
        local = self.fresh(self.some_type(scope), "v", writable=True)
        if local.type.contains("optional") or self.chance(0.25):
            local = replace(local, type=local.type.unbounded()) if self.chance(0.5) else local
            line = f"let {local.name}: {local.type} = {self.stored(local.type, scope, self.depth())}"
        else:
            line = f"let {local.name} = {self.expression(local.type, scope, self.random.randrange(3))}"
        return [line], scope.including(local)

    def _unpack(self, scope, nesting):
        types = tuple(self.some_type(scope, lambda type: not type.contains("optional")) for _ in range(2))
        first, second = (self.fresh(type, "v", writable=True) for type in types)
        value = self.expression(Type("tuple", types), scope, self.depth())
        return [f"let {first.name}, {second.name} = {value}"], scope.including(first, second)

    def _place(self, scope, kinds=None):
        paths = (
            path
            for path in self.paths(scope)
            if path.writable and path.type.kind in (kinds or [path.type.kind])
        )
        path = self.pick(paths, scope)
        return path and (path.type, *self.spell(path, scope, self.random.randrange(2)))

    def _change(self, scope, nesting):
        if not (found := self._place(scope, forms.CHANGES)):
            return None
        type, place, guards = found
        guard, template = self.random.choice(forms.CHANGES[type.kind])
        if guard and self.chance(0.95):
            guards.append(self.fill(guard, type, scope, 0, place))
        return guarded(guards, [self.fill(template, type, scope, self.random.randrange(3), place)]), scope

    def _assign(self, scope, nesting):
        if not (found := self._place(scope)):
            return None
        type, place, guards = found
        return guarded(guards, [f"update {place} = {self.stored(type, scope, self.depth())}"]), scope

    def _assign_several(self, scope, nesting):
        if not (first := self._place(scope)):
            return None
        types, places, guards = zip(first, self._place(scope), strict=True)
        values = [self.expression(type, scope, self.random.randrange(2)) for type in types]
        line = f"update {', '.join(places)} = {', '.join(values)}"
        return guarded(guards[0] + guards[1], [line]), scope

    def _when(self, scope, nesting):
        lines = []
        arms = self.random.choice([["when"], ["when", "otherwise"], ["when", "otherwise when", "otherwise"]])
        for arm in arms:
            test = "" if arm == "otherwise" else f" {self.expression(BOOL, scope, self.depth())}"
            lines += [f"{arm}{test}:", *indented(self.block(scope, 1, nesting - 1))]
        return lines, scope

    def _for(self, scope, nesting):
        header, inner = self.loop_header(scope, self.random.randrange(2))
        variables = inner.variables[len(scope.variables) :]
        body = self.block(replace(inner, loops=scope.loops + 1), self.random.randint(1, 2), nesting - 1)
        if scope.access >= Access.WRITE:
            # The loop's variables must keep their values when its source changes.
            body += ["apply stir()"] * self.chance(0.3)
            body.append(f"emit Note(hash({', '.join(variable.name for variable in variables)}))")
        return [f"{header}:", *indented(body)], scope

    def _while(self, scope, nesting):
        counter = self.fresh(INT, "n")
        inner = replace(scope.including(counter), loops=scope.loops + 1)
        test = f"{counter.name} < 3 and ({self.expression(BOOL, inner, 1)} or {counter.name} == 0)"
        body = [f"update {counter.name} += 1", *self.block(inner, self.random.randint(1, 2), nesting - 1)]
        return [f"let {counter.name} = 0", f"while {test}:", *indented(body)], scope

    def _jump(self, scope, nesting):
        jump = self.random.choice(["break", "continue"] * bool(scope.loops) + ["return"] * scope.may_return)
        if jump == "return" and scope.result:
            jump += f" {self.expression(scope.result, scope, 1)}"
        return guarded([self.expression(BOOL, scope, 1)], [jump]), scope

    def _emit(self, scope, nesting):
        if self.chance(0.3):
            return [f"emit Report({', '.join(self.arguments(self.event_fields, scope, 1))})"], scope
        parts = [self.expression(self.some_type(scope), scope, self.random.randrange(3)) for _ in range(2)]
        return [f"emit Note(hash({', '.join(parts)}))"], scope

    def _apply(self, scope, nesting):
        rules = [rule for rule in scope.callable() if rule.access >= Access.WRITE]
        return [f"apply {self.call(self.random.choice(rules), scope, 2)}"], scope

    def _create_or_delete(self, scope, nesting):
        if self.chance(0.5):
            arguments = self.arguments(self.unit_fields[: self.random.randint(1, 2)], scope, 1)
            start = self.random.choice(["create", "update leader = create"])
            return guarded([f"len(Unit) < {MOST_UNITS}"], [f"{start} Unit({', '.join(arguments)})"]), scope
        unit = self.fresh(UNIT, "u")
        if self.chance(0.5):
            deletion = guarded([f"exists({unit.name})"] * self.chance(0.9), [f"delete {unit.name}"])
            return [f"let {unit.name} = {self.expression(UNIT, scope, 1)}", *deletion], scope
        test = self.expression(BOOL, replace(scope.including(unit), focus=unit), 1)
        victim = self.random.choice([unit.name, "list(Unit)[-1]"])
        body = [f"emit Note({unit.name}.id)", *guarded([test], [f"delete {victim}"])]
        return [f"for {unit.name} in Unit:", *indented(body)], scope

    def _choose(self, scope, nesting):
        local = self.fresh(
            self.some_type(scope, lambda type: not type.contains("optional")), "v", writable=True
        )
        if self.chance(0.4):
            return [self._choose_by_weight_of_each(local, scope)], scope.including(local)
        template = self.random.choice(
            [
                "<full:same>",
                "<list:same>",
                "[<same>, <same>] weighted [<small>, abs(<real>) + 0.5]",
                "(<list:same> + [<same>] * 2)[:2] weighted [<small> + 1 for _ in range(2)]",
            ]
        )
        return [f"choose {local.name} from {self.fill(template, local.type, scope, 1)}"], scope.including(
            local
        )

    def _choose_by_weight_of_each(self, local, scope):
        options = self.fill(self.random.choice(["<full:same>", "<list:same>"]), local.type, scope, 1)
        option = replace(local, writable=False)
        inner = replace(scope.including(option), focus=self.random.choice([option, scope.focus]))
        weight = self.random.choice(["<small> + 1", "abs(<real>) + 0.5", "<small>"])
        weight = self.fill(f"{weight} + int({local.name} == <same>)", local.type, inner, 1)
        return f"choose {local.name} from {options} weighted {weight}"
