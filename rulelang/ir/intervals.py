"""The interval in which the result of an integer operation lies."""

import operator as ops
from collections.abc import Callable

from rulelang.ir.types import Int
from rulelang.limits import INT_MAX, INT_MIN

_HUGE = 2**64


def _corners(apply: Callable[[int, int], int], left: Int, rights: list[int]) -> tuple[int, int]:
    results = [apply(a, b) for a in (left.low, left.high) for b in rights] or [0]
    return min(results), max(results)


def _bounds(operator: str, a: Int, b: Int) -> tuple[int, int]:
    known = a.low == a.high and b.low == b.high
    match operator:
        case "+" | "-" | "*":
            return _corners({"+": ops.add, "-": ops.sub, "*": ops.mul}[operator], a, [b.low, b.high])
        case "//":
            return _corners(ops.floordiv, a, [d for d in (b.low, -1, 1, b.high) if d and d in b])
        case "%" if known and b.low:
            return a.low % b.low, a.low % b.low
        case "%":
            return min(b.low + 1, 0), max(min(b.high - 1, a.high) if a.low >= 0 else b.high - 1, 0)
        case "**":
            base = max(-a.low, a.high, 1)
            if b.low < 0 or (base > 1 and b.high > 64):
                return -_HUGE, _HUGE
            if known:
                return a.low**b.low, a.low**b.low
            return (0 if a.low >= 0 else -(base**b.high)), base**b.high
        case "<<":
            return (-_HUGE, _HUGE) if b.low < 0 or b.high > 64 else _corners(ops.lshift, a, [b.low, b.high])
        case ">>":
            return _corners(ops.rshift, a, [min(max(shift, 0), 64) for shift in (b.low, b.high)])
        case _ if known:
            return _corners({"&": ops.and_, "|": ops.or_, "^": ops.xor}[operator], a, [b.low])
        case "&" if a.low >= 0 or b.low >= 0:
            return 0, min(side.high for side in (a, b) if side.low >= 0)
    span = 1 << max(max(side.high, ~side.low).bit_length() for side in (a, b))
    return (0 if a.low >= 0 and b.low >= 0 else -span), span - 1


def result(operator: str, left: Int, right: Int) -> tuple[Int, bool]:
    """The interval, and whether the operation must be checked. Division by zero is not counted."""
    low, high = _bounds(operator, left, right)
    checked = low < INT_MIN or high > INT_MAX or (operator == ">>" and right.low < 0)
    return Int(min(max(low, INT_MIN), INT_MAX), max(min(high, INT_MAX), INT_MIN)), checked
