"""Which module-level names a statement of Python binds and mentions, and where in its source."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
_Named = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp


@dataclass(frozen=True)
class Mention:
    """A name that no enclosing function or class binds. As in `ast`, a column counts bytes."""

    name: str
    line: int
    column: int
    hidden: frozenset[str]
    """The local names there."""
    attribute: str | None = None
    """What follows the name after a dot."""


def bound(nodes: Iterable[ast.AST]) -> set[str]:
    """The names that these nodes bind in the scope that holds them."""
    names: set[str] = set()
    for node in nodes:
        match node:
            case ast.Name(name, ast.Store() | ast.Del()):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name.partition(".")[0])
            case ast.MatchMapping(rest=str(name)):
                names.add(name)
            case ast.comprehension(_, source, conditions):
                names |= bound([source, *conditions])
                continue
            case _ if isinstance(node, _Named | ast.ExceptHandler | ast.MatchAs | ast.MatchStar):
                names.update(filter(None, [node.name]))
        if not isinstance(node, _Function | ast.ClassDef):
            names |= bound(ast.iter_child_nodes(node))
    return names


def mentions(statement: ast.stmt, lines: Sequence[str]) -> list[Mention]:
    """Of a top-level statement in a module with these lines. The names that it defines are among them."""
    return list(_Finder(lines).visit(statement, _Scope(frozenset(), top=True)))


@dataclass(frozen=True)
class _Scope:
    enclosing: frozenset[str]
    """The names that the functions around it bind."""
    members: frozenset[str] = frozenset()
    """In the body of a class, what that has bound so far. Its methods do not see these."""
    in_class: bool = False
    top: bool = False

    @property
    def hidden(self) -> frozenset[str]:
        return self.enclosing | self.members


class _Finder:
    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines

    def visit(self, node: ast.AST | None, scope: _Scope) -> Iterator[Mention]:
        if isinstance(node, _Named) and scope.top:
            yield self._word(node.name, node, scope)
        match node:
            case ast.Attribute(ast.Name() as base, attribute):
                yield from (replace(one, attribute=attribute) for one in self.visit(base, scope))
            case ast.Name(name, context):
                if name not in scope.hidden and not (scope.in_class and isinstance(context, ast.Store)):
                    yield Mention(name, node.lineno, node.col_offset, scope.hidden)
            case ast.Global(names):
                yield from (self._word(name, node, scope) for name in names)
            case ast.AnnAssign(target, annotation, value):
                yield from self._annotation(annotation, scope)
                yield from self._all([target, value], scope)
            case ast.ClassDef():
                yield from self._class(node, scope)
            case _ if isinstance(node, _Function):
                yield from self._function(node, scope)
            case _ if isinstance(node, _Comprehension):
                yield from self._comprehension(node, scope)
            case ast.AST():
                yield from self._all(ast.iter_child_nodes(node), scope)

    def _all(self, nodes: Iterable[ast.AST | None], scope: _Scope) -> Iterator[Mention]:
        for node in nodes:
            yield from self.visit(node, scope)

    def _word(self, name: str, node: ast.stmt, scope: _Scope) -> Mention:
        """For a name that has no node of its own."""
        # On bytes, `\b` knows only the letters of ASCII.
        word = re.compile(rb"(?<![\w\x80-\xff])%s(?![\w\x80-\xff])" % name.encode())
        found = word.search(self._lines[node.lineno - 1].encode(), node.col_offset)
        assert found
        return Mention(name, node.lineno, found.start(), scope.hidden)

    def _annotation(self, node: ast.expr | None, scope: _Scope) -> Iterator[Mention]:
        yield from self.visit(node, scope)
        for part in ast.walk(node) if node else ():
            if isinstance(part, ast.Constant) and isinstance(part.value, str):
                # The text of a `Literal` need not be an expression.
                with suppress(SyntaxError):
                    for one in self.visit(ast.parse(part.value, mode="eval"), scope):
                        yield replace(one, line=part.lineno, column=part.col_offset + 1 + one.column)

    def _function(self, node: _Function, scope: _Scope) -> Iterator[Mention]:
        given = node.args
        parameters = [*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg]
        yield from self._all([*given.defaults, *given.kw_defaults], scope)
        if isinstance(node, ast.Lambda):
            body: Sequence[ast.AST] = [node.body]
        else:
            body = node.body
            yield from self._all(node.decorator_list, scope)
            for annotation in (*(one.annotation for one in parameters if one), node.returns):
                yield from self._annotation(annotation, scope)
        declared = {name for part in ast.walk(node) if isinstance(part, ast.Global) for name in part.names}
        own = {one.arg for one in parameters if one} | bound(body)
        yield from self._all(body, _Scope(scope.enclosing.union(own) - declared))

    def _class(self, node: ast.ClassDef, scope: _Scope) -> Iterator[Mention]:
        yield from self._all([*node.decorator_list, *node.bases, *node.keywords], scope)
        inner = _Scope(scope.enclosing, in_class=True)
        for statement in node.body:
            yield from self.visit(statement, inner)
            if not isinstance(statement, ast.AnnAssign) or statement.value:
                inner = replace(inner, members=inner.members | bound([statement]))

    def _comprehension(self, node: _Comprehension, scope: _Scope) -> Iterator[Mention]:
        first = node.generators[0].iter
        yield from self.visit(first, scope)
        inner = _Scope(scope.enclosing | bound(clause.target for clause in node.generators))
        for child in ast.iter_child_nodes(node):
            parts = ast.iter_child_nodes(child) if isinstance(child, ast.comprehension) else [child]
            yield from self._all((part for part in parts if part is not first), inner)
