"""Feeds a bot's input and drains its log from a thread, so that it never blocks while another bot moves."""

import os
import select
import threading
from contextlib import suppress

LOG_BYTES = 2**16
"""Half of it from the start of the log, and half from the end."""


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


class Pump:
    """The two file descriptors must be non-blocking, and stay open until `stop` has returned."""

    def __init__(self, stdin: int, stderr: int, log: Log, allowance: int) -> None:
        self._stdin, self._stderr, self._log = stdin, stderr, log
        self._unsent = bytearray()
        self._log_limit = allowance
        self._log_ended = self._stopping = False
        self._lock = threading.Lock()
        self._woken, self._waker = os.pipe()
        os.set_blocking(self._waker, False)
        self._thread = threading.Thread(target=self._run, name="pump", daemon=True)
        self._thread.start()

    @property
    def backlog(self) -> int:
        """The bytes of input for which the pipe has had no room yet."""
        return len(self._unsent)

    def send(self, data: bytes) -> None:
        with self._lock:
            self._unsent += data
            self._write()
            if self._unsent:
                self._wake()

    def allow_log(self, size: int) -> None:
        """After `size` more bytes the log is left unread, which blocks the bot until the next call."""
        if self._log_limit == self._log.size + size:
            return
        with self._lock:
            if self._log.size >= self._log_limit:
                self._wake()
            self._log_limit = self._log.size + size

    def is_behind(self) -> bool:
        """Whether there is work for the thread right now, which the bot may be waiting for."""
        with self._lock:
            return bool(self._poller().poll(0))

    def drain(self) -> None:
        """Takes what is in the log's pipe at this moment."""
        with self._lock:
            self._read()

    def stop(self) -> None:
        self._stopping = True
        self._wake()
        self._thread.join()
        self.drain()
        os.close(self._woken)
        os.close(self._waker)

    def _run(self) -> None:
        while not self._stopping:
            with self._lock:
                poller = self._poller()
            poller.register(self._woken, select.POLLIN)
            for pipe, _ in poller.poll():
                with self._lock:
                    if pipe == self._stdin:
                        self._write()
                    elif pipe == self._stderr:
                        self._read()
                    else:
                        os.read(pipe, 4096)

    def _poller(self) -> "select.poll":
        poller = select.poll()
        if self._unsent:
            poller.register(self._stdin, select.POLLOUT)
        if not self._log_ended and self._log.size < self._log_limit:
            poller.register(self._stderr, select.POLLIN)
        return poller

    def _wake(self) -> None:
        with suppress(BlockingIOError):
            os.write(self._waker, b"\0")

    def _write(self) -> None:
        try:
            del self._unsent[: os.write(self._stdin, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()

    def _read(self) -> None:
        with suppress(BlockingIOError):
            data = os.read(self._stderr, 2**20)
            self._log.add(data)
            self._log_ended = not data
