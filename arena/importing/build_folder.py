"""A throwaway copy of a package, in which a stranger's commands run.

It is laid out and mounted as the finished bot will be, so that paths which a build compiles in stay valid.
"""

import os
import stat
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from arena.bots.conditions import Conditions
from arena.bots.copies import remove
from arena.bots.programs import write_folder
from arena.importing.packages import Package
from arena.sandbox import Sandbox
from arena.sandbox.commands import Finished, run_command
from arena.storage.scratch import scratch

PACKAGE = PurePosixPath("package")
"""The package has a folder of its own, as it may have a `bot.toml`."""
OUTPUT = PurePosixPath("build")
"""For what is built other than by a makefile."""
IN_FOLDER = ("sh", "-c", 'cd "./$0" && exec "$@"')
"""Before a folder and a command. Both stay arguments, so the shell interprets neither."""

_MOUNT = "/bot"
_MEMORY, _DISK = 2048, 1024
"""In MiB. A compiler or a machine-learning library takes more than a game allows by default."""
_TASKS = 512
_COPIED_AT = 1_600_000_000
"""One time for all files, so that any that a build writes is seen to have changed."""


@dataclass(frozen=True)
class BuildFolder:
    root: Path
    conditions: Conditions

    @property
    def inside(self) -> PurePosixPath:
        """The root, as a command sees it."""
        return PurePosixPath(_MOUNT if self.conditions.sandbox else self.root)

    def run(self, command: Sequence[str], folder: PurePosixPath, seconds: float) -> Finished:
        """`folder` is relative to the root."""
        disk = _DISK + 4 * self.conditions.bot_size
        sandbox = Sandbox(
            _MOUNT,
            writable={_MOUNT: self.root},
            memory=_MEMORY,
            referees=False,
            grants=self.conditions.grants,
            disk=disk,
            scratch=disk,
            tasks=_TASKS,
        )
        place = sandbox if self.conditions.sandbox else self.root
        return run_command([*IN_FOLDER, str(folder), *command], place, seconds, self.conditions.grants)

    def executables(self) -> dict[PurePosixPath, int]:
        """The plain files that can be run, each with the time of its last change."""
        found = {}
        for parent, folders, names in os.walk(self.root):
            folders[:] = [name for name in folders if name != "CMakeFiles"]
            for path in (Path(parent, name) for name in names):
                status = path.lstat()
                if stat.S_ISREG(status.st_mode) and status.st_mode & stat.S_IXUSR and _is_program(path):
                    found[PurePosixPath(path.relative_to(self.root))] = status.st_mtime_ns
        return found


def _is_program(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(4)
    is_library = {".so", ".dylib", ".o"} & set(path.suffixes)
    return start.startswith((b"\x7fELF", b"\xcf\xfa\xed\xfe", b"#!")) and not is_library


@contextmanager
def build_folder(package: Package, conditions: Conditions, under: PurePosixPath) -> Iterator[BuildFolder]:
    """The package's files are put `under` the root."""
    root = Path(tempfile.mkdtemp(dir=scratch()), "bot").resolve()
    try:
        for folder in (OUTPUT, *(under / path for path in package.empty_folders)):
            (root / folder).mkdir(parents=True, exist_ok=True)
        write_folder({str(under / path): data for path, data in package.files.items()}, root)
        for path in package.files:
            os.utime(root / under / path, (_COPIED_AT, _COPIED_AT))
        yield BuildFolder(root, conditions)
    finally:
        remove(root.parent)
