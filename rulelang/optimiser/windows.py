"""Keeps a local set of unbounded integers as bits, on the guess that its keys lie on the game's board.

The *window* is the box of keys that the guess allows. A function that meets a key outside it starts again in
its general version, with the fuel that it began with, so only a function with no effects is rewritten.
"""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rulelang.ir import build, intervals
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.conversions import fits, fitted
from rulelang.ir.effects import CHANGES, Effects, burns, may_fault
from rulelang.ir.ops import SET_OPERATORS, Op
from rulelang.ir.program import Program
from rulelang.ir.types import BOOLEAN, INTEGER, NEVER, Type

_MOST_BITS = 4096
_NARROW_VALUES = 64
"""An integer with no more values than this is left as it is."""
_FEWEST_CELLS = 16
"""An array or a constant set with fewer items is not taken for a board."""
_DEFAULTS = {1: t.Int(-1, 254), 2: t.Int(-10, 11), 3: t.Int(-7, 7)}
"""The interval of each coordinate where no board gives one, by the number of coordinates."""
_COMBINING = frozenset(SET_OPERATORS.values())


def use_windows(program: Program) -> None:
    effects, extents = Effects(program.entry_points()), list(_extents(program))
    for function in effects.functions:
        is_repeatable = not effects.verbs(function) & CHANGES and effects.roots(
            "write", function.body
        ).isdisjoint(function.parameters)
        if is_repeatable and function.table is None and not function.recursive:
            _rewrite(function, extents)


def _rewrite(function: ir.Function, extents: list[tuple[int, t.Int]]) -> None:
    windowed = {
        var: ir.Var(var.name, window, var.role)
        for var in _grown_sets(function)
        if (window := _window(var.type, extents))
    }
    if not windowed:
        return
    rewriter = _Rewriter(function, windowed)
    body = rewriter.body()
    if rewriter.gains and not rewriter.loses:
        function.body = body


# Choosing the window


def _extents(program: Program) -> Iterator[tuple[int, t.Int]]:
    """How many coordinates each array of the state and each constant set has, and their interval."""
    for type in t.closure(program.state.type):
        lengths: list[int] = []
        while isinstance(type, t.List) and type.fixed:
            lengths, type = [*lengths, t.capacity(type)], type.item
            if math.prod(lengths) >= _FEWEST_CELLS:
                yield len(lengths), t.Int(0, max(lengths) - 1)
                yield 1, t.Int(0, math.prod(lengths) - 1)
    nodes = (node for function in program.functions() for node in function.walk())
    for node in nodes:
        if isinstance(node, ir.Const) and isinstance(node.type, t.Set) and len(node.value) >= _FEWEST_CELLS:
            parts = _parts(node.type.item)
            if parts and all(isinstance(part, t.Int) for part in parts):
                numbers = [number for key in node.value for number in _coordinates(key)]
                yield len(parts), t.Int(min(numbers), max(numbers))


def _parts(key: Type) -> tuple[Type, ...]:
    return key.items if isinstance(key, t.Tuple) else (key,)


def _coordinates(key: Any) -> tuple[Any, ...]:
    return key if isinstance(key, tuple) else (key,)


def _window(type: Type, extents: list[tuple[int, t.Int]]) -> t.Set | None:
    assert isinstance(type, t.Set)
    parts = _parts(type.item)
    wide = [part for part in parts if isinstance(part, t.Int) and part.high - part.low >= _NARROW_VALUES]
    if len(wide) not in _DEFAULTS or not all(
        isinstance(one, t.Int | t.Enum) or one == BOOLEAN for one in parts
    ):
        return None
    known = [extent for count, extent in extents if count == len(wide)]
    # A search often adds a neighbour before it asks whether that is on the board.
    around = [t.Int(min(one.low for one in known) - 1, max(one.high for one in known) + 1)] if known else []
    for box in [*around, _DEFAULTS[len(wide)]]:
        keys = [
            t.Int(max(part.low, box.low), min(part.high, box.high))
            if isinstance(part, t.Int) and part in wide
            else part
            for part in parts
        ]
        is_empty = any(isinstance(key, t.Int) and key.low > key.high for key in keys)
        key = t.Tuple(tuple(keys)) if isinstance(type.item, t.Tuple) else keys[0]
        if not is_empty and (t.cardinality(key) or math.inf) <= _MOST_BITS:
            return t.set_of(key)
    return None


def _grown_sets(function: ir.Function) -> list[ir.Var]:
    """The local sets with no bound that get a key, and those that are made from one."""
    sources: dict[ir.Var, list[ir.Expr]] = {}
    grown: set[ir.Var] = set()
    for node in function.walk():
        match node:
            case ir.Let(target=ir.Var(type=t.Set(limit=None)) as var) if var.role is not ir.Role.VIEW:
                if not node.borrowed or isinstance(node.value, ir.Local):
                    sources[var] = [node.value]
            case ir.Assign(place=ir.Local(var=var)) if var in sources:
                sources[var].append(node.value)
            case ir.Mutate(op=Op.ADD, place=ir.Local(var=var)) if var in sources:
                grown.add(var)
    while fresh := {
        var
        for var in sources.keys() - grown
        if any(
            isinstance(leaf, ir.Local) and leaf.var in grown for one in sources[var] for leaf in _leaves(one)
        )
    }:
        grown |= fresh
    return [var for var in sources if var in grown]


