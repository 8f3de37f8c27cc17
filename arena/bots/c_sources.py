"""Finds the files of a C or C++ bot, which has no `bot.toml` and is built on the arena's own kit."""

import re
from pathlib import Path

C_ENTRY, CPP_ENTRY = "bot.c", "bot.cpp"
KIT_HEADER = "arena.h"
_INCLUDE = re.compile(
    rb'^(?:\xef\xbb\xbf)?[ \t]*#[ \t]*include[ \t]*"([^"/\n\0]{1,200}\.h(?:pp)?)"', re.MULTILINE
)
_READ_BYTES = 2**20


def _included(path: Path) -> list[str]:
    with path.open("rb") as file:
        return [name.decode(errors="replace") for name in _INCLUDE.findall(file.read(_READ_BYTES))]


def headers_beside(source: Path) -> list[Path]:
    """Those in its folder that it includes, directly or not. Links could reach outside, and are left out."""
    found = [source]
    for path in found:
        for header in map(source.with_name, _included(path)):
            if header not in found and header.is_file() and not header.is_symlink():
                found.append(header)
    return [header for header in found[1:] if header.name != KIT_HEADER]


def has_kit_entry(folder: Path) -> bool:
    return any(uses_kit(folder / name) for name in (C_ENTRY, CPP_ENTRY))


def uses_kit(source: Path) -> bool:
    """Whether it is a C or C++ file that includes the kit's header, directly or not."""
    if source.suffix not in (".c", ".cpp") or not source.is_file():
        return False
    return any(KIT_HEADER in _included(path) for path in (source, *headers_beside(source)))
