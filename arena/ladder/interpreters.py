"""Recognises a Python installation from its files, without running it.

A pool names the interpreter of its programs, and a pool may come from anyone. If the sandbox were granted
whatever path it names, its programs could read any folder.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from arena.errors import ArenaError, UsageError
from arena.sandbox import system
from arena.sandbox.grants import resolve
from arena.sandbox.mounts import is_within, trace

_NAME = re.compile(r"(python|pypy)[\d.]*[a-z]?")
_HOME = re.compile(r"^home\s*=\s*(/.*?)\s*$", re.MULTILINE)


def expect_installation(python: Path) -> None:
    """Raises `ArenaError` unless granting the interpreter would show a Python installation and no more."""
    if not os.path.isfile(python):
        raise ArenaError(f"the interpreter {python} does not exist")
    with suppress(OSError, UsageError):
        # This comes first, as the sandbox runs a version manager to resolve a shim, and a pool may bring one.
        if prefixes := _prefixes(python):
            allowed = [*prefixes, *(path.resolve() for path in system.installed())]
            shown = [path for path in resolve((str(python),)).readable if os.path.exists(path)]
            if all(is_within(path.resolve(), allowed) for path in shown):
                return
    raise ArenaError(f"{python} is not the interpreter of a Python installation or a virtual environment")


def _prefixes(python: Path) -> set[Path]:
    """The virtual environments and installations that it leads to. None, if it leads to anything else."""
    environments, installations, waiting = set[Path](), set[Path](), [python]
    while waiting:
        if not _is_interpreter(program := waiting.pop()):
            return set()
        links, real = trace(program)
        for prefix in (step.parent.parent for step in (*links, real) if step.is_file()):
            if (prefix / "pyvenv.cfg").is_file() and prefix not in environments:
                environments.add(prefix)
                waiting += _interpreters_of(prefix)
        if any(real.parent.parent.glob("lib*/*py*3*/os.py")):
            installations.add(real.parent.parent)
    return environments | installations if installations else set()


def _interpreters_of(environment: Path) -> list[Path]:
    """Its own, which may be copies, and those of the same names that it was made from."""
    home = _HOME.search((environment / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace"))
    own = [path for path in (environment / "bin").iterdir() if _NAME.fullmatch(path.name)]
    originals = [Path(home[1], path.name) for path in own] if home else []
    return [path for path in (*own, *originals) if os.path.isfile(path)]


def _is_interpreter(program: Path) -> bool:
    named = all(
        path.parent.name == "bin" and _NAME.fullmatch(path.name) for path in (program, program.resolve())
    )
    if not (named and program.is_absolute() and os.access(program, os.X_OK)):
        return False
    with program.open("rb") as file:
        return file.read(2) != b"#!"
