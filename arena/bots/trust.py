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
    is_c = Program(name, files).is_c
    may_ship = is_c or files.keys() <= {ENTRY, HEURISTICS}
    with suppress(ArenaError):
        trusted = trusted or (may_ship and _shape(files) in _shipped(is_c))
    return Program(name, files, built_in, trusted)


def _shape(files: Files) -> str:
    lowest = {name: parameter.low for name, parameter in declared(files).items()}
    return with_values(Program("", files), lowest).digest


@cache
def _shipped(in_c: bool) -> set[str]:
    if in_c:
        return {_shape(read_program(path).files) for path in SHIPPED.glob("*/*.c")}
    paths = [*SHIPPED.glob("*/*.py"), *map(Path(__file__).with_name, ("starter.py", "rung.py"))]
    codes = {*map(Path.read_bytes, paths), *releases.bots()}
    searching = [*SHIPPED.glob("*/*.rule"), *(path.parent for path in SHIPPED.glob(f"*/*/{HEURISTICS}"))]
    return {_shape({ENTRY: code}) for code in codes} | {_shape(read_program(one).files) for one in searching}
