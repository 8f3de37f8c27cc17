"""Prints a whole C referee."""

from rulelang import limits
from rulelang.backends.c import actions, containers, functions, layout, tables
from rulelang.backends.c.actions import Entry
from rulelang.backends.c.frame import Unit, identifier
from rulelang.backends.c.helpers import Helpers, block
from rulelang.backends.c.layout import Layout
from rulelang.backends.c.words import Words
from rulelang.backends.text import Names, render
from rulelang.errors import inert
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.faults import Fault
from rulelang.ir.program import Entity, Program, Shape
from rulelang.runtime import engine, support
from rulelang.runtime.interface import Interface
from rulelang.runtime.native_calls import Call, Status


def _comment(text: str) -> str:
    return "".join(c if c.isalnum() or c in " ,.[]_-" else "_" for c in inert(text))[:100]


def print_referee(program: Program, interface: Interface) -> str:
    names = Names(identifier)
    types = Layout(interface.texts)
    entity_tables = {
        entity.ref.entity: names.of(entity, f"all_{entity.ref.entity}") for entity in program.entities
    }
    effects = Effects(program.entry_points())
    unit = Unit(program, effects, types, Helpers(types, entity_tables), interface.draws, names)
    shapes = {shape.type.name: shape for shape in (*program.shapes(), program.observation)}
    unit.words = Words(unit.helpers, shapes, unit.function)
    ordered = [function for group in effects.groups for function in group]
    rules = [printed for function in ordered for printed in functions.function(unit, function)]
    result_tables = [tables.declaration(unit, function) for function in ordered if function.table is not None]
    glue = [actions.glue(unit, action) for action in program.actions]
    entries = _Entries(unit).bodies()

    def members(owner: str, shape: Shape) -> list[tuple[str, str]]:
        """The widest first, which leaves no padding."""
        pairs = sorted(
            zip(shape.type.fields, shape.type.items, strict=True), key=lambda pair: -_alignment(pair[1])
        )
        return [(types.storage(type), unit.field(owner, name)) for name, type in pairs]

    state = members("", program.state)
    entities = [
        {
            "table": entity_tables[one.ref.entity],
            "limit": one.ref.limit,
            "first_id": one.first_id,
            "members": members(one.ref.entity, one.shape),
        }
        for one in program.entities
    ]
    letters = [[types.texts.get(letter, 0) for letter in text] for text in interface.texts]
    return render(
        __package__,
        "referee.c.j2",
        program=program,
        file=_comment(interface.file),
        limits=limits,
        engine=engine,
        slot_bits=layout.SLOT_BITS,
        faults=list(Fault),
        calls=list(Call),
        statuses=list(Status),
        structs=[(name, _comment(type), body) for name, type, body in types.structs],
        constants=types.constants,
        text_hashes=[layout.integer(support.hashed(list(map(ord, text)))) for text in interface.texts],
        text_digits=[
            int(text) if len(text) == 1 and text in "0123456789" else -1 for text in interface.texts
        ],
        text_starts=_running_totals(list(map(len, letters))),
        text_letters=[letter for text in letters for letter in text] or [0],
        state=state,
        entities=entities,
        helpers=unit.helpers.definitions,
        result_tables=result_tables,
        rules=rules,
        actions=glue,
        entries=entries,
    )


def _running_totals(numbers: list[int]) -> list[int]:
    totals = [0]
    for number in numbers:
        totals.append(totals[-1] + number)
    return totals


def _alignment(type: t.Type) -> int:
    if layout.is_scalar(type):
        return t.byte_size(type)
    counted = isinstance(type, t.Collection) and not layout.is_fixed(type)
    return max(
        [
            8 if layout.is_dense(type) and t.byte_size(type) > 4 else 4 * counted,
            *map(_alignment, t.parts(type)),
        ]
    )


