"""What one declaration calls, reads and writes, by its names alone. This needs only a file that parses.

There are no types here, so `x.hp` is taken to be the field `hp` of every entity that has one.
"""

import re
from dataclasses import dataclass, field

from rulelang import stdlib
from rulelang.metrics.counts import body_of, operands
from rulelang.metrics.names import Declaration, Names, Space
from rulelang.syntax import tree

CHANGING_METHODS = frozenset(
    {
        *("append", "extend", "insert", "pop", "popitem", "remove", "clear", "sort", "reverse"),
        *("add", "discard", "update", "setdefault"),
        *("difference_update", "intersection_update", "symmetric_difference_update"),
    }
)
_CALL_IN_TEXT = re.compile(r"(?<![\w.])([^\W\d]\w*+)\(")


@dataclass
class References:
    """State goes by name: `board` for a field, `Unit.hp` for an entity's, `Unit` for which ones exist."""

    uses: set[Declaration] = field(default_factory=set)
    reads: set[str] = field(default_factory=set)
    writes: set[str] = field(default_factory=set)
    undefined: set[str] = field(default_factory=set)


def references(declaration: Declaration, names: Names) -> References:
    walker = _Walker(names, declaration.library)
    walker.line(declaration.line, set())
    return walker.found


def _bound(target: tree.Expr) -> set[str]:
    return {node.text for node in target.walk() if isinstance(node, tree.Name)}


