"""Works out what a path given with `--grant` needs in order to run, and refuses one that exposes too much."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from arena.errors import UsageError
from arena.sandbox.mounts import is_within, trace
from arena.sandbox.system import PROGRAM_FOLDERS, PYTHON_PARTS

_PREFIX_PARTS = ("bin", "lib", "lib32", "lib64", "libexec", "include", "share")
_SELF_CONTAINED = ("conda-meta", "lib/jvm.cfg", "jre/lib", "pkg/tool", "host/fxr")
"""They mark a folder that holds one toolchain and nothing else: conda, a JDK, JDK 8, Go and .NET."""
_SECRETS = (
    *("credentials", "credentials.toml", "pip.conf", "etc/npmrc"),
    *(".condarc", ".env", ".git", ".netrc", ".npmrc", ".pypirc", ".ssh"),
)
"""They are covered at the top of a granted folder."""
_PYTHON = re.compile(r"(python|pypy)[\d.]*t?")


@dataclass
class Granted:
    readable: list[Path] = field(default_factory=list)
    hidden: list[Path] = field(default_factory=list)
    empty_folders: list[Path] = field(default_factory=list)
    program_folders: list[Path] = field(default_factory=list)
    """They go first on PATH."""
    environment: dict[str, str] = field(default_factory=dict)

    @cached_property
    def has_other_python(self) -> bool:
        """Whether a Python that is not the arena's comes onto PATH."""
        return any(
            _PYTHON.fullmatch(program.name) and os.path.exists(program) and is_within(program, self.readable)
            for folder in self.program_folders
            if folder != Path(sys.executable).parent
            for program in _entries(folder)
        )

    def search_path(self, rest: str) -> str:
        return os.pathsep.join([*map(str, dict.fromkeys(self.program_folders)), rest])


@cache
def resolve(grants: tuple[str, ...]) -> Granted:
    """Raises `UsageError` if a path is missing, or would expose private files."""
    granted = Granted(hidden=[_cargo_home() / name for name in _SECRETS])
    for grant in grants:
        path = Path(grant)
        if not os.path.exists(path):
            raise UsageError(f"--grant {grant}: there is no such file or folder")
        known = len(granted.readable)
        try:
            _expect_public(path)
            if path.is_dir():
                _add_folder(granted, path)
            else:
                _add_program(granted, path, on_path=True)
            for needed in granted.readable[known:]:
                _expect_public(needed)
        except (OSError, UsageError) as error:
            raise UsageError(f"--grant {grant}: {error}") from None
    return granted


def _expect_public(path: Path) -> None:
    real, home = path.resolve(), Path.home().resolve()
    holders = [
        Path(tempfile.gettempdir()),
        Path("/etc"),
        Path("/var"),
        home / ".config",
        home / ".local/share",
    ]
    closed = [
        *map(Path, ("/proc", "/sys", "/dev", "/run/user")),
        home / ".ssh",
        home / ".gnupg",
        home / ".aws",
    ]
    if real == Path("/"):
        exposed = "the whole file system"
    elif _is_home(real) or home.is_relative_to(real) or real == Path("/home"):
        exposed = "a home folder"
    elif (
        real == Path("/run")
        or is_within(real, closed)
        or any(one.resolve().is_relative_to(real) for one in holders)
    ):
        exposed = f"the private files in {real}"
    elif os.path.exists(real) and not (real.is_dir() or real.is_file()):
        exposed = "a socket or a device"
    else:
        return
    raise UsageError(f"that would expose {exposed} to bots; name a toolchain's own folder, or its executable")


def _is_home(real: Path) -> bool:
    return real in (Path.home().resolve(), Path("/root")) or real.parent == Path("/home")


def _add_folder(granted: Granted, folder: Path) -> None:
    programs = folder / "bin" if (folder / "bin").is_dir() else folder
    if (folder / "toolchains").is_dir() and (folder / "settings.toml").is_file():
        beside = folder.parent / folder.name.replace("rustup", "cargo")
        _add_rustup(granted, (beside if (beside / "bin/rustup").exists() else _cargo_home()) / "bin", folder)
        return
    if (programs / "rustup").exists():
        _add_rustup(granted, programs)
        return
    if folder.name == "bin":
        _add_prefix(granted, folder.parent)
    if (folder / "pyvenv.cfg").is_file():
        _add_prefix(granted, folder)
    else:
        _add_whole(granted, folder)
    # A version manager's folder holds many versions. The user's PATH, or a shim, says which is meant.
    for entry in map(Path, os.get_exec_path()):
        if entry.is_relative_to(folder) and entry.name != "shims":
            granted.program_folders.append(entry)
    shims = folder if folder.name == "shims" else folder / "shims"
    if (shims / "python3").exists():
        _add_program(granted, shims / "python3", on_path=True)
    granted.program_folders.append(programs)
    _note_java(granted, folder.parent if folder.name == "bin" else folder)
    for program in _entries(programs):
        if (
            program.is_symlink()
            and _is_program(program)
            and not program.resolve().is_relative_to(folder.resolve())
        ):
            _add_program(granted, program, on_path=False)


