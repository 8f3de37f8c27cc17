"""How the tests of each of Polyglot's six languages are run: all of them, and with no network."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatch
from pathlib import Path

from arena.bots.programs import Files
from arena.evolve import skips
from arena.evolve.toolchains import Probe, Run, lookup

BUILD_FILES = (
    *("CMakeLists.txt", "Makefile", "go.mod", "go.sum", "build.gradle", "settings.gradle", "pom.xml"),
    *("package.json", "babel.config.js", "jest.config.js", "Cargo.toml", "Cargo.lock", "build.rs"),
    *("conftest.py", "pyproject.toml", "pytest.ini", "setup.cfg", "tox.ini"),
)
"""Each can turn tests off, so the agent's version is not taken, even if the task lists it as a solution."""
JAVA_EXAMPLE = ".meta/src/reference/java"

_DEBIAN_CRATES = Path("/usr/share/cargo/registry")
_DEBIAN_JARS = [
    Path(f"/usr/share/java/{name}.jar") for name in ("junit-platform-console-standalone", "assertj-core")
]


@dataclass(frozen=True)
class Project:
    name: str
    """That of the task's own folder."""
    files: Files
    solution: Sequence[str]
    grants: tuple[str, ...]
    example: Files
    """The files in `JAVA_EXAMPLE`, which only a probe uses."""

    def given(self, pattern: str = "*") -> dict[str, bytes]:
        """The files that match, of those that the agent does not write."""
        names = (name for name in self.files if fnmatch(name, pattern) and name not in self.solution)
        return {name: self.files[name] for name in names}


class Language(ABC):
    command: Sequence[str]
    identity: Sequence[str]
    """It stands for the command in the tasks' digest, and never changes. Some are the release's commands."""
    hidden: Sequence[str]
    """Patterns for the tests and their tools. A task's configuration does not list them all."""
    programs: Sequence[str] = ()
    remedy: str

    def unskip(self, name: str, source: bytes) -> bytes:
        return source

    def has_tests(self, project: Project) -> bool:
        """False if the command would find no test to run, and succeed."""
        return True

    def tests(self, project: Project) -> Run:
        given = project.given().items()
        changed = {name: self.unskip(name, data) for name, data in given if self.hides(name)}
        return self._run(project, self.command, {**project.files, **changed})

    def probes(self, project: Project) -> list[Probe]:
        return [Probe(Run(lookup(self.programs), {}, project.grants), self.remedy), *self._probes(project)]

    def hides(self, name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in self.hidden)

    def _run(self, project: Project, command: Sequence[str], files: Files) -> Run:
        return Run(command, files, project.grants)

    @abstractmethod
    def _probes(self, project: Project) -> Iterator[Probe]: ...


class Cpp(Language):
    # The default target would run the tests too, but only if the task's CMakeLists.txt says so.
    _CONFIGURE = 'name=${PWD##*/}; cmake -S . -B /tmp/build -G "Unix Makefiles" -DEXERCISM_RUN_ALL_TESTS=1'
    identity = ("c++",)
    command = ("sh", "-c", _CONFIGURE + ' && make -C /tmp/build "$name" && "/tmp/build/$name"')
    hidden = ("*_test.cpp", "test/*", "build/*")
    programs = ("cmake", "make")
    remedy = "Install CMake, make, g++ and Boost: apt-get install cmake make g++ libboost-date-time-dev"

    def _run(self, project: Project, command: Sequence[str], files: Files) -> Run:
        """CMakeLists.txt takes the names of the sources and of the program from that of its folder."""
        return Run(command, files, project.grants, f"/task/{project.name}")

    def _probes(self, project: Project) -> Iterator[Probe]:
        command = ["sh", "-c", self._CONFIGURE + ' && make -s -n -C /tmp/build "$name/fast" >/dev/null']
        yield Probe(self._run(project, command, project.files), self.remedy)