class _Walker:
    """A scope is the set of local names, which hide declared ones."""

    def __init__(self, names: Names, library: str | None) -> None:
        self.names = names
        self.library = library
        self.found = References()
        self.type_parameters: set[str] = set()

    def line(self, line: tree.Line, scope: set[str]) -> None:
        """Adds to `scope` what the line introduces for those after it."""
        inner: set[str] = set()
        if isinstance(line, tree.Rule):
            self.type_parameters = {name.text for name in line.type_parameters}
            inner = {parameter.name.text for parameter in line.parameters}
        elif isinstance(line, tree.For | tree.Choose):
            inner = _bound(line.target)
        self._operands(line, scope)
        if body := body_of(line):
            inner |= scope
            self._block(line, body, inner)
        if isinstance(line, tree.Let) or (isinstance(line, tree.Choose) and line.body is None):
            scope |= _bound(line.target)

    def _block(self, header: tree.Line, body: list[tree.Line], scope: set[str]) -> None:
        fields = [line for line in body if isinstance(line, tree.Field)]
        local_fields = isinstance(header, tree.Group) and header.keyword != "state"
        for line in body:
            self.line(line, scope)
            if local_fields and isinstance(line, tree.Field):
                scope.add(line.name.text)
        # A `visible when` sees every field of its block, wherever it stands.
        for holder in (header, *fields):
            if condition := getattr(holder, "visible_when", None):
                self._value(condition, scope)

    def _operands(self, line: tree.Line | tree.Parameter, scope: set[str]) -> None:
        for operand in operands(line):
            if isinstance(operand, tree.Parameter):
                if not self.names.pseudocode:
                    self._operands(operand, scope)
            elif operand in (getattr(line, "type", None), getattr(line, "returns", None)):
                self._type(operand)
            elif isinstance(line, tree.Update) and operand is line.target:
                self._place(line.target, scope)
                if line.operator:
                    self._value(operand, scope)
            elif isinstance(line, tree.Command):
                self._command(line.keyword, line.value, scope)
            elif isinstance(line, tree.Choose) and operand is line.weights:
                # Only types tell whether the weights mean the target or a declared name that it hides.
                fresh = {
                    name for name in _bound(line.target) if not self.names.find(name, self.library, *Space)
                }
                self._value(operand, scope | fresh)
            elif operand is not getattr(line, "visible_when", None):
                self._value(operand, scope)

    def _command(self, keyword: str, value: tree.Expr, scope: set[str]) -> None:
        callee = value.function if isinstance(value, tree.Call) else value
        if isinstance(callee, tree.Name) and keyword == "emit" and self._use(callee.text, Space.EVENT):
            for operand in operands(value):
                if operand is not callee:
                    self._value(operand, scope)
            return
        if isinstance(callee, tree.Name) and keyword == "create":
            entity = self._use(callee.text, Space.CALLABLE)
            if entity and entity.kind == "entity":
                self.found.writes.add(entity.name)
        self._value(value, scope)

    def _type(self, node: tree.Node) -> None:
        if self.names.pseudocode:  # where a type is free text
            return
        if isinstance(node, tree.Name):
            if node.text not in self.type_parameters and node.text not in stdlib.TYPE_NAMES:
                self._use(node.text, Space.CALLABLE, Space.VALUE)
        elif isinstance(node, tree.Subscript | tree.Tuple):
            for operand in operands(node):
                self._type(operand)
        else:
            self._value(node, set())

    def _place(self, target: tree.Expr, scope: set[str]) -> None:
        """Records a write to `target`."""
        match target:
            case tree.Tuple() | tree.List():
                for item in target.items:
                    self._place(item, scope)
            case tree.Subscript():
                self._value(target.index, scope)
                self._place(target.value, scope)
            case tree.Attribute() if fields := self._entity_fields(target):
                self.found.writes |= fields
                self._value(target.value, scope)
            case tree.Attribute():
                self._place(target.value, scope)
            case tree.Name():
                holder = None if target.text in scope else self._use(target.text, Space.VALUE)
                if holder and holder.kind == "state":
                    self.found.writes.add(target.text)
            case _:
                self._value(target, scope)

    def _value(self, node: tree.Node, scope: set[str]) -> None:
        rest = list(operands(node))
        match node:
            case tree.Inherited():
                if found := self.names.find(node.text, None, Space.CALLABLE, own=not node.in_library):
                    self.found.uses.add(found)
            case tree.Call(function=tree.Inherited()):
                pass
            case tree.Name() if node.text not in scope:
                holder = self._use(node.text, Space.VALUE, Space.CALLABLE)
                if holder and holder.kind in ("state", "entity"):
                    self.found.reads.add(node.text)
            case tree.FreeText():
                for name in _CALL_IN_TEXT.findall(node.text):
                    self._call(name, scope)
            case tree.Attribute():
                self.found.reads |= self._entity_fields(node)
            case tree.Call(function=tree.Name(text=name)):
                self._call(name, scope)
                del rest[0]
            case tree.Call(function=tree.Attribute() as method):
                if method.name.text in CHANGING_METHODS and not isinstance(method.value, tree.Call):
                    self._place(method.value, scope)
                rest[0] = method.value
            case tree.Create():
                self._command("create", node.value, scope)
                rest.clear()
            case tree.Lambda():
                scope = scope | {name.text for name in node.parameters}
            case tree.Comprehension():
                for clause in node.clauses:
                    self._value(clause.source, scope)
                    scope = scope | _bound(clause.target)
                    for condition in clause.conditions:
                        self._value(condition, scope)
                del rest[-len(node.clauses) :]
        for operand in rest:
            self._value(operand, scope)

    def _call(self, name: str, scope: set[str]) -> None:
        if self._use(name, Space.CALLABLE, Space.EVENT, Space.ACTION):
            return
        # AB-Rule/1 has no primitives, and no way to give a local name a function.
        if self.names.pseudocode or not (name in scope or name in stdlib.PRIMITIVES | stdlib.TYPE_NAMES):
            self.found.undefined.add(name)

    def _use(self, name: str, *spaces: Space) -> Declaration | None:
        if declaration := self.names.find(name, self.library, *spaces):
            self.found.uses.add(declaration)
        return declaration

    def _entity_fields(self, node: tree.Attribute) -> set[str]:
        name = node.name.text
        return {f"{entity.name}.{name}" for entity in self.names.entity_fields.get(name, ())}
