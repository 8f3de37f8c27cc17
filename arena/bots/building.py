"""Turns a program into a folder and a command that starts it."""

import shutil
import tempfile
import weakref
from dataclasses import dataclass
from pathlib import Path

from arena.bots import c_building, missing
from arena.bots.conditions import Conditions
from arena.bots.copies import Original, remove
from arena.bots.heuristics import with_entry
from arena.bots.manifest import MANIFEST
from arena.bots.programs import ENTRY, Files, Program, read_folder, write_folder
from arena.errors import ArenaError
from arena.sandbox import Sandbox, check_platform
from arena.sandbox.commands import run_command
from arena.sandbox.usage import folder_bytes
from arena.storage.rules import Rules
from arena.storage.scratch import scratch

_BUILD_SECONDS = 300
_BUILD_MEMORY = 2048
_BUILD_TASKS = 512
_BUILD_DISK = 1024
"""In MiB, beyond four times the limit on a bot's size. Its /tmp, where compilers keep caches, has as much."""
_SHOWN_CHARACTERS = 4000
_KEPT = 512
_KEPT_MIB = 8192


@dataclass(frozen=True)
class Built:
    """Its files are removed when nothing holds it any more."""

    original: Original
    size: int
    """In MiB, rounded up."""
    command: list[str]
    """Empty for a Python bot."""


_BUILT: dict[object, Built] = {}


def build(program: Program, rules: Rules, conditions: Conditions) -> Built:
    """Raises `ArenaError` if the program has no entry point, its build fails, or it needs a grant."""
    key: tuple[object, ...] = program.digest, frozenset(program.files), conditions.sandbox, conditions.grants
    if program.is_c:
        key += (program.trusted, rules)
    if not (built := _BUILT.get(key)):
        if len(_BUILT) >= _KEPT or sum(one.size for one in list(_BUILT.values())) > _KEPT_MIB:
            _BUILT.clear()
        built = _BUILT[key] = _build(program, rules, conditions)
    return built


def _recipe(program: Program, rules: Rules) -> tuple[Files, list[str], list[str]]:
    """Its files, the command that builds them if any, and the command that starts it."""
    if program.is_c:
        start = [f"./{c_building.EXECUTABLE}"]
        if program.trusted:
            return read_folder(c_building.shipped_build(program, rules)), [], start
        return *c_building.with_kit(program, rules), start
    files, manifest = with_entry(program), program.manifest
    if MANIFEST not in files and ENTRY not in files:
        raise ArenaError(f"{program.name} has neither {MANIFEST} nor {ENTRY}")
    return files, _words(manifest.build) if manifest.build else [], _words(manifest.command)


def _build(program: Program, rules: Rules, conditions: Conditions) -> Built:
    check_platform()
    files, making, command = _recipe(program, rules)
    home = Path(tempfile.mkdtemp(dir=scratch()))
    folder = home / "bot"
    try:
        write_folder(files, folder)
        if making:
            _run_build(program, making, folder, conditions)
        needed = missing.programs_run_by(command, program.files)
        if conditions.sandbox and (advice := missing.advice(needed, conditions.grants)):
            raise ArenaError(f"{program.name} cannot start: {advice}")
        (home / "spares").mkdir()
        try:
            original = Original(folder, home / "spares")
        except OSError as error:
            raise ArenaError(
                f"the build of {program.name} left a file that cannot be read: {error}"
            ) from None
    except BaseException:
        remove(home)
        raise
    built = Built(original, -(-folder_bytes([folder], 2**63) // 2**20), command)
    weakref.finalize(built, shutil.rmtree, home, ignore_errors=True)
    return built


def _run_build(program: Program, command: list[str], folder: Path, conditions: Conditions) -> None:
    disk, seconds = _BUILD_DISK + 4 * conditions.bot_size, _BUILD_SECONDS * conditions.time_scale
    sandbox = Sandbox(
        "/bot",
        writable={"/bot": folder},
        memory=max(_BUILD_MEMORY, conditions.memory),
        referees=False,
        grants=conditions.grants,
        disk=disk,
        scratch=disk,
        tasks=_BUILD_TASKS,
        has_account=True,
    )
    place = sandbox if conditions.sandbox else folder
    done = run_command(["sh", "-c", 'exec "$@"', "sh", *command], place, seconds, conditions.grants)
    if done.exit_code == 0:
        return
    outcome = f"took over {seconds:g} s, which --time-scale raises" if done.exit_code is None else "failed"
    needed = [*missing.programs_run_by(command, program.files), *missing.programs_not_found_in(done.output)]
    advice = missing.advice(needed, conditions.grants) if conditions.sandbox else ""
    output = done.output[:_SHOWN_CHARACTERS].rstrip()
    raise ArenaError(f"the build of {program.name} {outcome}:\n{output}\n{advice}".rstrip())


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
