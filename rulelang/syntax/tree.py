"""The syntax tree.

It holds what was written and no more: any line may stand in any block, and types are expressions.
The checker decides what is allowed where. Nodes compare by identity.
"""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, fields
from typing import dataclass_transform

from rulelang.errors import Source, Span


@dataclass_transform(frozen_default=True, eq_default=False)
@dataclass(frozen=True, eq=False)
class Node:
    """The span of a line that opens a block covers that line alone."""

    span: Span

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, eq=False)(cls)

    def children(self) -> Iterator["Node"]:
        for field in fields(self):
            value = getattr(self, field.name)
            if isinstance(value, Node):
                yield value
            elif isinstance(value, tuple):
                yield from (item for item in value if isinstance(item, Node))

    def walk(self) -> Iterator["Node"]:
        """This node and all below it, parents first."""
        stack: list[Node] = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(list(node.children())))

    def shape(self) -> list[object]:
        """A value that is equal for trees that differ only in their spans."""

        def outline(value: object) -> object:
            if isinstance(value, tuple):
                return tuple(map(outline, value))
            return Node if isinstance(value, Node) else repr(value)

        return [
            (type(node), *(outline(getattr(node, field.name)) for field in fields(node)[1:]))
            for node in self.walk()
        ]


# Expressions


class Expr(Node):
    pass


class Literal(Expr):
    value: bool | int | float | str | None


class Name(Expr):
    text: str


class Inherited(Name):
    """What linking makes of `inherited`: `text` is the name that the replaced rule now goes by."""

    in_library: bool  # or a primitive, so the spec's own rule of that name is passed over


class FreeText(Expr):
    """An AB-Rule/1 type, target or parameter that is no expression. It is measured, and never checks."""

    text: str


class Attribute(Expr):
    value: Expr
    name: Name


class Subscript(Expr):
    """`a[i, j]` has a `Tuple` for its index."""

    value: Expr
    index: Expr


class Slice(Expr):
    start: Expr | None
    stop: Expr | None
    step: Expr | None


class Keyword(Node):
    name: Name
    value: Expr


class Call(Expr):
    function: Expr
    arguments: tuple[Expr, ...]
    keywords: tuple[Keyword, ...]


class Tuple(Expr):
    items: tuple[Expr, ...]


class List(Expr):
    items: tuple[Expr, ...]


class Set(Expr):
    items: tuple[Expr, ...]


class Dict(Expr):
    keys: tuple[Expr, ...]
    values: tuple[Expr, ...]


class Unary(Expr):
    operator: str  # + - ~ not
    operand: Expr


class Binary(Expr):
    operator: str  # + - * / // % ** | & ^ << >>
    left: Expr
    right: Expr


class Logical(Expr):
    operator: str  # and, or
    operands: tuple[Expr, ...]


class Compare(Expr):
    operators: tuple[str, ...]  # == != < <= > >= in, not in, is, is not
    operands: tuple[Expr, ...]


class Conditional(Expr):
    test: Expr
    then: Expr
    otherwise: Expr


class Clause(Node):
    """`for target in source if condition ...`. A target is a `Name`, or a `Tuple` of targets."""

    target: Expr
    source: Expr
    conditions: tuple[Expr, ...]


class Comprehension(Expr):
    kind: str  # list, set, dict, generator
    element: Expr  # a dict's key
    value: Expr | None  # a dict's value
    clauses: tuple[Clause, ...]


class Lambda(Expr):
    parameters: tuple[Name, ...]
    body: Expr


class Create(Expr):
    """`create Unit(...)` as a value."""

    value: Expr


# Lines


class Line(Node):
    _: KW_ONLY
    overrides: bool = False  # written after `override`


Block = tuple[Line, ...]


class Docstring(Line):
    """A string alone on a line, dedented. It describes the block it opens, or else the line before it."""

    text: str


class Game(Line):
    name: Name


class Use(Line):
    name: Name
    is_path: bool  # `name` is what stood between the quotes


class Extends(Line):
    name: Name
    is_path: bool


class Without(Line):
    names: tuple[Name, ...]


class Setting(Line):
    keyword: str  # players, teams, turn, round, fuel
    value: Expr


class Constant(Line):
    keyword: str  # constant, option
    name: Name
    type: Expr | None
    value: Expr


class Alias(Line):
    """`type Square = Index[64]`"""

    name: Name
    type: Expr


class Group(Line):
    """A block that opens with a keyword, and perhaps a name.

    `hidden entity Trap, at most 8, numbered from 1, visible when viewer == owner:`
    """

    keyword: str  # one of the words of `_group` in grammar.lark
    name: Name | None
    body: Block
    prefix: str | None = None  # hidden, unlisted
    at_most: Expr | None = None
    numbered_from: Expr | None = None
    visible_when: Expr | None = None


class Value(Line):
    name: Name
    value: Expr | None


class Field(Line):
    """`hidden field name: type = default from domain, visible when condition`"""

    name: Name
    type: Expr
    default: Expr | None = None
    domain: Expr | None = None
    suggested: bool = False  # the domain follows `suggest`, not `from`
    hidden: bool = False
    visible_when: Expr | None = None


class Naming(Line):
    """`name square: Square as part, part`"""

    variable: Name
    type: Name
    parts: Expr


class Spelling(Line):
    """`write Move as part, part`"""

    action: Name
    parts: Expr


class SearchSetting(Line):
    keyword: str  # evaluate, depth, iterations, budget, exploration
    value: Expr


class Weighing(Line):
    """`weigh Move as weight`"""

    action: Name
    weight: Expr


class Parameter(Node):
    name: Name
    type: Expr | None
    default: Expr | None


class Rule(Line):
    """`rule name[T](parameter: type = default) -> type:`"""

    name: Name
    type_parameters: tuple[Name, ...]
    parameters: tuple[Parameter, ...]
    returns: Expr | None
    body: Block


class On(Line):
    """`on illegal:`, `on failure:` or `on illegal, failure:`"""

    causes: tuple[Name, ...]
    body: Block


class Example(Line):
    title: str
    body: Block


class Let(Line):
    """`let x = 1`, `let x, y = cell`, `let seen: Set[Cell]`"""

    target: Expr
    type: Expr | None
    value: Expr | None


class Update(Line):
    target: Expr
    operator: str | None  # the binary operator of `+=` and its like
    value: Expr


class Command(Line):
    keyword: str  # apply create delete emit reveal hide
    value: Expr


class Condition(Line):
    keyword: str  # require, ensure, expect
    test: Expr
    message: str | None


class When(Line):
    """One arm: `when`, `otherwise when` or `otherwise`. The arms of a chain are neighbours in their block."""

    otherwise: bool
    test: Expr | None
    body: Block


class For(Line):
    target: Expr
    source: Expr
    body: Block


class While(Line):
    test: Expr
    body: Block


class Choose(Line):
    """`body` is the block of AB-Rule/1's `choose x from xs:`."""

    target: Expr
    source: Expr
    weights: Expr | None
    body: Block | None


class Return(Line):
    value: Expr | None


class Jump(Line):
    keyword: str  # break, continue, pass


class Play(Line):
    """`play A(...) by 1`, or with `refused`, `expect illegal A(...) by 1, "its reason"`."""

    action: Expr
    seat: Expr | None
    refused: bool
    reason: str | None = None


class Draw(Line):
    outcomes: tuple[Expr, ...]


class Spec(Node):
    body: Block
    pseudocode: bool = False  # read as AB-Rule/1

    @property
    def source(self) -> Source:
        return self.span.source
