"""Tells stored code that ships with the arena, or once did, whatever its parameters, from any other."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from arena import releases
from arena.bots.parameters import declared, with_values
from arena.bots.programs import ENTRY, HEURISTICS, SHIPPED, Files, Program, read_program
from arena.errors import ArenaError


def program_of(name: str, files: Files, built_in: str = "") -> Program:
    trusted = bool(built_in)
    with suppress(ArenaError):
        if Program(name, files).is_c:
            trusted = _shape(files) in _shipped_in_c()
        elif not trusted and files.keys() <= {ENTRY, HEURISTICS}:
            trusted = _shape(files) in _shipped()
    return Program(name, files, built_in, trusted)


def _shape(files: Files) -> str:
    lowest = {name: parameter.low for name, parameter in declared(files).items()}
    return with_values(Program("", files), lowest).digest


@cache
def _shipped_in_c() -> set[str]:
    return {_shape(read_program(path).files) for path in SHIPPED.glob("*/*.c")}


@cache
def _shipped() -> set[str]:
    paths = [*SHIPPED.glob("*/*.py"), *map(Path(__file__).with_name, ("starter.py", "rung.py"))]
    codes = {*map(Path.read_bytes, paths), *releases.bots()}
    searching = [*SHIPPED.glob("*/*.rule"), *(path.parent for path in SHIPPED.glob(f"*/*/{HEURISTICS}"))]
    return {_shape({ENTRY: code}) for code in codes} | {_shape(read_program(one).files) for one in searching}
