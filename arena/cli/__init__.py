"""The `arena` command."""

import typer

from arena.cli import match
from arena.cli.common import Commands

app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(match.match)


@app.callback()
def _about() -> None:
    """Play bots against each other."""


def main() -> None:
    app(prog_name="arena")
