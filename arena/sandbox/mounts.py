"""Turns the paths that a sandbox may read into bubblewrap's arguments. Each keeps its own name inside."""

import os
from collections.abc import Iterable
from pathlib import Path

_MOST_LINKS = 40
"""The kernel's own limit for one path."""


def trace(path: Path) -> tuple[list[Path], Path]:
    """The symbolic links that are followed in opening an absolute path, and the real path."""
    links: list[Path] = []
    real, parts = Path("/"), list(path.parts[1:])
    while parts:
        part = parts.pop(0)
        step = real.parent if part == ".." else real / part
        if os.path.islink(step) and len(links) < _MOST_LINKS:
            links.append(step)
            parts[:0] = step.readlink().parts
        else:
            real = step
    return links, real


def is_within(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def read_only(paths: Iterable[Path], hidden: Iterable[Path], empty: Iterable[Path]) -> list[str]:
    """Mounts each path and remakes the links that lead to it, then covers those of `hidden` that show.

    The folders on the way are made anew, like those of `empty`, so nothing beside a path or a link shows.
    """
    traced = [trace(path) for path in paths if os.path.exists(path)]
    mounted: list[Path] = []
    for real in sorted({real for _, real in traced}):
        if not is_within(real, mounted):
            mounted.append(real)
    words = [word for path in mounted for word in bind("--ro-bind", path, path)]
    for link in sorted({link for links, _ in traced for link in links}):
        if not is_within(link, mounted):
            words += [*_parents(link), "--symlink", os.readlink(link), str(link)]
    for folder in (path.resolve() for path in empty):
        if not is_within(folder, mounted):
            words += [*_parents(folder), "--dir", str(folder)]
    covered: list[Path] = []
    for path in sorted({path.resolve() for path in hidden if os.path.exists(path)}):
        if is_within(path, mounted) and not is_within(path, covered):
            covered.append(path)
            if path.is_dir():
                words += ["--tmpfs", str(path), "--remount-ro", str(path)]
            else:
                words += ["--ro-bind", os.devnull, str(path)]
    return words


def bind(flag: str, path: Path, inside: Path) -> list[str]:
    return [*_parents(inside), flag, str(path), str(inside)]


def _parents(inside: Path) -> list[str]:
    """Left to itself, bubblewrap would make the folders on the way private."""
    return [word for parent in inside.parents[-2::-1] for word in ("--dir", str(parent))]
