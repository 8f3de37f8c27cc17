"""An upper bound on the sum of some count over all the nodes that code runs."""

import math
from collections.abc import Callable, Container, Iterable

from rulelang.ir import nodes as ir
from rulelang.ir import types as t


def most_steps(node: ir.Node) -> int:
    """The fuel that a node of the lowered form may burn itself."""
    return node.steps.type.high if isinstance(node, ir.Burn) and isinstance(node.steps.type, t.Int) else 0


class Bound:
    """The functions must come callees first. `count` gives a node's own share, and `free` ones have none."""

    def __init__(
        self,
        functions: Iterable[ir.Function],
        count: Callable[[ir.Node], int],
        free: Container[ir.Function] = (),
    ) -> None:
        self._count = count
        self._functions: dict[ir.Function, float] = {}
        for function in functions:
            self._functions[function] = 0 if function in free else sum(map(self.of, function.body))
            if function.recursive and self._functions[function]:
                self._functions[function] = math.inf

    def of(self, code: ir.Node | ir.Function) -> float:
        if isinstance(code, ir.Function):
            return self._functions[code]
        inner = self._count(code) + sum(map(self.of, code.children()))
        match code:
            case ir.Call(function=function):
                # A callee that is not known yet calls this function too.
                return inner + self._functions.get(function, math.inf)
            case ir.While() if inner:
                return math.inf
            case ir.For() | ir.Reduce() if inner:
                for clause in [code.clause] if isinstance(code, ir.For) else code.clauses:
                    assert isinstance(clause.source.type, t.Collection)
                    limit = clause.source.type.limit
                    inner *= math.inf if limit is None else max(limit, 1)
        return inner
