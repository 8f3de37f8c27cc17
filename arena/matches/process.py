"""A bot's process: its pipes, its log and its limits. It moves bytes, and gives them no meaning."""

import os
import re
import select
import signal
import subprocess
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from arena.errors import InfrastructureError
from arena.matches.clock import TICK, Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import Framing, line
from arena.matches.pipes import Log, Pump
from arena.sandbox.bubblewrap import limits_scratch
from arena.sandbox.commands import end
from arena.sandbox.usage import SCRATCH, Limits, Meter

PROCESSES = 16
LOGGED_PER_DECISION = 2**24
"""As much again is read between two decisions. Beyond that, the bot blocks until its turn."""
UNREAD_BYTES = 2**24
ANNOUNCING = ("sh", "-c", 'echo; exec "$@"', "sh")
"""Before a command, it writes the line that `await_launch` waits for."""
_LAUNCH_SECONDS = 60
_IDLE_READINGS, _STARTING_SECONDS = 5, 2
_QUICK_SECONDS = 0.01
"""A reply that took longer is followed by a measurement, since the game may end before the next is due."""
_OUT_OF_MEMORY = re.compile(
    r"OutOfMemory(Error|Exception)(?!: unable to create)|JavaScript heap out of memory|std::bad_alloc"
    r"|memory allocation of \d+ bytes failed|runtime: out of memory|^Out of memory"
    r"|^([\w.]*_Array)?MemoryError\b",
    re.MULTILINE,
)
"""The last words of runtimes that were refused memory, or reached the heap size that they were given."""


