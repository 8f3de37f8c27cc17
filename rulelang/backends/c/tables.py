"""Prints the table in front of a pure function.

Threads share it without a lock: an entry's cost is written last, and two that race write the same value.
"""

import math

from rulelang.backends.c.frame import Unit
from rulelang.backends.c.helpers import block
from rulelang.backends.c.layout import by_value
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.passes.fuel import burns

_KEPT_BYTES = 1024
"""A longer list is worked out each time."""


def _entry(unit: Unit, function: ir.Function, arguments: list[str]) -> str:
    position = "0"
    for code, key in zip(arguments, function.table or (), strict=True):
        position = f"({position} * {t.cardinality(key)} + {unit.helpers.rank(code, key)})"
    return f"__auto_type entry = table_{unit.function(function)} + {position};"


def declaration(unit: Unit, function: ir.Function) -> str:
    """`cost` is 0 while the entry is empty, and then 1 more than the fuel that it burns."""
    entries = math.prod(t.cardinality(key) or 0 for key in function.table or ())
    members = (
        f"{unit.layout.storage(function.returns)} value; {'int32_t' if burns(function) else 'bool'} cost;"
    )
    return f"static struct {{ {members} }} table_{unit.function(function)}[{entries}];"


def look_up(unit: Unit, function: ir.Function, arguments: list[str], passed: str) -> list[str]:
    """With too little fuel the function runs, so that it faults at the right line."""
    type, metered = function.returns, burns(function)
    missed = "!cost || cx->fuel < cost - 1" if metered else "!cost"
    fill = f"fill_{unit.function(function)}({passed})"
    lines = [
        _entry(unit, function, arguments),
        "int64_t cost = __atomic_load_n(&entry->cost, __ATOMIC_ACQUIRE);",
        *block(
            f"if (UNLIKELY({missed}))", [f"return {fill};"] if by_value(type) else [f"{fill};", "return;"]
        ),
        *["cx->fuel -= cost - 1;"] * metered,
    ]
    if not by_value(type):
        return [*lines, "*result = entry->value;"]
    return [
        *lines,
        f"{unit.layout.register(type)} value = entry->value;",
        *unit.helpers.detach("value", type),
        "return value;",
    ]


def fill(unit: Unit, function: ir.Function, arguments: list[str], passed: str) -> list[str]:
    type = function.returns
    work = f"work_{unit.function(function)}({passed})"
    value = "value" if by_value(type) else "*result"
    lines = [
        _entry(unit, function, arguments),
        "int64_t fuel = cx->fuel;",
        "char *mark = cx->top;",
        f"{unit.layout.register(type)} value = {work};" if by_value(type) else f"{work};",
    ]
    store = ["__atomic_store_n(&entry->cost, fuel - cx->fuel + 1, __ATOMIC_RELEASE);"]
    if t.is_bounded(type):
        lines += [
            "release(cx, mark);",
            *block("if (fuel - cx->fuel < INT32_MAX)", [f"entry->value = {value};", *store]),
        ]
    else:
        keep = ["kept.v = bytes ? memcpy(items, value.v, bytes) : items;", "entry->value = kept;", *store]
        lines += [
            "size_t bytes = value.n * sizeof *value.v;",
            f"bool small = bytes <= {_KEPT_BYTES} && fuel - cx->fuel < INT32_MAX;",
            "void *items = small ? malloc(bytes + 1) : NULL;",
            "__auto_type kept = value;",
            *block("if (items)", keep),
        ]
    return [*lines, *["return value;"] * by_value(type)]
