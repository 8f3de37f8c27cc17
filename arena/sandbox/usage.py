"""Measures what a command and all its descendants use, and compares that with their limits."""

import errno
import os
import stat
import threading
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

from arena.sandbox import procfs

SCRATCH = 64
"""In MiB."""
SCRATCH_FOLDERS = ("/tmp", "/dev/shm")
_ENTRY_BYTES = 4096
"""The least that a file or folder counts for, which bounds their number too."""
_WALK_SHARE = 25
"""A large folder is measured less often, so that this takes at most one part in so many of the time."""
_FULL_SECONDS = 1
"""This often, everything is measured, even with no sign that it has changed."""
_PROBED_PIDS = 200
"""If more processes and threads than this have started, listing them all is quicker than trying each id."""
_NOTICED_BYTES = 2**20
"""The folders are measured when the free room on their disk has changed by this much."""

Resident = dict[int, tuple[int, int]]
"""By process id, the most bytes that it has held, and those that it holds."""


@dataclass(frozen=True)
class Limits:
    """Sizes are in MiB, and None is no limit."""

    memory: int | None = None
    processes: int | None = None
    disk: int | None = None
    """For all that `folders` hold."""
    folders: Sequence[Path] = ()
    scratch: int | None = None
    """For each of a sandbox's `SCRATCH_FOLDERS`."""


@dataclass(frozen=True)
class Excess:
    resource: Literal["memory", "processes", "output"]
    detail: str


class Meter:
    """Make it before the command starts, and then call `follow`. Any thread may use it."""

    def __init__(self, limits: Limits, sandboxed: bool) -> None:
        self._limits = limits
        self._supervisors = 2 if sandboxed else 0
        """Bubblewrap's own processes."""
        self._unrelated = {0, *psutil.pids()}
        self._members: dict[int, psutil.Process] = {}
        self._leader = 0
        self._newest_pid = 0
        self._cpu: dict[int, float] = {}
        """Each process's CPU time at the last measurement."""
        self._resident: Resident = {}
        self.peak_bytes = 0
        """The most that one process was seen to have held."""
        self._free: list[int] = []
        """The room on each folder's disk, when the folders were last measured."""
        self._next_walk = self._next_full = 0.0
        self._lock = threading.Lock()

    def follow(self, pid: int) -> None:
        """The process leads a session of its own."""
        self._leader = pid
        self._unrelated.discard(pid)

    def activity(self) -> tuple[float, bool]:
        """The CPU time used so far, and whether any thread is running or waiting for a processor."""
        cpu, runnable = 0.0, False
        processes = self._processes()
        for process in processes:
            if self._supervisors and process.pid == self._leader and len(processes) > 1:
                continue  # It has started the sandbox, and only waits for it to end.
            with suppress(psutil.Error, OSError):
                used, wants_processor = procfs.activity(process)
                cpu, runnable = cpu + used, runnable or wants_processor
        return cpu, runnable

    def excess(self, *, thorough: bool = False) -> Excess | None:
        """With `thorough`, everything is measured, even if that was done a moment ago."""
        now, cpu = time.monotonic(), _cpu_times(list(self._members.values()))
        if full := thorough or now >= self._next_full:
            self._next_full = now + _FULL_SECONDS
        elif cpu and cpu == self._cpu:
            return None  # None of its processes has run since.
        limits, processes = self._limits, self._processes(rescan=full or len(cpu) < len(self._members))
        idle = set() if full else {pid for pid, _ in cpu.items() & self._cpu.items()}
        known = {pid: sizes for pid, sizes in self._resident.items() if pid in idle}
        self._resident = _resident(processes, known)
        self.peak_bytes = max([self.peak_bytes, *(peak for peak, _ in self._resident.values())])
        excess = self._excess(processes)
        if not excess and limits.disk is not None and (thorough or now >= self._next_walk):
            excess = self._excess_on_disk(processes, limits.disk, full)
        self._cpu = {} if excess else cpu
        return excess

    def _excess(self, processes: Sequence[psutil.Process]) -> Excess | None:
        limits = self._limits
        if limits.processes is not None and len(processes) - self._supervisors > limits.processes:
            return Excess("processes", f"it ran more than {limits.processes} processes")
        # A process that starts or ends during a measurement can make shared pages count twice.
        if (
            limits.memory is not None
            and _exceeds_memory(processes, self._resident, limits.memory)
            and _exceeds_memory(again := self._processes(rescan=True), _resident(again, {}), limits.memory)
        ):
            return Excess("memory", f"it used more than {limits.memory} MiB")
        for folder in SCRATCH_FOLDERS:
            if limits.scratch is not None and _scratch_bytes(processes, folder) > limits.scratch * 2**20:
                return Excess("output", f"it wrote more than {limits.scratch} MiB to {folder}")
        return None

    def _excess_on_disk(self, processes: Sequence[psutil.Process], mib: int, full: bool) -> Excess | None:
        folders, most = self._limits.folders, mib * 2**20
        free = list(map(_free_bytes, folders))
        changes = [abs(now - before) for now, before in zip(free, self._free, strict=False)]
        if not full and changes and max(changes) < _NOTICED_BYTES:
            return None
        start, self._free = time.thread_time(), free
        size = folder_bytes(folders, most) + _deleted_bytes(processes, folders)
        self._next_walk = time.monotonic() + _WALK_SHARE * (time.thread_time() - start)
        return Excess("output", f"it filled its folder beyond {mib} MiB") if size > most else None

    def kill(self) -> None:
        """It reaches a process that has left its parent and its session, if that was ever seen."""
        for process in self._processes(rescan=True):
            # Bubblewrap's first process exits by itself once the sandbox is empty, which `end` waits for.
            if not (self._supervisors and process.pid == self._leader):
                with suppress(psutil.Error):
                    process.kill()

    def _processes(self, *, rescan: bool = False) -> list[psutil.Process]:
        """Each of the machine's processes is examined once, which is far cheaper than a walk of the tree."""
        with self._lock:
            before, newest = self._newest_pid, procfs.newest_pid()
            self._newest_pid = newest
            if before and 0 <= newest - before < _PROBED_PIDS and not rescan:
                started = filter(procfs.is_process, range(before + 1, newest + 1))
                self._examine(pid for pid in started if pid not in self._members)
            else:
                alive = {0, *psutil.pids()}
                self._unrelated &= alive
                self._members = {pid: one for pid, one in self._members.items() if pid in alive}
                self._examine(sorted(alive - self._unrelated - self._members.keys()))
            return list(self._members.values())

    def _examine(self, pids: Iterable[int]) -> None:
        for pid in pids:
            with suppress(psutil.Error, OSError):
                parent = procfs.parent_of(pid)
                if parent in self._members or os.getsid(pid) == self._leader:
                    self._members[pid] = psutil.Process(pid)
                elif parent in self._unrelated:
                    self._unrelated.add(pid)


