"""The ways to build a C++ package. Each gives an executable, or raises `StepFailed`."""

import fnmatch
import posixpath
import re
import shlex
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise, takewhile
from pathlib import PurePosixPath

from arena.errors import ArenaError
from arena.importing import entry_points, sources
from arena.importing.build_folder import OUTPUT, PACKAGE, BuildFolder
from arena.importing.packages import Package

_STANDARDS = ("-std=c++17", "-std=c++14", "-std=gnu++17")
_RANDOM_SHUFFLE = ("-D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE", "-include", "algorithm")
"""Older libraries declared `std::random_shuffle` through other headers, and libc++ hides it from C++17 on."""
_COMPILER_LINE = re.compile(r"^[ \t]*[@-]*(?:g|clang)\+\+[ \t]+(.*)", re.MULTILINE)
_ERRORS_ONLY = r"""
log=$(mktemp) || exit
LC_ALL=C "$@" >"$log" 2>&1
status=$?
grep -a -h -A3 -E 'error:|Error|\*\*\*|undefined reference|multiple definition|cannot find|not found' \
    "$log" || tail -n 20 "$log"
rm -f "$log"
exit $status
"""
"""Only the start of a command's output is kept, and warnings could fill that before the first error."""


class StepFailed(ArenaError):
    """Its text is the errors that the step printed."""


class TimedOut(ArenaError):
    """The step is given up, since another standard would take as long."""


@dataclass(frozen=True)
class Step:
    name: str
    folder: PurePosixPath
    """Of the package. The paths in its errors start there."""
    run: Callable[[], PurePosixPath]
    """Gives the executable, relative to the build folder."""


@dataclass
class Builder:
    package: Package
    place: BuildFolder
    seconds: float
    """For each command."""
    _objects: dict[tuple[str, ...], str | StepFailed] = field(default_factory=dict)

    def steps(self) -> list[Step]:
        """In the benchmark's order. It never tries CMake beside a makefile, so that comes last."""
        makefile, lists = entry_points.makefile(self.package), entry_points.cmake_lists(self.package)
        cmake = [Step("cmake", lists.parent, partial(self._cmake, lists))] if lists else []
        together = Step("all sources", PurePosixPath(), self._all_sources)
        if not makefile:
            return [*cmake, together]
        folder, arguments = makefile.parent, _literal_arguments(self.package.text(makefile))
        line = (
            [Step("g++ line", folder, partial(self._compiler_line, folder, arguments))] if arguments else []
        )
        return [Step("make", folder, partial(self._make, makefile, arguments)), *line, together, *cmake]

    def _make(self, makefile: PurePosixPath, arguments: list[str]) -> PurePosixPath:
        before = self.place.executables()
        self._run(["make", "-B", "-f", makefile.name], makefile.parent)
        names = [name for flag, name in pairwise(arguments) if flag == "-o"]
        return self._new_executable(before, names or _first_goal(self.package.text(makefile)))

    def _compiler_line(self, folder: PurePosixPath, arguments: list[str]) -> PurePosixPath:
        kept = [
            word
            for before, word in pairwise(["", *arguments])
            if before != "-o" and not word.startswith(("-o", "-std=", "--std="))
        ]
        words = [path for word in kept for path in self._expanded(word, folder)]
        output = str(self.place.inside / OUTPUT / "main")
        _with_each_standard(lambda flags: self._run(["g++", *flags, *words, "-o", output], folder))
        return OUTPUT / "main"

    def _expanded(self, word: str, folder: PurePosixPath) -> list[str]:
        """As a shell would expand `*.cpp`."""
        pattern = posixpath.normpath(word)
        paths = sorted(posixpath.relpath(f"/{path}", f"/{folder}") for path in self.package.files)
        matches = [path for path in fnmatch.filter(paths, pattern) if path.count("/") == pattern.count("/")]
        return [f"./{path}" for path in matches] or [word]

    def _cmake(self, lists: PurePosixPath) -> PurePosixPath:
        before, output = self.place.executables(), str(self.place.inside / OUTPUT / "cmake")
        # CMake 4 refuses a project that asks for a version below 3.5, as many of these do.
        self._run(["cmake", "-S", ".", "-B", output, "-DCMAKE_POLICY_VERSION_MINIMUM=3.5"], lists.parent)
        self._run(["cmake", "--build", output], lists.parent)
        names = re.findall(r"add_executable\s*\(\s*([\w.+-]+)", self.package.text(lists), re.IGNORECASE)
        return self._new_executable(before, names)

    def _new_executable(self, before: dict[PurePosixPath, int], names: Sequence[str]) -> PurePosixPath:
        """One that came with the package may be of other sources, or for another system."""
        new = sorted(path for path, time in self.place.executables().items() if before.get(path) != time)
        named = [path for path in new if path.name in map(posixpath.basename, names)]
        for candidates in (named, new, [path for path in new if path.name == "main"]):
            if len(candidates) == 1:
                return candidates[0]
        if new:
            raise StepFailed(f"it built several executables: {', '.join(path.name for path in new)}")
        raise StepFailed("it built no executable")

    def _all_sources(self) -> PurePosixPath:
        units, mains = sources.translation_units(self.package), sources.main_sources(self.package)
        if not mains:
            raise StepFailed("no source has a main function")
        try:
            # Several mains link together if the preprocessor removes all but one.
            _with_each_standard(partial(self._link, units, OUTPUT / "main"))
            return OUTPUT / "main"
        except StepFailed:
            if len(mains) == 1:
                raise
        helpers, linked, errors = [unit for unit in units if unit not in mains], {}, []
        for number, main in enumerate(mains):
            try:
                _with_each_standard(partial(self._link, [main, *helpers], OUTPUT / f"main-{number}"))
                linked[str(main)] = OUTPUT / f"main-{number}"
            except StepFailed as failure:
                errors.append(str(failure))
        if len(linked) > 1:
            raise StepFailed(f"several sources have a main function and link: {', '.join(linked)}")
        if not linked:
            raise StepFailed("\n".join(errors))
        return linked.popitem()[1]

    def _link(self, units: Sequence[PurePosixPath], output: PurePosixPath, flags: Sequence[str]) -> None:
        objects = [self._object(unit, flags) for unit in units]
        self._run(["g++", "-pthread", *objects, "-o", str(self.place.inside / output)], PurePosixPath())

    def _object(self, unit: PurePosixPath, flags: Sequence[str]) -> str:
        """Each source is compiled once for each standard, however many mains it is linked with."""
        compiler = ("gcc", "-std=gnu11") if unit.suffix == ".c" else ("g++", "-x", "c++", *flags)
        if (key := (*compiler, f"./{unit}")) not in self._objects:
            headers = sources.with_suffix(self.package, sources.HEADER_SUFFIXES)
            folders = dict.fromkeys(parent for header in headers for parent in header.parents[:1])
            includes = [f"-I./{folder}" for folder in (".", *folders, *_ancestors(list(folders)))]
            output = str(self.place.inside / OUTPUT / f"{len(self._objects)}.o")
            try:
                self._run([*key, "-c", "-O2", "-pthread", *includes, "-o", output], PurePosixPath())
                self._objects[key] = output
            except StepFailed as failure:
                self._objects[key] = failure
        if isinstance(result := self._objects[key], StepFailed):
            raise result
        return result

    def _run(self, command: Sequence[str], folder: PurePosixPath) -> None:
        done = self.place.run(["sh", "-c", _ERRORS_ONLY, "sh", *command], PACKAGE / folder, self.seconds)
        if done.exit_code is None:
            raise TimedOut(f"{command[0]} took over {self.seconds:g} s; see --build-time")
        if done.exit_code:
            errors = done.output
            for prefix, shown in ((folder, ""), (PurePosixPath(), "../" * len(folder.parts))):
                errors = errors.replace(f"{self.place.inside / PACKAGE / prefix}/", shown)
            # CMake puts the name of a missing file two lines below its complaint.
            errors = re.sub(r"(?<=Cannot find source file:)\s+", " ", errors)
            raise StepFailed(errors.strip() or f"{command[0]} failed with status {done.exit_code}")


