"""Readings of one process that are taken many times a second.

On Linux they come straight from the kernel, at a tenth of psutil's cost. Each raises `OSError` or
`psutil.Error` if the process has gone.
"""

import os
import re
import time

import psutil

_MEMORY = re.compile(rb"\nVmHWM:\s*(\d+) kB\nVmRSS:\s*(\d+)")
_RUNNABLE = (b"R", b"D")


def newest_pid() -> int:
    """The id of the process or thread that started last; 0 if the system does not tell."""
    return int(_read("/proc/loadavg").split()[-1]) if psutil.LINUX else 0


def is_process(pid: int) -> bool:
    """On Linux. It is False for any thread but a process's first."""
    try:
        time.clock_gettime(_cpu_clock(pid))
    except OSError:
        return False
    return True


def parent_of(pid: int) -> int:
    return int(_stat(f"/proc/{pid}/stat")[1]) if psutil.LINUX else psutil.Process(pid).ppid()


def cpu_seconds(process: psutil.Process) -> float:
    """Of all its threads, without its children."""
    if not psutil.LINUX:
        return float(sum(process.cpu_times()[:2]))
    return time.clock_gettime(_cpu_clock(process.pid))


def activity(process: psutil.Process) -> tuple[float, bool]:
    """Its CPU time with that of its ended children, and whether it runs or waits for a processor."""
    if not psutil.LINUX:
        runnable = process.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        return sum(process.cpu_times()[:4]), runnable
    fields = _stat(f"/proc/{process.pid}/stat")
    state, child_ticks, threads = fields[0], int(fields[13]) + int(fields[14]), int(fields[17])
    # A process's own state is its first thread's, which in Java or Go sleeps while another works.
    runnable = state in _RUNNABLE or (threads > 1 and _has_runnable_thread(process.pid))
    return cpu_seconds(process) + child_ticks / os.sysconf("SC_CLK_TCK"), runnable


def resident_bytes(process: psutil.Process) -> tuple[int, int]:
    """The most that it has held, where that is known, and what it holds now."""
    if not psutil.LINUX:
        return 0, process.memory_info().rss
    found = _MEMORY.search(_read(f"/proc/{process.pid}/status"))
    return (int(found[1]) * 1024, int(found[2]) * 1024) if found else (0, 0)


def _cpu_clock(pid: int) -> int:
    """What clock_getcpuclockid(3) gives."""
    return ~pid << 3 | 2


def _has_runnable_thread(pid: int) -> bool:
    for thread in os.listdir(f"/proc/{pid}/task"):
        try:
            if _stat(f"/proc/{pid}/task/{thread}/stat")[0] in _RUNNABLE:
                return True
        except OSError:
            continue
    return False


def _stat(path: str) -> list[bytes]:
    """The fields of proc_pid_stat(5), from the third on."""
    return _read(path).rpartition(b") ")[2].split()


def _read(path: str) -> bytes:
    file = os.open(path, os.O_RDONLY)
    try:
        return os.read(file, 2**14)
    finally:
        os.close(file)
