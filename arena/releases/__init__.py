"""What version 1 of the stored formats left out: the specs, libraries and bots that shipped with it.

Those formats name a spec by its fingerprint alone. The archive beside this file has the files of release
2b102ca at their paths in that commit. Later formats carry their own rules, so it never grows.
"""

import zipfile
from dataclasses import replace
from functools import cache
from pathlib import Path, PurePosixPath

from rulelang import Sources


@cache
def _archive() -> dict[PurePosixPath, bytes]:
    with zipfile.ZipFile(Path(__file__).with_name("2b102ca.zip")) as archive:
        return {PurePosixPath(name): archive.read(name) for name in archive.namelist()}


def _texts(pattern: str) -> dict[str, str]:
    return {path.stem: data.decode() for path, data in _archive().items() if path.match(pattern)}


def with_libraries(sources: Sources) -> Sources:
    """The same spec, on the libraries of that release."""
    return replace(sources, libraries=tuple(_texts("stdlib/*.rule").items()))


def spec(game: str) -> Sources | None:
    text = _texts("specs/*.rule").get(game)
    return with_libraries(Sources(f"{game}.rule", text)) if text else None


def bots() -> list[bytes]:
    """The code of the starters and of the pools' bots."""
    return [data for path, data in _archive().items() if path.suffix == ".py"]
