"""Sends a program to a local worker process with its large files on disk, not inside every job."""

import os
import tempfile
from collections.abc import Iterator, Mapping
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from typing import Any

from arena.bots.programs import Program
from arena.storage.scratch import scratch

_LARGE_BYTES = 2**20


def send_large_files_by_path() -> None:
    """It affects only `multiprocessing`. A cluster's workers share no disk, and get the bytes."""
    ForkingPickler.register(Program, _reduce)


def _reduce(program: Program) -> tuple[Any, ...]:
    files = {
        name: _stored(data, program.hashes[name]) if len(data) >= _LARGE_BYTES else data
        for name, data in program.files.items()
    }
    return _rebuild, ({**vars(program), "files": files},)


def _stored(data: bytes, hash: str) -> Path:
    path = scratch() / hash
    if not path.exists():
        with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as file:
            file.write(data)
        os.replace(file.name, path)
    return path


def _rebuild(state: dict[str, Any]) -> Program:
    """The state has the hashes too, so the worker does not compute them again."""
    program = Program.__new__(Program)
    vars(program).update(state, files=_StoredFiles(state["files"]))
    return program


class _StoredFiles(Mapping[str, bytes]):
    """A worker reads the large files once, to build the program, and need not keep them in memory."""

    def __init__(self, files: Mapping[str, bytes | Path]) -> None:
        self._files = files

    def __getitem__(self, name: str) -> bytes:
        data = self._files[name]
        return data.read_bytes() if isinstance(data, Path) else data

    def __iter__(self) -> Iterator[str]:
        return iter(self._files)

    def __len__(self) -> int:
        return len(self._files)
