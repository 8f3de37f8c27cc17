"""Runs a command to its end, within limits."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from arena.sandbox import Sandbox
from arena.sandbox.grants import resolve
from arena.sandbox.system import PROGRAM_FOLDERS
from arena.sandbox.usage import Limits, Meter

OUTPUT_BYTES = 32_768
_TICK = 0.05
_MEMORY_MARGIN = 2
"""A command is not judged as a bot is, so its limit on memory only protects the machine."""


@dataclass(frozen=True)
class Finished:
    exit_code: int | None
    """None, if its time ran out."""
    output: str
    truncated: bool


def unsandboxed_environment(grants: Sequence[str] = (), *, runs_own_python: bool = False) -> dict[str, str]:
    """Even a trusted bot gets no model's key, since its log is kept."""
    kept = {
        name: value for name, value in os.environ.items() if not name.startswith(("ANTHROPIC_", "OPENAI_"))
    }
    granted = resolve(tuple(grants))
    if granted.has_other_python and not runs_own_python:
        for name in ("PYTHONPATH", "PYTHONHOME"):
            kept.pop(name, None)
    # A command that is found in a sandbox is found here too. Root's own PATH lacks /usr/games.
    folders = dict.fromkeys([*kept.get("PATH", os.defpath).split(os.pathsep), *PROGRAM_FOLDERS])
    path = granted.search_path(os.pathsep.join(folders))
    return {**kept, **granted.environment, "PATH": path, "PYTHONHASHSEED": "0"}


def run_command(
    command: Sequence[str], place: Sandbox | Path, seconds: float, grants: Sequence[str] = ()
) -> Finished:
    """`place` is a sandbox, or a plain folder for a command that is trusted, whose PATH `grants` extend."""
    if isinstance(place, Sandbox):
        memory = _MEMORY_MARGIN * place.memory
        meter = Meter(Limits(memory, None, place.disk, [*place.writable.values()], place.scratch), True)
        command, folder, environment = place.wrap(command), Path("/"), {}
    else:
        meter, folder = Meter(Limits(), False), place
        environment = unsandboxed_environment(grants, runs_own_python=sys.executable in command)
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            meter.follow(process.pid)
            code, note = _wait(process, meter, seconds)
        finally:
            end(process, isinstance(place, Sandbox))
            meter.kill()
        output.seek(0)
        text = output.read(OUTPUT_BYTES + 1)
    return Finished(code, note + text[:OUTPUT_BYTES].decode(errors="replace"), len(text) > OUTPUT_BYTES)


def _wait(process: subprocess.Popen[bytes], meter: Meter, seconds: float) -> tuple[int | None, str]:
    """The exit code, and a line that names the limit if one was passed."""
    deadline, code = time.monotonic() + seconds, None
    while code is None and (left := deadline - time.monotonic()) > 0:
        with suppress(subprocess.TimeoutExpired):
            code = process.wait(min(left, _TICK))
        if excess := meter.excess(thorough=code is not None):
            return 128 + signal.SIGKILL, f"[stopped: {excess.detail}]\n"
    return code, ""


def end(process: subprocess.Popen[bytes], sandboxed: bool) -> None:
    """Kills a process that leads its own session, and all that it started."""
    if process.poll() is None:
        with suppress(psutil.Error):
            for child in psutil.Process(process.pid).children(recursive=not sandboxed):
                with suppress(psutil.Error):
                    child.kill()
        # The kernel empties a sandbox when its first process dies, and bubblewrap exits only after that.
        with suppress(subprocess.TimeoutExpired):
            process.wait(2 * sandboxed)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
