"""The bodies of the driver's functions that depend on the game: its calls into the rules, and words."""

from dataclasses import dataclass

from rulelang.backends.c import collections, layout
from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.helpers import block
from rulelang.backends.c.layout import by_value
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Action, ActionFunctions, Entity

_SMALL_BYTES = 4096


@dataclass(frozen=True)
class ActionEntries:
    """What the driver does with the `action` that it has, if that is of this kind."""

    member: str
    storage: str
    fields: int
    bodies: dict[str, list[str]]


class Entries:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.program, self.words, self.layout = unit, unit.program, unit.words, unit.layout
        state = self.program.state.type
        self._fields = [
            (self.layout.field("", name), type) for name, type in zip(state.fields, state.items, strict=True)
        ]

    def bodies(self) -> dict[str, list[str]]:
        evaluate = self.program.heuristics.evaluate
        return {
            "setup": self._run(self.program.setup),
            "find_movers": self._find_movers(),
            "put_result": self._put_result(),
            "put_round": self._put_round(),
            "tally": self._tally(),
            "evaluate": self._heuristic(evaluate, "player") if evaluate else ["return 0;"],
            "put_state": self._put_state(),
            "take_state": self._take_state(),
            "put_view": self._put_view(),
            "hook": self._hook(),
            "copy_state": self._copy_state(),
        }

    def actions(self) -> list[ActionEntries]:
        assert self.program.moves
        pairs = zip(self.program.actions, self.program.moves.actions, strict=True)
        return [self._action(kind, *pair) for kind, pair in enumerate(pairs)]

    # Calls

    def _call(self, function: ir.Function, arguments: list[str], *extra: str) -> str:
        given = [
            code if by_value(var.type) else f"&{code}"
            for code, var in zip(arguments, function.parameters, strict=True)
        ]
        return f"{self.unit.function(function)}({', '.join(['cx', 's', *given, *extra])})"

    def _run(self, function: ir.Function, *arguments: str) -> list[str]:
        return ["cx->fuel = FUEL;", f"{self._call(function, list(arguments))};"]

    def _local(self, type: t.Type, name: str) -> tuple[list[str], str]:
        """Its declaration, and the expression that reads it."""
        if t.byte_size(type) <= _SMALL_BYTES:
            return [f"{self.layout.register(type)} {name};"], name
        return [f"{self.layout.storage(type)} *{name} = allocate(cx, sizeof *{name});"], f"(*{name})"

    def _result(self, name: str, function: ir.Function, *arguments: str) -> tuple[list[str], str]:
        if by_value(function.returns):
            call = self._call(function, list(arguments))
            return ["cx->fuel = FUEL;", f"{self.layout.register(function.returns)} {name} = {call};"], name
        lines, code = self._local(function.returns, name)
        return ["cx->fuel = FUEL;", *lines, f"{self._call(function, list(arguments), f'&{code}')};"], code

    def _action(self, kind: int, action: Action, functions: ActionFunctions) -> ActionEntries:
        member, type = layout.action_member(self.program, kind), t.Tuple(action.shape.type.items)
        fields = [f"action->{member}.f{at}" for at in range(len(type.items))]
        weight = self.program.heuristics.weights.get(action.name)
        bodies = {
            "put": [
                line for field in zip(fields, type.items, strict=True) for line in self.words.put(*field)
            ],
            "take": [
                line
                for at, field in enumerate(zip(fields, type.items, strict=True))
                for line in (f"if (known == {at}) return;", *self.words.take(*field))
            ],
            "validate": [f"return {self._call(functions.validate, ['actor', 'known', *fields])};"],
            "try": [f"return {self._call(functions.trial, ['actor', *fields])};"] if functions.trial else [],
            "perform": self._run(action.effect, "actor", *fields),
            "resume": [f"return {self._call(action.resume, ['actor', *fields])};"] if action.resume else [],
            "weigh": self._heuristic(weight, "actor", *fields) if weight else [],
            "choices": [],
        }
        for known, function in enumerate(functions.choices):
            lines, values = self._result("values", function, "actor", *fields[:known])
            bodies["choices"] += block(
                f"if (known == {known})", lines + self.words.put(values, function.returns)
            )
        return ActionEntries(member, self.layout.storage(type), len(fields), bodies)

    def _hook(self) -> list[str]:
        lines = []
        for at, function in enumerate(self.program.hooks.values()):
            body, arguments = [], ["player"]
            for var in function.parameters[1:]:
                declaration, seen = self._local(var.type, "observation")
                body += [
                    *declaration,
                    f"memset(&{seen}, 0, sizeof {seen});",
                    *self.words.take(seen, var.type),
                ]
                arguments.append(seen)
            lines += block(f"if (hook == {at})", body + self._run(function, *arguments))
        return lines

    def _put_round(self) -> list[str]:
        if not self.program.round:
            return []
        lines, number = self._result("number", self.program.round)
        return [*lines, f"put(cx, {number});"]

    # The end

    def _find_movers(self) -> list[str]:
        (ending, outcome), (moving, movers) = (
            self._result("outcome", self.program.terminal),
            self._result("movers", self.program.turn),
        )
        found = [f"s->movers = {movers}.w[0];", "if (UNLIKELY(!s->movers)) stall(cx);"]
        return ["s->movers = 0;", *ending, f"if ({outcome}.some) return;", *moving, *found]

    def _put_result(self) -> list[str]:
        lines, outcome = self._result("outcome", self.program.terminal)
        return [*lines, *self.words.put(outcome, self.program.terminal.returns), "put(cx, cx->ending);"]

    def _tally(self) -> list[str]:
        lines, outcome = self._result("outcome", self.program.terminal)
        results, (score,) = f"{outcome}.v.v", t.parts(t.parts(self.program.terminal.returns)[0])
        step = [
            f"scores[player] += {results}[player].f0;",
            f"int order = {self.unit.helpers.order(f'{results}[player]', f'{results}[best]', score)};",
            "if (order > 0) best = player, first = 0;",
            "if (order >= 0) first |= (uint64_t)1 << player;",
        ]
        loop = block("for (int player = 0; player < PLAYERS; player++)", step)
        return [*lines, "int best = 0;", "uint64_t first = 0;", *loop, "return first;"]

    def _heuristic(self, function: ir.Function, *arguments: str) -> list[str]:
        return ["cx->fuel = FUEL;", f"return {self._call(function, list(arguments))};"]

    # States

    def _table(self, entity: Entity) -> str:
        return f"s->{self.unit.helpers.tables[entity.ref.entity]}"

    def _ref(self, entity: Entity) -> str:
        return f"{self._table(entity)}.ref[{self._table(entity)}.order[at]]"

    def _cells(self, entity: Entity) -> list[tuple[str, t.Type]]:
        table, type = self._table(entity), entity.shape.type
        return [
            (f"{table}.row[{table}.order[at]].{self.layout.field(entity.ref.entity, name)}", item)
            for name, item in zip(type.fields, type.items, strict=True)
        ]

    def _rows(self, entity: Entity, body: list[str]) -> list[str]:
        return block(collections.counting("at", "0", f"{self._table(entity)}.n"), body)

    def _put_state(self) -> list[str]:
        lines = ["put(cx, s->generator);"]
        for entity in self.program.entities:
            table, ids = self._table(entity), self._rows(entity, [f"put(cx, ID({self._ref(entity)}));"])
            lines += [f"put(cx, {table}.next_id);", f"put(cx, {table}.n);", *ids]
        lines += [line for name, type in self._fields for line in self.words.put(f"s->{name}", type)]
        for entity in self.program.entities:
            lines += self._rows(
                entity, [line for cell in self._cells(entity) for line in self.words.put(*cell)]
            )
        return lines

    def _take_state(self) -> list[str]:
        lines = ["blank(s, take(cx));"]
        for entity in self.program.entities:
            table = self._table(entity)
            ids = self._rows(entity, [f"{table}.ref[at] = REF(take(cx), at);"])
            lines += [f"{table}.next_id = take(cx);", f"{table}.n = take(cx);", *ids]
        lines += [line for name, type in self._fields for line in self.words.take(f"s->{name}", type)]
        for entity in self.program.entities:
            lines += self._rows(
                entity, [line for cell in self._cells(entity) for line in self.words.take(*cell)]
            )
        return lines

    def _put_view(self) -> list[str]:
        program = self.program
        lines = self.words.put_fields(program.state, [f"s->{name}" for name, _ in self._fields])
        for entity in program.entities:
            shape, ref = entity.shape, self._ref(entity)
            cells = self.words.put_fields(shape, [code for code, _ in self._cells(entity)], ref)
            row = ["cx->words[count]++;", f"put(cx, ID({ref}));", *cells]
            rows = self._rows(
                entity, block(f"if ({self.words.sees(shape.visible, ref)})", row) if shape.visible else row
            )
            if not shape.visible:
                lines.append(f"put(cx, {self._table(entity)}.next_id);")
            lines += block("", ["int64_t count = cx->count;", "put(cx, 0);", *rows])
        observing, seen = self._result("observation", program.observe, "viewer")
        type = program.observation.type
        members = [f"{seen}.{self.layout.member(type, at)}" for at in range(len(type.items))]
        return [*lines, *observing, *self.words.put_fields(program.observation, members)]

    def _copy_state(self) -> list[str]:
        if not any(collections.is_long(type) for _, type in self._fields):
            return ["*to = *s;"]
        members = ["generator", "movers", *self.unit.helpers.tables.values()]
        fields = [collections.assignment(f"to->{name}", f"s->{name}", type) for name, type in self._fields]
        return [*(f"to->{name} = s->{name};" for name in members), *fields]
