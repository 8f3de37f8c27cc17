"""The folder that a site is written to, which may also hold the user's own files.

Each file that we write ends with a comment that has a hash of its address and its text. Only a file whose
hash still holds is ever replaced or removed. No list of files is kept, so a kill cannot put one out of date.
"""

import os
import re
from collections.abc import Container, Iterable
from pathlib import Path

from arena.errors import UsageError
from arena.storage.files import digest, write_whole

_MARK = "arena-site 1"
_LAST_LINE = re.compile(rf"(?:<!--|/\*) {_MARK} (\w+) (\w*) (?:-->|\*/)")
_COMMENTS = {".html": "<!-- {} -->", ".css": "/* {} */", ".js": "/* {} */"}


class SiteFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def expect_writable(self, addresses: Iterable[str]) -> None:
        """Raises `UsageError`, before anything is written, if a file of the user's is in the way."""
        if os.path.lexists(self.path) and not self.path.is_dir():
            raise UsageError(f"--html takes a folder, and {self.path} is a file")
        for address in addresses:
            path = self.path / address
            if os.path.lexists(path.parent) and not path.parent.is_dir():
                in_the_way = path.parent
            elif os.path.lexists(path) and self.source_of(address) is None:
                in_the_way = path
            else:
                continue
            raise UsageError(
                f"{in_the_way} was not written by `arena ladder`, or has been edited since, and the site "
                "would replace it; move it, or name another folder"
            )

    def write(self, address: str, text: str, source: str = "") -> None:
        """`source` is a hash of what the text was made from, if making it again is costly."""
        comment = _COMMENTS[Path(address).suffix].format(f"{_MARK} {_hash(address, text)} {source}")
        write_whole(self.path / address, f"{text}\n{comment}\n")

    def source_of(self, address: str) -> str | None:
        """As it was given to `write`. None if the file is missing, or is not as we wrote it."""
        path = self.path / address
        if path.suffix not in _COMMENTS or path.is_symlink() or not path.is_file():
            return None
        # This reads any line ending as "\n", so a checkout on Windows is no edit.
        text, _, last = path.read_text(encoding="utf-8", errors="replace").rstrip("\n").rpartition("\n")
        mark = _LAST_LINE.fullmatch(last)
        return mark[2] if mark and mark[1] == _hash(address, text) else None

    def size_of(self, address: str) -> int:
        return (self.path / address).stat().st_size

    def remove_others(self, folders: Iterable[str], keep: Container[str]) -> None:
        """Those that an earlier site left, such as the page of a bot that has been withdrawn."""
        for folder in folders:
            for path in sorted((self.path / folder).glob("*")):
                address = f"{folder}/{path.name}"
                if address not in keep and self.source_of(address) is not None:
                    path.unlink()


def _hash(address: str, text: str) -> str:
    return digest(address, text)[:16]
