"""Folders for files that can be made again."""

import atexit
import os
import shutil
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs


@cache
def scratch() -> Path:
    """It lasts as long as this process."""
    folder = Path(tempfile.mkdtemp(prefix="arena-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder


def cache_folder(name: str) -> Path:
    """It lasts between commands. Where the user's cache cannot be written, it is a scratch folder."""
    cached = Path(os.environ.get("RULELANG_CACHE") or platformdirs.user_cache_path("rulelang"), name)
    with suppress(OSError):
        cached.mkdir(parents=True, exist_ok=True)
    folder = cached if os.access(cached, os.W_OK) else scratch() / name
    folder.mkdir(exist_ok=True)
    return folder
