"""Estimates how much work code does, to decide where an optimisation pays."""

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op

_TYPICAL_TURNS = 16
_HASH = 32
_FREE = ir.Const | ir.Local | ir.Widen | ir.Member | ir.StateField | ir.Bind


class Work:
    """In rough operations. The functions must come callees first."""

    def __init__(self, functions: list[ir.Function]) -> None:
        self._known: dict[ir.Function | ir.Node, int] = {}
        for function in functions:
            self._known[function] = sum(map(self.of, function.body))

    def of(self, code: ir.Function | ir.Node) -> int:
        if code not in self._known:
            self._known[code] = _TYPICAL_TURNS if isinstance(code, ir.Function) else self._estimate(code)
        return self._known[code]

    def _estimate(self, node: ir.Node) -> int:
        inner = sum(map(self.of, node.children()))
        match node:
            case ir.Call():
                return inner + self.of(node.function)
            case ir.For(clause=clause):
                return inner * turns(clause.source.type)
            case ir.While():
                return inner * _TYPICAL_TURNS
            case ir.Reduce():
                for clause in node.clauses:
                    inner = (inner + 1) * turns(clause.source.type)
                return inner
            case ir.Primitive(op=Op.HASH):
                return inner + _HASH
            case ir.Primitive(t.List() | t.Set() | t.Map()):
                return (
                    inner + t.byte_size(node.type) // 8 + _TYPICAL_TURNS * 2 * (not t.is_bounded(node.type))
                )
            case ir.Arithmetic(operator="//" | "%" | "**"):
                return inner + 4
        return inner + (not isinstance(node, _FREE))


def turns(source: t.Type) -> int:
    assert isinstance(source, t.Collection)
    if isinstance(source, t.List) and source.fixed:
        return t.capacity(source)
    return min(t.capacity(source), _TYPICAL_TURNS)
