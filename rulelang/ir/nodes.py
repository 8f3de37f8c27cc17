"""Typed expressions and statements.

Invariants that the back ends rely on:

- Operands have exactly the types that their node needs; every conversion is a node.
- Operands are evaluated left to right, except that an assigned value comes before its place.
- After `passes.copies`, a value is shared only where nothing can change it meanwhile.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self, dataclass_transform

from rulelang.errors import Span
from rulelang.ir.faults import Fault
from rulelang.ir.types import Type


@dataclass(eq=False)
class Var:
    name: str
    type: Type


Pattern = Var | tuple["Pattern", ...]


def bound_vars(pattern: Pattern) -> Iterator[Var]:
    if isinstance(pattern, Var):
        yield pattern
    else:
        for part in pattern:
            yield from bound_vars(part)


@dataclass_transform(eq_default=False)
class Node:
    """Nodes are never changed in place: a pass builds new ones with `map`."""

    field_names: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.field_names = tuple(item.name for item in fields(dataclass(eq=False)(cls)))  # type: ignore[arg-type]

    def children(self) -> list["Node"]:
        found: list[Node] = []
        for name in self.field_names:
            value = getattr(self, name)
            if isinstance(value, Node):
                found.append(value)
            elif type(value) is list:
                found += value
        return found

    def walk(self) -> Iterator["Node"]:
        stack: list[Node] = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += reversed(node.children())

    def map(self, change: Callable[[Any], Any]) -> Self:
        """A copy with `change` applied to each child."""
        values = []
        for name in self.field_names:
            value = getattr(self, name)
            if isinstance(value, Node):
                value = change(value)
            elif type(value) is list:
                value = [change(item) for item in value]
            values.append(value)
        return type(self)(*values)

    def replace(self, **changes: Any) -> Self:
        return type(self)(*(changes.get(name, getattr(self, name)) for name in self.field_names))


# Expressions


class Expr(Node):
    type: Type


class Const(Expr):
    """A known value, in the form that `ir.values` describes."""

    value: Any
    name: str = ""


class Local(Expr):
    var: Var


class StateField(Expr):
    name: str


class EntityField(Expr):
    ref: Expr
    name: str


class Member(Expr):
    value: Expr
    position: int


class Index(Expr):
    """An item of a list. A negative `Const` index counts from the end."""

    value: Expr
    index: Expr


class Lookup(Expr):
    """A map's value. As the target of `Assign`, it adds the key."""

    value: Expr
    key: Expr


class Make(Expr):
    """A tuple, record, list or set of `items`, or a map of pairs. They are known to fit."""

    items: list[Expr]


class Arithmetic(Expr):
    """Two integers or two reals. `checked`: the result may overflow."""

    operator: str
    left: Expr
    right: Expr
    checked: bool


class Compare(Expr):
    """Two integers, or two values of one type."""

    operator: str
    left: Expr
    right: Expr


class Logic(Expr):
    operator: str
    operands: list[Expr]


class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


class Bind(Expr):
    """`body`, with `var` standing for `value`."""

    var: Var
    value: Expr
    body: Expr


class Widen(Expr):
    """A conversion that cannot fail. A back end that stores the two types alike prints nothing for it."""

    value: Expr


class Copy(Expr):
    value: Expr


class Before(Expr):
    """`value`, read from the state as it was before the action."""

    value: Expr


class Primitive(Expr):
    """An operation that changes nothing. Each back end has a table of them."""

    name: str
    arguments: list[Expr]


class Mutate(Expr):
    """A method that changes the collection at `place`, which is found before the arguments are evaluated."""

    name: str
    arguments: list[Expr]
    place: Expr


class Call(Expr):
    function: "Function"
    arguments: list[Expr]


class Lazy(Expr):
    """Items that are visited but never stored. It stands only where a loop or a draw reads it.

    Kinds: range, every (value of a type), entities, survivors (the entities of the loop's start that
    still exist), enumerate, zip, reversed, items, values.
    """

    kind: str
    arguments: list[Expr]


class Clause(Node):
    """One loop. Each turn of it burns `fuel`."""

    target: Pattern
    source: Expr
    conditions: list[Expr]
    fuel: int = 0
    unrolled: int = 0
    """Its number of turns, if it is worth writing them all out."""


class Reduce(Expr):
    """Runs the clauses and combines the elements.

    Kinds: collect (into the node's type; a map from pairs), distinct, sorted, sum, any, all, first,
    min, max. The key of `sorted`, `min` and `max` reads the element as `parameter`.
    """

    kind: str
    clauses: list[Clause]
    element: Expr
    parameter: Var | None = None
    key: Expr | None = None
    default: Expr | None = None
    descending: bool = False


class Create(Expr):
    values: list[Expr]


class Draw(Expr):
    """One of `options`, by chance. `weights` are reals."""

    options: Expr
    weights: Expr | None
    name: str


class Host(Expr):
    """A call from an example to whoever runs it. The arguments are evaluated on demand."""

    name: str
    detail: tuple[Any, ...]
    arguments: list[Expr]


# Statements


class Stmt(Node):
    """`line` is in the spec. It is 0 in a library, whose faults take the line of the call."""

    line: int


class Let(Stmt):
    """`borrowed`: the variable only names a part of something that outlives it unchanged."""

    target: Pattern
    value: Expr
    borrowed: bool = False


class Assign(Stmt):
    value: Expr
    place: Expr


class Do(Stmt):
    value: Expr


class If(Stmt):
    test: Expr
    then: list[Stmt]
    otherwise: list[Stmt]


class For(Stmt):
    clause: Clause
    body: list[Stmt]


class While(Stmt):
    test: Expr
    body: list[Stmt]
    fuel: int = 0


class Jump(Stmt):
    keyword: str  # break, continue


class Return(Stmt):
    value: Expr | None


class Refuse(Stmt):
    """Unless `test` holds, the function returns this refusal's number."""

    test: Expr
    refusal: int
    after_effects: bool = False


class Delete(Stmt):
    ref: Expr


class Emit(Stmt):
    """`value` is a record whose type is named in `Program.events`."""

    value: Expr


class Fail(Stmt):
    fault: Fault


class Mark(Stmt):
    """Notes that its line was reached."""


@dataclass(eq=False)
class Function:
    """A rule, or a part of another declaration.

    One that `refuses` returns the number of a refusal, or 0, and a `Do` that calls it passes a refusal on.
    """

    name: str
    parameters: list[Var]
    returns: Type
    span: Span
    body: list[Stmt] = field(default_factory=list, repr=False)
    doc: str = ""
    in_library: bool = False
    refuses: bool = False
    recursive: bool = False
    fuel: int = 0
    """Burnt on entry."""
    table: list[Type] | None = None
    """If its results are worth keeping: a finite type for each parameter, which holds every argument."""

    @property
    def line(self) -> int:
        return 0 if self.in_library else self.span.line

    def walk(self) -> Iterator[Node]:
        for statement in self.body:
            yield from statement.walk()
