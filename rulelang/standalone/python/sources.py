"""A package's modules, each as its imports and its top-level statements."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from importlib.resources.abc import Traversable
from typing import NamedTuple

from rulelang.standalone.python import scopes


class Import(NamedTuple):
    """`from module import name`, or with no name, `import module`."""

    module: str
    name: str = ""


@dataclass(frozen=True, eq=False)
class Statement:
    node: ast.stmt
    source: list[str]
    """The lines of its whole module."""
    lines: range
    """Its own line numbers, with the comments just above it and the docstring just below."""

    @cached_property
    def names(self) -> set[str]:
        return scopes.bound([self.node])

    @cached_property
    def mentions(self) -> list[scopes.Mention]:
        return scopes.mentions(self.node, self.source)


class Module:
    def __init__(self, name: str, text: str) -> None:
        tree, source = ast.parse(text), text.split("\n")
        self.name = name
        self.doc = ast.get_docstring(tree) or ""
        self.imports: dict[str, Import] = {}
        """By the name that each binds."""
        self.statements: list[Statement] = []
        for node, following in zip(tree.body, [*tree.body[1:], None], strict=False):
            if isinstance(node, ast.Import | ast.ImportFrom):
                self.imports.update(_imports(node))
            elif not _is_docstring(node):
                first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
                while first > 1 and source[first - 2].startswith("#"):
                    first -= 1
                last = following if following and _is_docstring(following) else node
                self.statements.append(Statement(node, source, range(first, (last.end_lineno or 0) + 1)))
        self.names = {name for statement in self.statements for name in statement.names}


def _imports(node: ast.Import | ast.ImportFrom) -> Iterator[tuple[str, Import]]:
    for alias in node.names:
        is_whole = isinstance(node, ast.Import)
        origin = Import(alias.name) if is_whole else Import(getattr(node, "module", None) or "", alias.name)
        yield alias.asname or alias.name.partition(".")[0], origin


def _is_docstring(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


class Package:
    """Reads each module once, and imports none."""

    def __init__(self, folder: Traversable) -> None:
        self._folder = folder
        self._modules: dict[str, Module | None] = {}

    def find(self, name: str) -> Module | None:
        """None, if the package has no such module."""
        if name not in self._modules:
            self._modules[name] = self._read(name)
        return self._modules[name]

    def _read(self, name: str) -> Module | None:
        top, *parts = name.split(".")
        if top != self._folder.name:
            return None
        for path in ("/".join([*parts, "__init__.py"]), "/".join(parts) + ".py"):
            if (file := self._folder / path).is_file():
                return Module(name, file.read_text(encoding="utf-8"))
        return None
