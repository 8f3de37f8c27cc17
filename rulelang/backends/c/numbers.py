"""Prints arithmetic as C, with Python's meaning."""

from rulelang.backends.c.emitter import Emitter
from rulelang.backends.forms import OPERATORS, Binds, Code
from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.types import REAL

_CHECKED = {"+": "add", "-": "subtract", "*": "multiply", "//": "divide", "**": "power", "<<": "shift"}
_INT_MAX = 2**31 - 1
"""C works out narrow operands as `int`."""


def arithmetic(c: Emitter, node: ir.Arithmetic) -> Code:
    if node.type == REAL:
        return _real(c, node)
    operator, type, left, right = node.operator, node.type, node.left.type, node.right.type
    assert isinstance(type, t.Int) and isinstance(left, t.Int) and isinstance(right, t.Int)
    a, b = c.code(node.left), c.code(node.right)
    if operator in ("//", "%") and 0 in right:
        b = Code(f"divisor({c.at}, {b})")
    if operator in ("**", "<<", ">>") and right.low < 0:
        b = Code(f"not_negative({c.at}, {b})")
    if operator == ">>":
        return Code(f"shift_right({a}, {b})")
    if operator in _CHECKED and (node.checked or operator == "**"):
        return Code(f"checked_{_CHECKED[operator]}({c.at}, {a}, {b})")
    if operator == "<<":
        return Code(f"shift_left({a}, {b})")
    if operator in ("//", "%"):
        if left.low < 0 or right.low < 0 or not right.high:
            return Code(f"floor_{'divide' if operator == '//' else 'modulo'}({a}, {b})")
        # Unsigned division is quicker.
        kind = "uint32_t" if max(left.high, right.high) < 2**32 else "uint64_t"
        return Code(f"(int64_t)(({kind}){a:unary} {operator[0]} ({kind}){b:unary})", Binds.UNARY)
    if max(-type.low, type.high) > _INT_MAX and not isinstance(node.left, ir.Local):
        a = Code(f"(int64_t){a:unary}", Binds.UNARY)
    return _infix(a, operator, b)


def _infix(a: Code, operator: str, b: Code) -> Code:
    """The operands of a bit operation get brackets whether or not they need them, as compilers ask."""
    binds = OPERATORS[operator]
    if binds < Binds.SUM:
        return Code(f"{a:unary} {operator} {b:unary}", Binds.CONDITIONAL)
    return Code(f"{a.within(binds)} {operator} {b.within(binds + 1)}", binds)


def _real(c: Emitter, node: ir.Arithmetic) -> Code:
    operator, a, b = node.operator, c.code(node.left), c.code(node.right)
    if operator in ("/", "//", "%") and build.fold(node.right) in (0, build.UNKNOWN):
        b = Code(f"real_divisor({c.at}, {b})")
    if operator == "**":
        return Code(f"real_power({c.at}, {a}, {b})")
    function = {"//": "real_divide", "%": "real_modulo"}.get(operator)
    code = Code(f"{function}({a}, {b})") if function else _infix(a, operator, b)
    return Code(f"finite_real({c.at}, {code})") if node.checked else code
