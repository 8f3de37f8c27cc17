"""Loads a game. The compiler is imported only when there is something to compile."""

import json
import os
import re
import warnings
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from types import ModuleType

from rulelang import stdlib
from rulelang.errors import BackendUnavailable, Source
from rulelang.loading import bundles, cache, catalog
from rulelang.loading.sources import Sources, source_of
from rulelang.runtime import interface as interfaces
from rulelang.runtime.game import Game, State
from rulelang.runtime.interface import Interface

BACKENDS = ("auto", "native", "python")

_warned = False


def load(
    spec: str | os.PathLike[str] | Sources,
    backend: str = "auto",
    options: Mapping[str, object] | None = None,
    *,
    optimisations: Collection[str] | None = None,
    coverage: bool = False,
) -> Game:
    """Loads a shipped game by name, or a spec, a generated Python referee or a bundle by path.

    `optimisations` names the passes for a native referee; None means all. With `coverage`, the referee
    notes which statements it runs.
    """
    if backend not in BACKENDS:
        raise ValueError(f"the backend is one of {', '.join(BACKENDS)}, not {backend!r}")
    found, options = spec if isinstance(spec, Sources) else catalog.locate(spec), dict(options or {})
    if isinstance(found, Path) and found.suffix in (bundles.SUFFIX, ".py"):
        game = _built(found, backend, options)
    else:
        game = _compiled(found, backend, options, optimisations, coverage)
    origin = found.resolve() if isinstance(found, Path) else found
    game._origin = unpickled, (origin, game.backend, json.dumps(options, default=repr), game.fingerprint)
    return game


def parse_options(settings: Iterable[str]) -> dict[str, object]:
    """From texts of the form NAME=VALUE. A value that is not JSON is a name, such as an enum's."""
    options: dict[str, object] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise ValueError(f"write an option as NAME=VALUE, not {setting!r}")
        try:
            options[name] = json.loads(value)
        except ValueError:
            options[name] = value
    return options


@lru_cache(16)
def unpickled(path: Path | Sources, backend: str, options: str, fingerprint: str) -> Game:
    game = load(path, backend, json.loads(options))
    if game.fingerprint != fingerprint:
        raise ValueError(f"{path} has changed since this game was pickled")
    return game


def _built(path: Path, backend: str, options: dict[str, object]) -> Game:
    if path.suffix == bundles.SUFFIX:
        referee, interface, extension = bundles.read(path)
        if options or backend == ("native" if isinstance(referee, str) else "python"):
            raise ValueError("a bundle has one back end and fixed options; load its spec")
        if isinstance(referee, str):
            return python_game(referee, interface)
        return _native_game(referee, interface, extension)
    if backend == "native" or options:
        raise ValueError(
            "a generated Python referee has no native back end and takes no options; load its spec"
        )
    return _generated(path)


def _changed_libraries(source: Source) -> list[tuple[str, str]]:
    """The cache's key covers the installed ones already."""
    installed = {name: path.read_text(encoding="utf-8") for name, path in stdlib.libraries().items()}
    return [(name, text) for name, text in source.libraries.items() if text != installed.get(name)]


def _compiled(
    spec: Path | Sources,
    backend: str,
    options: dict[str, object],
    optimisations: Collection[str] | None,
    coverage: bool,
) -> Game:
    source = source_of(spec)

    def generate() -> tuple[str, Interface]:
        from rulelang.compiler import c_referee

        return c_referee(source, options, coverage=coverage, optimisations=optimisations)

    problem = None
    if backend != "python":
        request = (
            source.text,
            [(file.key, file.text) for file in source.others],
            _changed_libraries(source),
            sorted(options.items(), key=str),
            coverage,
            None if optimisations is None else sorted(optimisations),
        )
        try:
            library, interface = cache.native_referee(request, generate)
            return _native_game(library, located(interface, source), cache.extension())
        except BackendUnavailable as error:
            if backend == "native":
                raise
            problem = error
    from rulelang.compiler import python_referee

    code, interface = python_referee(source, options, coverage=coverage)
    if problem:
        _warn_once(problem)
    return python_game(code, located(interface, source))


def located(interface: Interface, source: Source) -> Interface:
    """A built referee names its files as any machine would. Messages give their paths on this one."""
    return replace(interface, file=source.path, other_files=tuple(file.path for file in source.others))


def _warn_once(problem: BackendUnavailable) -> None:
    global _warned
    if not _warned:
        _warned = True
        warnings.warn(
            f"Using the Python referee, which is much slower than the native one. {problem}",
            RuntimeWarning,
            4,
        )


def python_game(code: str, interface: Interface) -> Game:
    from rulelang.runtime.python_engine import PythonEngine, run_module

    game = Game(PythonEngine(run_module(code, "referee"), interface), "python")
    game._referee = code
    return game


def _native_game(library: Path, interface: Interface, extension: ModuleType | None) -> Game:
    from rulelang.runtime.native_engine import NativeEngine

    engine = NativeEngine(library, interface)
    game = Game(engine, "native")
    game._referee = library
    if extension:
        game._shortcuts = engine.shortcuts(extension, game._actions, State)
    return game


def _generated(path: Path) -> Game:
    from rulelang.runtime.python_engine import PythonEngine, run_module

    code = path.read_text(encoding="utf-8-sig")
    words = " ".join(code.split())
    if "Written by `rulelang compile --standalone`" in words and "\ndef define_rules():\n" in code:
        raise ValueError(f"{path} is a standalone referee; import it, or give its spec here")
    if "Written by `rulelang compile`" not in words:
        raise ValueError(f"{path} is not a generated referee")
    if not re.search(rf"^INTERFACE = rt.Interface\(\s*version={interfaces.VERSION},", code, re.MULTILINE):
        raise ValueError(f"{path} was generated by another release; compile its spec again")
    module = run_module(code, "referee")
    game = Game(PythonEngine(module, module.INTERFACE), "python")
    game._referee = code
    return game
