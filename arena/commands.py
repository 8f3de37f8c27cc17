"""Runs a command to its end, within limits."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from arena.sandbox import Sandbox

OUTPUT_BYTES = 32_768


@dataclass(frozen=True)
class Finished:
    exit_code: int | None
    """None, if its time ran out."""
    output: str
    truncated: bool


def unsandboxed_environment() -> dict[str, str]:
    """Even a trusted bot gets no model's key, since its log is kept."""
    kept = {
        name: value for name, value in os.environ.items() if not name.startswith(("ANTHROPIC_", "OPENAI_"))
    }
    return {**kept, "PYTHONHASHSEED": "0"}


def run_command(command: Sequence[str], place: Sandbox | Path, seconds: float) -> Finished:
    """`place` is a sandbox, or a plain folder for a command that is trusted."""
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(
            place.wrap(command) if isinstance(place, Sandbox) else command,
            cwd="/" if isinstance(place, Sandbox) else place,
            env={} if isinstance(place, Sandbox) else unsandboxed_environment(),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
        try:
            code = process.wait(seconds)
        except subprocess.TimeoutExpired:
            code = None
        finally:
            end(process, isinstance(place, Sandbox))
        output.seek(0)
        text = output.read(OUTPUT_BYTES + 1)
    return Finished(code, text[:OUTPUT_BYTES].decode(errors="replace"), len(text) > OUTPUT_BYTES)


def end(process: subprocess.Popen[bytes], sandboxed: bool) -> None:
    """Kills a process that leads its own session, and all that it started."""
    import psutil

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