def _leaves(value: ir.Expr) -> Iterator[ir.Expr]:
    """The operands of the set operations that make a value."""
    if isinstance(value, ir.Copy) or (isinstance(value, ir.Primitive) and value.op in {Op.FIT, *_COMBINING}):
        for part in value.children():
            assert isinstance(part, ir.Expr)
            yield from _leaves(part)
    else:
        yield value


# Rewriting


class _Rewriter:
    def __init__(self, function: ir.Function, windowed: dict[ir.Var, ir.Var]) -> None:
        self._function, self._windowed = function, windowed
        self._general = replace(function, name=f"{function.name}_general", rare=True)
        self._fuel = ir.Var("fuel_at_start", INTEGER) if burns(function) else None
        self._before: list[ir.Stmt] = []
        """The block so far. Rewriting an expression may add statements to it."""
        self._line = function.line
        self._in_loop = self._is_bookkeeping = False
        self.gains = False
        """A set is searched, or combined with another."""
        self.loses = False
        """A set would be converted back in each turn of a loop."""

    def body(self) -> list[ir.Stmt]:
        start = [ir.Let(self._line, self._fuel, _fuel_left())] if self._fuel else []
        return [*start, *self._block(self._function.body)]

    def _block(self, statements: list[ir.Stmt], *, loop: bool = False) -> list[ir.Stmt]:
        outer = self._before, self._line, self._in_loop
        self._before, self._in_loop = [], self._in_loop or loop
        for node in statements:
            self._line, self._is_bookkeeping = node.line, isinstance(node, ir.Burn | ir.Check)
            if done := self._statement(node):
                self._before.append(done)
        block = self._before
        self._before, self._line, self._in_loop = outer
        return block

    def _statement(self, node: ir.Stmt) -> ir.Stmt | None:
        match node:
            case ir.Let(target=ir.Var() as var) if var in self._windowed:
                own = self._windowed[var]
                return node.replace(target=own, value=self._in_window(node.value, own.type))
            case ir.Assign(place=ir.Local(var=var)) if var in self._windowed:
                own = self._windowed[var]
                return node.replace(value=self._in_window(node.value, own.type), place=build.local(own))
            case ir.Do(value=ir.Mutate(op=Op.ADD | Op.DISCARD, place=ir.Local(var=var)) as change) if (
                var in self._windowed
            ):
                return self._change(
                    change.op, build.local(self._windowed[var]), self._value(change.arguments[0])
                )
            case ir.If():
                test = self._value(node.test)
                return ir.If(node.line, test, self._block(node.then), self._block(node.otherwise))
            case ir.While():
                outer, self._in_loop = self._in_loop, True
                test, self._in_loop = self._value(node.test), outer
                return node.replace(test=test, body=self._block(node.body, loop=True))
            case ir.For():
                return self._for(node)
            case ir.Return():
                outer, self._in_loop = self._in_loop, False
                done, self._in_loop = node.map(self._value), outer
                return done
        changed = node.map(self._value)
        return None if _is_needless(changed) else changed

    def _for(self, node: ir.For) -> ir.Stmt:
        if not (source := self._narrow(node.clause.source)):
            return node.replace(clause=node.clause.map(self._value), body=self._block(node.body, loop=True))
        key = ir.Var("key", build.item_type(source))
        named = ir.Let(node.line, node.clause.target, _widened_key(key, build.item_type(node.clause.source)))
        return ir.For(node.line, ir.Clause(key, source, []), [named, *self._block(node.body, loop=True)])

    def _value(self, node: Any) -> Any:
        """Rewrites an expression, and keeps its type."""
        match node:
            case ir.Primitive(op=Op.LEN | Op.NONEMPTY | Op.CONTAINS, arguments=[*item, items]) if narrow := (
                self._narrow(items)
            ):
                self.gains |= node.op is Op.CONTAINS and not self._is_bookkeeping
                if node.op is Op.LEN:
                    return ir.Widen(node.type, build.length(narrow))
                return node.replace(arguments=[*map(self._value, item), narrow])
            case ir.Mutate(op=Op.POP_LEAST, place=ir.Local(var=var)) if var in self._windowed:
                place = build.local(self._windowed[var])
                key = ir.Var("key", build.item_type(place))
                self._before.append(ir.Let(self._line, key, ir.Mutate(key.type, node.op, [], place)))
                return _widened_key(key, node.type)
            case ir.Local(var=var) if var in self._windowed:
                self.loses |= self._in_loop
                return ir.Widen(node.type, build.local(self._windowed[var]))
        return node.map(self._value)

    def _narrow(self, node: ir.Expr) -> ir.Expr | None:
        """The value as a set in its window, or None unless all its operands have a window."""
        leaves = list(_leaves(node))
        if not all(isinstance(one, ir.Local) and one.var in self._windowed for one in leaves):
            return None
        assert isinstance(leaves[0], ir.Local)
        return self._in_window(node, self._windowed[leaves[0].var].type)

    def _in_window(self, node: ir.Expr, window: Type) -> ir.Expr:
        assert isinstance(window, t.Set)
        match node:
            case ir.Local(var=var) if var in self._windowed and self._windowed[var].type == window:
                return build.local(self._windowed[var])
            case ir.Copy():
                return ir.Copy(window, self._in_window(node.value, window))
            case ir.Primitive(op=Op.FIT):
                return self._in_window(node.arguments[0], window)
            case ir.Primitive(op=op) if op in _COMBINING or op is Op.EMPTY:
                self.gains |= op is not Op.EMPTY
                return ir.Primitive(window, op, [self._in_window(one, window) for one in node.arguments])
        result = build.local(ir.Var("items", window, ir.Role.RESULT))
        self._before.append(ir.Let(self._line, result.var, build.primitive(window, Op.EMPTY)))
        if isinstance(node, ir.Make):
            for item in node.items:
                self._before.append(self._change(Op.ADD, result, self._value(item)))
        elif not (isinstance(node, ir.Const) and not node.value):
            self._add_all(result, self._value(node))
        return result

    def _add_all(self, result: ir.Expr, items: ir.Expr) -> None:
        if isinstance(items, ir.Mutate):
            items = self._named(items)
        (clause,), item = build.each(items)
        outer, self._before = self._before, []
        self._before.append(self._change(Op.ADD, result, item))
        outer.append(ir.For(self._line, clause, self._before))
        self._before = outer

    def _named(self, value: ir.Expr) -> ir.Expr:
        if isinstance(value, ir.Local):
            return value
        var = ir.Var("key", value.type, ir.Role.RESULT)
        self._before.append(ir.Let(self._line, var, value))
        return build.local(var)

    def _change(self, op: Op, place: ir.Expr, key: ir.Expr) -> ir.Stmt:
        key, type = self._named(key), build.item_type(place)
        change = ir.Do(self._line, ir.Mutate(NEVER, op, [fitted(key, type)], place))
        if op is Op.DISCARD:
            return ir.If(self._line, fits(key, type), [change], [])
        self._before.append(ir.If(self._line, build.negate(fits(key, type)), self._start_again(), []))
        return change

    def _start_again(self) -> list[ir.Stmt]:
        line, general = self._line, self._general
        call = ir.Call(general.result, general, list(map(build.local, general.parameters)))
        finish: list[ir.Stmt] = (
            [ir.Do(line, call), ir.Return(line, None)] if general.result == NEVER else [ir.Return(line, call)]
        )
        if not self._fuel:
            return finish
        # A negative burn gives back the fuel that was used so far.
        return [
            ir.Burn(line, ir.Arithmetic(INTEGER, "-", _fuel_left(), build.local(self._fuel), False)),
            *finish,
        ]


