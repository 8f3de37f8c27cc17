"""Stored files: each is written whole, and says which format and version it has."""

import hashlib
import json
import secrets
import sqlite3
import tomllib
from collections.abc import Hashable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from arena.errors import ArenaError

T = TypeVar("T")

_LARGEST = 2**28


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def write_whole(path: Path, text: str) -> None:
    """Whoever reads it, even after a crash, finds the old text or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        draft.write_text(text, encoding="utf-8", errors="backslashreplace")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def read_json(path: Path, format: str, version: int) -> dict[str, Any]:
    """The object, less its format and version. The version may be any up to `version`."""
    if path.stat().st_size > _LARGEST:
        raise ArenaError(f"{path} is larger than {_LARGEST >> 20} MiB")
    try:
        data = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise ArenaError(f"{path} is not JSON: {error}") from None
    if not isinstance(data, dict) or data.pop("format", None) != format:
        raise ArenaError(f"{path} does not have the format {format}")
    _expect_version(path, data.pop("version", None), version)
    return data


def read_toml(path: Path, version: int) -> dict[str, Any]:
    return parse_toml(path.read_bytes(), path, version)


def parse_toml(saved: bytes, path: object, version: int) -> dict[str, Any]:
    """People write these, so a version that is left out means the first."""
    try:
        data = tomllib.loads(saved.decode("utf-8-sig"))
    except (ValueError, RecursionError) as error:
        raise ArenaError(f"{path} is not TOML in UTF-8: {error}") from None
    _expect_version(path, data.pop("version", 1), version)
    return data


def shaped(kind: type[T], data: Mapping[str, Any], path: object) -> T:
    """A dataclass from outside data, with every field's type checked."""
    import pydantic

    try:
        return cast(T, _adapter(cast(Hashable, kind)).validate_python(data))
    except pydantic.ValidationError as error:
        problems = (f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()[:3])
        raise ArenaError(f"{path}: {'; '.join(problems)}") from None


@cache
def _adapter(kind: Any) -> Any:
    import pydantic

    return pydantic.TypeAdapter(kind)


def open_database(path: Path, kind: int, version: int, schema: str) -> sqlite3.Connection:
    """`kind` tells the arena's databases apart. Each statement commits, unless a transaction is begun."""
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        database = sqlite3.connect(path, timeout=60, isolation_level=None, check_same_thread=False)
        database.execute("BEGIN IMMEDIATE")
        if not database.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]:
            for statement in (
                *schema.split(";"),
                f"PRAGMA application_id={kind}",
                f"PRAGMA user_version={version}",
            ):
                database.execute(statement)
        database.execute("COMMIT")
        if database.execute("PRAGMA application_id").fetchone()[0] != kind:
            raise ArenaError(f"{path} is another kind of database")
        _expect_version(path, database.execute("PRAGMA user_version").fetchone()[0], version)
        database.execute("PRAGMA journal_mode=WAL")
    except sqlite3.Error as error:
        raise ArenaError(f"{path}: {error}") from None
    return database


def _expect_version(path: object, found: object, version: int) -> None:
    if isinstance(found, str):
        raise ArenaError(f"{path}: the version {found!r} must be a number, with no quotes")
    if found not in range(1, version + 1):
        raise ArenaError(f"{path} has format version {found!r}, and this arena reads none above {version}")
