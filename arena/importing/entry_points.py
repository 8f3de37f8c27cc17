"""Finds where a package's program starts: its `main.py`, makefile or CMake project."""

import re
from pathlib import PurePosixPath
from typing import Literal

from arena.importing.games import Conventions
from arena.importing.packages import Package
from arena.importing.sources import SOURCE_SUFFIXES, main_sources, with_suffix

Language = Literal["python", "c++"]
MAKEFILES = ("GNUmakefile", "makefile", "Makefile")
"""In the order in which make looks for them."""

_MENTIONS_CPP = re.compile(r"g\+\+|c\+\+|CXX|\.(cpp|cc|cxx)\b")


def python_entry(package: Package) -> PurePosixPath | None:
    return next(iter(package.named("main.py")), None)


def makefile(package: Package) -> PurePosixPath | None:
    """One that builds only documentation, say, is passed over."""
    found = [path for path in package.named(*MAKEFILES) if _MENTIONS_CPP.search(package.text(path))]
    beside = [path for path in found if path.parent == found[0].parent]
    return min(beside, key=lambda path: MAKEFILES.index(path.name), default=None)


def cmake_lists(package: Package) -> PurePosixPath | None:
    return next(iter(package.named("CMakeLists.txt")), None)


def languages(package: Package, conventions: Conventions) -> list[Language]:
    """Those that the package has a program in, in the order in which they are tried.

    C++ that lies deeper than `main.py` is taken for a part of the Python program, such as an accelerator or
    a copy of the game's engine.
    """
    script = python_entry(package)
    recipes = [path for path in (makefile(package), cmake_lists(package)) if path]
    if not script:
        return ["c++"] if recipes or with_suffix(package, SOURCE_SUFFIXES) else []
    if conventions.prefers_python or not (mains := main_sources(package)):
        return ["python"]
    depth = min(len(path.parts) for path in (*recipes, *mains))
    return ["c++", "python"] if depth <= len(script.parts) else ["python"]
