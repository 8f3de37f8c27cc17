"""Finds the modules beside a Python bot that it imports, so that they can go into its sandbox with it."""

import ast
import sys
import warnings
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from importlib.machinery import EXTENSION_SUFFIXES, FrozenImporter, PathFinder
from pathlib import Path

_PARSED_BYTES = 2**20
"""A larger file is a table of data. Its syntax tree would take a hundred times its size."""
_OWN_PACKAGES = [Path(__file__).resolve().parents[2] / name for name in ("arena", "rulelang")]
_IMPORTING_CALLS = ("import_module", "__import__")

ModuleName = tuple[str, ...]


@dataclass(frozen=True)
class _Outline:
    imports: frozenset[tuple[int, ModuleName]]
    """Each name follows the number of dots before it. The last part of a name may be no module."""
    may_act: bool
    """False only if the module is known to have no `act`."""


def find_helpers(folder: Path, files: Mapping[str, bytes], is_offered: Callable[[Path], bool]) -> list[Path]:
    """The modules and packages in `folder` that a bot's `files` import, directly or through one another.

    `is_offered` is asked about each one, or about the entry of `folder` that holds it.
    """
    own = {Path(name).parts[0].partition(".")[0] for name in files} - {"bot"}
    found: dict[Path, None] = {}
    waiting = [(name, data) for name, data in files.items() if name.endswith(".py")]
    while waiting:
        for module in _imports(*waiting.pop()):
            path = None if module[0] in own else _locate(folder, module)
            if path and path not in found and is_offered(folder / path.relative_to(folder).parts[0]):
                found[path] = None
                waiting += ((one.relative_to(folder).as_posix(), one.read_bytes()) for one in _sources(path))
    return list(found)


def may_be_bot(path: Path) -> bool:
    """Of a Python file. One that cannot be read or compiled may be a bot, whose author should be told."""
    try:
        return not path.is_file() or _outline(path.read_bytes()).may_act
    except OSError:
        return True


def is_library(name: str) -> bool:
    """Whether the name can be imported with no help from the bot's folder."""
    installed = [entry for entry in sys.path if Path(entry).name in ("site-packages", "dist-packages")]
    is_known = name in sys.stdlib_module_names or name in ("arena", "rulelang")
    return is_known or PathFinder.find_spec(name, installed) is not None


def is_replaceable(name: str) -> bool:
    """Python finds its built-in and frozen modules before it looks in any folder."""
    is_fixed = name in sys.builtin_module_names or name in ("encodings", "__main__")
    return not is_fixed and FrozenImporter.find_spec(name) is None


def _locate(folder: Path, module: ModuleName) -> Path | None:
    """A package is taken whole. Of a folder with no `__init__.py`, only the named module is."""
    if not is_replaceable(module[0]):
        return None
    for depth, part in enumerate(module):
        if (folder / part / "__init__.py").is_file():
            return None if (folder / part).resolve() in _OWN_PACKAGES else folder / part
        for suffix in (*EXTENSION_SUFFIXES, ".py"):
            if (folder / f"{part}{suffix}").is_file():
                return folder / f"{part}{suffix}"
        folder /= part
        if not folder.is_dir() or (depth == 0 and is_library(part)):
            break
    return None


def _sources(path: Path) -> Iterable[Path]:
    paths = path.rglob("*.py") if path.is_dir() else [path]
    return (one for one in paths if one.suffix == ".py" and one.is_file())


def _imports(path: str, source: bytes) -> Iterator[ModuleName]:
    package = Path(path).parent.parts
    for dots, name in sorted(_outline(source).imports):
        if dots <= len(package):
            module = (*package[: len(package) + 1 - dots], *name) if dots else name
            if module and all(part.isidentifier() and len(part) < 60 for part in module):
                yield module


@lru_cache(256)
def _outline(source: bytes) -> _Outline:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(source) if len(source) <= _PARSED_BYTES else None
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return _Outline(frozenset(), True)
    if not tree:
        return _outline_by_lines(source)
    return _Outline(frozenset(name for node in ast.walk(tree) for name in _named(node)), _binds_act(tree))


def _outline_by_lines(source: bytes) -> _Outline:
    """Only the imports that take one line are found."""
    lines = {line.strip() for line in source.splitlines() if line.lstrip().startswith((b"import ", b"from "))}
    imports = (name for line in lines if len(line) < 1000 for name in _outline(line).imports)
    return _Outline(frozenset(imports), b"def act(" in source)


def _named(node: ast.AST) -> Iterator[tuple[int, ModuleName]]:
    match node:
        case ast.Import(names=aliases):
            yield from ((0, tuple(alias.name.split("."))) for alias in aliases)
        case ast.ImportFrom(module=module, names=aliases, level=dots):
            start = tuple(module.split(".")) if module else ()
            yield from ((dots, start if alias.name == "*" else (*start, alias.name)) for alias in aliases)
        case ast.Call(
            func=ast.Name(id=call) | ast.Attribute(attr=call), args=[ast.Constant(value=str(name)), *_]
        ) if call in _IMPORTING_CALLS:
            yield 0, tuple(name.split("."))


def _binds_act(tree: ast.Module) -> bool:
    waiting: list[ast.AST] = [tree]
    while waiting:
        match node := waiting.pop():
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) | ast.AsyncFunctionDef(name=name):
                if name == "act":
                    return True
            case ast.Name(id="act", ctx=ast.Store()) | ast.alias(asname="act") | ast.alias("act", None):
                return True
            case _:
                waiting += ast.iter_child_nodes(node)
    return False
