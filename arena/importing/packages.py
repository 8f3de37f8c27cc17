"""Reads a package: one program's folder, as a contestant submitted it."""

import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from arena.bots.programs import BOT_SIZE, MOST_FILES
from arena.errors import ArenaError

_JUNK = {
    *("__MACOSX", ".DS_Store", "Thumbs.db", "__pycache__", ".ipynb_checkpoints", ".mypy_cache"),
    *(".git", ".hg", ".svn", ".idea", ".vs", ".vscode", "CMakeFiles", "CMakeCache.txt"),
}
"""What archivers, editors and earlier builds leave behind."""


@dataclass
class Package:
    """Paths are relative to its folder."""

    files: dict[PurePosixPath, bytes] = field(default_factory=dict)
    empty_folders: list[PurePosixPath] = field(default_factory=list)
    """A makefile may write to one without creating it."""
    dropped: list[PurePosixPath] = field(default_factory=list)
    """Special files, and links that lead nowhere, outside, or in a circle."""

    def text(self, path: PurePosixPath) -> str:
        """Sources come in many encodings. Only ASCII is looked for, and paths must survive as they are."""
        return os.fsdecode(self.files[path].removeprefix(b"\xef\xbb\xbf"))

    def named(self, *names: str) -> list[PurePosixPath]:
        return shallowest_first(path for path in self.files if path.name in names)


def is_hidden(path: PurePosixPath) -> bool:
    return any(part.startswith(".") for part in path.parts)


def shallowest_first(paths: Iterable[PurePosixPath]) -> list[PurePosixPath]:
    """Hidden folders come last, as they mostly hold an editor's backups or a virtual environment."""
    return sorted(paths, key=lambda path: (is_hidden(path), len(path.parts), str(path)))


def read_package(
    folder: Path, bot_size: int, skip: Callable[[PurePosixPath], bool] = lambda path: False
) -> Package:
    """A link to something inside the folder becomes a copy of it. No other link is followed."""
    package, root, size, count = Package(), folder.resolve(), 0, 0
    waiting = [(PurePosixPath(), [root])]
    while waiting:
        parent, trail = waiting.pop()
        if not (names := sorted(os.listdir(trail[-1]))):
            package.empty_folders.append(parent)
        for name in names:
            path, real = parent / name, Path(os.path.realpath(trail[-1] / name))
            if name in _JUNK or name.startswith("._") or skip(path):
                continue
            count += 1
            if not real.is_relative_to(root) or real in trail:
                package.dropped.append(path)
            elif os.path.isdir(real):
                waiting.append((path, [*trail, real]))
            elif os.path.isfile(real):
                size += real.stat().st_size
                expect_within(bot_size, size, count)
                package.files[path] = real.read_bytes()
            else:
                package.dropped.append(path)
            expect_within(bot_size, size, count)
    return package


def expect_within(bot_size: int, size: int, files: int) -> None:
    most_files = MOST_FILES * max(bot_size, BOT_SIZE) // BOT_SIZE
    if size > bot_size * 2**20 or files > most_files:
        excess = f"{most_files} files" if files > most_files else f"{bot_size} MiB"
        raise ArenaError(f"it is too large, with more than {excess}; raise --bot-size")
