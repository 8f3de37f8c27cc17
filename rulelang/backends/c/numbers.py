"""Prints arithmetic as C, with Python's meaning."""

from rulelang import limits
from rulelang.backends.c import layout
from rulelang.backends.c.frame import Frame
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.faults import Fault
from rulelang.ir.types import REAL

_BUILTINS = {"+": "add", "-": "sub", "*": "mul"}
_ROUNDINGS = {"int": "trunc", "floor": "floor", "ceil": "ceil", "round": "nearbyint"}
_DOMAINS = {"sqrt": "{0} >= 0", "log": "{0} > 0", "isqrt": "{0} >= 0"}
PRIMITIVES = frozenset(
    {*_ROUNDINGS, *_DOMAINS, "exp", "sin", "cos", "atan2", "round_to"}
    | {"abs", "min", "max", "gcd", "negate", "float", "narrow", "digit"}
)


def _finite(frame: Frame, code: str) -> str:
    result = frame.number(code, "double")
    frame.check(f"isfinite({result})", Fault.NOT_FINITE)
    return result


def arithmetic(frame: Frame, node: ir.Arithmetic) -> str:
    operator = node.operator
    inline = operator in ("+", "-", "*", "&", "|", "^")
    a, b = (frame.operands if inline else frame.simple_operands)([node.left, node.right])
    if node.type == REAL:
        return _real(frame, node, a, b)
    left, right = node.left.type, node.right.type
    assert isinstance(left, t.Int) and isinstance(right, t.Int)
    if operator in ("//", "%"):
        if 0 in right:
            frame.check(f"{b} != 0", Fault.DIVISION)
        if node.checked:
            frame.check(f"{a} != INT64_MIN || {b} != -1", Fault.OVERFLOW)
        if left.low >= 0 and right.low >= 0 and right.high:
            kind = "uint32_t" if max(left.high, right.high) < 2**32 else "uint64_t"
            return f"(int64_t)(({kind}){a} {operator[0]} ({kind}){b})"
        return f"floor_{'divide' if operator == '//' else 'modulo'}({a}, {b})"
    if inline and not node.checked:
        return f"((int64_t){a} {operator} {b})"
    if not inline and right.low < 0:
        frame.check(f"{b} >= 0", Fault.DOMAIN)
    if operator == ">>":
        return f"((int64_t){a} >> MIN((uint64_t){b}, 63u))"
    result = frame.number("0")
    function = f"__builtin_{_BUILTINS[operator]}" if inline else "power" if operator == "**" else "shift"
    frame.check(f"!{function}_overflow((int64_t){a}, (int64_t){b}, &{result})", Fault.OVERFLOW)
    return result


def _real(frame: Frame, node: ir.Arithmetic, a: str, b: str) -> str:
    operator = node.operator
    if operator in ("/", "//", "%"):
        frame.check(f"{b} != 0", Fault.DIVISION)
    if operator == "**":
        frame.check(f"({a} != 0 || {b} >= 0) && ({a} >= 0 || {b} == floor({b}))", Fault.DOMAIN)
    function = {"//": "real_divide", "%": "real_modulo", "**": "pow"}.get(operator)
    if operator == "**":
        a, b = f"opaque({a})", f"opaque({b})"
    code = f"{function}({a}, {b})" if function else f"({a} {operator} {b})"
    return _finite(frame, code) if node.checked else code


def primitive(frame: Frame, node: ir.Primitive) -> str:
    name, type = node.name, node.type
    arguments = frame.simple_operands(node.arguments)
    a, given = arguments[0], node.arguments[0].type
    if name in _DOMAINS:
        frame.check(_DOMAINS[name].format(a), Fault.DOMAIN)
    match name:
        case "narrow":
            assert isinstance(type, t.Int) and isinstance(given, t.Int)
            low, high = layout.integer(type.low), layout.integer(type.high)
            tests = [f"{a} >= {low}"] * (given.low < type.low) + [f"{a} <= {high}"] * (given.high > type.high)
            frame.check(" && ".join(tests) or "true", Fault.RANGE, a, low, high)
            return a
        case "float":
            return f"(double){a}"
        case "negate":
            return f"(-{a})"
        case "min" | "max":
            return f"({arguments[1]} {'<' if name == 'min' else '>'} {a} ? {arguments[1]} : {a})"
        case "abs":
            if isinstance(given, t.Int) and limits.INT_MIN in given:
                frame.check(f"{a} != INT64_MIN", Fault.OVERFLOW)
            return f"fabs({a})" if type == REAL else f"magnitude({a})"
        case "gcd":
            result = frame.number(f"common_divisor({a}, {arguments[1]})", "uint64_t")
            frame.check(f"{result} <= INT64_MAX", Fault.OVERFLOW)
            return f"(int64_t){result}"
        case "isqrt":
            return f"whole_root({a})"
        case "digit":
            frame.check(f"TEXT_DIGITS[{a}] >= 0", Fault.DOMAIN)
            return f"TEXT_DIGITS[{a}]"
        case "round_to":
            return f"round_to({a}, {arguments[1]})"
        case _ if name in _ROUNDINGS:
            whole = frame.number(f"{_ROUNDINGS[name]}({a})", "double")
            frame.check(f"{whole} >= -0x1p63 && {whole} < 0x1p63", Fault.OVERFLOW)
            return f"(int64_t){whole}"
    code = f"{name}({', '.join(f'opaque({part})' for part in arguments)})"
    return _finite(frame, code) if name == "exp" else code
