"""Folds pure code over small finite types into tables.

A table is filled as the game runs, so it costs no time to compile and holds only what is asked for. An entry
remembers the fuel that it burnt, and code that faults fills none.
"""

import math
from collections import defaultdict
from typing import Any

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.ops import Op
from rulelang.ir.program import Program, reachable
from rulelang.ir.types import NEVER, Type
from rulelang.optimiser.work import Work

_LEAST_WORK = 24
_BYTES_PER_WORK = 2**13
"""A large table misses the cache, so it must save more."""
_MOST_BYTES = 2**23


def fold_into_tables(program: Program) -> None:
    effects = Effects(program.entry_points())
    functions = [function for group in effects.groups for function in group]
    work, keys = Work(functions), _argument_types(program, functions)
    for function in functions:
        if not effects.of(function) and _pays(keys[function], function.returns, work.of(function)):
            function.table = None if _recurses(function) else keys[function]
    for function in functions:
        if function.table is None:
            function.body = [_Outliner(function, effects, work).statement(node) for node in function.body]


def _recurses(function: ir.Function) -> bool:
    """A table would not count the depth of the calls that it saves."""
    return any(one.recursive for one in reachable([function]))


def _argument_types(program: Program, functions: list[ir.Function]) -> dict[ir.Function, list[Type]]:
    """An integer parameter is narrowed to what its callers can pass."""
    passed: dict[ir.Var, list[Type]] = defaultdict(list)
    for function in program.entry_points():
        for var in function.parameters:
            passed[var].append(var.type)
    narrowed: dict[ir.Var, Type] = {}
    for function in reversed(functions):
        for var in function.parameters:
            ranges = [type for type in passed[var] if isinstance(type, t.Int)]
            if isinstance(var.type, t.Int) and len(ranges) == len(passed[var]) and not function.recursive:
                narrowed[var] = t.Int(min(one.low for one in ranges), max(one.high for one in ranges))
        for call in function.walk():
            if isinstance(call, ir.Call):
                for var, argument in zip(call.function.parameters, call.arguments, strict=True):
                    given = argument.value if isinstance(argument, ir.Widen) else argument
                    passed[var].append(
                        narrowed.get(given.var, given.type) if isinstance(given, ir.Local) else given.type
                    )
    return {one: [narrowed.get(var, var.type) for var in one.parameters] for one in functions}


def _pays(keys: list[Type], result: Type, work: int) -> bool:
    is_flat = t.is_bounded(result) or (
        isinstance(result, t.Collection) and all(map(t.is_bounded, t.parts(result)))
    )
    entries = math.prod(t.cardinality(key) or _MOST_BYTES + 1 for key in keys)
    room = min(work * _BYTES_PER_WORK, _MOST_BYTES)
    if any(
        isinstance(part, t.Set) and not t.is_ranked_in_order(part.item)
        for key in keys
        for part in t.closure(key)
    ):
        return False
    return is_flat and result != NEVER and work >= _LEAST_WORK and entries * (t.byte_size(result) + 1) <= room


class _Outliner:
    """Turns each largest pure loop, operation on collections or hash into a function with a table."""

    def __init__(self, function: ir.Function, effects: Effects, work: Work) -> None:
        self.function = function
        self.effects = effects
        self.work = work
        self.line = 0

    def statement(self, node: Any) -> Any:
        outer, self.line = self.line, node.line or self.line
        result = node.map(self._node)
        self.line = outer
        return result

    def _node(self, node: Any) -> Any:
        if isinstance(node, ir.Stmt):
            return self.statement(node)
        builds = isinstance(node, ir.Primitive) and (
            isinstance(node.type, t.Collection) or node.op is Op.HASH
        )
        return ((builds or isinstance(node, ir.Reduce)) and self._outlined(node)) or node.map(self._node)

    def _outlined(self, node: ir.Expr) -> ir.Expr | None:
        if any(verb != "read" or not isinstance(root, ir.Var) for verb, root in self.effects.of(node)):
            return None
        if isinstance(node, ir.Primitive) and node.op in (Op.UNWRAP, Op.HELD):
            return None
        free, owner = build.free_vars(node), self.function
        keys = [var.type for var in free]
        body: list[ir.Stmt] = [ir.Return(self.line, node)]
        part = ir.Function(
            f"{owner.name}_part", free, node.type, owner.span, body, in_library=owner.in_library, table=keys
        )
        if not _pays(keys, node.type, self.work.of(node)) or _recurses(part):
            return None
        return ir.Call(node.type, part, list(map(build.local, free)))
