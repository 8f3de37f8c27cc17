"""Supplies the files of a game's C++ SDK that a package left out."""

import hashlib
import posixpath
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from arena.errors import ArenaError, warn
from arena.importing.clone import Clone, load_json
from arena.importing.packages import Package
from arena.storage.files import digest, shaped

_STRATEGY_FILES = ("main.cpp", "Action.cpp", "ai-sample.cpp")
"""Contestants write these. With the SDK's version, its sample would play under a contestant's rating."""
_MISSING = [
    re.compile(pattern, re.MULTILINE)
    for pattern in (
        r"^(?P<includer>.+?):\d+(?::\d+)?: fatal error: (?P<path>.+): No such file or directory",
        r"^(?P<includer>.+?):\d+(?::\d+)?: fatal error: '(?P<path>.+)' file not found",
        r"^\S+: (?:fatal )?error: (?P<path>.+): No such file or directory",
        r"cannot find (?P<path>.+): No such file or directory",
        r"No rule to make target ['`](?P<path>[^']+)'",
        r"Cannot find source file:\s+(?P<path>.+)",
    )
]


@dataclass(frozen=True)
class _File:
    requested_path: str
    source: str


@dataclass(frozen=True)
class _Bundle:
    files: list[_File]
    source_root: str | None = None


@dataclass(frozen=True)
class _Catalog:
    bundles: list[_Bundle]


@dataclass(frozen=True)
class Sdk:
    bundles: list[dict[PurePosixPath, Path]]
    """Each is one version of the SDK: its files in the clone, by the path that a build asks for."""

    @staticmethod
    def read(clone: Clone) -> "Sdk":
        path = clone.game_folder / "public_sdk_cpp" / "native_sdk_catalog.json"
        if not path.exists():
            return Sdk([])
        if not isinstance(data := load_json(path), dict):
            raise ArenaError(f"{path} must be an object with `bundles`")
        sdk = Sdk([])
        for bundle in shaped(_Catalog, data, path).bundles:
            sdk.bundles.append(files := {})
            for file in bundle.files:
                source = clone.game_folder / (bundle.source_root or "public_sdk_cpp") / file.source
                if not (requested := _inside(file.requested_path)):
                    warn(f"{path}: {file.requested_path!r} is ignored, as it leads out of a package")
                elif not clone.holds(source):
                    warn(f"{path}: {file.source!r} is ignored, as it is no file in {clone.game_folder}")
                else:
                    files[requested] = source
        return sdk

    def digest(self) -> str:
        return digest(
            *(
                {str(path): hashlib.sha256(source.read_bytes()).hexdigest() for path, source in files.items()}
                for files in self.bundles
            )
        )

    def supply(self, package: Package, folder: PurePosixPath, errors: str) -> PurePosixPath | None:
        """Adds a file that a build in `folder` asked for, if the SDK has it. Gives its path."""
        for found in (found for pattern in _MISSING for found in pattern.finditer(errors)):
            includer = _includer(package, folder, found.groupdict().get("includer") or "")
            for name in _names_for(found["path"].strip()):
                path = _inside(str((includer.parent if includer else folder) / name))
                if not path or path.name in _STRATEGY_FILES or not _is_free(package, path):
                    continue
                if source := self._source(package, path):
                    package.files[path] = source.read_bytes()
                    return path
        return None

    def _source(self, package: Package, wanted: PurePosixPath) -> Path | None:
        """The file whose path has the longest ending in common, from the version that the package uses."""
        own = set(package.files.values())
        scored = [
            (
                len(posixpath.commonprefix([path.parts[::-1], wanted.parts[::-1]])),
                sum(other.read_bytes() in own for other in files.values()),
                source,
            )
            for files in self.bundles
            for path, source in files.items()
            if path.name == wanted.name
        ]
        return max(scored, key=lambda one: one[:2])[2] if scored else None


def _names_for(missing: str) -> list[str]:
    """When make has no rule for an object file, it is the source that is missing."""
    return [missing, missing.removesuffix(".o") + ".cpp"] if missing.endswith(".o") else [missing]


def _includer(package: Package, folder: PurePosixPath, printed: str) -> PurePosixPath | None:
    """A makefile may have changed folder, so a path that does not fit is matched by its ending."""
    if (path := _inside(str(folder / printed))) in package.files:
        return path
    return next(
        (path for path in package.files if f"/{path}".endswith(f"/{posixpath.normpath(printed)}")), None
    )


def _inside(path: str) -> PurePosixPath | None:
    normal = PurePosixPath(posixpath.normpath(path))
    return normal if normal.parts and not normal.is_absolute() and ".." not in normal.parts else None


def _is_free(package: Package, path: PurePosixPath) -> bool:
    return not any(other.is_relative_to(path) or path.is_relative_to(other) for other in package.files)
