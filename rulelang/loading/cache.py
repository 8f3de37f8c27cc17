"""Builds native referees with the system's C compiler, and keeps them by content."""

import hashlib
import json
import os
import shlex
import shutil
import sys
import sysconfig
import tempfile
from collections.abc import Callable
from functools import cache
from importlib.machinery import ExtensionFileLoader, ModuleSpec
from pathlib import Path
from types import ModuleType

import platformdirs

from rulelang.errors import BackendUnavailable
from rulelang.runtime import interface as interfaces
from rulelang.runtime.interface import Interface

_FLAGS = ["-O2", "-std=gnu11", "-ffp-contract=off", "-fno-math-errno", "-fPIC", "-shared"]
_EXTENSION = "rulelang_extension"
_HOW = (
    "Install GCC or Clang (Debian and Ubuntu: `apt install gcc`; Fedora: `dnf install gcc`; "
    "macOS: `xcode-select --install`), or name one in CC."
)


def folder() -> Path:
    return Path(os.environ.get("RULELANG_CACHE") or platformdirs.user_cache_path("rulelang"))


def _compiler() -> list[str]:
    named = shlex.split(os.environ.get("CC", ""))
    for command in [named] if named else [["cc"], ["gcc"], ["clang"]]:
        if shutil.which(command[0]):
            return command
    raise BackendUnavailable(
        f"The C compiler {named[0]} was not found. {_HOW}" if named else f"No C compiler was found. {_HOW}"
    )


@cache
def _processor_flags() -> list[str]:
    """Bit counting is several times faster with these, where the processor has them."""
    info = Path("/proc/cpuinfo")
    if not info.exists():
        return []
    with info.open() as lines:
        features = next((line.split() for line in lines if line.startswith("flags")), [])
    return [
        flag
        for feature, flag in {"popcnt": "-mpopcnt", "bmi1": "-mbmi", "bmi2": "-mbmi2"}.items()
        if feature in features
    ]


def _command() -> list[str]:
    return [*_compiler(), *_FLAGS, *_processor_flags(), *shlex.split(os.environ.get("RULELANG_CFLAGS", ""))]


@cache
def _own_version() -> str:
    """Changes whenever the compiler does, in a checkout too."""
    digest = hashlib.sha256()
    root = Path(__file__).parents[1]
    front = ("reading", "syntax", "linking", "check", "stdlib")
    for part in (*front, "ir", "lowering", "optimiser", "backends", "runtime"):
        for path in sorted((root / part).rglob("*.*")):
            digest.update(b"" if path.suffix == ".pyc" or path.is_dir() else path.read_bytes())
    for name in ("compiler.py", "limits.py", "errors.py"):
        digest.update((root / name).read_bytes())
    return digest.hexdigest()


def _hash(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


@cache
def _writable(wanted: Path) -> Path:
    try:
        wanted.mkdir(parents=True, exist_ok=True)
        if os.access(wanted, os.W_OK):
            return wanted
    except OSError:
        pass
    # With a read-only home, referees are built anew in each process.
    _leftovers.append(tempfile.TemporaryDirectory(prefix="rulelang-"))
    return Path(_leftovers[-1].name)


_leftovers: list[tempfile.TemporaryDirectory[str]] = []


def native_referee(request: object, generate: Callable[[], tuple[str, Interface]]) -> tuple[Path, Interface]:
    """The library for a request, which must hold all that `generate` depends on.

    A file appears under its final name only when it is whole, so two processes may build at once.
    """
    command = _command()
    name = f"{_hash(_own_version(), command, request)}.json"
    if found := _stored(folder() / name):
        return found
    code, interface = generate()
    home = _writable(folder())
    library = home / f"{_hash(code, command)}.so"
    with tempfile.TemporaryDirectory(dir=home, prefix="build-") as scratch:
        if not _stored(library.with_suffix(".json")):
            _build(command, code, Path(scratch, "referee.so")).replace(library)
        record = {
            "library": library.name,
            "bytes": library.stat().st_size,
            "interface": interfaces.to_json(interface),
        }
        for target in (library.with_suffix(".json"), home / name):
            draft = Path(scratch, "record.json")
            draft.write_text(json.dumps(record))
            draft.replace(target)
    return library, interface


@cache
def extension() -> ModuleType | None:
    """The extension module, which speeds up common calls. None, if Python's headers are not installed."""
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").exists() or os.environ.get("RULELANG_NO_EXTENSION"):
        return None
    sources = Path(__file__).parents[1] / "runtime" / "extension"
    texts = [path.read_bytes() for path in sorted(sources.glob("*.c"))]
    linking = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
    command = [*_command(), f"-I{headers}", *linking]
    name = f"{_hash(texts, command, sys.version)}.extension"
    path = folder() / name
    try:
        if not path.exists():
            path = _writable(folder()) / name
            with tempfile.TemporaryDirectory(dir=path.parent, prefix="build-") as scratch:
                built = _build(
                    [*command, f"-I{sources}"], '#include "module.c"\n', Path(scratch, "extension.so")
                )
                built.replace(path)
        return load_extension(path)
    except (BackendUnavailable, ImportError):
        return None


def load_extension(path: Path) -> ModuleType:
    loader = ExtensionFileLoader(_EXTENSION, str(path))
    module = loader.create_module(ModuleSpec(_EXTENSION, loader, origin=str(path)))
    module.__file__ = str(path)
    return module


def _stored(record_path: Path) -> tuple[Path, Interface] | None:
    """A damaged entry counts as missing."""
    try:
        record = json.loads(record_path.read_bytes())
        library = record_path.with_name(record["library"])
        return (
            (library, interfaces.from_json(record["interface"]))
            if library.stat().st_size == record["bytes"]
            else None
        )
    except (OSError, ValueError, KeyError, TypeError):
        return None


def _build(command: list[str], code: str, library: Path) -> Path:
    import subprocess

    source = library.with_suffix(".c")
    source.write_text(code, encoding="utf-8")
    done = subprocess.run(
        [*command, "-o", str(library), str(source), "-lm"], capture_output=True, text=True, errors="replace"
    )
    if done.returncode or not library.exists():
        raise BackendUnavailable(f"{shlex.join(command)} failed. {_HOW}\n{done.stderr[:4000]}".rstrip())
    return library
