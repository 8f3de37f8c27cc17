"""Typed expressions and statements.

The checker makes the *checked* form, in which any expression may have effects. Its operands are evaluated
left to right and keep their values, except that an assigned value comes before its place. Lowering makes
the *lowered* form, which `ir.validate` defines. In both, operands have exactly the types that their node
needs, so every conversion is a node.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self, dataclass_transform

from rulelang.errors import Span
from rulelang.ir.faults import Fault
from rulelang.ir.ops import Op
from rulelang.ir.types import Int, Type


class Role(Enum):
    LOCAL = auto()
    RESULT = auto()
    """A temporary that is stored at most once, so that needs no copy."""
    VIEW = auto()
    """A temporary that may share its collections with another value. They are never changed through it."""


@dataclass(eq=False)
class Var:
    name: str
    type: Type
    role: Role = Role.LOCAL


class State(Enum):
    """Which state a node reads. The checked form has only the first."""

    CURRENT = auto()
    OLD = auto()
    """In a trial, the state as it was before the action."""
    TRIAL = auto()
    """The scratch state on which an action's `ensure`s are tried."""


class Source(Enum):
    """The kinds of `Lazy`."""

    RANGE = auto()
    EVERY = auto()
    """The values of a finite type."""
    ENTITIES = auto()
    ITEMS = auto()
    """A map's keys, each with its value."""
    VALUES = auto()
    ENUMERATE = auto()
    ZIP = auto()
    REVERSED = auto()


class Reduction(Enum):
    """The kinds of `Reduce`."""

    COLLECT = auto()
    """Into the node's type. A map is made of pairs."""
    DISTINCT = auto()
    SORTED = auto()
    SUM = auto()
    ANY = auto()
    ALL = auto()
    FIRST = auto()
    MIN = auto()
    MAX = auto()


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
    _children = None  # type: list[Node] | None

    def __init_subclass__(cls) -> None:
        cls.field_names = tuple(item.name for item in fields(dataclass(eq=False)(cls)))  # type: ignore[arg-type]

    def children(self) -> list["Node"]:
        if self._children is not None:
            return self._children
        found: list[Node] = []
        for name in self.field_names:
            value = getattr(self, name)
            if isinstance(value, Node):
                found.append(value)
            elif type(value) is list:
                found += value
        self._children = found
        return found

    def walk(self) -> Iterator["Node"]:
        stack: list[Node] = [self]
        while stack:
            node = stack.pop()
            yield node
            stack += node.children()[::-1]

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
    state: State = State.CURRENT


class EntityField(Expr):
    ref: Expr
    name: str
    checked: bool = True
    """It faults unless the entity exists."""
    state: State = State.CURRENT


class Member(Expr):
    value: Expr
    position: int


class Index(Expr):
    """An item of a list. A negative `Const` index counts from the end."""

    value: Expr
    index: Expr
    checked: bool = True
    """It faults if the index is out of range. In the flat form the list may be the rows of a map."""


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
    """Two numbers, or two values of one type. An integer is compared with a real exactly.

    In the flat form, an optional integer may also be tested for equality with a plain one.
    """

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


class Preserving(Expr):
    """`value`, after which the place holds what it held before."""

    place: Expr
    value: Expr


class Widen(Expr):
    """A conversion that cannot fail. A back end that stores the two types alike prints nothing for it."""

    value: Expr


class Copy(Expr):
    """A value that shares no collection with any other. Lowering makes these."""

    value: Expr


class Before(Expr):
    """`value`, read from the state as it was before the action."""

    value: Expr


class Primitive(Expr):
    op: Op
    arguments: list[Expr]
    state: State = State.CURRENT


class Mutate(Expr):
    """Changes the collection at `place`, which is found after the arguments are evaluated."""

    op: Op
    arguments: list[Expr]
    place: Expr


class Call(Expr):
    function: "Function"
    arguments: list[Expr]
    state: State = State.CURRENT


class Lazy(Expr):
    """Items that are visited but never stored. It stands only where a loop or a draw reads it."""

    kind: Source
    arguments: list[Expr]
    state: State = State.CURRENT


class Clause(Node):
    """One loop. Each turn of it burns `fuel`."""

    target: Pattern
    source: Expr
    conditions: list[Expr]
    fuel: int = 0
    unrolled: int = 0
    """Its number of turns, if it is worth writing them all out."""


class Reduce(Expr):
    """Runs the clauses and combines the elements. A `key` reads the element as `parameter`.

    `default` is the result where there are no elements, and the start of a sum.
    """

    kind: Reduction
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

    @cached_property
    def calls(self) -> list["Function"]:
        """Every pass asks for the call graph."""
        return [node.function for node in self.walk() if isinstance(node, Call)]


class Let(Stmt):
    """`borrowed`: the variable only names a part of something that outlives it unchanged."""

    target: Pattern
    value: Expr
    borrowed: bool = False


class Declare(Stmt):
    """A temporary that is assigned before it is read. Lowering makes these."""

    var: Var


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


class Select(Stmt):
    """Names the item at a position. With none it draws one for a random policy, or returns False."""

    var: Var
    source: Expr
    position: Expr | None


class Delete(Stmt):
    ref: Expr


class Emit(Stmt):
    """`value` is a record whose type is named in `Program.events`."""

    value: Expr


class Fail(Stmt):
    fault: Fault


class Check(Stmt):
    """Faults unless `test` holds. The numbers go into the message. Lowering makes these."""

    test: Expr
    fault: Fault
    numbers: list[Expr]


class Burn(Stmt):
    """Uses up fuel, and faults if there is too little. Lowering makes these."""

    steps: Expr


class Mark(Stmt):
    """Notes that its line was reached."""


REFUSAL = Int(-(2**30), 2**30, "Refusal")
"""The number of a condition that failed, minus that of a field whose value is not in its domain, or 0."""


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
    may_fault: bool = True
    """Lowering works it out."""
    allocates: bool = False
    """In a back end that manages memory: it leaves something for its caller to release."""
    fuel: int = 0
    """Burnt on entry."""
    rare: bool = False
    """It is seldom called, so its code should be small."""
    table: list[Type] | None = None
    """If its results are worth keeping: a finite type for each parameter, which holds every argument."""

    @property
    def line(self) -> int:
        return 0 if self.in_library else self.span.spec_line

    @property
    def result(self) -> Type:
        """What it returns in the lowered form."""
        return REFUSAL if self.refuses else self.returns

    def walk(self) -> Iterator[Node]:
        for statement in self.body:
            yield from statement.walk()
