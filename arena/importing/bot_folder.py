"""Turns a program that is ready to run into the files of a bot's folder."""

import io
import os
import tarfile
from pathlib import PurePosixPath

import tomlkit

from arena.bots.manifest import MANIFEST
from arena.importing.games import PROTOCOL
from arena.importing.packages import Package, is_hidden
from arena.importing.sources import HEADER_SUFFIXES, SOURCE_SUFFIXES

_ARCHIVE = "hidden.tar"


def as_text(path: PurePosixPath) -> PurePosixPath:
    """A name that is not UTF-8, as from an archive made on Windows, cannot be written in TOML."""
    return PurePosixPath(os.fsencode(path).decode(errors="backslashreplace").replace("\\x", "%"))


def with_text_names(program: Package, named: list[PurePosixPath]) -> Package:
    """Renames the paths that `bot.toml` names. The others stay, since the program may open them."""
    ways = {way for path in named for way in (path, *path.parents)}

    def renamed(path: PurePosixPath) -> PurePosixPath:
        shared = next(way for way in (path, *path.parents) if way in ways)
        return as_text(shared) / path.relative_to(shared)

    files = {renamed(path): data for path, data in program.files.items()}
    return Package(files, list(map(renamed, program.empty_folders)))


def bot_files(program: Package, command: list[str], seats: list[int]) -> dict[str, bytes]:
    """A bot's folder loses its hidden files, so those that the program names are kept in an archive."""
    files = {str(path): data for path, data in program.files.items() if not is_hidden(path)}
    files |= {f"{path}/": b"" for path in program.empty_folders if not is_hidden(path)}
    manifest = {"version": 1, "protocol": PROTOCOL, "command": command} | ({"seats": seats} if seats else {})
    code = [
        data
        for path, data in program.files.items()
        if path.suffix.lower() in (".py", *SOURCE_SUFFIXES, *HEADER_SUFFIXES)
    ]

    def is_used(name: str) -> bool:
        quoted = [os.fsencode(f"{start}{name}{end}") for start in "\"'/" for end in "\"'/"]
        on_the_way = any(name in PurePosixPath(word).parts for word in command)
        return name == ".env" or on_the_way or any(text in data for text in quoted for data in code)

    hidden = {
        path: next(part for part in path.parts if part[0] == ".") for path in program.files if is_hidden(path)
    }
    used = set(filter(is_used, set(hidden.values())))
    kept = [path for path, name in hidden.items() if name in used]
    if kept:
        files[_ARCHIVE] = _archive(program, kept)
        manifest["build"] = ["tar", "-xf", _ARCHIVE]
    return files | {MANIFEST: tomlkit.dumps(manifest).encode()}


def _archive(program: Package, paths: list[PurePosixPath]) -> bytes:
    """It records no times or owners, so the same files give the same bytes."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for path in sorted(paths):
            member, data = tarfile.TarInfo(str(path)), program.files[path]
            member.mode, member.size = 0o755, len(data)
            archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()
