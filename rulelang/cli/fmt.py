"""`rulelang fmt`."""

import errno
import os
import shutil
import tempfile
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from rulelang.cli.common import FAULT, announce, each_spec, spec_paths


def fmt(
    specs: Annotated[list[str], typer.Argument(metavar="SPEC...", help="Shipped names or files.")],
    check: Annotated[
        bool, typer.Option("--check", help="Write nothing; exit with 1 if a file would change.")
    ] = False,
) -> None:
    """Lay specs out in the standard way, in place."""
    changed, succeeded = each_spec(spec_paths(specs), partial(_format_file, check=check))
    if not succeeded or (check and any(changed)):
        raise typer.Exit(FAULT)


def _format_file(path: Path, *, check: bool) -> bool:
    from rulelang.formatter import format_source
    from rulelang.reading.text import read_file

    formatted = format_source(read_file(path)).encode()
    if formatted == path.read_bytes():
        return False
    if not check:
        _replace(path.resolve(), formatted)
    announce(f"would reformat {path}" if check else f"reformatted {path}")
    return True


def _replace(path: Path, content: bytes) -> None:
    """Whatever goes wrong, the file holds either its old text or its new."""
    if not os.access(path, os.W_OK):  # renaming over it would get round its protection
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".fmt-") as scratch:
        draft = Path(scratch, path.name)
        draft.write_bytes(content)
        shutil.copymode(path, draft)
        draft.replace(path)
