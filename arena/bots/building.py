"""Turns a program into a folder and a command that starts it."""

import tempfile
from dataclasses import dataclass
from pathlib import Path

from arena.bots.manifest import MANIFEST
from arena.bots.programs import ENTRY, Program, write_folder
from arena.commands import run_command
from arena.errors import ArenaError
from arena.matches.conditions import Conditions
from arena.sandbox import Sandbox
from arena.scratch import scratch

_BUILD_SECONDS = 300
_KEPT = 64


@dataclass(frozen=True)
class Built:
    home: tempfile.TemporaryDirectory[str]
    """It is removed when nothing holds it any more."""
    command: list[str]
    """Empty for a Python bot."""

    @property
    def folder(self) -> Path:
        return Path(self.home.name, "bot")


_BUILT: dict[str, Built] = {}


def build(program: Program, conditions: Conditions) -> Built:
    """Raises `ArenaError` if the program has no entry point, or its build fails."""
    if program.digest not in _BUILT:
        if len(_BUILT) >= _KEPT:
            _BUILT.clear()
        _BUILT[program.digest] = _build(program, conditions)
    return _BUILT[program.digest]


def _build(program: Program, conditions: Conditions) -> Built:
    if MANIFEST not in program.files and ENTRY not in program.files:
        raise ArenaError(f"{program.name} has neither {MANIFEST} nor {ENTRY}")
    built = Built(tempfile.TemporaryDirectory(dir=scratch(), ignore_cleanup_errors=True), [])
    write_folder(program.files, built.folder)
    manifest = program.manifest
    if manifest.build:
        place = (
            Sandbox(
                "/bot", writable={"/bot": built.folder}, memory=2048, referees=False, grants=conditions.grants
            )
            if conditions.sandbox
            else built.folder
        )
        done = run_command(["sh", "-c", 'exec "$@"', "sh", *_words(manifest.build)], place, _BUILD_SECONDS)
        if done.exit_code != 0:
            outcome = f"took over {_BUILD_SECONDS} s" if done.exit_code is None else "failed"
            raise ArenaError(f"the build of {program.name} {outcome}:\n{done.output[:4000]}".rstrip())
    return Built(built.home, _words(manifest.command))


def _words(command: list[str] | str) -> list[str]:
    return ["sh", "-c", command] if isinstance(command, str) else command


def check_syntax(program: Program) -> None:
    """Of a Python bot's files. Nothing is run."""
    for path, data in program.files.items():
        try:
            if path.endswith(".py") and MANIFEST not in program.files:
                compile(data, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            raise ArenaError(f"{path} does not compile: {error}") from None
