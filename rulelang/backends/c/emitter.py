"""The C function that is being written: its lines and its locals."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulelang.backends.c import names
from rulelang.backends.c.helpers import Helpers, block
from rulelang.backends.c.layout import Layout, is_unboxed
from rulelang.backends.c.words import Words
from rulelang.backends.forms import Binds, Code
from rulelang.backends.text import Names
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import Program
from rulelang.ir.types import Type
from rulelang.lowering.scopes import is_on_stack

STATES = {ir.State.CURRENT: "s", ir.State.OLD: "cx->old", ir.State.TRIAL: "cx->trial"}


@dataclass
class Unit:
    """What the functions of one file share."""

    program: Program
    layout: Layout
    helpers: Helpers
    draws: Sequence[tuple[str, Type]]
    globals: Names = field(default_factory=lambda: Names(names.identifier))
    words: Words = field(init=False)

    def function(self, function: ir.Function) -> str:
        return self.globals.of(function, f"rule_{function.name}")


class Emitter(ABC):
    def __init__(self, unit: Unit, function: ir.Function) -> None:
        self.unit, self.function = unit, function
        self.layout, self.helpers = unit.layout, unit.helpers
        self.lines: list[str] = []
        self.prologue: list[str] = []
        self.vars: dict[ir.Var, str] = {}
        self.filled: dict[str, str] = {}
        """For an array that is being filled, the count of its items."""
        self.line = "line" if function.in_library else str(function.line)
        """A C expression for the spec's line."""
        self.locals = Names(names.variable, names.runtime_names())

    @abstractmethod
    def code(self, node: ir.Expr) -> Code:
        """Of a node that is inline, or a call or an operation that gives a scalar."""

    def text(self, node: ir.Expr, least: int = Binds.CONDITIONAL) -> str:
        return self.code(node).within(least)

    def atom(self, node: ir.Expr) -> str:
        return self.text(node, Binds.ATOM)

    @property
    def at(self) -> str:
        """The first arguments of a function that may fault."""
        return f"cx, {self.line}"

    def add(self, *lines: str) -> None:
        self.lines += lines

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        outer, self.lines = self.lines, []
        yield
        outer += block(header, self.lines)
        self.lines = outer

    def declare(self, type: Type, name: str, start: str = "") -> str:
        """Gives the C expression for the new local."""
        name, kind = self.locals.fresh(name), self.layout.register(type)
        if is_on_stack(type, self.function):
            self.add(f"{kind} {name} = {start};" if start else f"{kind} {name};")
            return name
        self.prologue.append(f"{kind} *{name} = allocate(cx, sizeof *{name});")
        if start:
            self.add(f"*{name} = {start};")
        return f"(*{name})"

    def temp(self, name: str, code: str, ctype: str = "int64_t") -> str:
        name = self.locals.fresh(name)
        self.add(f"{ctype} {name} = {code};")
        return name

    def borrow(self, type: Type, name: str, code: str) -> str:
        """Names a value. A large one is not copied."""
        if is_unboxed(type) or (t.byte_size(type) <= 16 and not t.has_collection(type)):
            return self.declare(type, name, code)
        name = self.locals.fresh(name)
        self.add(f"const {self.layout.storage(type)} *{name} = &{code};")
        return f"(*{name})"

    def table(self, ref: Type, state: ir.State = ir.State.CURRENT) -> str:
        return f"{STATES[state]}->{self.helpers.tables[str(ref)]}"
