"""`rulelang compile`."""

import tempfile
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rulelang.cli.common import FAULT, USAGE, Settings, announce, each_spec, fail, spec_paths
from rulelang.errors import Source, SpecError
from rulelang.loading import parse_options
from rulelang.reading.files import with_files
from rulelang.reading.text import read_file

_WATCH_SECONDS = 0.2


class Target(StrEnum):
    PYTHON = "python"
    C = "c"
    SCHEMA = "schema"


def compile(
    specs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SPEC...]", help="Shipped names or files. With none, every shipped game."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path("generated"),
    target: Annotated[Target, typer.Option(help="The referees' language, or a JSON Schema.")] = Target.PYTHON,
    standalone: Annotated[
        bool, typer.Option("--standalone", help="Write referees that need nothing of rulelang.")
    ] = False,
    settings: Settings = None,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit with 1 if a file is stale or missing.")
    ] = False,
    watch: Annotated[
        bool,
        typer.Option(
            "--watch", help="Compile a spec again whenever one of its files is saved, until Ctrl-C."
        ),
    ] = False,
) -> None:
    """Write the source code of each spec's referee."""
    if check and watch:
        fail("give --check or --watch, not both", USAGE)
    if out.exists() and not out.is_dir():
        fail(f"--out names a folder, and {out} is a file", USAGE)
    try:
        options = parse_options(settings or ())
    except ValueError as error:
        fail(str(error), USAGE)
    standalone = standalone or target is Target.SCHEMA
    paths = spec_paths(specs) if standalone else _distinct(spec_paths(specs))
    owners: dict[str, Path] = {}

    def work(spec: Path) -> bool:
        """Whether a file on disk was stale."""
        files = _compiled(spec, options, target, standalone)
        for name in files:
            if not (first := owners.setdefault(name, spec)).samefile(spec):
                fail(f"{first} and {spec} would be written to the same file", USAGE)
        stale = [_update(out / name, text, spec, check) for name, text in files.items()]
        return any(stale)

    if watch:
        _watch(paths, work)
    stale, succeeded = each_spec(paths, work)
    if check and any(stale):
        fail("run the same command without --check to bring these files up to date")
    if not succeeded:
        raise typer.Exit(FAULT)


def _distinct(paths: Sequence[Path]) -> list[Path]:
    by_name: dict[str, Path] = {}
    for path in paths:
        if not (first := by_name.setdefault(path.stem, path)).samefile(path):
            fail(f"{first} and {path} would be written to the same file", USAGE)
    return list(by_name.values())


def _compiled(spec: Path, options: Mapping[str, object], target: Target, standalone: bool) -> dict[str, str]:
    """The text of each file, by its name."""
    from rulelang.compiler import c_referee, python_referee
    from rulelang.syntax import read_source

    source = read_source(spec)
    if standalone:
        from rulelang.standalone import WRITERS

        if target not in WRITERS:
            fail(f"there is no standalone form for --target {target}", USAGE)
        return WRITERS[target](source, options)
    if target is Target.C:
        return {f"{spec.stem}.c": c_referee(source, options)[0]}
    return {f"{spec.stem}.py": python_referee(source, options)[0]}


def _update(path: Path, text: str, spec: Path, check: bool) -> bool:
    """Whether the file on disk was stale."""
    if not path.exists():
        verdict = "missing"
    elif path.samefile(spec):
        raise FileExistsError(f"the referee would replace its own spec, {spec}")
    else:
        verdict = "up to date" if path.read_bytes() == text.encode() else "stale"
    stale = verdict != "up to date"
    if stale and not check:
        _write(path, text.encode())
        verdict = "written"
    announce(f"{path}: {verdict}")
    return stale


def _write(path: Path, content: bytes) -> None:
    """A program that loads the file meanwhile finds the old referee or the new one, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".compile-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def _watch(paths: Sequence[Path], work: Callable[[Path], bool]) -> NoReturn:
    compiled = {path: _stamps(_files_of(path)) for path in paths}
    each_spec(paths, work)
    print("watching for changes; Ctrl-C stops", flush=True)
    previous = dict(compiled)
    while True:
        time.sleep(_WATCH_SECONDS)
        stamps = {path: _stamps(compiled[path]) for path in paths}
        # An editor may remove or empty a file as it saves, so wait until it has stood still for one look.
        saved = [
            path for path, now in stamps.items() if now[path] and previous[path] == now != compiled[path]
        ]
        compiled.update((path, _stamps(_files_of(path))) for path in saved)
        each_spec(saved, work)
        previous = stamps


def _files_of(spec: Path) -> list[Path]:
    """With its bases and its own libraries, even those that are missing or cannot be read."""
    files = [spec]

    def read(path: Path) -> Source:
        files.append(path)
        return read_file(path)

    with suppress(OSError, SpecError):
        with_files(read_file(spec), spec, read)
    return files


def _stamps(paths: Iterable[Path]) -> dict[Path, tuple[int, int, int] | None]:
    return {path: _stamp(path) for path in paths}


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
