"""Starts a program's process."""

import sys

from arena.bots.building import Built
from arena.commands import unsandboxed_environment
from arena.errors import InfrastructureError
from arena.matches.conditions import Conditions
from arena.matches.process import ANNOUNCING, Process
from arena.rules import bundle_of
from arena.sandbox import Sandbox
from rulelang import Game


def launch(built: Built, game: Game, conditions: Conditions) -> Process:
    bundle, python = bundle_of(game), [sys.executable, "-u", "-P", "-m", "arena.bots.host"]
    shown = f"/referee/{bundle.name}" if conditions.sandbox else str(bundle)
    command = [*ANNOUNCING, *built.command] if built.command else [*python, shown]
    environment = unsandboxed_environment()
    if conditions.sandbox:
        readable = {"/bot": built.folder, "/referee": bundle.parent}
        sandbox = Sandbox("/bot", readable, memory=conditions.memory, grants=conditions.grants)
        command, environment = sandbox.wrap(command), {}
    try:
        return Process(command, built.folder, environment, conditions.memory, conditions.sandbox)
    except OSError as error:
        raise InfrastructureError(f"a bot's process could not be made: {error}") from None
