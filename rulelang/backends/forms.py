"""Printed expressions, and filling in the forms of the table of primitives."""

from collections.abc import Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from rulelang.ir import types as t
from rulelang.ir.ops import Form


class Binds(IntEnum):
    """How tightly an expression binds, from the loosest. This is Python's order."""

    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    NOT = auto()
    COMPARISON = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    UNARY = auto()
    POWER = auto()
    ATOM = auto()


OPERATORS = {
    **{"|": Binds.BIT_OR, "^": Binds.BIT_XOR, "&": Binds.BIT_AND, "<<": Binds.SHIFT, ">>": Binds.SHIFT},
    **{"+": Binds.SUM, "-": Binds.SUM, **dict.fromkeys(("*", "/", "//", "%"), Binds.PRODUCT)},
}


class Code(NamedTuple):
    text: str
    binds: Binds = Binds.ATOM

    def within(self, least: int) -> str:
        """With brackets, if it binds more loosely than that."""
        return self.text if self.binds >= least else f"({self.text})"

    def __format__(self, least: str) -> str:
        return self.within(Binds[least.upper()]) if least else self.text


def fill(form: str | Form, operands: Sequence[Code], result: t.Type, **names: str) -> Code:
    if form == "{0}":
        return operands[0]
    template, binds = form if isinstance(form, Form) else (form, "atom")
    interval = {"low": result.low, "high": result.high} if isinstance(result, t.Int) else {}
    return Code(template.format(*operands, **interval, **names), Binds[binds.upper()])
