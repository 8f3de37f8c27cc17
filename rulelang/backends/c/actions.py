"""Prints the C that joins one action's domains, stages and effect to the driver."""

import math
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from rulelang import limits
from rulelang.backends.c import loops
from rulelang.backends.c.containers import copy_field
from rulelang.backends.c.frame import Unit
from rulelang.backends.c.functions import Statements
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.passes.fuel import burns
from rulelang.ir.program import Action, Domain
from rulelang.ir.slicing import touched


@dataclass(frozen=True)
class Glue:
    """`bodies` are those of the functions that the template declares for the action."""

    action: Action
    storage: str
    box: int
    small: bool
    bodies: dict[str, list[str]]


class Entry(Statements):
    """A function that calls into the rules from outside."""

    def call(self, function: ir.Function, *arguments: ir.Expr) -> str:
        if burns(function):
            self.add("cx->fuel = FUEL;")
        return self.value(ir.Call(function.returns, function, list(arguments)))

    def body(self) -> list[str]:
        return self.prologue + self.lines


class _ActionEntry(Entry):
    """The actor is `actor`, and the fields are those of `*a`."""

    def __init__(self, unit: Unit, action: Action) -> None:
        super().__init__(unit)
        self.action = action
        self.vars[action.actor] = "actor"
        self.vars.update({domain.var: f"a->f{at}" for at, domain in enumerate(action.domains)})

    def invoke(self, function: ir.Function) -> str:
        return self.call(function, *map(build.local, function.parameters))

    def stage(self, count: int, refused: str) -> None:
        """`refused` is a statement, which may name the `{refusal}`."""
        if stage := self.action.stages[count]:
            refusal = self.invoke(stage)
            self.add(f"if ({refusal}) {refused.format(refusal=refusal)}")

    def source(self, domain: Domain) -> ir.Expr:
        self.line = str(domain.line)
        if any(burns(node.function) for node in domain.source.walk() if isinstance(node, ir.Call)):
            self.add("cx->fuel = FUEL;")
        return domain.source

    def set_field(self, domain: Domain, item: loops.Item) -> None:
        self.add(f"{self.vars[domain.var]} = {loops.whole(self, item, domain.var.type)};")

    @contextmanager
    def each(self, domain: Domain) -> Iterator[None]:
        with loops.visit(self, self.source(domain), True) as item:
            self.set_field(domain, item)
            yield


def glue(unit: Unit, action: Action) -> Glue:
    parts = {"admit": _admit, "decide": _decide, "perform": _perform, "try": _try, "domain": _domain}
    if action.listed:
        parts |= {"walk": _walk, "expand": _expand, "fill": _fill, "guess": _guess}
    bodies = {}
    for name, write in parts.items():
        entry = _ActionEntry(unit, action)
        write(entry, action)
        bodies[name] = entry.body()
    bodies["put"] = unit.words.put("(*a)", t.Tuple(action.shape.type.items))
    bodies["take"] = [
        line
        for at, item in enumerate(action.shape.type.items)
        for line in (f"if (known == {at}) return;", *unit.words.take(f"a->f{at}", item))
    ]
    box = math.prod(domain.size or 0 for domain in action.domains[action.prefix :])
    return Glue(
        action,
        unit.layout.storage(action.shape.type),
        min(box, limits.BOX + 1),
        t.byte_size(action.shape.type) <= 4096,
        bodies,
    )


def _admit(entry: _ActionEntry, action: Action) -> None:
    entry.stage(0, "return {refusal};")
    for count, domain in enumerate(action.domains, 1):
        entry.add(f"if (known < {count}) return 0;")
        if domain.hard and not (isinstance(domain.source, ir.Lazy) and domain.source.kind == "every"):
            entry.add(
                f"if (!{entry.contains(build.local(domain.var), entry.source(domain))}) return -{count};"
            )
        entry.stage(count, "return {refusal};")
    entry.add("return 0;")


def _decide(entry: _ActionEntry, action: Action) -> None:
    if action.domains:
        entry.stage(len(action.domains), "return false;")
    entry.add("return true;")


def _perform(entry: _ActionEntry, action: Action) -> None:
    entry.invoke(action.effect)


def _try(entry: _ActionEntry, action: Action) -> None:
    """The trial runs on a scratch state, which gets only the fields that it uses."""
    if not action.trial:
        entry.add("return 0;")
        return
    unit, state = entry.unit, entry.unit.program.state.type
    roots = {root for node in action.trial.body for root in touched(node, unit.effects)}
    for name, type in zip(state.fields, state.items, strict=True):
        if (name,) in roots:
            entry.add(copy_field(f"cx->trial->{unit.field('', name)}", f"s->{unit.field('', name)}", type))
    entry.add(
        *(
            f"cx->trial->{table} = s->{table};"
            for name, table in unit.helpers.tables.items()
            if (name, "") in roots
        )
    )
    entry.add("bool recording = cx->recording;", "cx->old = s, cx->recording = false;")
    entry.state = "cx->trial"
    refusal = entry.invoke(action.trial)
    entry.add("cx->recording = recording;", f"return {refusal};")


def _domain(entry: _ActionEntry, action: Action) -> None:
    for known, domain in enumerate(action.domains):
        with entry.block(f"if (known == {known})"):
            values = loops.indexed(entry, entry.source(domain))
            count = entry.number(f"put(cx, MIN({values.count}, {limits.LISTED_ACTIONS + 1}u))")
            with entry.block(f"for (int64_t at = 0; at < {count}; at++)"):
                entry.add(
                    *entry.unit.words.put(
                        loops.whole(entry, values.at("at"), domain.var.type), domain.var.type
                    )
                )


def _walk(entry: _ActionEntry, action: Action) -> None:
    entry.stage(0, "return false;")
    with ExitStack() as nest:
        for count, domain in enumerate(action.domains[: action.prefix], 1):
            nest.enter_context(entry.each(domain))
            entry.add("COUNT_TRIES(1);")
            if count < len(action.domains):
                entry.stage(count, "continue;")
        entry.add("if (OFFER) return true;")
    entry.add("return false;")


def _expand(entry: _ActionEntry, action: Action) -> None:
    with ExitStack() as nest:
        for domain in action.domains[action.prefix :]:
            nest.enter_context(entry.each(domain))
        entry.add("if (TRY) return true;")
    entry.add("return false;")


def _fill(entry: _ActionEntry, action: Action) -> None:
    box = action.domains[action.prefix :]
    for domain in reversed(box):
        size = max(domain.size or 0, 1)
        at = entry.number("number" if domain is box[0] else f"number % {size}u", "uint64_t")
        entry.add(f"number /= {size}u;")
        entry.set_field(domain, loops.indexed(entry, entry.source(domain)).at(at))


def _guess(entry: _ActionEntry, action: Action) -> None:
    entry.stage(0, "return false;")
    for count, domain in enumerate(action.domains, 1):
        values = loops.indexed(entry, entry.source(domain))
        entry.add(f"if (!{values.count}) return false;")
        entry.set_field(domain, values.at(entry.number(f"below(generator, {values.count})")))
        entry.stage(count, "return false;")
    entry.add("return true;")
