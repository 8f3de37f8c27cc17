"""`rulelang check`"""

from pathlib import Path
from typing import Annotated

import typer

from rulelang.cli.common import FAULT, each_spec, spec_paths
from rulelang.errors import SpecError, inert


def check(
    specs: Annotated[list[str], typer.Argument(metavar="SPEC...", help="Shipped names or files.")],
) -> None:
    """Report every mistake in the specs, or in libraries."""
    from rulelang.compiler import inspect
    from rulelang.syntax import read_source

    def one(path: Path) -> None:
        if mistakes := inspect(read_source(path)).diagnostics:
            raise SpecError(mistakes)
        print(f"{inert(str(path))}: ok")

    _, succeeded = each_spec(spec_paths(specs), one)
    if not succeeded:
        raise typer.Exit(FAULT)
