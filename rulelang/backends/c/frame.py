"""The C function being written: its lines, locals and checks.

An expression is printed as statements, for all that can fault or change something, and then a C expression
that does neither. So the order of evaluation never rests on the C compiler.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from rulelang.backends.c.helpers import Helpers, block
from rulelang.backends.c.layout import Layout, is_scalar
from rulelang.backends.c.words import Words
from rulelang.backends.text import Names
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects
from rulelang.ir.faults import Fault
from rulelang.ir.program import Program
from rulelang.ir.types import Type

_SIMPLE = re.compile(r"[A-Za-z_0-9]+|\(-\d+\)|\(\*\w+\)")
_STACK_BYTES = 4096
_RECURSIVE_STACK_BYTES = 64


def identifier(name: str) -> str:
    return re.sub(r"[^A-Za-z0-9]+", "_", name)[:40].strip("_")


@dataclass
class Unit:
    """What the functions of one file share."""

    program: Program
    effects: Effects
    layout: Layout
    helpers: Helpers
    draws: Sequence[tuple[str, Type]]
    names: Names
    words: Words = field(init=False)
    allocating: set[ir.Function] = field(default_factory=set)
    """The functions that leave something in the arena."""

    def function(self, function: ir.Function) -> str:
        return self.names.of(function, f"rule_{function.name}")

    def field(self, owner: str, name: str) -> str:
        return self.names.of((owner, name), f"f_{name}")


class Frame(ABC):
    def __init__(self, unit: Unit, recursive: bool = False) -> None:
        self.unit = unit
        self.layout = unit.layout
        self.helpers = unit.helpers
        self.lines: list[str] = []
        self.prologue: list[str] = []
        self.vars: dict[ir.Var, str] = {}
        self.line = "0"
        """A C expression for the spec's line."""
        self.state = "s"
        self.allocations = 0
        self._count = 0
        self._stack_bytes = _RECURSIVE_STACK_BYTES if recursive else _STACK_BYTES

    @abstractmethod
    def value(self, node: ir.Expr) -> str: ...

    def add(self, *lines: str) -> None:
        self.lines += lines

    def name(self, wish: str = "t") -> str:
        self._count += 1
        return f"v{self._count}_{identifier(wish)}".rstrip("_")

    @contextmanager
    def captured(self) -> Iterator[list[str]]:
        outer, self.lines = self.lines, []
        try:
            yield self.lines
        finally:
            self.lines = outer

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        with self.captured() as body:
            yield
        self.add(*block(header, body))

    def check(self, test: str, fault: Fault, *numbers: object) -> None:
        self.add(f"if (UNLIKELY(!({test}))) {self.failure(fault, *numbers)}")

    def failure(self, fault: Fault, *numbers: object) -> str:
        return f"fail(cx, {self.line}, FAULT_{fault.name}, {', '.join(map(str, (*numbers, 0, 0, 0)[:3]))});"

    def burn(self, fuel: int) -> None:
        if fuel:
            self.check(f"(cx->fuel -= {fuel}) >= 0", Fault.FUEL, "FUEL")

    # Locals

    def declare(self, type: Type, start: str | None = None, wish: str = "") -> str:
        """A large local lives in the arena, so that no spec can overflow the stack."""
        name, kind = self.name(wish), self.layout.register(type)
        if t.byte_size(type) <= self._stack_bytes:
            self.add(f"{kind} {name}{f' = {start}' if start else ''};")
            return name
        self.prologue.append(f"{kind} *{name} = allocate(cx, sizeof *{name});")
        if start:
            self.add(f"*{name} = {start};")
        return f"(*{name})"

    def number(self, code: str, kind: str = "int64_t") -> str:
        name = self.name("")
        self.add(f"{kind} {name} = {code};")
        return name

    def pinned(self, code: str, type: Type, wish: str = "") -> str:
        """Evaluated now. A struct is not copied: only where it lies is fixed."""
        if is_scalar(type):
            return self.declare(type, code, wish)
        name = self.name(wish)
        self.add(f"{self.layout.storage(type)} *{name} = ({self.layout.storage(type)} *)&{code};")
        return f"(*{name})"

    def short(self, code: str, type: Type) -> str:
        """Cheap to repeat."""
        return code if _SIMPLE.fullmatch(code) else self.pinned(code, type)

    def simple(self, node: ir.Expr) -> str:
        return self.short(self.value(node), node.type)

    def writes(self, nodes: Sequence[ir.Node]) -> bool:
        return any(verb == "write" for node in nodes for verb, _ in self.unit.effects.of(node))

    def operands(self, nodes: Sequence[ir.Expr]) -> list[str]:
        """Left to right: each is pinned if a later one changes anything."""
        last_write = max((at for at, node in enumerate(nodes) if self.writes([node])), default=0)
        return [
            self.pinned(self.value(node), node.type) if at < last_write else self.value(node)
            for at, node in enumerate(nodes)
        ]

    def simple_operands(self, nodes: Sequence[ir.Expr]) -> list[str]:
        return [self.short(code, node.type) for code, node in zip(self.operands(nodes), nodes, strict=True)]

    def known(self, code: str, type: Type) -> ir.Expr:
        """A node that stands for C code."""
        var = ir.Var("known", type)
        self.vars[var] = self.short(code, type)
        return ir.Local(type, var)

    def table(self, ref: Type) -> str:
        return f"{self.state}->{self.helpers.tables[str(ref)]}"
