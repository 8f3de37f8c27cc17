"""Recognises a Python installation from its files, without running it.

A pool names the interpreter of its programs, and a pool may come from anyone. If the sandbox were granted
whatever path it names, its programs could read any folder.
"""

import os
import re
from pathlib import Path

from arena.errors import ArenaError

_PARTS = ("bin", "lib", "lib64", "pyvenv.cfg")
"""The rest of a prefix might hold a project or a user's files."""
_NAME = re.compile(r"(python|pypy)[\d.]*[a-z]?")
_HOME = re.compile(r"^home\s*=\s*(.+?)\s*$", re.MULTILINE)


def installed_paths(python: Path) -> tuple[str, ...]:
    """What a sandbox must read to run the interpreter. Raises `ArenaError` if it is none."""
    if not os.path.isfile(python):
        raise ArenaError(f"the interpreter {python} does not exist")
    program, settings = python.resolve(), python.parent.parent / "pyvenv.cfg"
    prefixes = [settings.parent] if settings.is_file() else []
    if prefixes and program.parent == python.parent.resolve():
        # The virtual environment has a copy of the program, so only its settings lead to the library.
        home = _HOME.search(settings.read_text(encoding="utf-8", errors="replace"))
        prefixes.append(Path(home[1]).parent if home else settings.parent)
    else:
        prefixes.append(program.parent.parent)
    parts = [(prefix, prefix / part) for prefix in prefixes for part in _PARTS if (prefix / part).exists()]
    if not (
        all(_is_program(path) for path in (python, program))
        and _has_standard_library(prefixes[-1])
        and all(part.resolve().is_relative_to(prefix.resolve()) for prefix, part in parts)
    ):
        raise ArenaError(f"{python} is not the interpreter of a Python installation or a virtual environment")
    return tuple(dict.fromkeys(str(part) for _, part in parts))


def _is_program(path: Path) -> bool:
    return path.is_absolute() and bool(_NAME.fullmatch(path.name)) and os.access(path, os.X_OK)


def _has_standard_library(prefix: Path) -> bool:
    return prefix.is_absolute() and any(prefix.glob("lib*/*py*3*/os.py"))
