"""Prints the table in front of a pure function.

Threads read it without a lock: an entry is written once, and its cost last.
"""

import math

from rulelang.backends.c.emitter import Unit
from rulelang.backends.c.helpers import block
from rulelang.backends.c.layout import by_value
from rulelang.backends.text import Names
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import burns

_KEPT_BYTES = 1024
"""A longer list is worked out each time."""


def declaration(unit: Unit, function: ir.Function) -> str:
    """`cost` is 0 while the entry is empty, and then 1 more than the fuel that it burns."""
    entries = math.prod(t.cardinality(key) or 0 for key in function.table or ())
    members = (
        f"{unit.layout.storage(function.returns)} value; {'int32_t' if burns(function) else 'bool'} cost;"
    )
    return f"static struct {{ {members} }} table_{unit.function(function)}[{entries}];"


class Table:
    """`keys` read the function's parameters, and `passed` hands them all on."""

    def __init__(self, unit: Unit, function: ir.Function, keys: list[str], passed: str, taken: Names) -> None:
        self._unit, self._function, self._passed = unit, function, passed
        self._name, self._type = unit.function(function), function.returns
        self._entry, self._value, self._cost, self._mark, self._fuel = map(
            taken.fresh, ("entry", "cached", "entry_cost", "entry_mark", "fuel_before")
        )
        position = ""
        for code, key in zip(keys, function.table or (), strict=True):
            rank = unit.helpers.rank(code, key)
            position = f"({position} * {t.cardinality(key)} + {rank})" if position else rank
        self._find = f"__extension__ __auto_type {self._entry} = &table_{self._name}[{position or 0}];"

    def look_up(self) -> list[str]:
        """With too little fuel the function runs, so that it faults at the right line."""
        entry, value, cost, type = self._entry, self._value, self._cost, self._type
        is_metered, fill = burns(self._function), f"fill_{self._name}({self._passed})"
        missed = f"!{cost} || cx->fuel < {cost} - 1" if is_metered else f"!{cost}"
        lines = [
            self._find,
            f"int64_t {cost} = __atomic_load_n(&{entry}->cost, __ATOMIC_ACQUIRE);",
            *block(
                f"if (UNLIKELY({missed}))", [f"return {fill};"] if by_value(type) else [f"{fill};", "return;"]
            ),
        ]
        if is_metered:
            lines.append(f"cx->fuel -= {cost} - 1;")
        if not by_value(type):
            return [*lines, f"*result = {entry}->value;"]
        copy = f"{self._unit.layout.register(type)} {value} = {entry}->value;"
        return [*lines, copy, *self._unit.helpers.detach(value, type), f"return {value};"]

    def fill(self) -> list[str]:
        entry, fuel, type = self._entry, self._fuel, self._type
        value, work = self._value if by_value(type) else "*result", f"work_{self._name}({self._passed})"
        lines = [
            self._find,
            f"int64_t {fuel} = cx->fuel;",
            f"char *{self._mark} = cx->top;",
            f"{self._unit.layout.register(type)} {value} = {work};" if by_value(type) else f"{work};",
        ]
        store = f"__atomic_store_n(&{entry}->cost, {fuel} - cx->fuel + 1, __ATOMIC_RELEASE);"
        if t.is_bounded(type):
            lines.append(f"release(cx, {self._mark});")
            keep = block(f"if (!{entry}->cost)", [f"{entry}->value = {value};", store])
        else:
            keep = block(f"if (!{entry}->cost && KEEP_LIST({entry}->value, {value}, {_KEPT_BYTES}))", [store])
        lines += block(f"if ({fuel} - cx->fuel < INT32_MAX && BEGIN_FILL())", [*keep, "END_FILL();"])
        return [*lines, f"return {value};"] if by_value(type) else lines
