"""What every sandbox may read: the system's programs and toolchains, and the arena's own Python."""

import site
import sys
from functools import cache
from pathlib import Path

import rulelang

ARENA, RULELANG = Path(__file__).parents[1], Path(rulelang.__file__).parent
PROGRAM_FOLDERS = ("/usr/local/bin", "/usr/bin", "/bin", "/usr/local/games", "/usr/games")
PYTHON_PARTS = ("bin", "lib", "lib64", "pyvenv.cfg")
"""Of a Python's prefix. The whole prefix might hold a project, as after `python -m venv .`."""

_SOFTWARE = [
    *(
        f"{root}{part}"
        for root in ("", "usr/", "usr/local/")
        for part in ("bin", "sbin", "lib", "lib32", "lib64", "libexec")
    ),
    *(f"{root}{part}" for root in ("usr/", "usr/local/") for part in ("include", "share", "games")),
    "usr/java",
]
# Distributions move these files out of a toolchain's own folder. Those in which an administrator keeps
# passwords or tokens (Maven's settings.xml, npmrc, pip.conf, Renviron.site) are left out on purpose.
_CONFIGURATION = [
    *("etc/alternatives", "etc/ld.so.cache", "etc/ld.so.conf", "etc/ld.so.conf.d", "etc/os-release"),
    *("etc/java", "etc/java-*", "etc/crypto-policies/back-ends", "etc/maven/m2.conf", "etc/maven/logging"),
    *("etc/mono/config", "etc/mono/[0-9]*", "etc/dotnet/install_location*"),
    *("etc/php/*/cli", "etc/php/*/mods-available", "etc/php.d"),
    *("etc/R/Renviron", "etc/R/Makeconf", "etc/R/ldpaths"),
    *("etc/clang", "etc/fpc*.cfg", "etc/ocamlfind.conf", "var/lib/ghc/package.conf.d"),
]
_PASSWORDS = "etc/java*/**/jmxremote.password"


@cache
def installed(root: Path = Path("/")) -> list[Path]:
    return [path for pattern in (*_SOFTWARE, *_CONFIGURATION) for path in sorted(root.glob(pattern))]


@cache
def passwords(root: Path = Path("/")) -> list[Path]:
    """The private files among those that `installed` gives."""
    return list(root.glob(_PASSWORDS))


def own_python() -> list[Path]:
    """The executables are listed for the links between them, which may lie outside both prefixes."""
    executables = [sys.executable, getattr(sys, "_base_executable", sys.executable)]
    parts = [Path(prefix, part) for prefix in (sys.base_prefix, sys.prefix) for part in PYTHON_PARTS]
    return [*map(Path, executables), *parts, *map(Path, _package_folders()), ARENA, RULELANG]


def python_path() -> str:
    """Only what the arena's Python would not find by itself, since any other Python reads it too."""
    folders = dict.fromkeys([str(ARENA.parent), str(RULELANG.parent), *_package_folders()])
    return ":".join(folder for folder in folders if folder not in site.getsitepackages())


def _package_folders() -> list[str]:
    return [
        str(Path(path).absolute()) for path in sys.path if path.endswith(("site-packages", "dist-packages"))
    ]
