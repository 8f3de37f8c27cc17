"""Gives each game a private, writable copy of a built bot, without copying its large files every time."""

import mmap
import os
import shutil
import stat
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

from arena.storage.scratch import scratch

_REUSED_BYTES = 2**16
"""A smaller file is as quick to copy as to check."""


class Original:
    """A folder that no bot sees. A large file that a game left unchanged moves into a later game's copy."""

    def __init__(self, folder: Path, spares: Path) -> None:
        """`spares` is an empty folder for such files. Raises `OSError` if `folder` cannot be read."""
        self._folder, self._spare_folder = folder, spares
        self._entries = list(_walk(folder))
        self._spares = defaultdict[str, list[Path]](list)

    @contextmanager
    def copy(self) -> Iterator["Copy"]:
        """Whatever runs in the copy must have ended when the context does."""
        home = Path(tempfile.mkdtemp(dir=scratch()))
        try:
            copy = Copy(home / "bot", self._fill(home / "bot"))
            yield copy
            for name in copy.unchanged():
                spare = self._spare_folder / os.urandom(12).hex()
                with suppress(OSError):
                    (copy.folder / name).rename(spare)
                    self._spares[name].append(spare)
        finally:
            remove(home)

    def _fill(self, folder: Path) -> list[str]:
        """Gives the names of the files that are worth reusing."""
        folder.mkdir()
        folder.chmod(0o755)
        large = []
        for name, status in self._entries:
            source, target = self._folder / name, folder / name
            if stat.S_ISLNK(status.st_mode):
                target.symlink_to(os.readlink(source))
            elif stat.S_ISDIR(status.st_mode):
                target.mkdir()
                target.chmod(0o755)
            elif stat.S_ISREG(status.st_mode):
                try:
                    self._spares[name].pop().rename(target)
                except IndexError:
                    shutil.copyfile(source, target)
                target.chmod(status.st_mode & 0o755 | 0o600)
                # Build tools compare these times, and Python checks its caches by them.
                os.utime(target, ns=(status.st_mtime_ns, status.st_mtime_ns))
                if status.st_size >= _REUSED_BYTES:
                    large.append(name)
        return large


class Copy:
    def __init__(self, folder: Path, large: list[str]) -> None:
        self.folder, self._large = folder, large
        self._before: dict[str, tuple[int, ...] | None] = {}

    def hand_over(self) -> None:
        """Call it last before the bot starts, since a change of owner counts as a change."""
        if self._large and _times_show_every_write():
            self._before = {name: self._state(name) for name in self._large}

    def unchanged(self) -> list[str]:
        return [name for name, state in self._before.items() if state and state == self._state(name)]

    def _state(self, name: str) -> tuple[int, ...] | None:
        """A program can set a file's time of modification, but not its time of status change."""
        with suppress(OSError):
            status = (self.folder / name).lstat()
            return status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        return None


@cache
def _times_show_every_write() -> bool:
    """On tmpfs, a write through a memory map that was read first leaves a file's times as they were."""
    with tempfile.TemporaryFile(dir=scratch(), buffering=0) as file, suppress(OSError):
        file.write(b"\0")
        os.utime(file.fileno(), (0, 0))
        with mmap.mmap(file.fileno(), 1) as mapped:
            mapped[0] = mapped[0] + 1
        return os.fstat(file.fileno()).st_mtime > 0
    return False


def _walk(folder: Path) -> Iterator[tuple[str, os.stat_result]]:
    """Each entry comes after its folder, and no link is followed."""
    waiting = [folder]
    while waiting:
        for path in sorted(waiting.pop().iterdir()):
            status = path.lstat()
            yield path.relative_to(folder).as_posix(), status
            if stat.S_ISDIR(status.st_mode):
                waiting.append(path)
            elif stat.S_ISREG(status.st_mode):
                path.open("rb").close()


def remove(folder: Path) -> None:
    """A bot can leave folders that are closed to their owner, or nested deeper than Python can follow."""
    try:
        shutil.rmtree(folder)
    except (OSError, RecursionError):
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            with suppress(OSError):
                subprocess.run([*command, str(folder)], check=False, capture_output=True)
