"""Runs a task's commands in the sandbox, and checks beforehand that it has what they need."""

import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from arena.bots.missing import advice, programs_not_found_in
from arena.bots.programs import Files, Program, write_folder
from arena.errors import InfrastructureError
from arena.jobs.workers import Workers
from arena.sandbox import Sandbox
from arena.sandbox.commands import Finished, run_command
from arena.storage.files import digest
from arena.storage.scratch import scratch

_SECONDS = 180
_MEMORY = 2048
_SCRATCH = 1024
"""In MiB. Go builds its standard library in /tmp."""
_THREADS = 2048
"""A test of thread safety may start a thousand."""
_QUOTED_LINES = 12
_LOOKUP = 'for name; do command -v "$name" >/dev/null || { echo "$name: not found"; exit 1; }; done'


@dataclass(frozen=True)
class Run:
    """A command, and the files that it starts among."""

    command: Sequence[str]
    files: Files
    grants: tuple[str, ...]
    folder: str = "/task"
    readable: Mapping[str, Path] = field(default_factory=dict)


@dataclass(frozen=True)
class Probe:
    """A run that holds no work of the agent's, and fails if something is not installed."""

    run: Run
    remedy: str


def execute(run: Run) -> Finished:
    command = [sys.executable if word == "python" else word for word in run.command]
    with tempfile.TemporaryDirectory(dir=scratch(), ignore_cleanup_errors=True) as home:
        write_folder(run.files, folder := Path(home, "task"))
        sandbox = Sandbox(
            run.folder,
            run.readable,
            {run.folder: folder},
            _MEMORY,
            referees=False,
            grants=run.grants,
            scratch=_SCRATCH,
            tasks=_THREADS,
        )
        return run_command(command, sandbox, _SECONDS)


def lookup(programs: Iterable[str]) -> list[str]:
    """A command that fails unless the sandbox has each program."""
    return ["sh", "-c", _LOOKUP, "sh", *programs]


def expect_installed(probes: Mapping[str, Sequence[Probe]], workers: Workers) -> None:
    """`probes` are by task, the most basic first. Raises `InfrastructureError` with all that is missing."""
    keyed = {task: {_key(probe): probe for probe in some} for task, some in probes.items()}
    distinct = {key: probe.run for some in keyed.values() for key, probe in some.items()}
    results = {key: done for (key, _), done in workers.each(_execute_keyed, distinct.items())}
    lacking: dict[str, list[tuple[str, Probe, Finished]]] = {}
    for task, some in keyed.items():
        if failed := [key for key in some if results[key].exit_code != 0]:
            probe = some[failed[0]]
            lacking.setdefault(probe.remedy, []).append((task, probe, results[failed[0]]))
    if lacking:
        raise InfrastructureError("\n\n".join(map(_explain, lacking.values())))


def _key(probe: Probe) -> str:
    """Tasks with the same needs have the same probe, which is run once."""
    return digest(list(probe.run.command), probe.run.folder, Program("", probe.run.files).digest)


def _execute_keyed(job: tuple[str, Run]) -> Finished:
    return execute(job[1])


def _explain(failures: list[tuple[str, Probe, Finished]]) -> str:
    """All the failures have one remedy. Only the first is quoted."""
    task, probe, done = failures[0]
    said = done.output if done.exit_code is not None else f"no answer in {_SECONDS} s"
    lines = [line for line in said.splitlines() if line.strip() and not line.startswith(("Picked up", "-- "))]
    return "\n".join(
        [
            f"the tests of {', '.join(name for name, _, _ in failures)} cannot be run here.",
            advice(programs_not_found_in(said), probe.run.grants) or probe.remedy,
            f"The check of {task} said:",
            *(f"  {line}" for line in lines[:_QUOTED_LINES]),
        ]
    )