class Process:
    """A `Link` to a running program. Its limits hold between its turns too."""

    def __init__(
        self,
        command: Sequence[str],
        folder: Path,
        environment: Mapping[str, str],
        memory: int,
        sandboxed: bool,
        disk: int | None = None,
    ) -> None:
        """`memory` is in MiB, and so is `disk`, the most that the folder may hold."""
        scratch = SCRATCH if sandboxed and not limits_scratch() else None
        self._meter = Meter(Limits(memory, PROCESSES, disk, [folder], scratch), sandboxed)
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
        self._meter.follow(self._process.pid)
        self._pipes = [
            one for one in (self._process.stdin, self._process.stdout, self._process.stderr) if one
        ]
        stdin, self._output, stderr = (one.fileno() for one in self._pipes)
        for one in (stdin, self._output, stderr):
            os.set_blocking(one, False)
        self._poll = select.poll()
        self._poll.register(self._output, select.POLLIN)
        self._sandboxed = sandboxed
        self._output_ended = False
        self._cpu = 0.0
        """Its CPU time when it last answered a clock that has a budget."""
        self._received = bytearray()
        self._failure: Failure | None = None
        """The limit that it passed. It has been killed, and hears of this when it is next waited for."""
        self.log = Log()
        self._pump = Pump(stdin, stderr, self.log, LOGGED_PER_DECISION)
        self._closed = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, name="watchdog", daemon=True)
        self._watchdog.start()

    @property
    def pid(self) -> int:
        return self._process.pid

    def peak_bytes(self) -> int:
        self._enforce()
        return self._meter.peak_bytes

    def await_launch(self, time_scale: float = 1) -> None:
        """It writes an empty line before its own code runs. Until then, a failure is not its fault."""
        try:
            self._await(line, Clock(_LAUNCH_SECONDS * max(time_scale, 1), "the launch"))
        except Failure as failure:
            if not self._failure:
                raise InfrastructureError(f"a sandbox failed: {failure.detail}") from None

    def await_idle(self) -> Failure | None:
        """Waits until a program that has no handshake sleeps. If it ends first, this says why.

        One that keeps computing is taken to have started.
        """
        asleep, deadline = 0, time.monotonic() + _LAUNCH_SECONDS
        while self._process.poll() is None:
            cpu, runnable = self._meter.activity()
            asleep = 0 if runnable else asleep + 1
            if asleep >= _IDLE_READINGS or cpu > _STARTING_SECONDS or time.monotonic() > deadline:
                return None
            time.sleep(TICK)
        return self._end()

    def send(self, data: bytes) -> None:
        if self._closed.is_set() or self._failure:
            return
        if self._pump.backlog > UNREAD_BYTES:
            self._fail(Reason.PROTOCOL, f"it left more than {UNREAD_BYTES >> 20} MiB of its input unread")
        else:
            self._pump.send(data)

    def receive(self, framing: Framing, clock: Clock) -> bytes:
        start = time.monotonic()
        clock.resume(self._cpu)
        message = self._await(framing, clock)
        if clock.budget:
            self._cpu = self._meter.activity()[0]
        clock.pause(self._cpu)
        if time.monotonic() - start > _QUICK_SECONDS:
            self._enforce()
        if self._failure:
            raise self._failure
        if clock.budget and clock.is_out():
            raise Failure(Reason.TIMEOUT, clock.overrun)
        return message

    def _await(self, framing: Framing, clock: Clock) -> bytes:
        counted = self.log.size
        self._pump.allow_log(LOGGED_PER_DECISION + 1 - clock.logged)
        while (message := framing(self._received)) is None:
            if self._output_ended or self._failure or self._closed.is_set():
                raise self._end()
            if (seconds := clock.until_reading) <= 0:
                self._read_clock(clock)
                seconds = max(clock.until_reading, 0)
            if self._poll.poll(seconds * 1000):
                self._read()
            if (size := self.log.size) != counted:
                clock.logged, counted = clock.logged + size - counted, size
                if clock.logged > LOGGED_PER_DECISION:
                    most = LOGGED_PER_DECISION >> 20
                    raise Failure(Reason.OUTPUT, f"it logged more than {most} MiB at once")
        if clock.logged:
            self._pump.allow_log(LOGGED_PER_DECISION)
        return message

    def _read_clock(self, clock: Clock) -> None:
        if clock.is_out():
            raise Failure(Reason.TIMEOUT, clock.overrun)
        if self._process.poll() is not None and not self._read():
            raise self._end()
        cpu, runnable = self._meter.activity()
        # A bot that has replied, or is blocked on a pipe, is asleep because the runner is late.
        clock.charge(cpu, runnable or self._has_output() or self._pump.is_behind())

    def poll(self, framing: Framing) -> bytes | None:
        if (message := framing(self._received)) is None and self._has_output():
            self._read()
            message = framing(self._received)
        return message

    def _has_output(self) -> bool:
        return not self._closed.is_set() and bool(self._poll.poll(0))

    def _read(self) -> bool:
        """Takes what is in the output's pipe, and says whether there was any."""
        try:
            data = os.read(self._output, 2**16)
        except BlockingIOError:
            return False
        self._received += data
        self._output_ended = not data
        return bool(data)

    def _watch(self) -> None:
        while not (self._closed.wait(TICK) or self._failure):
            self._enforce()

    def _enforce(self, *, thorough: bool = False) -> None:
        if excess := self._meter.excess(thorough=thorough):
            self._fail(Reason(excess.resource), excess.detail)

    def _fail(self, reason: Reason, detail: str) -> None:
        self._failure = self._failure or Failure(reason, detail)
        self._meter.kill()

    def _end(self) -> Failure:
        """Why no message will come."""
        if not self._closed.is_set():
            self._enforce(thorough=True)
        if self._failure:
            return self._failure
        try:
            status = self._process.wait(0.5)
            # Bubblewrap reports a signal as a shell does.
            number = -status if status < 0 else status - 128
            what = f"exited with status {status}"
            if number in list(signal.Signals):
                what = f"was killed by {signal.Signals(number).name}"
        except subprocess.TimeoutExpired:
            what = "closed its output"
        if not self._closed.is_set():
            self._pump.drain()
        log = str(self.log)
        reason = Reason.MEMORY if _OUT_OF_MEMORY.search(log[-4000:]) else Reason.CRASH
        return Failure(reason, f"it {what}\n{log[-1000:]}".rstrip())

    def close(self) -> None:
        if not self._closed.is_set():
            self._closed.set()
            self._meter.kill()
            # This spares `end` a search of all the machine's processes.
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(TICK)
            end(self._process, self._sandboxed)
            self._watchdog.join()
            self._pump.stop()
            for pipe in self._pipes:
                pipe.close()
