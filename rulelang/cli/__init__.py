"""The `rulelang` command. Each command has a module, which imports what is heavy only when it runs."""

import atexit
import gc
import io
import sys
from typing import Annotated

import typer

from rulelang.cli import bench, check, compile, complexity, doc, fmt, lsp, new, play, test
from rulelang.cli.common import Commands

app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(bench.bench)
app.command()(check.check)
app.command()(compile.compile)
app.command()(complexity.complexity)
app.command()(doc.doc)
app.command()(fmt.fmt)
app.command()(lsp.lsp)
app.command()(new.new)
app.command()(play.play)
app.command()(test.test)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("rulelang", version("rulelang"))
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Measure, compile and play games written as rules."""


def main() -> None:
    # A terminal that cannot show a spec's characters should not turn a report into a crash.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    # Modules, syntax trees and the IR live until the command ends, so looking through them for garbage, often
    # on the way and once more at exit, finds almost none.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    app(prog_name="rulelang")
