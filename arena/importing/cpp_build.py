"""Builds a C++ package: the first step that gives an executable wins, with the SDK's help if need be."""

import posixpath
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from arena.bots.conditions import Conditions
from arena.errors import ArenaError
from arena.importing import entry_points, sources
from arena.importing.build_folder import OUTPUT, PACKAGE, build_folder
from arena.importing.cpp_steps import Builder, Step, StepFailed, TimedOut
from arena.importing.packages import Package, read_package
from arena.importing.sdk import Sdk

_MOST_SDK_FILES = 16
_INTERMEDIATE = (".o", ".obj", ".d", ".gch")
_TELLING = re.compile(
    r"error:|undefined reference|multiple definition|cannot find|not found|\*\*\*|\[stopped", re.I
)
_KEPT_ERRORS = 1500


class BuildFailed(ArenaError):
    def __init__(self, errors: dict[str, str]) -> None:
        """`errors` has what each step printed. The first step and the last give the reason."""
        reasons = {step: _first_error(text) for step, text in errors.items()}
        (first, reason), (last, last_reason) = next(iter(reasons.items())), [*reasons.items()][-1]
        super().__init__(f"{first}: {reason}" + (f"; {last}: {last_reason}" if last_reason != reason else ""))
        self.log = "\n".join(f"[{step}]\n{text[:_KEPT_ERRORS]}" for step, text in errors.items())


@dataclass(frozen=True)
class CppProgram:
    """Its paths are relative to the build folder."""

    built: Package
    executable: PurePosixPath
    folder: PurePosixPath
    """Its working directory."""
    step: str
    sdk_files: list[PurePosixPath]


def build_cpp(package: Package, sdk: Sdk, conditions: Conditions, seconds: float) -> CppProgram:
    package, supplied = _cleaned(package), list[PurePosixPath]()
    while True:
        errors = {}
        # Each round has a new copy. In the last one, a build may have left a link where a file is to go.
        with build_folder(package, conditions, PACKAGE) as place:
            for step in Builder(package, place, seconds).steps():
                try:
                    executable = step.run()
                except (StepFailed, TimedOut) as failure:
                    errors[step.name] = str(failure)
                else:
                    built = read_package(place.root, conditions.bot_size, _by_products(package, executable))
                    if executable not in built.files:
                        raise BuildFailed({step.name: "the executable is not a plain file"})
                    folder = _working_directory(package, built, step, executable)
                    return CppProgram(built, executable, folder, step.name, supplied)
                if len(supplied) < _MOST_SDK_FILES and (
                    path := sdk.supply(package, step.folder, errors[step.name])
                ):
                    supplied.append(path)
                    break
            else:
                raise BuildFailed(errors)


def _cleaned(package: Package) -> Package:
    """Without the leftovers of a contestant's own build, and with makefiles that make can read."""
    stems = {path.stem for path in sources.with_suffix(package, sources.SOURCE_SUFFIXES)}
    files = {}
    for path, data in package.files.items():
        if path.name in entry_points.MAKEFILES or path.suffix in (".mk", ".sh"):
            files[path] = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
        elif not (path.suffix == ".gch" or (path.suffix in _INTERMEDIATE and path.stem in stems)):
            files[path] = data
    emptied = {path.parent for path in package.files.keys() - files.keys()}
    return replace(package, files=files, empty_folders=[*package.empty_folders, *sorted(emptied)])


def _by_products(package: Package, executable: PurePosixPath) -> Callable[[PurePosixPath], bool]:
    """A test for what a build leaves that the program does not need."""
    own = {PACKAGE / path for path in package.files}

    def is_by_product(path: PurePosixPath) -> bool:
        is_cmake_output = path.is_relative_to(OUTPUT) and (path.suffix == ".cmake" or path.name == "Makefile")
        return path not in own and path != executable and (path.suffix in _INTERMEDIATE or is_cmake_output)

    return is_by_product


def _working_directory(
    package: Package, built: Package, step: Step, executable: PurePosixPath
) -> PurePosixPath:
    """The folder of the program's recipe, unless more of the files that its sources name are elsewhere."""
    mains = [PACKAGE / path for path in sources.main_sources(package)]
    recipe = entry_points.makefile(package) or entry_points.cmake_lists(package)
    if step.name != "all sources":
        own = PACKAGE / step.folder
    else:
        own = PACKAGE / (recipe.parent if recipe else posixpath.commonpath([p.parent for p in package.files]))
    names, paths = sources.string_literals(package), set(map(str, built.files))
    candidates = [own, executable.parent, *(folder for main in mains for folder in main.parents[:-1])]
    return max(candidates, key=lambda one: sum(posixpath.normpath(one / name) in paths for name in names))


def _first_error(errors: str) -> str:
    lines = errors.splitlines()
    return next((line for line in lines if _TELLING.search(line)), lines[0]).strip().removeprefix("./")[:300]
