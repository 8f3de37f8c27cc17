"""Backward slice: keeps the statements of an action that an `ensure` depends on."""

from collections.abc import Iterator

from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.effects import Effects, Root
from rulelang.ir.ops import Op


def is_ensure(node: ir.Node) -> bool:
    return isinstance(node, ir.Refuse) and node.after_effects


def without_ensures(block: list[ir.Stmt]) -> list[ir.Stmt]:
    kept: list[ir.Stmt] = []
    for node in block:
        if isinstance(node, ir.If):
            node = node.replace(then=without_ensures(node.then), otherwise=without_ensures(node.otherwise))
        elif isinstance(node, ir.For | ir.While):
            node = node.replace(body=without_ensures(node.body))
        if not is_ensure(node):
            kept.append(node)
    return kept


def trial(block: list[ir.Stmt], effects: Effects) -> list[ir.Stmt]:
    """The `ensure`s, and only the statements that can change their verdict."""
    return _Slicer(effects).block(block)


def whole_statements(effect: list[ir.Stmt], tried: list[ir.Stmt]) -> int:
    """The n for which the slice is the first n statements of the effect, or 0 if there is none.

    The slice may lack events that cannot fault.
    """
    kept, own = list(map(_identity, _statements(without_ensures(tried)))), list[ir.Node]()
    for count, statement in enumerate(effect if kept else [], 1):
        own += [_identity(node) for node in _statements([statement]) if not _is_plain_event(node)]
        if own == kept:
            return count
    return 0


def _statements(block: list[ir.Stmt]) -> list[ir.Stmt]:
    return [node for statement in block for node in statement.walk() if isinstance(node, ir.Stmt)]


def _identity(node: ir.Stmt) -> ir.Node:
    """The slicer builds each compound statement anew, but keeps its header."""
    if isinstance(node, ir.If | ir.While):
        return node.test
    return node.clause if isinstance(node, ir.For) else node


def _is_plain_event(node: ir.Stmt) -> bool:
    return isinstance(node, ir.Emit) and all(
        isinstance(part, ir.Const | ir.Local | ir.StateField | ir.Member)
        or (isinstance(part, ir.Make | ir.Widen) and not t.has_collection(part.type))
        or (
            isinstance(part, ir.Primitive)
            and part.op is Op.LEN
            and not isinstance(part.arguments[0], ir.Lazy)
        )
        for part in node.value.walk()
    )


def touched(node: ir.Node, effects: Effects) -> Iterator[Root]:
    """What the code reads or writes, less the state that it reads only through `before`."""
    if isinstance(node, ir.Before):
        yield from (root for root in effects.roots("read", [node]) if isinstance(root, ir.Var))
    elif "before" in effects.verbs(node):
        bare = node.function.body if isinstance(node, ir.Call) else []
        for part in (*node.children(), *bare):
            yield from touched(part, effects)
        if isinstance(node, ir.EntityField):
            yield from ((str(node.ref.type), node.name), (str(node.ref.type), ""))
        elif isinstance(node, ir.Primitive) and node.op is Op.EXISTS:
            yield (str(node.arguments[0].type), "")
    else:
        for _, root in effects.of(node):
            # An entity's field can be read only while the entity exists.
            yield from (
                (root, (root[0], "")) if isinstance(root, tuple) and len(root) == 2 else filter(None, [root])
            )


class _Slicer:
    """Works backwards. What is needed only grows, since a write may change just a part."""

    def __init__(self, effects: Effects) -> None:
        self.effects = effects
        self.needed: set[Root] = set()

    def block(self, block: list[ir.Stmt], jumps: bool = False) -> list[ir.Stmt]:
        kept = [self._statement(node, jumps) for node in reversed(block)]
        return [node for node in reversed(kept) if node]

    def _matters(self, node: ir.Node) -> bool:
        return bool(self.effects.roots("write", [node]) & self.needed)

    def _need(self, node: ir.Node) -> None:
        self.needed.update(touched(node, self.effects))

    def _statement(self, node: ir.Stmt, jumps: bool) -> ir.Stmt | None:
        match node:
            case ir.If():
                then, otherwise = self.block(node.then, jumps), self.block(node.otherwise, jumps)
                if not (then or otherwise or self._matters(node.test)):
                    return None
                self._need(node.test)
                return node.replace(then=then, otherwise=otherwise)
            case ir.For() | ir.While():
                return self._loop(node)
            case ir.Jump():
                return node if jumps else None
        defines = isinstance(node, ir.Let) and not self.needed.isdisjoint(ir.bound_vars(node.target))
        if not (defines or is_ensure(node) or self._matters(node)):
            return None
        self._need(node)
        return node

    def _loop(self, node: ir.For | ir.While) -> ir.Stmt | None:
        if not (self._matters(node) or any(map(is_ensure, node.walk()))):
            return None
        self._need(node.clause if isinstance(node, ir.For) else node.test)
        while True:
            size, body = len(self.needed), self.block(node.body, jumps=True)
            if len(self.needed) == size:
                return node.replace(body=body)