def _fuel_left() -> ir.Expr:
    return build.primitive(INTEGER, Op.FUEL_LEFT)


def _widened_key(key: ir.Var, type: Type) -> ir.Expr:
    """A key of a window, in the type that the spec gave it."""
    if isinstance(type, t.Tuple):
        return ir.Make(type, list(map(build.widened, build.members(build.local(key)), type.items)))
    return build.widened(build.local(key), type)


def _is_needless(node: ir.Stmt) -> bool:
    """Whether it only guards against a set that is larger than a window can be."""
    match node:
        case ir.Burn():
            return _interval(node.steps) == t.Int(0, 0) and not may_fault(node.steps)
        case ir.Check(test=ir.Logic(operator="or", operands=[ir.Compare(operator="<") as room, *_])):
            is_numeric = isinstance(room.left.type, t.Int) and isinstance(room.right.type, t.Int)
            return (
                is_numeric and _interval(room.left).high < _interval(room.right).low and not may_fault(room)
            )
    return False


def _interval(number: ir.Expr) -> t.Int:
    match number:
        case ir.Widen(value=ir.Expr(type=t.Int()) as inner):
            return _interval(inner)
        case ir.Const(value=known):
            return t.Int(known, known)
        case ir.Arithmetic():
            return intervals.result(number.operator, _interval(number.left), _interval(number.right))[0]
        case ir.Conditional():
            sides = _interval(number.then), _interval(number.otherwise)
            return t.Int(min(side.low for side in sides), max(side.high for side in sides))
    return number.type if isinstance(number.type, t.Int) else INTEGER
