"""The `arena` command."""

import io
import sys

import typer

from arena.cli import evolve, importing, ladder, learn, match, replay
from arena.cli.common import Commands

app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    *(match.match, match.new_bot, replay.replay),
    *(ladder.pool, ladder.ladder, ladder.evaluate, importing.import_pool),
    *(learn.learn, learn.experiment, learn.report),
    *(evolve.evolve, evolve.simulate),
):
    app.command()(command)


@app.callback()
def _about() -> None:
    """Play bots against each other, rate them, and improve them."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="arena")
