"""Compiles C bots. The kit of each game, and the bots that ship with the arena, are kept in the cache."""

import os
import re
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

import rulelang
from arena.bots.c_sources import C_ENTRY
from arena.bots.programs import Files, Program, write_folder
from arena.errors import ArenaError
from arena.storage.files import digest
from arena.storage.rules import Rules
from arena.storage.scratch import cache_folder

EXECUTABLE = "bot"
_KIT = ".kit"
"""A bot's own hidden files are never read, so none can be in the way."""
# Fused multiply-add rounds differently, so a bot would choose differently on a processor that has it.
_FLAGS = ["-std=gnu11", "-O2", "-ffp-contract=off"]
_CPP_FLAGS = ["-std=gnu++20", *_FLAGS[1:]]
_COMPILERS = {"C": ("CC", ("cc", "gcc", "clang"), "gcc"), "C++": ("CXX", ("c++", "g++", "clang++"), "g++")}
"""By language: the variable that names one, the usual commands, and Debian's package."""


def compiler(program: Program, language: str = "C") -> list[str]:
    variable, usual, package = _COMPILERS[language]
    named = shlex.split(os.environ.get(variable, ""))
    for command in [named] if named else [[name] for name in usual]:
        if shutil.which(command[0]):
            return command
    missing = (
        f"the {language} compiler {named[0]} was not found" if named else f"no {language} compiler was found"
    )
    other = " The ladders of `--pool classic` need none." if program.trusted else ""
    raise ArenaError(
        f"the bot {program.name} is written in {language}, and {missing}. Install GCC or Clang "
        f"(on Debian and Ubuntu, `apt install {package}`), or name one in {variable}.{other}"
    )


def with_kit(program: Program, rules: Rules) -> tuple[Files, list[str]]:
    """The files of its build, and the command that makes `EXECUTABLE` among them."""
    cc = compiler(program)
    kit = compiled_kit(rules, cc)
    supplied = {f"{_KIT}/{path.relative_to(kit)}": path.read_bytes() for path in kit.rglob("*.[ho]")}
    suffix, driver = ".c", [*cc, *_FLAGS]
    if C_ENTRY not in program.files:
        suffix, driver = ".cpp", [*compiler(program, "C++"), *_CPP_FLAGS]
    inputs = [
        *(f"./{name}" for name in sorted(program.files) if name.endswith(suffix) and "/" not in name),
        *(name for name in sorted(supplied) if name.endswith(".o")),
    ]
    return {**program.files, **supplied}, [*driver, f"-I{_KIT}", "-o", EXECUTABLE, *inputs, "-lm"]


def shipped_build(program: Program, rules: Rules) -> Path:
    """A folder that has `EXECUTABLE`. It is made outside the sandbox, so the program must be trusted."""

    def make(folder: Path) -> None:
        files, command = with_kit(program, rules)
        with tempfile.TemporaryDirectory() as work:
            write_folder({name: _for_variant(name, data, rules) for name, data in files.items()}, Path(work))
            _compile(command, Path(work), program.name)
            shutil.move(Path(work, EXECUTABLE), folder)

    return _cached(make, _kit_key(rules, compiler(program)), program.digest)


def _for_variant(name: str, data: bytes, rules: Rules) -> bytes:
    """The referee's names start with the game's, and a variant has its own."""
    base = rules.shipped_game
    if name.startswith(_KIT) or base in (None, rules.game.name):
        return data
    from arena.kits.referee import c_referee

    return re.sub(rf"\b{base}_".encode(), f"{c_referee(rules).prefix}_".encode(), data)


def compiled_kit(rules: Rules, cc: list[str]) -> Path:
    """A folder with the headers of the game's C kit, and an object file for each of its sources."""

    def make(folder: Path) -> None:
        from arena.kits import kit_files

        kit = {
            name: text.encode()
            for name, text in kit_files(rules, "c", "").items()
            if name.endswith((".c", ".h")) and name != "bot.c"
        }
        write_folder(kit, folder)
        for source in (name for name in kit if name.endswith(".c")):
            _compile([*cc, *_FLAGS, "-c", "-o", f"{source[:-1]}o", source], folder, "the C kit")

    return _cached(make, _kit_key(rules, cc))


def _kit_key(rules: Rules, cc: list[str]) -> str:
    """Writing a kit takes seconds, so it is found by what it is written from."""
    return digest(rules.game.fingerprint, rules.game.options, cc, _FLAGS, _generators_hash())


@cache
def _generators_hash() -> str:
    roots = Path(rulelang.__file__).parent, Path(__file__).parents[1] / "kits"
    paths: Iterable[Path] = sorted(path for root in roots for path in root.rglob("*.*"))
    sources = (path.read_bytes() for path in paths if path.suffix != ".pyc" and path.is_file())
    return sha256(b"".join(sources)).hexdigest()


def _compile(command: list[str], folder: Path, what: str) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise ArenaError(f"the build of {what} failed:\n{done.stderr[:4000].rstrip()}")


def _cached(make: Callable[[Path], None], *key: str) -> Path:
    """The folder that `make` fills. It appears whole or not at all, and only one process makes it."""
    folder = cache_folder("c-bots") / digest(*key)[:32]
    if not folder.exists():
        with FileLock(folder.with_suffix(".lock")), tempfile.TemporaryDirectory(dir=folder.parent) as work:
            if not folder.exists():
                Path(work, "made").mkdir()
                make(Path(work, "made"))
                Path(work, "made").rename(folder)
    return folder
