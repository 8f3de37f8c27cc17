"""A bot's code, as a value that can be hashed, stored and sent."""

import difflib
import hashlib
import math
import os
import stat
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from arena.bots import BUILT_IN
from arena.bots.c_sources import C_ENTRY, CPP_ENTRY, has_kit_entry, headers_beside, uses_kit
from arena.bots.helper_modules import find_helpers, is_library, may_be_bot
from arena.bots.manifest import MANIFEST, Manifest, parse_manifest
from arena.errors import ArenaError, UsageError, hint
from arena.storage.files import digest
from rulelang import Sources, SpecError

ENTRY, HEURISTICS = "bot.py", "bot.rule"
_ENTRIES = {".py": ENTRY, ".rule": HEURISTICS, ".c": C_ENTRY, ".cpp": CPP_ENTRY}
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
    """It is code that ships with the arena, so it runs with no sandbox and no clock."""

    @property
    def is_c(self) -> bool:
        """Whether the arena builds it on the game's C kit. Its own code may be C++."""
        names = self.files.keys()
        return bool(names & {C_ENTRY, CPP_ENTRY}) and not names & {MANIFEST, ENTRY, HEURISTICS}

    @property
    def in_runner(self) -> bool:
        """Whether it is a function in the runner, and not a process of its own."""
        return self.trusted and not self.is_c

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


def read_program(given: str | Path, most: int = BOT_SIZE, *, in_pool: bool = False) -> Program:
    """A built-in name, a Python, C or heuristics file, or a folder. `most` limits its size, in MiB.

    A Python bot comes with the helpers that it imports from beside it, and a C file with the headers that it
    includes. In a pool, no other entry is a helper.
    """
    if isinstance(given, str) and given in BUILT_IN:
        return Program(given, built_in=given, trusted=True)
    path = Path(given)
    trusted = path.resolve().is_relative_to(SHIPPED.resolve())
    if any((path / name).is_file() for name in (MANIFEST, ENTRY, HEURISTICS)):
        files = read_folder(path, most)
        if not trusted and MANIFEST not in files:
            files = _with_helpers(path, files, most, in_pool)
        return Program(path.resolve().name, files, trusted=trusted and files.keys() <= {ENTRY, HEURISTICS})
    if has_kit_entry(path):
        return Program(path.resolve().name, read_folder(path, most))
    if path.is_dir():
        raise UsageError(f"the folder {path} is no bot, as it has neither {MANIFEST} nor {ENTRY}")
    if not path.is_file():
        kinds = [*BUILT_IN, "a Python file", "a heuristics file", "a folder"]
        raise UsageError(f"there is no bot {given}; {hint(str(given), kinds)}")
    if uses_kit(path):
        sources = {_ENTRIES[path.suffix]: path} | {header.name: header for header in headers_beside(path)}
        _expect_small(path, sum(one.stat().st_size for one in sources.values()), len(sources), most)
        return Program(path.stem, {name: one.read_bytes() for name, one in sources.items()}, trusted=trusted)
    if path.suffix not in (".py", ".rule"):
        raise UsageError(
            f'{path} is no Python file, nor a C file that includes "arena.h"; '
            f"put any other bot in a folder with a {MANIFEST}"
        )
    _expect_small(path, path.stat().st_size, 1, most)
    files = {_ENTRIES[path.suffix]: path.read_bytes()}
    return Program(
        path.stem, files if trusted else _with_helpers(path, files, most, in_pool), trusted=trusted
    )


def pool_entries(folder: Path) -> list[Path]:
    """The bots' files and folders. A Python file that has no `act`, and that a bot imports, is a helper."""
    paths = [
        path for path in sorted(folder.iterdir()) if not path.name.startswith(("_", ".")) and is_bot(path)
    ]
    unsure = {path for path in paths if path.suffix == ".py" and not _is_entry(path)}
    helpers: set[Path] = set()
    for path in paths if unsure else ():
        # An entry that cannot be read is reported when it is read as a program.
        with suppress(OSError):
            helpers.update(find_helpers(folder, _python_files(path), _offer_to(path, in_pool=True)))
    return [path for path in paths if path not in unsure or path not in helpers]