class Go(Language):
    _GO = ("env", "GOPROXY=off", "GOTOOLCHAIN=local", "go")
    identity = ("go", "test", "./...")
    command = (*_GO, "test", "./...")
    hidden = ("*_test.go", "testdata/*")
    programs = ("go",)
    remedy = "Install Go (apt-get install golang-go), or pass --grant with a newer Go's folder."

    def unskip(self, name: str, source: bytes) -> bytes:
        return skips.unskip_go(source) if name.endswith(".go") else source

    def has_tests(self, project: Project) -> bool:
        sources = project.given("*_test.go").values()
        return any(re.search(rb"(?m)^func (Test|Example|Fuzz)", source) for source in sources)

    def _probes(self, project: Project) -> Iterator[Probe]:
        empty = {"go.mod": b"module probe\n", "probe_test.go": b"package probe\n"}
        yield Probe(self._run(project, self.command, empty), self.remedy)
        given = self.tests(replace(project, files=project.given())).files
        imports = [*self._GO, "list", "-test", "-deps", "-f", '{{""}}', "./..."]
        yield Probe(self._run(project, imports, given), self.remedy)


class Java(Language):
    """The Gradle wrapper would download Gradle, so javac and JUnit's console launcher stand in for it."""

    _COMPILE = "javac -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -d /tmp/classes"
    identity = ("java",)
    command = (
        *("sh", "-c"),
        f"find src -name '*.java' >/tmp/sources && {_COMPILE} @/tmp/sources && "
        'java -ea -cp "$CLASSPATH:/tmp/classes:src/main/resources:src/test/resources" '
        "org.junit.platform.console.ConsoleLauncher --disable-banner --disable-ansi-colors --details summary "
        "--scan-classpath /tmp/classes --include-classname '.*' --fail-if-no-tests",
    )
    hidden = ("src/test/*", "gradle/*", "gradlew", "gradlew.bat", "build/*")
    programs = ("javac", "java")
    remedy = (
        "Install a JDK, JUnit 5 and AssertJ: apt-get install default-jdk-headless junit5 libassertj-core-java"
    )
    _LIBRARIES = (
        "A library seems to be missing or too old. Put the jars that the task's build.gradle names, and "
        "those that they need, in a folder, and pass --grant FOLDER."
    )

    def unskip(self, name: str, source: bytes) -> bytes:
        return skips.unskip_java(source) if name.endswith(".java") else source

    def _run(self, project: Project, command: Sequence[str], files: Files) -> Run:
        granted = [jar for path in map(Path, project.grants) for jar in (path, *sorted(path.glob("*.jar")))]
        jars = ":".join(str(jar) for jar in (*granted, *_DEBIAN_JARS) if jar.suffix == ".jar")
        return Run(["env", f"CLASSPATH={jars}", *command], files, project.grants)

    def _probes(self, project: Project) -> Iterator[Probe]:
        test = b"class Probe { @org.junit.jupiter.api.Test void passes() {} }"
        yield Probe(self._run(project, self.command, {"src/Probe.java": test}), self.remedy)
        if project.example:
            # A jar may be too old, or need another, which shows only when the tests run.
            example = {f"src/main/java/{name}": data for name, data in project.example.items()}
            run = self.tests(replace(project, files=project.given() | example))
        else:
            imports = b"\n".join(_found(rb"(?m)^import [\w .*]+;", project.given("*.java").values()))
            command = [*self._COMPILE.split(), "-sourcepath", "src/main/java:src/test/java", "Imports.java"]
            run = self._run(project, command, {**project.files, "Imports.java": imports})
        yield Probe(run, self._LIBRARIES)


