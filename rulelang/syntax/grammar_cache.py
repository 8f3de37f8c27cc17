"""Keeping Lark's analysis of a grammar, which costs more than parsing any real spec.

Lark writes its cache in place and does not check it for damage. So each process that has to write one picks a
name of its own, and a cache is read only if a checksum, written after it, matches.
"""

import hashlib
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import lark


def load_grammar(
    grammar: Path, options: Mapping[str, Any], transformer: lark.Transformer[Any, Any], folder: Path
) -> lark.Lark:
    """A missing, damaged or unwritable cache in `folder` costs only time."""
    text = grammar.read_text(encoding="utf-8")
    # Lark overwrites a cache if any of these differs, the cache's own path included.
    key = ascii((text, options, lark.__version__, sys.version_info[:2], str(folder)))
    prefix = f"grammar-{_checksum(key.encode())[:16]}"
    found = _intact_cache(folder, prefix)
    path = found or folder / f"{prefix}-{os.urandom(8).hex()}.pickle"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    parser = lark.Lark(text, transformer=transformer, cache=str(path), **options)
    if not found:
        try:
            path.with_suffix(f".{_checksum(path.read_bytes())}").touch()
        except OSError:
            _remove(path)
    return parser


def _intact_cache(folder: Path, prefix: str) -> Path | None:
    """Removes the damaged ones. A checksum is kept as the suffix of an empty file, so it is never partial."""
    with suppress(OSError):
        for marker in folder.glob(f"{prefix}-*.{'?' * 64}"):
            path = marker.with_suffix(".pickle")
            with suppress(OSError):
                if marker.suffix == f".{_checksum(path.read_bytes())}":
                    return path
            _remove(marker)
            _remove(path)
    return None


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()
