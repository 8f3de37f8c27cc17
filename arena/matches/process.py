"""A bot's process: its pipes, its log, its clock and its limits."""

import json
import math
import os
import select
import signal
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from arena.commands import end
from arena.errors import InfrastructureError
from arena.matches.forfeits import Failure, Reason

PROCESSES = 16
LINE_BYTES = 2**20
LOG_BYTES = 2**16
"""Half of it from the start of the log, and half from the end."""
LOGGED_PER_DECISION = 2**24
ANNOUNCING = ("sh", "-c", 'echo; exec "$@"', "sh")
"""Before a command, it writes the line that `await_launch` waits for."""
_LAUNCH_SECONDS = 60
_TICK = 0.05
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


class Clock:
    """Charges the time in which a bot ran or slept, and not that in which it waited for a processor."""

    def __init__(self, limit: float, what: str) -> None:
        self.limit = limit or math.inf
        self.what = what
        self.tick = min(_TICK, self.limit / 4)
        self.logged = 0
        self._start = time.monotonic()
        self._charged = 0.0
        self._last: tuple[float, float] | None = None

    def charge(self, cpu: float, busy: bool) -> None:
        now = time.monotonic()
        if self._last:
            passed, used = now - self._last[0], cpu - self._last[1]
            # A long gap means that the runner itself was held up, and perhaps the bot with it.
            self._charged += min(passed, max(used, 0) if busy or used > 0 else 2 * self.tick)
        self._last = now, cpu

    def pause(self) -> None:
        """While the runner works for the bot."""
        self._last = None

    def is_out(self) -> bool:
        # A bot could starve itself of processor time on purpose.
        return self._charged > self.limit or time.monotonic() - self._start > 60 + 50 * self.limit


class Process:
    """Each method may raise `Failure`."""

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
        self._unsent = b""
        self._received = bytearray()
        self._next_look = 0.0
        self.log = Log()

    def await_launch(self) -> None:
        """It writes an empty line before its own code runs. Until then, a failure is not its fault."""
        try:
            self._exchange(b"", Clock(_LAUNCH_SECONDS, "the launch"))
        except Failure as failure:
            raise InfrastructureError(f"a sandbox failed: {failure.detail}") from None

    def exchange(self, text: str, clock: Clock) -> Any:
        """Sends a line, unless the text is empty, and waits for a line of JSON."""
        line = self._exchange(f"{text}\n".encode() if text else b"", clock)
        try:
            return json.loads(line)
        except (ValueError, RecursionError):
            raise Failure(Reason.PROTOCOL, f"it wrote a line that is not JSON: {line[:100]!r}") from None

    def _exchange(self, line: bytes, clock: Clock) -> bytes:
        """Sends a line, and waits for one."""
        self._unsent = line
        self._send()
        clock.pause()
        due = time.monotonic() + clock.tick
        while True:
            self._pump(due - time.monotonic(), clock)
            if (length := self._received.find(b"\n")) >= 0:
                break
            if time.monotonic() >= due:
                if clock.is_out():
                    raise Failure(Reason.TIMEOUT, f"{clock.what} took more than {clock.limit:g} s")
                if self._process.poll() is not None:
                    raise self._crash()
                clock.charge(*self._look())
                due = time.monotonic() + clock.tick
        if time.monotonic() >= self._next_look:
            self._look()
        reply = bytes(self._received[:length])
        del self._received[: length + 1]
        return reply

    def expect_silence(self) -> None:
        if self._received.strip():
            raise Failure(Reason.OUTPUT, "it wrote more lines than it was asked for")

    def _send(self) -> None:
        was_waiting = bool(self._unsent)
        try:
            self._unsent = self._unsent[os.write(self._input, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""
        if was_waiting:
            self._poll.register(self._input, select.POLLOUT if self._unsent else 0)

    def _pump(self, seconds: float, clock: Clock) -> None:
        for pipe, happened in self._poll.poll(max(seconds, 0) * 1000):
            if pipe == self._input:
                self._send()
                if happened & select.POLLERR:
                    self._poll.unregister(pipe)
            elif not (data := os.read(pipe, 2**16)):
                if pipe == self._output and b"\n" not in self._received:
                    raise self._crash()
                if pipe == self._errors:
                    self._poll.unregister(pipe)
            elif pipe == self._output:
                self._received += data
            else:
                self.log.add(data)
                clock.logged += len(data)
        if len(self._received) > LINE_BYTES:
            raise Failure(Reason.OUTPUT, f"it wrote a line of more than {LINE_BYTES >> 20} MiB")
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
                busy = busy or process.status() in _BUSY
        # Two of a sandbox's processes are bubblewrap's own.
        if len(family) - 2 * self._sandboxed > PROCESSES:
            raise Failure(Reason.PROCESSES, f"it ran more than {PROCESSES} processes")
        if memory > self._memory * 2**20:
            raise Failure(Reason.MEMORY, f"it used more than {self._memory} MiB")
        self._next_look = start + max(_TICK, 25 * (time.monotonic() - start))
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
            self.log.add(os.read(self._errors, LINE_BYTES))

    def close(self) -> None:
        if not self._pipes[0].closed:
            end(self._process, self._sandboxed)
            self._drain()
            for pipe in self._pipes:
                pipe.close()
