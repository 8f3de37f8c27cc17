"""In a Python bot's process, lets the bot's modules have any name, such as `random`, `queue` or `arena`.

The bot then imports its own module, as it would under plain Python. The standard library and the arena still
get the one that they were written for.
"""

import builtins
import os
import sys
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any

from arena.bots.helper_modules import is_replaceable


def import_first_from(folder: str) -> None:
    sys.path.insert(0, folder)
    taken = sys.stdlib_module_names | {name.partition(".")[0] for name in sys.modules}
    names = {entry.partition(".")[0] for entry in os.listdir(folder)} & taken
    # A folder with no `__init__.py` has no origin, and gives way to any other module of its name.
    specs = (PathFinder.find_spec(name, [folder]) for name in names if is_replaceable(name))
    if shadowed := {spec.name for spec in specs if spec and spec.origin}:
        builtins.__import__ = _Importer(folder, shadowed)


class _Importer:
    """`sys.modules` holds the bot's modules, except during a library's import of a shadowed name."""

    def __init__(self, folder: str, shadowed: set[str]) -> None:
        self._folder, self._shadowed = folder, shadowed
        self._import = builtins.__import__
        self._originals = self._take_out()
        self._lock = threading.RLock()
        self._swapped = False

    def __call__(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        caller = globals or {}
        package = ((caller.get("__package__") or "") if level else name).partition(".")[0]
        if package not in self._shadowed:
            return self._import(name, globals, locals, fromlist, level)
        file = caller.get("__file__") or ""
        with self._lock:
            if self._swapped or not os.path.isabs(file) or file.startswith(self._folder + os.sep):
                return self._import(name, globals, locals, fromlist, level)
            with self._originals_in_place():
                return self._import(name, globals, locals, fromlist, level)

    @contextmanager
    def _originals_in_place(self) -> Iterator[None]:
        own, path, self._swapped = self._take_out(), sys.path, True
        sys.modules.update(self._originals)
        sys.path = [entry for entry in path if entry != self._folder]
        try:
            yield
        finally:
            self._originals, sys.path, self._swapped = self._take_out(), path, False
            sys.modules.update(own)

    def _take_out(self) -> dict[str, ModuleType]:
        names = [name for name in list(sys.modules) if name.partition(".")[0] in self._shadowed]
        return {name: sys.modules.pop(name) for name in names}
