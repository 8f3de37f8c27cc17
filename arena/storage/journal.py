"""A run's SQLite file: named records, lists of records, and folders kept by content."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import filelock

from arena.errors import ArenaError, UsageError
from arena.storage.files import digest, open_database

_KIND, _VERSION = 0x41524E32, 1
_SCHEMA = """
CREATE TABLE records (list TEXT, number INTEGER, value TEXT NOT NULL, PRIMARY KEY (list, number));
CREATE TABLE blobs (hash TEXT PRIMARY KEY, data BLOB NOT NULL)
"""


class InUse(ArenaError):
    """Another process has the journal open."""


def expect_own_folder(folder: Path, journal: Path) -> None:
    """A run writes and removes files in its folder, so it takes only an empty one, or its own."""
    if folder.is_file() or (
        folder.is_dir()
        and {path.name for path in folder.iterdir()} - {journal.parts[0]}
        and not (folder / journal).exists()
    ):
        raise UsageError(f"{folder} holds something else than a run of this kind; name a new or empty folder")


def expect_unchanged(changes: list[str]) -> None:
    if changes:
        raise UsageError(f"this run was started with other settings: {'; '.join(changes)}. Use a new folder")


def _differences(sealed: dict[str, Any], given: dict[str, Any]) -> Iterator[str]:
    for name, value in given.items():
        was = sealed.get(name)
        if isinstance(was, dict) and isinstance(value, dict):
            yield from _differences(was, dict.fromkeys(was) | value)
        elif was != value:
            before, now = ("unset" if one is None else one for one in (was, value))
            yield f"{name} was {before}, not {now}"


class Journal:
    """One process at a time may write. Each change is on the disk when its call or its transaction ends."""

    def __init__(self, path: Path, *, reading: bool = False) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._lock = filelock.FileLock(path.with_suffix(".lock"), timeout=0, thread_local=False)
        try:
            if not reading:
                self._lock.acquire()
        except filelock.Timeout:
            raise InUse(f"another process is working in {path.parents[1]}") from None
        self._database = open_database(path, _KIND, _VERSION, _SCHEMA)
        self._database.execute("PRAGMA synchronous=FULL")

    def close(self) -> None:
        self._database.close()
        self._lock.release()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self._database.execute("BEGIN IMMEDIATE")
        with self._database:
            yield

    def get(self, name: str, number: int = 0) -> Any:
        """None, if there is no such record."""
        row = self._database.execute(
            "SELECT value FROM records WHERE list = ? AND number = ?", (name, number)
        ).fetchone()
        return json.loads(row[0]) if row else None

    def put(self, name: str, value: object, number: int = 0) -> None:
        self._database.execute(
            "INSERT OR REPLACE INTO records VALUES (?, ?, ?)", (name, number, json.dumps(value))
        )

    def all(self, name: str, start: int = 0) -> list[Any]:
        rows = self._database.execute(
            "SELECT value FROM records WHERE list = ? AND number >= ? ORDER BY number", (name, start)
        )
        return [json.loads(value) for (value,) in rows]

    def append(self, name: str, value: object) -> None:
        self.put(
            name,
            value,
            self._database.execute("SELECT count(*) FROM records WHERE list = ?", [name]).fetchone()[0],
        )

    def seal(self, settings: dict[str, Any]) -> None:
        """Keeps a run's settings, or raises `UsageError` if it has others."""
        sealed, given = self.get("settings"), json.loads(json.dumps(settings))
        if sealed is None:
            self.put("settings", given)
        else:
            expect_unchanged(list(_differences(sealed, given)))

    def store(self, files: Mapping[str, bytes]) -> str:
        """Gives a hash of the content. A file that is here already is not stored again."""
        hashes = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
        rows = [(hashes[path], data) for path, data in files.items()] + [
            (digest(hashes), json.dumps(hashes).encode())
        ]
        self._database.executemany("INSERT OR IGNORE INTO blobs VALUES (?, ?)", rows)
        return digest(hashes)

    def files(self, content: str) -> dict[str, bytes]:
        """The hashes are checked on every use."""
        hashes = json.loads(self._blob(content) or "{}")
        files = {path: self._blob(hash) for path, hash in hashes.items()}
        found = {path: hashlib.sha256(data).hexdigest() for path, data in files.items()}
        if digest(found) != content or any(
            Path(path).is_absolute() or ".." in Path(path).parts for path in files
        ):
            raise ArenaError(f"the stored files {content[:12]} are damaged")
        return files

    def _blob(self, hash: str) -> bytes:
        row = self._database.execute("SELECT data FROM blobs WHERE hash = ?", [hash]).fetchone()
        return bytes(row[0]) if row else b""