def _add_program(granted: Granted, program: Path, *, on_path: bool) -> None:
    """With the installations that it and each link on the way to it belong to."""
    if program.parent.name == "shims":
        program = _behind_shim(program)
    if program in granted.readable and not on_path:
        return
    granted.readable.append(program)
    if not _is_program(program):
        return
    links, real = trace(program)
    if os.path.exists(rustup := program.with_name("rustup")) and rustup.samefile(program):
        _add_rustup(granted, program.parent)
        return
    for step in [*(link for link in links if link.is_file()), real]:
        if step.parent.name == "bin":
            _add_prefix(granted, step.parents[1])
        elif _is_self_contained(step.parent):
            _add_whole(granted, step.parent)
    if on_path:
        _note_java(granted, real.parent.parent)
        # Putting /usr/bin first would hide the arena's Python, which only a grant of a Python should do.
        if str(program.parent) not in PROGRAM_FOLDERS or _PYTHON.fullmatch(program.name):
            granted.program_folders.append(program.parent)
        if real.parent.name == "bin" and _is_self_contained(real.parent.parent):
            granted.program_folders.append(real.parent)
    with suppress(OSError), real.open("rb") as file:
        if script := re.match(rb"#!\s*(/\S+)", file.readline(4096)):
            _add_program(granted, Path(os.fsdecode(script[1])), on_path=False)


def _add_prefix(granted: Granted, prefix: Path) -> None:
    """A prefix is the folder above a `bin`. Unless it is known to hold only a toolchain, parts are taken."""
    real = prefix.resolve()
    if (
        _is_home(real)
        or (real.name == ".local" and _is_home(real.parent))
        or prefix / "bin" in granted.readable
    ):
        return
    if (prefix / "pyvenv.cfg").is_file():
        granted.readable += [prefix / part for part in (*PYTHON_PARTS, "include", "share")]
        _add_base_python(granted, prefix)
    elif _is_self_contained(prefix):
        _add_whole(granted, prefix)
    else:
        granted.readable += [prefix / part for part in _PREFIX_PARTS]


def _add_base_python(granted: Granted, venv: Path) -> None:
    """A venv's executable is a link to its base interpreter, or a copy that finds it by `home`."""
    settings = (venv / "pyvenv.cfg").read_text(encoding="utf-8", errors="replace")
    home = re.search(r"^home\s*=\s*(/.*?)\s*$", settings, re.MULTILINE)
    for python in _entries(venv / "bin"):
        if _PYTHON.fullmatch(python.name):
            _add_program(granted, python, on_path=False)
            if home and _is_program(base := Path(home[1], python.name)):
                _add_program(granted, base, on_path=False)


def _add_whole(granted: Granted, folder: Path) -> None:
    granted.readable.append(folder)
    granted.hidden += [folder / name for name in _SECRETS if not os.path.islink(folder / name)]


def _add_rustup(granted: Granted, proxies: Path, home: Path | None = None) -> None:
    """The proxies find the toolchains by RUSTUP_HOME. Cargo's own folder holds tokens, and stays out."""
    cargo = proxies.parent
    beside = cargo.parent / cargo.name.replace("cargo", "rustup")
    home = (
        home
        or Path(
            os.environ.get("RUSTUP_HOME")
            or (beside if (beside / "toolchains").is_dir() else Path.home() / ".rustup")
        ).absolute()
    )
    granted.readable += [proxies, proxies / "rustup", home / "toolchains", home / "settings.toml"]
    granted.readable += _entries(home / "toolchains")  # `rustup toolchain link` makes links here.
    # A proxy tries to make these if they are missing, and stops when it cannot.
    granted.empty_folders += [home / name for name in ("update-hashes", "downloads", "tmp")]
    if str(proxies) not in PROGRAM_FOLDERS:
        granted.program_folders.append(proxies)
    granted.environment["RUSTUP_HOME"] = str(home)
    if toolchain := os.environ.get("RUSTUP_TOOLCHAIN"):
        granted.environment["RUSTUP_TOOLCHAIN"] = toolchain


def _note_java(granted: Granted, prefix: Path) -> None:
    if (prefix / "bin/java").exists() and (prefix / "release").exists():
        granted.environment.setdefault("JAVA_HOME", str(prefix))


def _behind_shim(shim: Path) -> Path:
    """pyenv, rbenv, asdf and mise put scripts on PATH that choose a version by the user's settings."""
    root = shim.parent.parent
    name = root.name.lstrip(".")
    if not (manager := shutil.which(name, path=os.pathsep.join([str(root / "bin"), *os.get_exec_path()]))):
        return shim
    done = subprocess.run([manager, "which", shim.name], capture_output=True, text=True, errors="replace")
    program = Path(done.stdout.strip())
    if done.returncode or not program.is_absolute():
        raise UsageError(f"{name} has no version of {shim.name} selected; grant that version's own folder")
    return program


def _cargo_home() -> Path:
    return Path(os.environ.get("CARGO_HOME") or Path.home() / ".cargo").absolute()


def _is_self_contained(folder: Path) -> bool:
    return any(os.path.exists(folder / mark) for mark in _SELF_CONTAINED)


def _is_program(path: Path) -> bool:
    return os.path.isfile(path) and os.access(path, os.X_OK)


def _entries(folder: Path) -> list[Path]:
    return sorted(folder.iterdir()) if os.path.isdir(folder) else []
