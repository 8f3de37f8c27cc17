"""`rulelang compile`."""

import tempfile
import time
from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from rulelang.cli.common import FAULT, USAGE, each_spec, fail, spec_paths
from rulelang.errors import inert

_WATCH_SECONDS = 0.2


class Target(StrEnum):
    PYTHON = "python"
    C = "c"


def compile(
    specs: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SPEC...]", help="Shipped names or files. With none, every shipped game."),
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="The folder to write to.")] = Path("generated"),
    target: Annotated[Target, typer.Option(help="The language of the referees.")] = Target.PYTHON,
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit with 1 if a file is stale or missing.")
    ] = False,
    watch: Annotated[
        bool, typer.Option("--watch", help="Compile a spec again whenever it is saved, until Ctrl-C.")
    ] = False,
) -> None:
    """Write the source code of each spec's referee."""
    if check and watch:
        fail("give --check or --watch, not both", USAGE)
    if out.exists() and not out.is_dir():
        fail(f"--out names a folder, and {out} is a file", USAGE)
    paths = _distinct(spec_paths(specs))
    work = partial(_compile_file, out=out, target=target, check=check)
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


def _compile_file(spec: Path, *, out: Path, target: Target, check: bool) -> bool:
    """Whether the referee on disk was stale."""
    from rulelang.compiler import c_referee, python_referee
    from rulelang.syntax import read_source

    source = read_source(spec)
    code, _ = c_referee(source) if target is Target.C else python_referee(source)
    referee = out / f"{spec.stem}.{'c' if target is Target.C else 'py'}"
    if not referee.exists():
        verdict = "missing"
    elif referee.samefile(spec):
        raise FileExistsError(f"the referee would replace its own spec, {spec}")
    else:
        verdict = "up to date" if referee.read_bytes() == code.encode() else "stale"
    stale = verdict != "up to date"
    if stale and not check:
        _write(referee, code.encode())
        verdict = "written"
    print(f"{inert(str(referee))}: {verdict}", flush=True)
    return stale


def _write(path: Path, content: bytes) -> None:
    """A program that loads the file meanwhile finds the old referee or the new one, never half of one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".compile-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        draft.replace(path)


def _watch(paths: Sequence[Path], work: Callable[[Path], bool]) -> NoReturn:
    compiled = {path: _stamp(path) for path in paths}
    each_spec(paths, work)
    print("watching for changes; Ctrl-C stops", flush=True)
    previous = dict(compiled)
    while True:
        time.sleep(_WATCH_SECONDS)
        stamps = {path: _stamp(path) for path in paths}
        # An editor may remove or empty a file as it saves, so wait until it has stood still for one look.
        saved = [
            path for path, stamp in stamps.items() if stamp and previous[path] == stamp != compiled[path]
        ]
        compiled.update((path, stamps[path]) for path in saved)
        each_spec(saved, work)
        previous = stamps


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
