"""What one declaration calls, reads and writes, in a spec that checks. The checker resolves the names."""

from collections.abc import Iterator

from rulelang.check import Bindings
from rulelang.errors import Span
from rulelang.metrics.counts import body_of, operands
from rulelang.metrics.names import Declaration
from rulelang.metrics.references import CHANGING_METHODS, References
from rulelang.syntax import tree

_Position = tuple[str, int, int, int, int]


def _position(span: Span) -> _Position:
    """The checker parses a library for itself, so its spans are equal to ours only by position."""
    return span.source.path, span.line, span.column, span.end_line, span.end_column


class CheckedNames:
    def __init__(self, declarations: list[Declaration], bindings: Bindings) -> None:
        self._definitions = {_position(name): spans for name, spans in bindings.definitions.items()}
        self._entities = {_position(node): names for node, names in bindings.entities.items()}
        self._holders: dict[_Position, Declaration] = {}
        """The declaration that a defining name stands in."""
        self._state: dict[_Position, str] = {}
        """The part of the state that a defining name stands for."""
        for declaration in declarations:
            for name, state in _defined(declaration):
                self._holders[_position(name.span)] = declaration
                if state:
                    self._state[_position(name.span)] = state

    def is_checked(self, declaration: Declaration) -> bool:
        """A generic rule that nothing calls has no types to be checked with."""
        line = declaration.line
        return not isinstance(line, tree.Rule) or _position(line.name.span) in self._definitions

    def references(self, declaration: Declaration) -> References:
        found = References()
        stored_to: set[tree.Node] = set()
        for node, in_type in _walk(declaration.line):
            found.uses.update(self._holders[at] for at in self._defined_at(node) if at in self._holders)
            if not in_type and node not in stored_to:
                found.reads |= self._state_named(node)
            match node:
                case tree.Update():
                    roots = list(self._roots(node.target))
                    found.writes.update(*map(self._state_named, roots))
                    if not node.operator:
                        stored_to.update(roots)
                case tree.Call(function=tree.Attribute() as method) if method.name.text in CHANGING_METHODS:
                    found.writes.update(*map(self._state_named, self._roots(method.value)))
                case tree.Create(value=made) | tree.Command(keyword="create", value=made):
                    entity = made.function if isinstance(made, tree.Call) else made
                    found.writes |= self._state_named(entity)
                    stored_to.add(entity)
                case tree.Command(keyword="delete"):
                    found.writes |= self._entity_of(node.value)
                case tree.Call(function=tree.Name(text="exists") as name) if not self._defined_at(name):
                    for argument in (*node.arguments, *(keyword.value for keyword in node.keywords)):
                        found.reads |= self._entity_of(argument)
        return found

    def _defined_at(self, node: tree.Node) -> list[_Position]:
        name = node.name if isinstance(node, tree.Attribute) else node
        if not isinstance(name, tree.Name):
            return []
        return list(map(_position, self._definitions.get(_position(name.span), ())))

    def _state_named(self, node: tree.Node) -> set[str]:
        return {self._state[at] for at in self._defined_at(node) if at in self._state}

    def _entity_of(self, node: tree.Expr) -> set[str]:
        return self._entities.get(_position(node.span), set())

    def _roots(self, place: tree.Expr) -> Iterator[tree.Expr]:
        """The fields that a place is a part of. In `units[0].cell.x` that is `cell`, and `units` is read."""
        if isinstance(place, tree.Tuple | tree.List):
            for item in place.items:
                yield from self._roots(item)
        elif self._state_named(place):
            yield place
        elif isinstance(place, tree.Attribute | tree.Subscript):
            yield from self._roots(place.value)


def _defined(declaration: Declaration) -> Iterator[tuple[tree.Name, str | None]]:
    """The names that it defines for other declarations, each with the part of the state that it is."""
    kind, line = declaration.kind, declaration.line
    if name := getattr(line, "name", None):
        yield name, declaration.name if kind == "entity" else None
    for member in body_of(line):
        if isinstance(member, tree.Field | tree.Value):
            text = member.name.text
            yield member.name, {"state": text, "entity": f"{declaration.name}.{text}"}.get(kind)


def _walk(line: tree.Line) -> Iterator[tuple[tree.Node, bool]]:
    """Parents first, each with whether it is part of a type, where an entity's name reads nothing."""
    pending: list[tuple[tree.Node, bool]] = [(line, False)]
    while pending:
        node, in_type = pending.pop()
        yield node, in_type
        types = (getattr(node, "type", None), getattr(node, "returns", None))
        pending += ((operand, in_type or operand in types) for operand in operands(node))
        if isinstance(node, tree.Line):
            pending += ((child, False) for child in body_of(node))
