"""Loads a game. The compiler is imported only when there is something to compile."""

import json
import os
import warnings
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from rulelang import cache, catalog
from rulelang.errors import BackendUnavailable, Source
from rulelang.runtime import interface as interfaces
from rulelang.runtime.game import Game
from rulelang.runtime.interface import Interface

BACKENDS = ("auto", "native", "python")
_LARGEST_KEY = 2**21

_warned = False


def load(
    spec: str | os.PathLike[str],
    backend: str = "auto",
    options: Mapping[str, object] | None = None,
    *,
    optimisations: Collection[str] | None = None,
    coverage: bool = False,
) -> Game:
    """Loads a shipped game by name, a spec by path, or a generated Python referee by path.

    `optimisations` names the passes for a native referee; None means all. With `coverage`, the referee
    notes which statements it runs.
    """
    if backend not in BACKENDS:
        raise ValueError(f"the backend is one of {', '.join(BACKENDS)}, not {backend!r}")
    path, options = catalog.locate(spec), dict(options or {})
    if path.suffix == ".py":
        if backend == "native" or options:
            raise ValueError(
                "a generated Python referee has no native back end and takes no options; load its spec"
            )
        return _generated(path)
    with path.open("rb") as file:
        text = file.read(_LARGEST_KEY)

    def source() -> Source:
        from rulelang.syntax import read_source

        return read_source(path)

    def generate() -> tuple[str, Interface]:
        from rulelang.compiler import c_referee

        return c_referee(source(), options, coverage=coverage, optimisations=optimisations)

    problem = None
    if backend != "python":
        from rulelang.runtime.native_engine import NativeEngine

        request = (
            text,
            sorted(options.items(), key=str),
            coverage,
            None if optimisations is None else sorted(optimisations),
        )
        try:
            library, interface = cache.native_referee(request, generate)
            return Game(NativeEngine(library, replace(interface, file=str(path))), "native")
        except BackendUnavailable as error:
            if backend == "native":
                raise
            problem = error
    from rulelang.compiler import python_referee

    code, interface = python_referee(source(), options, coverage=coverage)
    if problem:
        _warn_once(problem)
    return python_game(code, replace(interface, file=str(path)))


def _warn_once(problem: BackendUnavailable) -> None:
    global _warned
    if not _warned:
        _warned = True
        warnings.warn(
            f"Using the Python referee, which is much slower than the native one. {problem}",
            RuntimeWarning,
            3,
        )


def python_game(code: str, interface: Interface) -> Game:
    from rulelang.runtime.python_engine import PythonEngine, run_module

    return Game(PythonEngine(run_module(code, "referee"), interface), "python")


def _generated(path: Path) -> Game:
    from rulelang.runtime.python_engine import PythonEngine, run_module

    module = run_module(path.read_text(encoding="utf-8-sig"), "referee")
    if not hasattr(module, "INTERFACE"):
        raise ValueError(f"{path} is not a generated referee")
    return Game(PythonEngine(module, interfaces.from_json(json.loads(module.INTERFACE))), "python")
