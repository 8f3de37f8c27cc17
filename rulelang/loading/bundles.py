"""A built referee in a folder of its own, for a process that has no compiler, spec or cache."""

import json
import os
import shutil
from dataclasses import replace
from pathlib import Path
from types import ModuleType

from rulelang.loading import cache
from rulelang.runtime import interface as interfaces
from rulelang.runtime.game import Game
from rulelang.runtime.interface import Interface

SUFFIX = ".referee"
_LIBRARY, _EXTENSION = "referee.so", "extension.so"


def bundle(game: Game, folder: str | os.PathLike[str]) -> Path:
    """Gives a path that `load` takes. Like the cache, it holds only for this installation."""
    path, interface = Path(folder, f"game{SUFFIX}"), game._engine.interface
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(game._referee, Path):
        shutil.copyfile(game._referee, path.with_name(_LIBRARY))
        if extension := cache.extension():
            shutil.copyfile(str(extension.__file__), path.with_name(_EXTENSION))
    file, *others = (Path(file).name for file in (interface.file, *interface.other_files))
    record = {
        "version": interfaces.VERSION,
        "code": game._referee if isinstance(game._referee, str) else None,
        "interface": interfaces.to_json(replace(interface, file=file, other_files=tuple(others))),
    }
    path.write_text(json.dumps(record), encoding="utf-8")
    return path


def read(path: Path) -> tuple[Path | str, Interface, ModuleType | None]:
    """The native library or the Python code, its interface, and the extension module if there is one."""
    record, extension = json.loads(path.read_bytes()), path.resolve().with_name(_EXTENSION)
    if not isinstance(record, dict) or record.get("version") != interfaces.VERSION:
        raise ValueError(f"{path} is no bundle of this rulelang; make it again from its spec")
    return (
        record["code"] or path.resolve().with_name(_LIBRARY),
        interfaces.from_json(record["interface"]),
        cache.load_extension(extension) if extension.exists() else None,
    )
