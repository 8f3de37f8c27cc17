"""Executes statements and rules."""

from contextlib import contextmanager
from itertools import accumulate

from rulelang.syntax import tree
from tests.differential.oracle import primitives, types
from tests.differential.oracle.declarations import fields_of
from tests.differential.oracle.expressions import Expressions, bind, scope_of
from tests.differential.oracle.state import Variable
from tests.differential.oracle.values import Fault, Undecided, items

# The oracle does not model fuel, so it gives up far below the limit.
MOST_STATEMENTS = 5000


class Refused(Exception):
    """A condition of an action does not hold."""


class Return(Exception):
    def __init__(self, value):
        self.value = value


class Break(Exception):
    pass


class Continue(Exception):
    pass


class Statements(Expressions):
    def __init__(self, declarations):
        self.events = []
        """For each event so far, its JSON and then what each player sees of it."""
        self.statements_run = 0
        self.result_type = types.ANY
        super().__init__(declarations)

    @contextmanager
    def located(self, line):
        """Gives a fault this line, unless it has one. Python's own errors are the language's faults."""
        try:
            try:
                yield
            except (ArithmeticError, LookupError, ValueError) as error:
                raise Fault(repr(error)) from error
        except Fault as fault:
            if fault.line is None and line.span.source is self.declarations.source:
                fault.line = line.span.line
            raise

    def run(self, block, scope):
        """The checker forbids shadowing a local, so all the blocks of a body share one scope."""
        arm_taken = False
        for line in block:
            self.statements_run += 1
            if self.statements_run > MOST_STATEMENTS:
                raise Undecided("too many statements")
            with self.located(line):
                if not isinstance(line, tree.When):
                    self.execute(line, scope)
                elif not (line.otherwise and arm_taken):
                    arm_taken = line.test is None or bool(self.evaluate(line.test, scope))
                    if arm_taken:
                        self.run(line.body, scope)

    def result_of(self, block, scope, type=types.ANY):
        """Runs a body, and gives what it returns."""
        outer, self.result_type = self.result_type, type
        try:
            self.run(block, scope)
        except Return as returned:
            return returned.value
        finally:
            self.result_type = outer
        return None

    def call_rule(self, name, positional, keywords):
        rule, scope = self.declarations.rules[name], {}
        names = [parameter.name.text for parameter in rule.parameters]
        given = dict(zip(names, positional, strict=False)) | keywords
        for name, parameter in zip(names, rule.parameters, strict=True):
            value = given[name] if name in given else self.evaluate(parameter.default, {})
            bind(parameter.name, value, scope, self.type(parameter.type))
        result = self.result_of(rule.body, scope, self.type(rule.returns))
        with self.located(rule):
            # Faults if the rule ended without the value that its type needs.
            return self.type(rule.returns).convert(result)

    def execute(self, line, scope):
        match line:
            case tree.Let():
                type = self.type(line.type)
                value = self.evaluate(line.value, scope) if line.value else type.zero()
                bind(line.target, value, scope, type)
            case tree.Update(operator=None):
                self._assign(line.target, self.evaluate(line.value, scope), scope)
            case tree.Update():
                place = self.place(line.target, scope)
                old = place.read()
                place.write(primitives.binary(line.operator, old, self.evaluate(line.value, scope)))
            case tree.Command(keyword="apply"):
                self.evaluate(line.value, scope)
            case tree.Command(keyword="create"):
                self.create(line.value, scope)
            case tree.Command(keyword="delete"):
                self.state.delete(self.evaluate(line.value, scope))
            case tree.Command(keyword="emit"):
                self._emit(line.value, scope)
            case tree.Condition():
                if not self.evaluate(line.test, scope):
                    raise Refused(line.message or line.test.span.text)
            case tree.For():
                for item in self.source(line.source, scope):
                    bind(line.target, item, scope)
                    if not self._iterate(line.body, scope):
                        break
            case tree.While():
                while self.evaluate(line.test, scope) and self._iterate(line.body, scope):
                    pass
            case tree.Choose():
                bind(line.target, self._choose(line, scope), scope)
            case tree.Return():
                raise Return(self.result_type.convert(line.value and self.evaluate(line.value, scope)))
            case tree.Jump(keyword="break"):
                raise Break
            case tree.Jump(keyword="continue"):
                raise Continue
            case tree.Jump() | tree.Docstring() | tree.Field():
                pass
            case _:
                raise NotImplementedError(line.span.text)

    def _iterate(self, body, scope):
        """Runs a loop's body once, and says whether the loop goes on."""
        try:
            self.run(body, scope)
        except Break:
            return False
        except Continue:
            pass
        return True

    def _assign(self, target, value, scope):
        if isinstance(target, tree.Tuple):
            for part, item in zip(target.items, items(value), strict=True):
                self._assign(part, item, scope)
        else:
            self.place(target, scope).write(value)

    def _choose(self, line, scope):
        options = list(items(self.evaluate(line.source, scope)))
        if line.weights is None:
            return options[self.state.random_word() * len(options) >> 64]
        weights = list(map(float, self._weights(line, options, scope)))
        if len(weights) != len(options) or min(weights) < 0 or max(weights) == 0:
            raise Fault("the weights are wrong")
        sums = list(accumulate(weights))
        threshold = (self.state.random_word() >> 11) / 2**53 * sums[-1]
        return next(option for option, total in zip(options, sums, strict=True) if total > threshold)

    def _weights(self, line, options, scope):
        """A generated target hides no other name, so weights that name it are those of each option."""
        named = [
            {node.text for node in part.walk() if isinstance(node, tree.Name)}
            for part in (line.target, line.weights)
        ]
        if named[0].isdisjoint(named[1]):
            return items(self.evaluate(line.weights, scope))
        weights = []
        for option in options:
            bind(line.target, option, scope)
            weights.append(self.evaluate(line.weights, scope))
        return weights

    # Secrets

    def sees(self, viewer, declaration, owner_scope):
        """Whether a field, an entity or an event is visible."""
        if declaration.hidden if isinstance(declaration, tree.Field) else declaration.prefix == "hidden":
            return False
        if declaration.visible_when is None:
            return True
        with self.located(declaration):
            return bool(self.evaluate(declaration.visible_when, owner_scope | scope_of(viewer=viewer)))

    def visible_fields(self, viewer, lines, variables):
        """Fields as JSON. With no viewer, all of them."""
        return {
            name: variables[name].type.json(variables[name].value)
            for line in lines
            for name in [line.name.text]
            if viewer is None or self.sees(viewer, line, variables)
        }

    def _emit(self, call, scope):
        name = call.function.text
        group = self.declarations.events[name]
        record = self.construct(group, call, scope)
        variables = dict(zip(record.type.names, map(Variable, record, record.type.parts), strict=True))
        self.events.append(
            [
                {"event": name, **self.visible_fields(viewer, fields_of(group), variables)}
                if viewer is None or self.sees(viewer, group, variables)
                else None
                for viewer in (None, *range(self.players))
            ]
        )
