"""Gathers what some programs import from a package into one flat module.

Each definition that they reach is copied as it is written, comments included. Where two have one name,
the later is renamed. A module that is imported whole becomes a `SimpleNamespace` of the members in use.
"""

import ast
import builtins
import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter
from itertools import count, groupby
from typing import NamedTuple

from rulelang.backends.wrapping import wrap
from rulelang.standalone.python.scopes import Mention
from rulelang.standalone.python.sources import Import, Module, Package, Statement


class LinkError(Exception):
    """The package's code cannot be made to stand alone."""


class Definition(NamedTuple):
    module: Module
    name: str


class Namespace(NamedTuple):
    module: Module
    alias: str


Symbol = Definition | Namespace | Import
"""What a module-level name stands for. An `Import` is one from the standard library."""

_SIMPLE_NAMESPACE = Import("types", "SimpleNamespace")


@dataclass(frozen=True)
class Section:
    """What comes from one module."""

    module: str
    doc: str
    code: str


@dataclass(frozen=True)
class Linked:
    imports: list[str]
    sections: list[Section]
    """Each comes after those that it needs."""


def link(package: Package, programs: Sequence[Module], reserved: Iterable[str] = ()) -> Linked:
    """The result binds all that the programs import, by their own names for it, and no reserved name."""
    linker = _Linker(package)
    fixed = {name: linker.resolve(program, name) for program in programs for name in program.imports}
    for symbol in fixed.values():
        linker.require(symbol)
    for program in programs:
        for statement in program.statements:
            for mention in statement.mentions:
                if mention.name in program.imports:
                    linker.follow(program, mention)
    linker.gather()
    linker.choose_names(fixed, reserved)
    return Linked(list(linker.imports()), list(linker.sections()))


