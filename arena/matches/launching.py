"""Starts a program's process."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager

from arena.bots.building import Built
from arena.bots.conditions import Conditions
from arena.bots.copies import Copy
from arena.errors import InfrastructureError
from arena.matches.process import ANNOUNCING, Process
from arena.sandbox import Sandbox
from arena.sandbox.commands import unsandboxed_environment
from arena.sandbox.grants import resolve
from arena.sandbox.runtimes import runtime_environment
from arena.sandbox.usage import SCRATCH
from arena.storage.rules import bundle_of
from rulelang import Game


@contextmanager
def launched(built: Built, game: Game, conditions: Conditions) -> Iterator[Process]:
    """It runs in a copy of its folder. Afterwards the process is killed, and the copy removed."""
    with ExitStack() as stack:
        try:
            copy = stack.enter_context(built.original.copy())
            process = stack.enter_context(closing(_start(built, copy, game, conditions)))
        except OSError as error:
            raise InfrastructureError(f"a bot's process could not be made: {error}") from None
        process.await_launch(conditions.time_scale)
        yield process


def _python_host(game: Game, conditions: Conditions) -> list[str]:
    bundle = bundle_of(game)
    shown = f"/referee/{bundle.name}" if conditions.sandbox else str(bundle)
    unshared = ["--drop-pythonpath"] if resolve(conditions.grants).has_other_python else []
    return [sys.executable, "-u", "-P", "-m", "arena.bots.host", shown, *unshared]


def _start(built: Built, copy: Copy, game: Game, conditions: Conditions) -> Process:
    command = [*ANNOUNCING, *built.command] if built.command else _python_host(game, conditions)
    disk = built.size + max(SCRATCH, conditions.bot_size)
    if conditions.sandbox:
        sandbox = Sandbox(
            "/bot",
            readable={"/referee": bundle_of(game).parent},
            writable={"/bot": copy.folder},
            memory=conditions.memory,
            grants=conditions.grants,
            disk=disk,
        )
        command, environment = sandbox.wrap(command), {}
    else:
        environment = runtime_environment(conditions.memory) | unsandboxed_environment(
            conditions.grants, runs_own_python=sys.executable in command
        )
    copy.hand_over()
    return Process(command, copy.folder, environment, conditions.memory, conditions.sandbox, disk)