def _python_files(bot: Path) -> dict[str, bytes]:
    if bot.is_file():
        return {_ENTRIES[bot.suffix]: bot.read_bytes()}
    paths = [] if (bot / MANIFEST).exists() else bot.rglob("*.py")
    return {path.relative_to(bot).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def _is_entry(path: Path) -> bool:
    """Whether it is a bot of its own, and not only code for others."""
    if path.name.startswith("_"):
        return False
    return may_be_bot(path) if path.suffix == ".py" else is_bot(path)


def _offer_to(bot: Path, in_pool: bool) -> Callable[[Path], bool]:
    """Says which of the files and folders beside a bot it may import."""

    def is_offered(path: Path) -> bool:
        if path.name == bot.name:
            return False
        if in_pool:
            return not _is_entry(path)
        if bot.is_dir():
            return path.name.startswith("_")
        # A rival that is called `random.py` must not change what `import random` gives.
        return not (is_library(path.stem) and _is_entry(path))

    return is_offered


def _with_helpers(bot: Path, files: dict[str, bytes], most: int, in_pool: bool) -> dict[str, bytes]:
    place = Path(os.path.abspath(bot))
    for path in find_helpers(place.parent, files, _offer_to(place, in_pool)):
        name = path.relative_to(place.parent).as_posix()
        if path.is_dir():
            files = {f"{name}/{inner}": data for inner, data in read_folder(path, most).items()} | files
        elif name != ENTRY or not bot.is_dir():
            _expect_small(path, path.stat().st_size, 1, most)
            # The bot itself is kept under this name, and Python prefers a package to a module.
            files = {"bot/__init__.py" if name == ENTRY else name: path.read_bytes()} | files
        _expect_small(bot, sum(map(len, files.values())), len(files), most)
    return files


def is_bot(path: Path) -> bool:
    """Of what lies in a pool's folder, where the game's own spec may lie too."""
    has_code = path.suffix == ".py" or any((path / name).is_file() for name in (MANIFEST, ENTRY))
    is_c = uses_kit(path) or has_kit_entry(path)
    return has_code or is_c or _is_heuristics(path) or _is_heuristics(path / HEURISTICS)


def _is_heuristics(path: Path) -> bool:
    if path.suffix != ".rule" or not path.is_file():
        return False
    with suppress(SpecError):
        return Sources(path.name, path.read_text("utf-8", "replace")).heuristics_for is not None
    return False


def read_folder(folder: Path, most: int = BOT_SIZE, skipped: tuple[str, ...] = ()) -> dict[str, bytes]:
    """Hidden files, Python's caches and the `skipped` suffixes are left out.

    A link could reach outside, and is refused.
    """
    paths: list[Path] = []
    empty, size = {}, 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__pycache__")
        entries = [Path(parent, name) for name in (*folders, *sorted(names)) if not name.startswith(".")]
        if not entries and Path(parent) != folder:
            empty[f"{Path(parent).relative_to(folder).as_posix()}/"] = b""
        for path in entries:
            status = path.lstat()
            if path.suffix in skipped:
                continue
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
        versions = [files.get(path, b"") for files in (old, new)]
        if versions[0] == versions[1]:
            continue
        if any(b"\0" in data for data in versions):
            sizes = (f"{len(files[path]):,} bytes" if path in files else "absent" for files in (old, new))
            lines.append("Binary file {}: it was {}, and is now {}".format(path, *sizes))
            continue
        before, after = (data[:_DIFFED_BYTES].decode(errors="replace").splitlines() for data in versions)
        changed = list(difflib.unified_diff(before, after, path, path, n=1, lineterm=""))
        lines += changed or [f"File {path}: only its line ends, or what lies past the part compared, changed"]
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
