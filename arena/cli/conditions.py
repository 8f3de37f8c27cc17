"""The flags that every command which plays games has."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from arena.bots.conditions import Conditions
from arena.cli.common import granted
from arena.cli.flags import flag_group
from arena.errors import UsageError

_LONGEST = 10**6


def _option(*names: str, **details: Any) -> Any:
    return typer.Option(*names, rich_help_panel="Limits and sandbox", **details)


def _from_flags(
    startup_time: Annotated[
        float, _option(metavar="SECONDS", min=0, help="For a bot to get ready; 0 is no limit.")
    ] = Conditions.startup_time,
    move_time: Annotated[
        float | None,
        _option(
            metavar="SECONDS",
            min=0,
            help="For each decision; 0 is no limit. By default 3, or the contest's own clock.",
        ),
    ] = None,
    turn_time: Annotated[
        float,
        _option(
            metavar="SECONDS",
            min=0,
            max=_LONGEST,
            help="For all the decisions of a turn, in place of the default --move-time; 0 is no limit.",
        ),
    ] = Conditions.turn_time,
    time_bank: Annotated[
        float,
        _option(
            metavar="SECONDS", min=0, max=_LONGEST, help="Each bot's reserve for time beyond those limits."
        ),
    ] = Conditions.time_bank,
    time_scale: Annotated[
        float, _option(metavar="FACTOR", min=0.001, max=10_000, help="Multiplies every limit of time.")
    ] = Conditions.time_scale,
    memory: Annotated[
        int, _option(metavar="MIB", min=64, max=2**20, help="For each bot.")
    ] = Conditions.memory,
    bot_size: Annotated[
        int, _option(metavar="MIB", min=1, max=2**14, help="The most that a bot's folder may hold.")
    ] = Conditions.bot_size,
    grants: Annotated[
        list[Path] | None,
        _option("--grant", metavar="PATH", exists=True, help="A toolchain or interpreter that bots may use."),
    ] = None,
    no_sandbox: Annotated[
        bool, _option("--no-sandbox", help="Run bots that you trust without bubblewrap.")
    ] = False,
) -> Conditions:
    if any(map(math.isnan, (startup_time, move_time or 0, turn_time, time_bank, time_scale))):
        raise UsageError("a limit of time must be a number")
    return Conditions(
        startup_time,
        move_time,
        memory,
        not no_sandbox,
        time_scale=time_scale,
        grants=granted(grants),
        bot_size=bot_size,
        turn_time=turn_time,
        time_bank=time_bank,
    )


with_conditions = flag_group("conditions", _from_flags)
