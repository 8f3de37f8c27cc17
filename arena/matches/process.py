"""A bot's process: its pipes, its log and its limits. It moves bytes, and gives them no meaning."""

import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import psutil

from arena.commands import end
from arena.errors import InfrastructureError
from arena.matches.clock import TICK, Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import Framing, line

PROCESSES = 16
LOG_BYTES = 2**16
"""Half of it from the start of the log, and half from the end."""
LOGGED_PER_DECISION = 2**24
ANNOUNCING = ("sh", "-c", 'echo; exec "$@"', "sh")
"""Before a command, it writes the line that `await_launch` waits for."""
_LAUNCH_SECONDS = 60
_BUSY = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Log:
    def __init__(self) -> None:
        self.size = 0
        self._kept = bytearray()

    def add(self, data: bytes) -> None:
        self.size += len(data)
        self._kept += data
        del self._kept[LOG_BYTES // 2 : -LOG_BYTES // 2]

    def __str__(self) -> str:
        cut = self.size - len(self._kept)
        mark = f"\n[{cut:,} bytes cut]\n".encode() if cut else b""
        return (self._kept[: LOG_BYTES // 2] + mark + self._kept[LOG_BYTES // 2 :]).decode(errors="replace")


class Process:
    """A `Link` to a running program."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        memory: int,
        sandboxed: bool,
    ) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(
            command,
            0,
            cwd=folder,
            env=environment,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
            start_new_session=True,
        )
        self._pipes = [
            one for one in (self._process.stdin, self._process.stdout, self._process.stderr) if one
        ]
        self._input, self._output, self._errors = (one.fileno() for one in self._pipes)
        self._poll = select.poll()
        for one in (self._input, self._output, self._errors):
            os.set_blocking(one, False)
            self._poll.register(one, 0 if one == self._input else select.POLLIN)
        self._memory, self._sandboxed = memory, sandboxed
        self._unsent = bytearray()
        self._output_ended = False
        self._received = bytearray()
        self._next_look = 0.0
        self.log = Log()

    def await_launch(self) -> None:
        """It writes an empty line before its own code runs. Until then, a failure is not its fault."""
        try:
            self.receive(line, Clock(_LAUNCH_SECONDS, "the launch"))
        except Failure as failure:
            raise InfrastructureError(f"a sandbox failed: {failure.detail}") from None

    def send(self, data: bytes) -> None:
        if not self._pipes[0].closed:
            self._unsent += data
            self._send()

    def receive(self, framing: Framing, clock: Clock) -> bytes:
        clock.resume()
        while (message := framing(self._received)) is None:
            if self._output_ended:
                raise self._crash()
            if clock.until_reading <= 0:
                if clock.is_out():
                    raise Failure(Reason.TIMEOUT, f"{clock.what} took more than {clock.limit:g} s")
                if self._process.poll() is not None and not self._read():
                    raise self._crash()
                clock.charge(*self._look())
            self._pump(clock.until_reading, clock)
        clock.pause()
        if time.monotonic() >= self._next_look:
            self._look()
        return message

    def poll(self, framing: Framing) -> bytes | None:
        if (message := framing(self._received)) is None and not self._pipes[0].closed and self._read():
            message = framing(self._received)
        return message

    def _read(self) -> bool:
        """Takes what is in the output's pipe, and says whether there was any."""
        try:
            data = os.read(self._output, 2**16)
        except BlockingIOError:
            return False
        self._received += data
        self._output_ended = not data
        return bool(data)

    def _send(self) -> None:
        try:
            del self._unsent[: os.write(self._input, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()
        self._poll.register(self._input, select.POLLOUT if self._unsent else 0)

    def _pump(self, seconds: float, clock: Clock) -> None:
        for pipe, happened in self._poll.poll(max(seconds, 0) * 1000):
            if pipe == self._input:
                self._send()
                if happened & select.POLLERR:
                    self._poll.unregister(pipe)
            elif pipe == self._output:
                self._read()
            elif data := os.read(pipe, 2**16):
                self.log.add(data)
                clock.logged += len(data)
            else:
                self._poll.unregister(pipe)
        if clock.logged > LOGGED_PER_DECISION:
            raise Failure(Reason.OUTPUT, f"it logged more than {LOGGED_PER_DECISION >> 20} MiB at once")

    def _look(self) -> tuple[float, bool]:
        """Checks the limits. Gives the CPU time of all the processes, and whether any wants a processor."""
        start, cpu, busy, memory, family = time.monotonic(), 0.0, False, 0, []
        with suppress(psutil.Error):
            family = [root := psutil.Process(self._process.pid), *root.children(recursive=True)]
        for process in family:
            with suppress(psutil.Error), process.oneshot():
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
                busy = busy or _wants_processor(process)
        # Two of a sandbox's processes are bubblewrap's own.
        if len(family) - 2 * self._sandboxed > PROCESSES:
            raise Failure(Reason.PROCESSES, f"it ran more than {PROCESSES} processes")
        if memory > self._memory * 2**20:
            raise Failure(Reason.MEMORY, f"it used more than {self._memory} MiB")
        self._next_look = start + max(TICK, 25 * (time.monotonic() - start))
        return cpu, busy

    def _crash(self) -> Failure:
        try:
            status = self._process.wait(0.5)
            # Bubblewrap reports a signal as a shell does.
            number = -status if status < 0 else status - 128
            what = f"exited with status {status}"
            if number in list(signal.Signals):
                what = f"was killed by {signal.Signals(number).name}"
        except subprocess.TimeoutExpired:
            what = "closed its output"
        self._drain()
        return Failure(Reason.CRASH, f"it {what}\n{str(self.log)[-1000:]}".rstrip())

    def _drain(self) -> None:
        with suppress(BlockingIOError):
            self.log.add(os.read(self._errors, 2**20))

    def close(self) -> None:
        if not self._pipes[0].closed:
            end(self._process, self._sandboxed)
            self._drain()
            for pipe in self._pipes:
                pipe.close()


def _wants_processor(process: psutil.Process) -> bool:
    """A process has the status of its first thread, which in an engine sleeps while the others search."""
    if process.status() in _BUSY:
        return True
    threads = process.threads() if psutil.LINUX and process.num_threads() > 1 else []
    return any(psutil.Process(thread.id).status() in _BUSY for thread in threads)
