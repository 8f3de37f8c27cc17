"""Decides what each loop and call costs, so that both back ends run out of fuel at the same point.

A step is about one node. A loop or rule whose whole cost is small is not metered: it adds to the cost of
whatever encloses it.
"""

from typing import Any

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.bounds import Bound
from rulelang.ir.effects import Effects, call_groups
from rulelang.ir.ops import SET_OPERATORS, Op
from rulelang.ir.program import Program

_UNMETERED = 1000
_TURN = 6
_ITEMS_PER_STEP = 4
_UNBOUNDED_ITEMS = 64
_FREE_PROBES = 100
_WHOLE_COLLECTION = frozenset({Op.HASH, Op.CONCATENATE, Op.REPEAT, Op.SLICE, *SET_OPERATORS.values()})


def meter(roots: list[ir.Function]) -> None:
    costs: dict[ir.Function, int] = {}
    for group in call_groups(roots):
        for function in group:
            function.body, cost = _Meter(costs).block(function.body)
            metered = function.recursive or cost > _UNMETERED
            function.fuel = _charge(cost) if metered else 0
            costs[function] = _TURN if metered else _TURN + cost


def probes_need_metering(program: Program) -> bool:
    """A few calls of `can_act` cost no more than listing the actions does. A loop of them must burn fuel."""
    effects = Effects(program.roots())
    probes = Bound(effects.functions, lambda node: isinstance(node, ir.Primitive) and node.op is Op.CAN_ACT)
    return any(
        "can_act" in effects.verbs(one) and probes.of(one) > _FREE_PROBES for one in program.entry_points()
    )


def is_estimated(node: ir.Primitive) -> bool:
    """Whether the estimate covers an operation on whole collections. If not, it burns by their size."""
    types = [part.type for part in (node, *node.arguments)]
    is_small = all(t.is_bounded(type) and _items(type) < _UNMETERED for type in types)
    nested = (
        part for type in types for part in t.closure(type) if isinstance(part, t.Tuple | t.Map | t.Optional)
    )
    is_flat = not any(t.has_collection(inner) for part in nested for inner in t.parts(part))
    return node.op in _WHOLE_COLLECTION and is_small and is_flat


def _charge(cost: int) -> int:
    """Large costs are discounted, because they assume the longest branch and the fullest collection."""
    return _TURN + min(cost, 50 + cost // 4)


def _items(type: t.Type) -> int:
    if not isinstance(type, t.Collection):
        return 1
    return min((_UNBOUNDED_ITEMS if type.limit is None else type.limit) * _items(type.item), _UNMETERED)


class _Meter:
    def __init__(self, costs: dict[ir.Function, int]) -> None:
        self.costs = costs

    def block(self, nodes: list[Any]) -> tuple[list[Any], int]:
        done = [self.node(node) for node in nodes]
        return [node for node, _ in done], sum(cost for _, cost in done)

    def clause(self, node: ir.Clause, inner: int) -> tuple[ir.Clause, int]:
        source, cost = self.node(node.source)
        conditions, tests = self.block(node.conditions)
        turn = inner + tests + 1
        turns = source.type.limit
        if turns is not None and turns * turn <= _UNMETERED:
            return ir.Clause(node.target, source, conditions), cost + turns * turn
        return ir.Clause(node.target, source, conditions, _charge(turn)), cost + _TURN

    def node(self, node: Any) -> tuple[Any, int]:
        match node:
            case ir.If():
                (test, cost), (then, first) = self.node(node.test), self.block(node.then)
                otherwise, second = self.block(node.otherwise)
                return ir.If(node.line, test, then, otherwise), cost + max(first, second)
            case ir.While():
                (test, cost), (body, inner) = self.node(node.test), self.block(node.body)
                return ir.While(node.line, test, body, _charge(cost + inner)), cost
            case ir.For():
                body, inner = self.block(node.body)
                clause, cost = self.clause(node.clause, inner)
                return ir.For(node.line, clause, body), cost
            case ir.Reduce():
                bare, cost = self.children(node.replace(clauses=[]))
                clauses: list[ir.Clause] = []
                for clause in reversed(node.clauses):
                    clause, cost = self.clause(clause, cost)
                    clauses.insert(0, clause)
                return bare.replace(clauses=clauses), cost
        result, cost = self.children(node)
        if isinstance(node, ir.Call):
            cost += self.costs.get(node.function, _TURN)
        elif isinstance(node, ir.Primitive) and node.op in _WHOLE_COLLECTION:
            cost += max(_items(part.type) for part in (node, *node.arguments)) // _ITEMS_PER_STEP
        return result, cost

    def children(self, node: Any) -> tuple[Any, int]:
        total = 0 if isinstance(node, ir.Widen | ir.Const) else 1

        def visit(child: ir.Node) -> Any:
            nonlocal total
            result, cost = self.node(child)
            total += cost
            return result

        return node.map(visit), total
