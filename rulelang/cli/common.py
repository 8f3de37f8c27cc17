"""What the commands share: finding specs, reporting mistakes, and exit codes."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn, TypeVar

import typer
from typer.core import TyperGroup

from rulelang.errors import BackendUnavailable, IllegalAction, RuleError, SpecError, TooManyActions, inert
from rulelang.loading import catalog, load, parse_options
from rulelang.runtime.game import Game

FAULT = 1
USAGE = 2
INTERRUPTED = 130

MISTAKES = (SpecError, RuleError, IllegalAction, TooManyActions, BackendUnavailable, OSError)

T = TypeVar("T")

OneSpec = Annotated[str, typer.Argument(metavar="SPEC", help="A shipped name or a file.")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Set one of the game's options.")
]


class Commands(TyperGroup):
    """Turns a user's mistake, from any command, into a message and an exit code."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # typer ends quietly when the reader has gone
        except MISTAKES as error:
            report(error)
            raise typer.Exit(FAULT) from None
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None


def announce(text: str) -> None:
    """Tells of one file among several. If the reader of a pipe has gone, the others are still written."""
    try:
        print(inert(text), flush=True)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report(error: Exception | str) -> None:
    if isinstance(error, SpecError):
        print(f"{error}\n", file=sys.stderr)
        return
    if isinstance(error, OSError) and error.filename:
        error = f"{error.filename}: {error.strerror}"
    print("error:", "\n".join(map(inert, str(error).split("\n"))), file=sys.stderr)


def fail(message: str, code: int = FAULT) -> NoReturn:
    report(message)
    raise typer.Exit(code)


def spec_paths(specs: Iterable[str] | None) -> list[Path]:
    """The files of shipped names and paths; of every shipped game, if none is given."""
    try:
        return [catalog.locate(spec) for spec in specs or catalog.shipped()]
    except FileNotFoundError as error:
        fail(str(error), USAGE)


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the import of something that needs an optional library."""
    try:
        yield
    except ModuleNotFoundError as error:
        fail(f"this needs {error.name}; install it with `pip install 'rulelang[{name}]'`")


def load_game(spec: str, settings: list[str] | None, backend: str = "auto") -> Game:
    (path,) = spec_paths([spec])
    try:
        return load(path, backend, parse_options(settings or ()))
    except ValueError as error:
        fail(str(error), USAGE)


def each_spec(paths: Iterable[Path], work: Callable[[Path], T]) -> tuple[list[T], bool]:
    """The results for the specs that work, and whether all did. One bad spec does not hide the next."""
    results = []
    succeeded = True
    for path in paths:
        try:
            results.append(work(path))
        except BrokenPipeError:
            raise
        except MISTAKES as error:
            report(error)
            succeeded = False
    return results, succeeded
