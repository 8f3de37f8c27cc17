"""The `arena` command."""

import io
import sys
from typing import Annotated

import typer

from arena.cli import duel, evolve, experiment, importing, ladder, learn, match, new_bot, replay, score
from arena.cli.common import Commands
from arena.cli.output import outlive_readers

app = typer.Typer(cls=Commands, no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
for command in (
    *(match.match, new_bot.new_bot, replay.replay),
    *(ladder.pool, ladder.ladder, ladder.evaluate, duel.duel, importing.import_pool),
    *(learn.learn, experiment.experiment, experiment.report),
    *(evolve.evolve, score.score, evolve.simulate),
):
    app.command()(command)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("arena", version("rulelang"))
        raise typer.Exit


@app.callback()
def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Play bots against each other, rate them, and improve them."""


def main() -> None:
    outlive_readers()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    app(prog_name="arena")