class _Linker:
    def __init__(self, package: Package) -> None:
        self._package = package
        self._pending: deque[Definition] = deque()
        self._mentions: dict[Symbol, list[Mention]] = {}
        """Every symbol that is needed, in the order in which they were reached."""
        self._members: dict[Namespace, dict[str, Symbol]] = defaultdict(dict)
        self._kept: dict[Statement, list[tuple[Mention, Symbol]]] = {}
        self._needs: dict[Module, dict[Module, None]] = {}
        self._names: dict[Symbol, str] = {}

    # What is needed

    def resolve(self, module: Module, name: str) -> Symbol:
        if name in module.names:
            return Definition(module, name)
        if name not in module.imports:
            raise LinkError(f"{module.name} has no `{name}`")
        origin = module.imports[name]
        if whole := self._package.find(".".join(filter(None, origin))):
            return Namespace(whole, name)
        if source := self._package.find(origin.module):
            return self.resolve(source, origin.name)
        if not _is_standard(origin.module):
            raise LinkError(f"{module.name} needs {origin.module}, which is not in the standard library")
        return origin

    def require(self, symbol: Symbol) -> None:
        if symbol in self._mentions:
            return
        self._mentions[symbol] = []
        if isinstance(symbol, Definition):
            self._pending.append(symbol)
        elif isinstance(symbol, Namespace):
            self.require(_SIMPLE_NAMESPACE)
            self._needs.setdefault(symbol.module, {})

    def follow(self, module: Module, mention: Mention) -> Symbol:
        symbol = self.resolve(module, mention.name)
        self.require(symbol)
        self._mentions[symbol].append(mention)
        if isinstance(symbol, Namespace):
            if not mention.attribute:
                raise LinkError(f"{module.name}:{mention.line} uses the module `{mention.name}` as a value")
            member = self._members[symbol][mention.attribute] = self.resolve(symbol.module, mention.attribute)
            self.require(member)
            self._order(symbol.module, member)
        return symbol

    def _order(self, user: Module, used: Symbol) -> None:
        if not isinstance(used, Import) and used.module is not user:
            self._needs[user][used.module] = None

    def gather(self) -> None:
        while self._pending:
            module, name = self._pending.popleft()
            self._needs.setdefault(module, {})
            for statement in module.statements:
                # A statement that binds no name is there for its effect.
                if statement not in self._kept and (name in statement.names or not statement.names):
                    self._keep(module, statement)

    def _keep(self, module: Module, statement: Statement) -> None:
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Import | ast.ImportFrom):
                raise LinkError(f"{module.name}:{node.lineno} has an import that is not at the top level")
        known = [one for one in statement.mentions if one.name in module.names or one.name in module.imports]
        self._kept[statement] = [(mention, self.follow(module, mention)) for mention in known]
        for _, symbol in self._kept[statement]:
            self._order(module, symbol)

    # Names

    def choose_names(self, fixed: dict[str, Symbol], reserved: Iterable[str]) -> None:
        self._names = {symbol: name for name, symbol in fixed.items()}
        taken = {*vars(builtins), *reserved, *fixed}
        # Imports come first, so that they can be written as everyone knows them.
        for symbol in sorted(self._mentions, key=lambda symbol: not isinstance(symbol, Import)):
            if symbol not in self._names:
                self._names[symbol] = next(
                    name
                    for name in self._candidates(symbol)
                    if name not in taken and not any(name in one.hidden for one in self._mentions[symbol])
                )
                taken.add(self._names[symbol])

    def _candidates(self, symbol: Symbol) -> Iterator[str]:
        if isinstance(symbol, Import):
            origin, name = symbol.module, symbol.name or symbol.module.partition(".")[0]
            yield from (mention.name for mention in self._mentions[symbol])
        else:
            origin, name = symbol.module.name, symbol[1]
        yield name
        prefix, bare = origin.rpartition(".")[2], name.lstrip("_")
        if bare.isupper():
            stem = f"{prefix.upper()}_{bare}"
        else:
            stem = prefix.title().replace("_", "") + bare if bare[:1].isupper() else f"{prefix}_{bare}"
        stem = name.removesuffix(bare) + stem
        yield stem
        yield from (f"{stem}_{number}" for number in count(2))

    # Text

    def imports(self) -> Iterator[str]:
        needed = sorted(symbol for symbol in self._mentions if isinstance(symbol, Import))
        for symbol in needed:
            if not symbol.name:
                is_plain = self._names[symbol] == symbol.module.partition(".")[0]
                yield f"import {symbol.module}" + ("" if is_plain else f" as {self._names[symbol]}")
        for module, symbols in groupby((one for one in needed if one.name), lambda one: one.module):
            names = ", ".join(
                one.name if one.name == self._names[one] else f"{one.name} as {self._names[one]}"
                for one in symbols
            )
            lines = wrap(f"from {module} import ({names})")
            yield from lines if len(lines) > 1 else [f"from {module} import {names}"]

    def sections(self) -> Iterator[Section]:
        for module in TopologicalSorter(self._needs).static_order():
            parts = [self._renamed(module, one) for one in module.statements if one in self._kept]
            spaces = [one for one in self._mentions if isinstance(one, Namespace) and one.module is module]
            yield Section(module.name, module.doc, _spaced([*parts, *map(self._namespace, spaces)]))

    def _renamed(self, module: Module, statement: Statement) -> str:
        lines = {number: statement.source[number - 1].encode() for number in statement.lines}
        # From right to left, so that the columns still to come do not move.
        for mention, symbol in sorted(self._kept[statement], key=lambda pair: -pair[0].column):
            old, new = mention.name.encode(), self._names[symbol].encode()
            before, rest = lines[mention.line][: mention.column], lines[mention.line][mention.column :]
            if old != new and not rest.startswith(old):
                # Python 3.11 misplaces the names in some nested and multi-line f-strings.
                raise LinkError(f"{module.name}:{mention.line} has a `{mention.name}` that cannot be renamed")
            lines[mention.line] = before + (rest if old == new else new + rest.removeprefix(old))
        return b"\n".join(lines.values()).decode()

    def _namespace(self, namespace: Namespace) -> str:
        members = self._members[namespace]
        given = ", ".join(f"{name}={self._names[members[name]]}" for name in sorted(members))
        return "\n".join(wrap(f"{self._names[namespace]} = {self._names[_SIMPLE_NAMESPACE]}({given})"))


def _is_standard(module: str) -> bool:
    """A `__future__` import would change the meaning of the other modules' code."""
    return module != "__future__" and module.partition(".")[0] in sys.stdlib_module_names


def _spaced(statements: Sequence[str]) -> str:
    """Functions and classes stand two blank lines apart."""
    text, was_block = "", False
    for statement in statements:
        is_block = any(line.startswith(("def ", "class ")) for line in statement.split("\n"))
        text += ("\n\n\n" if is_block or was_block else "\n") + statement
        was_block = is_block
    return text.lstrip("\n")
