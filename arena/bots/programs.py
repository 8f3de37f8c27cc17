"""A bot's code, as a value that can be hashed, stored and sent."""

import difflib
import hashlib
import math
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from arena.bots import BUILT_IN
from arena.bots.manifest import MANIFEST, Manifest, parse_manifest
from arena.errors import ArenaError, UsageError, hint
from arena.storage.files import digest
from rulelang import Sources, SpecError

ENTRY, HEURISTICS = "bot.py", "bot.rule"
_ENTRIES = {".py": ENTRY, ".rule": HEURISTICS}
"""What a bot of one file is kept as, by its suffix."""
SHIPPED = Path(__file__).parents[1] / "pools"
BOT_SIZE = 64
"""In MiB."""
MOST_FILES = 2000
"""For each `BOT_SIZE` that is allowed."""
_DIFFED_BYTES = 200_000

Files = Mapping[str, bytes]
"""By relative path. A path that ends in a slash, with no bytes, is an empty folder."""


@dataclass(frozen=True)
class Program:
    name: str
    files: Files = field(default_factory=dict, repr=False)
    built_in: str = ""
    """The name of a built-in bot, which has no files."""
    trusted: bool = False
    """It is code that ships with the arena, so it runs inside the runner."""

    @cached_property
    def digest(self) -> str:
        """Empty folders do not count, since the digests in stored pools were made without them."""
        return digest(self.built_in, self.hashes)

    @cached_property
    def hashes(self) -> dict[str, str]:
        files = self.files.items()
        return {path: hashlib.sha256(data).hexdigest() for path, data in files if not path.endswith("/")}

    @cached_property
    def manifest(self) -> Manifest:
        """Raises `ArenaError` if its `bot.toml` is wrong."""
        return parse_manifest(self.files[MANIFEST], self.name) if MANIFEST in self.files else Manifest([])


def read_program(given: str | Path, most: int = BOT_SIZE) -> Program:
    """A built-in name, a Python or heuristics file, or a folder. `most` is the limit on its size, in MiB."""
    if isinstance(given, str) and given in BUILT_IN:
        return Program(given, built_in=given, trusted=True)
    path = Path(given)
    trusted = path.resolve().is_relative_to(SHIPPED.resolve())
    if any((path / name).is_file() for name in (MANIFEST, ENTRY, HEURISTICS)):
        files = read_folder(path, most)
        return Program(path.resolve().name, files, trusted=trusted and files.keys() <= {ENTRY, HEURISTICS})
    if path.is_dir():
        raise UsageError(f"the folder {path} is no bot, as it has neither {MANIFEST} nor {ENTRY}")
    if not path.is_file():
        kinds = [*BUILT_IN, "a Python file", "a heuristics file", "a folder"]
        raise UsageError(f"there is no bot {given}; {hint(str(given), kinds)}")
    if path.suffix not in _ENTRIES:
        raise UsageError(
            f"{path} is no Python file; put a bot in another language in a folder with a {MANIFEST}"
        )
    _expect_small(path, path.stat().st_size, 1, most)
    return Program(path.stem, {_ENTRIES[path.suffix]: path.read_bytes()}, trusted=trusted)


def is_bot(path: Path) -> bool:
    """Of what lies in a pool's folder, where the game's own spec may lie too."""
    has_code = path.suffix == ".py" or any((path / name).is_file() for name in (MANIFEST, ENTRY))
    return has_code or _is_heuristics(path) or _is_heuristics(path / HEURISTICS)


def _is_heuristics(path: Path) -> bool:
    if path.suffix != ".rule" or not path.is_file():
        return False
    with suppress(SpecError):
        return Sources(path.name, path.read_text("utf-8", "replace")).heuristics_for is not None
    return False


def read_folder(folder: Path, most: int = BOT_SIZE) -> dict[str, bytes]:
    """Hidden files and Python's caches are left out. A link could reach outside, and is refused."""
    paths: list[Path] = []
    empty, size = {}, 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__pycache__")
        entries = [Path(parent, name) for name in (*folders, *sorted(names)) if not name.startswith(".")]
        if not entries and Path(parent) != folder:
            empty[f"{Path(parent).relative_to(folder).as_posix()}/"] = b""
        for path in entries:
            status = path.lstat()
            if stat.S_ISREG(status.st_mode):
                size += status.st_size
                paths.append(path)
            elif not stat.S_ISDIR(status.st_mode):
                raise ArenaError(
                    f"{path.relative_to(folder.parent)} is a link or a special file, not a plain one"
                )
    _expect_small(folder, size, len(paths), most)
    # Empty folders cost nothing to make, and no limit on files counts them.
    kept = dict(list(empty.items())[:MOST_FILES])
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths} | kept


def write_folder(files: Files, folder: Path) -> None:
    """Anyone may read and run the files, as a sandbox can have another user."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        if name.endswith("/"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        else:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    for path in [folder, *folder.rglob("*")]:
        path.chmod(0o755)


def diff(old: Files, new: Files) -> str:
    lines: list[str] = []
    for path in sorted(old.keys() | new.keys()):
        before, after = (
            files.get(path, b"")[:_DIFFED_BYTES].decode(errors="replace").splitlines() for files in (old, new)
        )
        lines += difflib.unified_diff(before, after, path, path, n=1, lineterm="")
    return "\n".join(lines)


def _expect_small(path: Path, size: int, files: int, most: int) -> None:
    most_files = MOST_FILES * max(most, BOT_SIZE) // BOT_SIZE
    if size > most * 2**20 or files > most_files:
        needed = max(
            math.ceil(size / 2**20), math.ceil(files * BOT_SIZE / MOST_FILES) if files > MOST_FILES else 1
        )
        raise ArenaError(
            f"{path.resolve().name} is too large: it has {size / 2**20:,.1f} MiB in {files:,} files, and the "
            f"limits are {most} MiB and {most_files} files; it needs --bot-size {needed}"
        )
