"""`rulelang check`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rulelang.cli.common import FAULT, each_spec, spec_paths
from rulelang.errors import SpecError, inert


def check(
    specs: Annotated[list[str], typer.Argument(metavar="SPEC...", help="Shipped names or files.")],
) -> None:
    """Report every mistake in the specs, or in libraries, and warn of what is unlikely to be meant."""
    from rulelang.compiler import inspect
    from rulelang.syntax import read_source

    def one(path: Path) -> None:
        found = inspect(read_source(path))
        if found.diagnostics:
            raise SpecError(found.diagnostics)
        for warning in found.warnings:
            print(warning, end="\n\n", file=sys.stderr)
        count = len(found.warnings)
        print(f"{inert(str(path))}: ok" + (f", with {count} warning{'s' * (count > 1)}" if count else ""))

    _, succeeded = each_spec(spec_paths(specs), one)
    if not succeeded:
        raise typer.Exit(FAULT)
