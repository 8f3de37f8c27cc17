"""What the commands share: finding specs, reporting mistakes, and exit codes."""

import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NoReturn, TypeVar

import typer
from typer.core import TyperGroup

from rulelang import catalog
from rulelang.errors import BackendUnavailable, IllegalAction, RuleError, SpecError, TooManyActions, inert

FAULT = 1
USAGE = 2
INTERRUPTED = 130

MISTAKES = (SpecError, RuleError, IllegalAction, TooManyActions, BackendUnavailable, OSError)

T = TypeVar("T")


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
