"""What each piece of code reads, changes and draws."""

from collections.abc import Iterable, Iterator

from rulelang.ir import build
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.ops import Op
from rulelang.ir.program import callees, reachable

Root = ir.Var | tuple[str, ...]
"""A local, a state field `(name,)`, an entity's field `(entity, name)`, or which exist `(entity, "")`."""

Effect = tuple[str, Root | None]
"""A verb (read, write, draw, emit, act, refuse, can_act, before) and what it acts on."""

CHANGES = frozenset({"write", "draw", "emit"})
IMPURE = CHANGES | {"act"}


def root(place: ir.Expr) -> Root | None:
    match place:
        case ir.Local(var=var):
            return var
        case ir.StateField(name=name, state=ir.State.TRIAL):
            return ("", "trial", name)
        case ir.StateField(name=name):
            return (name,)
        case ir.EntityField(ref=ir.Expr(type=t.Ref(entity)), name=name):
            return (entity, name)
        case ir.Member(value=whole) | ir.Index(value=whole) | ir.Lookup(value=whole):
            return root(whole)
        case ir.Primitive(op=Op.UNWRAP | Op.HELD, arguments=[whole]):
            return root(whole)
    return None


def _own(node: ir.Node) -> Iterator[Effect]:
    match node:
        case ir.Local() | ir.StateField():
            yield "read", root(node)
        case ir.EntityField():
            yield "read", root(node)
            if node.checked:
                yield "read", (str(node.ref.type), "")
        case ir.Assign() | ir.Mutate():
            yield "write", root(node.place)
        case ir.Create(t.Ref(entity)) | ir.Delete(ref=ir.Expr(type=t.Ref(entity))):
            yield "write", (entity, "")
        case ir.Lazy(t.List(t.Ref(entity)), ir.Source.ENTITIES):
            yield "read", (entity, "")
        case ir.Primitive(op=Op.EXISTS, arguments=[ir.Expr(type=t.Ref(entity))]):
            yield "read", (entity, "")
        case ir.Primitive(op=Op.CAN_ACT):
            yield "can_act", None
        case ir.Primitive(op=op) if op.row.acts:
            yield "act", None
        case ir.Draw():
            yield "draw", None
        case ir.Emit() | ir.Host():
            yield "emit", None
        case ir.Refuse():
            yield "refuse", None
        case ir.Before():
            yield "before", None


def call_groups(roots: list[ir.Function]) -> list[list[ir.Function]]:
    """All that the roots reach, in groups that call each other, callees first. Marks the recursive ones."""
    # Tarjan's algorithm, with a stack of its own because a chain of calls can be long.
    order: dict[ir.Function, int] = {}
    lowest: dict[ir.Function, int] = {}
    called = {function: callees(function) for function in reachable(roots)}
    groups: list[list[ir.Function]] = []
    pending: list[ir.Function] = []
    for start in roots:
        path = [] if start in order else [(start, iter(called[start]))]
        while path:
            function, rest = path[-1]
            if function not in order:
                order[function] = lowest[function] = len(order)
                pending.append(function)
            if callee := next((one for one in rest if one not in order), None):
                path.append((callee, iter(called[callee])))
                continue
            path.pop()
            lowest[function] = min(lowest[one] for one in (function, *called[function]) if one in lowest)
            if lowest[function] == order[function]:
                groups.append(_pop_group(pending, function))
                for member in groups[-1]:
                    member.recursive = len(groups[-1]) > 1 or member in called[member]
                    del lowest[member]
    return groups


def _pop_group(pending: list[ir.Function], first: ir.Function) -> list[ir.Function]:
    group = [pending.pop()]
    while group[-1] is not first:
        group.append(pending.pop())
    return group[::-1]


def faults_itself(node: ir.Node) -> bool:
    """Whether a node of the lowered form may fault, apart from its operands."""
    match node:
        case ir.Index():
            return build.may_miss(node)
        case ir.EntityField():
            return node.checked
        case ir.Arithmetic(operator=operator, right=right):
            may_be_zero = (
                0 in right.type if isinstance(right.type, t.Int) else build.fold(right) in (0, build.UNKNOWN)
            )
            return node.checked or (operator in ("/", "//", "%") and may_be_zero)
        case ir.Primitive(op=op):
            return op.row.may_fault
        case ir.Call(function=function):
            return function.may_fault
    return isinstance(node, ir.Lookup | ir.Check | ir.Burn | ir.Fail | ir.Draw | ir.Host)


def may_fault(*nodes: ir.Node) -> bool:
    return any(faults_itself(part) for node in nodes for part in node.walk())


def burns(function: ir.Function) -> bool:
    """Whether a lowered function may burn fuel."""
    return any(isinstance(node, ir.Burn) for one in reachable([function]) for node in one.walk())


class Effects:
    """The effects of some functions, and of any node that calls only those."""

    def __init__(self, roots: list[ir.Function]) -> None:
        self.groups = call_groups(roots)
        self.functions = [function for group in self.groups for function in group]
        """Callees first."""
        self._functions: dict[ir.Function, frozenset[Effect]] = {}
        self._nodes: dict[ir.Node, frozenset[Effect]] = {}
        for group in self.groups:
            found: set[Effect] = set()
            for node in (node for function in group for node in function.walk()):
                found.update(_own(node))
                if isinstance(node, ir.Call):
                    found.update(self._called(node))
            shared = frozenset(effect for effect in found if not isinstance(effect[1], ir.Var))
            self._functions.update(dict.fromkeys(group, shared))

    def _called(self, call: ir.Call) -> frozenset[Effect]:
        """What a trial changes is thrown away."""
        found = self._functions.get(call.function, frozenset())
        return frozenset({("act", None)}) if call.state is ir.State.TRIAL else found

    def add(self, function: ir.Function) -> None:
        """Of a new function, which is not recursive."""
        found = frozenset().union(*map(self.of, function.body))
        self._functions[function] = frozenset(one for one in found if not isinstance(one[1], ir.Var))

    def of(self, code: ir.Node | ir.Function) -> frozenset[Effect]:
        """A function's effects leave out its own locals."""
        if isinstance(code, ir.Function):
            return self._functions[code]
        if code not in self._nodes:
            called = self._called(code) if isinstance(code, ir.Call) else frozenset()
            self._nodes[code] = called.union(_own(code), *map(self.of, code.children()))
        return self._nodes[code]

    def roots(self, verb: str, nodes: Iterable[ir.Node]) -> set[Root]:
        return {what for node in nodes for done, what in self.of(node) if done == verb and what}

    def verbs(self, code: ir.Node | ir.Function) -> set[str]:
        """What the code does beyond its locals."""
        return {verb for verb, what in self.of(code) if not isinstance(what, ir.Var)}
