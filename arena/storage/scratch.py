"""A folder that lasts as long as this process."""

import atexit
import shutil
import tempfile
from functools import cache
from pathlib import Path


@cache
def scratch() -> Path:
    folder = Path(tempfile.mkdtemp(prefix="arena-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