class _Entries:
    """The bodies of the driver's functions that depend on the game's types."""

    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self.program = unit.program
        self.words = unit.words
        state = self.program.state.type
        self.fields = [
            (f"s->{unit.field('', name)}", type) for name, type in zip(state.fields, state.items, strict=True)
        ]

    def bodies(self) -> dict[str, list[str]]:
        written = {
            "setup": self._setup, "settle": self._settle, "put_result": self._put_result,
            "put_state": self._put_state, "take_state": self._take_state, "put_view": self._put_view,
            "tally": self._tally, "hook": self._hook, "copy_state": self._copy_state,
        }  # fmt: skip
        bodies = {}
        for name, write in written.items():
            entry = Entry(self.unit)
            entry.line = str(self.program.turn.line)
            write(entry)
            bodies[name] = entry.body()
        return bodies

    def _table(self, entity: Entity) -> str:
        return f"s->{self.unit.helpers.tables[entity.ref.entity]}"

    def _cells(self, entity: Entity) -> list[tuple[str, t.Type]]:
        table, type = self._table(entity), entity.shape.type
        row = f"{table}.row[{table}.order[at]]"
        return [
            (f"{row}.{self.unit.field(entity.ref.entity, name)}", item)
            for name, item in zip(type.fields, type.items, strict=True)
        ]

    def _rows(self, entity: Entity, body: list[str]) -> list[str]:
        return block(f"for (int64_t at = 0; at < {self._table(entity)}.n; at++)", body)

    def _ref(self, entity: Entity) -> str:
        return f"{self._table(entity)}.ref[{self._table(entity)}.order[at]]"

    def _setup(self, entry: Entry) -> None:
        entry.call(self.program.setup)

    def _settle(self, entry: Entry) -> None:
        entry.add("s->movers = 0;", f"if ({entry.call(self.program.terminal)}.some) return;")
        entry.add(f"s->movers = {entry.call(self.program.turn)}.w[0];")
        entry.check("s->movers", Fault.STALLED)

    def _put_result(self, entry: Entry) -> None:
        entry.add(*self.words.put(entry.call(self.program.terminal), self.program.terminal.returns))

    def _tally(self, entry: Entry) -> None:
        results, (score,) = (
            f"{entry.call(self.program.terminal)}.v.v",
            t.parts(t.parts(self.program.terminal.returns)[0]),
        )
        step = [
            f"totals->scores[player] += {results}[player].f0;",
            f"int order = {self.unit.helpers.order(f'{results}[player]', f'{results}[best]', score)};",
            "if (order > 0) best = player, shared = false;",
            "else if (order == 0 && player != best) shared = true;",
        ]
        entry.add(
            "int best = 0;",
            "bool shared = false;",
            *block("for (int player = 0; player < PLAYERS; player++)", step),
        )
        entry.add("if (shared) totals->draws++;", "else totals->wins[best]++;")

    def _put_state(self, entry: Entry) -> None:
        entry.add("put(cx, s->generator);")
        for entity in self.program.entities:
            table = self._table(entity)
            entry.add(
                f"put(cx, {table}.next_id);",
                f"put(cx, {table}.n);",
                *self._rows(entity, [f"put(cx, ID({self._ref(entity)}));"]),
            )
        entry.add(*(line for field in self.fields for line in self.words.put(*field)))
        for entity in self.program.entities:
            entry.add(
                *self._rows(entity, [line for cell in self._cells(entity) for line in self.words.put(*cell)])
            )

    def _take_state(self, entry: Entry) -> None:
        entry.add("blank(s, take(cx));")
        for entity in self.program.entities:
            table = self._table(entity)
            entry.add(
                f"{table}.next_id = take(cx);",
                f"{table}.n = take(cx);",
                *self._rows(entity, [f"{table}.ref[at] = REF(take(cx), at);"]),
            )
        entry.add(*(line for field in self.fields for line in self.words.take(*field)))
        for entity in self.program.entities:
            entry.add(
                *self._rows(entity, [line for cell in self._cells(entity) for line in self.words.take(*cell)])
            )

    def _put_view(self, entry: Entry) -> None:
        program = self.program
        entry.add(*self.words.put_fields(program.state, [code for code, _ in self.fields]))
        for entity in program.entities:
            shape, ref, count = entity.shape, self._ref(entity), entry.name("count")
            entry.add(*([] if shape.visible else [f"put(cx, {self._table(entity)}.next_id);"]))
            entry.add(f"int64_t {count} = cx->count;", "put(cx, 0);")
            row = [
                f"cx->words[{count}]++;",
                f"put(cx, ID({ref}));",
                *self.words.put_fields(shape, [code for code, _ in self._cells(entity)], ref),
            ]
            entry.add(
                *self._rows(
                    entity,
                    block(f"if ({self.words.sees(shape.visible, ref)})", row) if shape.visible else row,
                )
            )
        seen = entry.call(program.observe, entry.known("viewer", program.observe.parameters[0].type))
        entry.add(
            *self.words.put_fields(
                program.observation, [f"{seen}.f{at}" for at in range(len(program.observation.type.items))]
            )
        )

    def _hook(self, entry: Entry) -> None:
        for at, function in enumerate(self.program.hooks.values()):
            with entry.block(f"if (hook == {at})"):
                arguments: list[ir.Expr] = [entry.known("player", function.parameters[0].type)]
                for var in function.parameters[1:]:
                    seen = entry.declare(var.type)
                    entry.add(f"memset(&{seen}, 0, sizeof {seen});", *self.words.take(seen, var.type))
                    arguments.append(entry.known(seen, var.type))
                entry.call(function, *arguments)

    def _copy_state(self, entry: Entry) -> None:
        if not any(containers.is_long(type) for _, type in self.fields):
            entry.add("*to = *s;")
            return
        entry.add("to->generator = s->generator;", "to->movers = s->movers;")
        entry.add(*(containers.copy_field(f"to{code[1:]}", code, type) for code, type in self.fields))
        entry.add(*(f"to{table[1:]} = {table};" for table in map(self._table, self.program.entities)))