def _ancestors(folders: Sequence[PurePosixPath]) -> list[PurePosixPath]:
    """For an include such as `json/json.h`, which starts above its header's folder."""
    return sorted({parent for folder in folders for parent in folder.parents[:-1]} - set(folders))


def _with_each_standard(attempt: Callable[[Sequence[str]], None]) -> None:
    """Until one works."""
    errors: list[str] = []
    for extra in ((), _RANDOM_SHUFFLE):
        for standard in _STANDARDS:
            try:
                return attempt([standard, *extra])
            except StepFailed as failure:
                errors.append(str(failure))
                if "No such file or directory" in errors[-1]:
                    raise
        if not any("random_shuffle" in text for text in errors):
            break
    raise StepFailed(errors[-len(_STANDARDS)])


def _literal_arguments(makefile: str) -> list[str]:
    """Of the first line that calls the compiler. None, if they need make's variables or link nothing."""
    if found := _COMPILER_LINE.search(makefile.replace("\\\n", " ")):
        lexer = shlex.shlex(found[1], posix=True, punctuation_chars=True)
        lexer.whitespace_split = True
        with suppress(ValueError):
            words = list(takewhile(lambda word: set(word) - set(lexer.punctuation_chars), lexer))
            if "-c" not in words and not any("$" in word or "\0" in word for word in words):
                return words
    return []


def _first_goal(makefile: str) -> list[str]:
    """The target and the prerequisites of the first rule, which is the one that make builds."""
    variables = dict(re.findall(r"^(\w+)[ \t]*[:?]?=[ \t]*(.*)", makefile, re.MULTILINE))
    rule = re.search(r"^([^\s#.:=][^:=\n]*):(?!=)(.*)", makefile, re.MULTILINE)
    words = " ".join(rule.groups()) if rule else ""
    return re.sub(r"\$[({](\w+)[)}]", lambda found: variables.get(found[1], ""), words).split()
