"""Tells stored code that ships with the arena, or once did, whatever its parameters, from any other."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from arena import releases
from arena.bots.parameters import declared, with_values
from arena.bots.programs import ENTRY, SHIPPED, Files, Program
from arena.errors import ArenaError


def program_of(name: str, files: Files, built_in: str = "") -> Program:
    trusted = bool(built_in)
    with suppress(ArenaError):
        trusted = trusted or (files.keys() == {ENTRY} and _shape(files) in _shipped())
    return Program(name, files, built_in, trusted)


def _shape(files: Files) -> bytes:
    lowest = {name: parameter.low for name, parameter in declared(files).items()}
    return with_values(Program("", files), lowest).files[ENTRY]


@cache
def _shipped() -> set[bytes]:
    paths = [*SHIPPED.glob("*/*.py"), SHIPPED.parent / "bots" / "starter.py"]
    return {_shape({ENTRY: code}) for code in {*map(Path.read_bytes, paths), *releases.bots()}}