def _cpu_times(processes: Iterable[psutil.Process]) -> dict[int, float]:
    """By process id, of those that still exist."""
    times = {}
    for process in processes:
        try:
            times[process.pid] = procfs.cpu_seconds(process)
        except (psutil.Error, OSError):
            continue
    return times


def _free_bytes(folder: Path) -> int:
    """An empty file takes no block, but counts as it does in `folder_bytes`."""
    with suppress(OSError):
        disk = os.statvfs(folder)
        return disk.f_bfree * disk.f_frsize + disk.f_ffree * _ENTRY_BYTES
    return 0


def folder_bytes(folders: Iterable[Path], most: int) -> int:
    """It stops counting above `most`. A folder that cannot be listed could hide anything, so it is above."""
    size, waiting = 0, list(map(str, folders))
    while waiting and size <= most:
        try:
            with os.scandir(waiting.pop()) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        size += max(entry.stat(follow_symlinks=False).st_size, _ENTRY_BYTES)
                        if entry.is_dir(follow_symlinks=False):
                            waiting.append(entry.path)
        except OSError as error:
            if error.errno in (errno.EACCES, errno.ENAMETOOLONG):
                return most + 1
    return size


def _deleted_bytes(processes: Iterable[psutil.Process], folders: Iterable[Path]) -> int:
    """A deleted file takes room on its disk for as long as it is open."""
    sizes, devices = {}, set()
    with suppress(OSError):
        devices = {folder.stat().st_dev for folder in folders}
    for process in processes:
        with suppress(OSError):
            for number in os.listdir(f"/proc/{process.pid}/fd"):
                file = os.stat(f"/proc/{process.pid}/fd/{number}")
                if stat.S_ISREG(file.st_mode) and not file.st_nlink and file.st_dev in devices:
                    sizes[file.st_ino] = file.st_size
    return sum(sizes.values())


def _scratch_bytes(processes: Iterable[psutil.Process], folder: str) -> int:
    """This bounds a sandbox's tmpfs where bubblewrap cannot give it a size."""
    for process in processes:
        with suppress(OSError):
            inside = os.open(f"/proc/{process.pid}/root{folder}", os.O_RDONLY)
            try:
                # Bubblewrap's first process, and its second at the start, still see the machine's own folder.
                if os.fstat(inside).st_dev != os.stat(folder).st_dev:
                    usage = os.fstatvfs(inside)
                    return (usage.f_blocks - usage.f_bfree) * usage.f_frsize
            finally:
                os.close(inside)
    return 0


def _resident(processes: Iterable[psutil.Process], known: Resident) -> Resident:
    found = dict(known)
    for process in processes:
        if process.pid not in known:
            with suppress(psutil.Error, OSError):
                found[process.pid] = procfs.resident_bytes(process)
    return found


def _exceeds_memory(processes: Sequence[psutil.Process], resident: Resident, mib: int) -> bool:
    """Whether one process has ever held more, or all of them do now, with a shared page counted once."""
    most = mib * 2**20
    if any(peak > most for peak, _ in resident.values()):
        return True
    # The proportional set size takes a walk of the page tables, and is never above the resident size.
    return (
        sum(held for _, held in resident.values()) > most and sum(map(_proportional_bytes, processes)) > most
    )


def _proportional_bytes(process: psutil.Process) -> int:
    with suppress(psutil.Error, AttributeError):
        return int(process.memory_full_info().pss)
    with suppress(psutil.Error):
        return int(process.memory_info().rss)
    return 0