class JavaScript(Language):
    identity = ("javascript",)
    command = ("node", "/node_modules/jest/bin/jest.js", "--ci", "--runInBand", "--no-watchman")
    hidden = ("*.spec.js", "*.test.js", "__tests__/*")
    programs = ("node",)
    remedy = (
        "Install Node.js, run `npm install --prefix FOLDER jest@29 @exercism/babel-preset-javascript@0.2.1 "
        "core-js@3.37` with any other package that the tests import, and pass --grant FOLDER."
    )

    def unskip(self, name: str, source: bytes) -> bytes:
        return skips.unskip_javascript(source) if name.endswith(".js") else source

    def _run(self, project: Project, command: Sequence[str], files: Files) -> Run:
        """Node looks for packages in each folder above the task's."""
        folders = (one for path in map(Path, project.grants) for one in (path / "node_modules", path))
        packages = next((folder for folder in folders if (folder / "jest/package.json").is_file()), None)
        return Run(command, files, project.grants, readable={"/node_modules": packages} if packages else {})

    def _probes(self, project: Project) -> Iterator[Probe]:
        tests = [data for name, data in project.given("*.js").items() if self.hides(name)]
        packages = _found(rb"""(?m)^(?:import|const|\}) .*?(?:from |require\()['"]([@\w][^'"]*)['"]""", tests)
        # Jest 30 dropped this name.
        matcher = b"toThrowError" if _found(rb"\.toThrowError\(", tests) else b"toThrow"
        test = b"".join(b"require('%s');\n" % name for name in packages)
        test += b"test('passes', () => expect(() => 0).not.%s());\n" % matcher
        if _found(rb"(?m)^import ", tests):
            test += b"export {};\n"  # Only Babel makes this run.
        # The task's own name would make each probe differ.
        naming = rb'("(?:name|description|directory)":\s*)"[^"\\]*"'
        manifest = re.sub(naming, rb'\1"probe"', project.files.get("package.json", b"{}"))
        files = {"package.json": manifest, "probe.spec.js": test, **project.given("babel.config.*")}
        yield Probe(self._run(project, self.command, files), self.remedy)


class Python(Language):
    identity = command = ("python", "-m", "pytest", "-q")
    hidden = ("*_test.py", "test_*.py", "tests/*")
    remedy = "Install pytest beside the arena: pip install pytest"

    def unskip(self, name: str, source: bytes) -> bytes:
        return skips.unskip_python(source) if name.endswith(".py") else source

    def _probes(self, project: Project) -> Iterator[Probe]:
        yield Probe(self._run(project, ["python", "-c", "import pytest"], {}), self.remedy)


class Rust(Language):
    identity = ("cargo", "test", "--offline")
    command = ("cargo", "test", "--offline", "--all-features", "--", "--include-ignored")
    hidden = ("tests/*", "benches/*", "*_tests.rs", "target/*")
    programs = ("cargo", "rustc", "cc")
    remedy = "Install Rust and a C compiler, which links for it. With rustup, pass --grant ~/.cargo."
    _LIBRARIES = (
        "Put the crates that the task's Cargo.toml names in a folder with `cargo vendor FOLDER`, and pass "
        "--grant FOLDER; or install Debian's, such as librust-time-dev."
    )

    def _run(self, project: Project, command: Sequence[str], files: Files) -> Run:
        for folder in (*map(Path, project.grants), _DEBIAN_CRATES):
            if any(folder.glob("*/.cargo-checksum.json")):
                path = json.dumps(str(folder), ensure_ascii=False)
                settings = f'source.crates-io.replace-with = "local"\nsource.local.directory = {path}\n'
                return Run(command, {**files, ".cargo/config.toml": settings.encode()}, project.grants)
        return Run(command, files, project.grants)

    def _probes(self, project: Project) -> Iterator[Probe]:
        empty = {"Cargo.toml": b'[package]\nname = "probe"\nversion = "0.1.0"\n', "src/lib.rs": b""}
        yield Probe(self._run(project, self.command, empty), self.remedy)
        crates = ["cargo", "fetch", "--offline", "--quiet"]
        yield Probe(self._run(project, crates, project.files), self._LIBRARIES)


def _found(pattern: bytes, sources: Iterable[bytes]) -> list[bytes]:
    return sorted({match for source in sources for match in re.findall(pattern, source)})


LANGUAGES = {".cpp": Cpp(), ".go": Go(), ".java": Java(), ".js": JavaScript(), ".py": Python(), ".rs": Rust()}
"""By the suffix of a test file."""
