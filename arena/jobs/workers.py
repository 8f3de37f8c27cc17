"""One flat queue of jobs, on local processes or a Dask cluster."""

import multiprocessing
import os
import shutil
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from typing import Any, Self, TypeVar

from arena.bots.transfer import send_large_files_by_path
from arena.errors import ArenaError, InfrastructureError
from arena.storage.scratch import scratch

Job = TypeVar("Job")
T = TypeVar("T")

_ATTEMPTS = 3


class Workers:
    """`count` is of local processes; by default one for each core. With one, jobs run in this process."""

    def __init__(self, count: int | None = None, scheduler: str | None = None) -> None:
        self._count = count or (
            len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        )
        self._lock = threading.RLock()
        self._client = _connect(scheduler) if scheduler else None
        self._executor: Executor | None = self._client.get_executor(pure=False) if self._client else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._client:
            self._client.close()
        elif self._executor:
            self._stop()

    def _stop(self) -> None:
        assert self._executor
        for process in list((vars(self._executor)["_processes"] or {}).values()):
            process.terminate()
        self._executor.shutdown(cancel_futures=True)
        self._executor = None

    def each(self, work: Callable[[Job], T], jobs: Iterable[Job]) -> Iterator[tuple[Job, T]]:
        """In the order in which they end. Only a few jobs are taken ahead, so memory stays flat."""
        if self._count == 1 and not self._client:
            yield from ((job, work(job)) for job in jobs)
            return
        waiting, running = iter(jobs), dict[Future[T], tuple[Job, int]]()
        while True:
            width = max(sum(self._client.nthreads().values()), 1) if self._client else self._count
            for job in islice(waiting, max(3 * width - len(running), 0)):
                running[self._submit(work, job)] = job, 1
            if not running:
                return
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                job, attempt = running.pop(future)
                if not isinstance(future.exception(), BrokenExecutor):
                    yield job, _result(future)
                elif attempt < _ATTEMPTS:
                    running[self._submit(work, job)] = job, attempt + 1
                else:
                    raise InfrastructureError(f"a worker process died {_ATTEMPTS} times on the same games")

    def _submit(self, work: Callable[[Job], T], job: Job) -> Future[T]:
        """Several threads may share the queue."""
        with self._lock:
            with suppress(BrokenExecutor):
                if self._executor:
                    return self._executor.submit(work, job)
            if self._executor:
                self._stop()
            send_large_files_by_path()
            self._executor = ProcessPoolExecutor(
                self._count, multiprocessing.get_context("spawn"), _follow_parent
            )
            return self._executor.submit(work, job)


def _result(future: Future[T]) -> T:
    error = future.exception()
    if type(error).__module__.startswith("distributed"):
        raise InfrastructureError(f"the cluster failed: {error}")
    return future.result()


def _follow_parent() -> None:
    """A worker ends with its parent, even one that was killed outright, and leaves Ctrl-C to it."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os.kill(os.getpid(), signal.SIGTERM)

    def leave(*_: object) -> None:
        import psutil

        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                child.kill()
        shutil.rmtree(scratch(), ignore_errors=True)
        os._exit(1)

    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=watch, daemon=True).start()


def _connect(scheduler: str) -> Any:
    try:
        from distributed import Client
    except ModuleNotFoundError:
        raise ArenaError(
            "--scheduler needs Dask; install it with `pip install 'rulelang[cluster]'`"
        ) from None
    try:
        return Client(scheduler, timeout=10, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError) as error:
        raise InfrastructureError(f"no scheduler answers at {scheduler}: {error}") from None
