"""The oracle: a referee that interprets the syntax tree, written from docs/language.md.

It shares only the parser with the compiler. It assumes that the spec checks.
"""

from contextlib import contextmanager
from typing import NamedTuple

from rulelang.syntax import tree
from tests.differential.oracle.declarations import Declarations, fields_of
from tests.differential.oracle.expressions import scope_of
from tests.differential.oracle.state import State, Variable
from tests.differential.oracle.statements import Refused, Statements
from tests.differential.oracle.values import WORD, Fault, Reference, items


class Unspecified(Exception):
    """An action with an `ensure` faults. A referee tries only some of its effects, so it may not notice."""


class Action(NamedTuple):
    name: str
    values: tuple


def _is_ensure(line):
    return isinstance(line, tree.Condition) and line.keyword == "ensure"


class Oracle(Statements):
    def __init__(self, text):
        super().__init__(Declarations(text))
        self._splits = {name: self._split(group) for name, group in self.declarations.actions.items()}

    def new(self, seed):
        """Starts a game, and gives the events of its setup."""
        self.state = State(generator=seed % WORD)
        for line in self.declarations.fields("state"):
            self.state.fields[line.name.text] = Variable(self.default(line), self.type(line.type))
        for name, group in self.declarations.entities.items():
            self.state.next_ids[name] = self.evaluate(group.numbered_from, {}) if group.numbered_from else 0
        return self._advance(self.declarations.lines("setup"), {})

    def apply(self, action, player):
        """Plays an action, and gives its events."""
        scope = self._admitted(action, player)
        return self._advance(self._splits[action.name][1], scope)

    def penalize(self, player, cause):
        if cause in self.declarations.penalties:
            return self._advance(self.declarations.penalties[cause], scope_of(actor=player))
        self.state.results = tuple((int(seat != player),) for seat in range(self.players))
        self.state.to_move = ()
        return []

    def _advance(self, block, scope):
        with self._on_a_copy():
            self.result_of(block, scope)
            self._decide_turn()
            state, events = self.state, self.events
        self.state = state
        return events

    @contextmanager
    def _on_a_copy(self):
        saved = self.state, self.state_before, self.events
        self.state, self.state_before, self.events = self.state.copy(), self.state, []
        try:
            yield
        finally:
            self.state, self.state_before, self.events = saved

    def _decide_turn(self):
        results = self.result_of(self.declarations.lines("terminal"), {})
        if results is not None:
            self.state.results = tuple(one if isinstance(one, tuple) else (one,) for one in results)
            self.state.to_move = ()
            return
        turn = self.declarations.settings["turn"]
        with self.located(turn):
            movers = self.evaluate(turn.value, {})
            seats = [movers] if isinstance(movers, int) else items(movers)
            self.state.to_move = tuple(sorted(set(map(self.named_type("Player").convert, seats))))
            if not self.state.to_move:
                raise Fault("nobody can move")

    # Legality

    def _requires(self, node, callers=()):
        for part in node.walk():
            match part:
                case tree.Condition(keyword="require"):
                    return True
                case tree.Call(function=tree.Name(text=name)) if name not in callers:
                    rule = self.declarations.rules.get(name)
                    if rule and self._requires(rule, (*callers, name)):
                        return True
        return False

    def _split(self, group):
        """An action's conditions, listed by how many fields they wait for, and its effects."""
        names = [line.name.text for line in fields_of(group)]
        body = [line for line in group.body if not isinstance(line, tree.Field)]
        stages, pending, needed = [[] for _ in range(len(names) + 1)], [], 0
        for line, following in zip(body, [*body[1:], None], strict=False):
            pending.append(line)
            chain_goes_on = isinstance(following, tree.When) and following.otherwise
            if not chain_goes_on and any(map(self._requires, pending)):
                used = {node.text for one in pending for node in one.walk() if isinstance(node, tree.Name)}
                needed = max([needed, *(count for count, name in enumerate(names, 1) if name in used)])
                stages[needed] += pending
                pending = []
        return stages, [line for line in pending if not _is_ensure(line)]

    def _domain(self, field, scope):
        type = self.type(field.type)
        if field.domain is None:
            return self.every(type)
        with self.located(field):
            values = items(self.evaluate(field.domain, scope))
            return list(dict.fromkeys(type.convert(value) for value in values if type.holds(value)))

    def _completions(self, group, scope, values=(), given=None):
        """The legal actions that start with these values, each with its scope. `given` allows only one."""
        stages, _ = self._splits[group.name.text]
        fields = fields_of(group)
        try:
            self.run(stages[len(values)], scope)
            if len(values) == len(fields):
                self._try_ensures(group, scope)
        except Refused:
            return
        if len(values) == len(fields):
            yield Action(group.name.text, values), scope
            return
        field = fields[len(values)]
        if given is None:
            candidates = self._domain(field, scope)
        else:
            value = given[len(values)]
            restricted = field.domain is not None and not field.suggested
            candidates = [value] if not restricted or value in self._domain(field, scope) else []
        for value in candidates:
            if not isinstance(value, Reference) or value in self.state.entities:
                extended = scope | {field.name.text: Variable(value)}
                yield from self._completions(group, extended, (*values, value), given)

    def _try_ensures(self, group, scope):
        ensures = list(filter(_is_ensure, group.body))
        if ensures:
            locals = {name: Variable(variable.value, variable.type) for name, variable in scope.items()}
            try:
                with self._on_a_copy():
                    self.run([*self._splits[group.name.text][1], *ensures], locals)
            except Fault as fault:
                raise Unspecified from fault

    def _admitted(self, action, player):
        """The scope in which a legal action's effects start."""
        group = self.declarations.actions[action.name]
        if player in self.state.to_move and self.fields_type(group).holds(action.values):
            for _, scope in self._completions(group, scope_of(actor=player), given=action.values):
                return scope
        raise Refused(f"{action} is illegal")

    def _listed(self, player):
        for group in self.declarations.actions.values():
            if group.prefix != "unlisted":
                yield from (action for action, _ in self._completions(group, scope_of(actor=player)))

    def is_legal(self, action, player):
        try:
            self._admitted(action, player)
        except Refused:
            return False
        return True

    def can_act(self, player):
        return any(self._listed(player))

    def legal(self, player):
        actions = list(self._listed(player))
        if not actions and not any(map(self.can_act, self.state.to_move)):
            with self.located(self.declarations.settings["turn"]):
                raise Fault("nobody can move")
        return actions

    # JSON

    def action_json(self, action):
        type = self.fields_type(self.declarations.actions[action.name])
        return {"action": action.name, **dict(type.json(action.values))}

    def _entities_json(self, viewer, name):
        group, found = self.declarations.entities[name], []
        for reference in self.state.existing(name):
            variables = self.state.entities[reference] | scope_of(self=reference)
            if viewer is None or self.sees(viewer, group, variables):
                found.append({"id": reference.id, **self.visible_fields(viewer, fields_of(group), variables)})
        return found

    def state_json(self):
        return {
            "generator": f"{self.state.generator:016x}",
            "fields": self.visible_fields(None, self.declarations.fields("state"), self.state.fields),
            "entities": {
                name: {"next_id": next_id, "all": self._entities_json(None, name)}
                for name, next_id in self.state.next_ids.items()
            },
        }

    def view(self, viewer):
        view = self.visible_fields(viewer, self.declarations.fields("state"), self.state.fields)
        for name, group in self.declarations.entities.items():
            view[name] = self._entities_json(viewer, name)
            if group.prefix != "hidden" and group.visible_when is None:
                view[f"{name}.next_id"] = self.state.next_ids[name]
        for line in self.declarations.fields("observation"):
            type = self.type(line.type)
            with self.located(line):
                value = self.evaluate(line.default, scope_of(viewer=viewer))
                view[line.name.text] = type.json(type.convert(value))
        return view

    # Examples

    def run_example(self, example):
        """Raises `Refused` if an action is illegal or an expectation fails."""
        self.new(0)
        self.run(example.body, {})

    def execute(self, line, scope):
        if isinstance(line, tree.Play) and not line.refused and isinstance(line.action, tree.Call):
            name = line.action.function.text
            values = self.construct(self.declarations.actions[name], line.action, scope)
            seat = self.evaluate(line.seat, scope) if line.seat else self.state.to_move[0]
            self.apply(Action(name, values), seat)
        else:
            super().execute(line, scope)
