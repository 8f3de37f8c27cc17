"""Chooses the interpreter of the Python programs, and tries whether a program starts on it."""

import os
import re
import shutil
import sys
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from arena.bots.conditions import Conditions
from arena.errors import ArenaError, UsageError
from arena.importing.build_folder import IN_FOLDER, build_folder
from arena.importing.clone import Clone
from arena.importing.packages import Package
from arena.ladder.interpreters import expect_installation
from arena.sandbox.commands import run_command

ENVIRONMENT = ("env", "-u", "PYTHONPATH", "PYTHONUNBUFFERED=1", "PYTHONDONTWRITEBYTECODE=1")
"""Before a command. The arena's own packages may be built for another version of Python."""
BENCHMARK_VERSION = "3.10"

_MARK = "arena-trial"
_TRIAL_SECONDS = 20
_VERSION_SECONDS = 120


@dataclass(frozen=True)
class Interpreter:
    path: str
    version: str
    origin: str
    """Why it was taken, in words."""

    def granted(self, conditions: Conditions) -> Conditions:
        return replace(conditions, grants=(*conditions.grants, self.path))


def choose_interpreter(given: str | None, clone: Clone, conditions: Conditions) -> Interpreter:
    if given is not None:
        path, origin = _named(given), "given with --python"
    elif os.path.lexists(clone.player_python):
        path, origin = Path(os.path.abspath(clone.player_python)), "the clone's own"
    else:
        path, origin = Path(sys.executable), "the arena's own"
    if not (path.parent.parent / "pyvenv.cfg").exists() and _is_installed(Path(os.path.realpath(path))):
        path = path.resolve()  # Outside a virtual environment, a link to an interpreter adds nothing.
    try:
        expect_installation(path)
    except ArenaError as error:
        raise UsageError(f"{error}; name another with --python") from None
    python = Interpreter(str(path), "", origin)
    command = [*ENVIRONMENT, *IN_FOLDER, ".", python.path, "-c", "import sys; print('Python', sys.version)"]
    with build_folder(Package(), python.granted(conditions), PurePosixPath()) as place:
        done = place.run(command, PurePosixPath(), _VERSION_SECONDS)
    if not (version := re.search(r"^Python (3\.\S+)", done.output, re.MULTILINE)):
        where = " in the sandbox" if conditions.sandbox else ""
        raise UsageError(f"{path} does not start{where}: {done.output.strip()[-300:]}")
    return replace(python, version=version[1])


def _named(given: str) -> Path:
    """A path, a command or a virtual environment."""
    found = os.path.join(given, "bin", "python") if os.path.isdir(given) else shutil.which(given) or given
    path = Path(os.path.abspath(found))
    if not _is_installed(path) and os.path.isfile(path) and os.access(path, os.X_OK):
        # It may be a launcher such as pyenv's. The user has named it, so it can be asked outside the sandbox.
        command = [str(path), "-I", "-B", "-c", "import sys; print(sys.executable)"]
        answer = run_command(command, Path.cwd(), _VERSION_SECONDS).output.strip()
        return Path(answer) if os.path.isfile(answer) else path
    return path


def _is_installed(path: Path) -> bool:
    try:
        expect_installation(path)
    except ArenaError:
        return False
    return True


def try_start(files: Package, command: list[str], conditions: Conditions) -> str | None:
    """Raises `ArenaError` if the program lacks a module or does not compile, as it would lose every game.

    Gives whatever else went wrong before it read its input. `command` ends with the script.
    """
    trial = Path(__file__).with_name("trial_start.py").read_text(encoding="utf-8")
    with build_folder(files, conditions, PurePosixPath()) as place:
        done = place.run([*command[:-1], "-c", trial, command[-1], _MARK], PurePosixPath(), _TRIAL_SECONDS)
    if done.exit_code is None:
        return f"it neither read its input nor ended in {_TRIAL_SECONDS} s"
    if not (report := re.search(f"^{_MARK} ([01]) (.{{0,300}})", done.output, re.MULTILINE)):
        return None
    if report[1] == "1":
        raise ArenaError(f"{command[-1]} cannot start: {report[2]}")
    return f"it raised {report[2]}"
