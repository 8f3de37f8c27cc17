"""What the commands share: their options, their output, and turning mistakes into exit codes."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NoReturn

import typer
from rich.console import Console
from rich.markup import escape
from rich.progress import MofNCompleteColumn, Progress
from rich.table import Table
from rich.text import Text
from typer.core import TyperGroup

import rulelang
from arena.errors import ArenaError, UsageError, inert
from arena.sandbox.grants import resolve
from arena.storage.records import json_text
from arena.storage.rules import Rules

FAULT = 1
USAGE = 2
INTERRUPTED = 130

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A shipped name or a spec's file.")]
Settings = Annotated[
    list[str] | None, typer.Option("--option", metavar="NAME=VALUE", help="Set one of the game's options.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON in place of a table.")]
PoolFolder = Annotated[
    Path | None,
    typer.Option("--pool", metavar="FOLDER", help="A pool of your own, or a shipped one such as classic."),
]
WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", min=1, max=1024, help="Local processes. By default, one for each core."),
]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
RunFolder = Annotated[Path, typer.Option("--run", metavar="FOLDER", help="Where the run is kept.")]
StartBot = Annotated[
    Path | None, typer.Option(metavar="PATH", help="Start from this bot, and not the starter.")
]
Toolchains = Annotated[
    list[Path] | None,
    typer.Option("--grant", metavar="PATH", exists=True, help="A toolchain or library that tests may use."),
]


class Commands(TyperGroup):
    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except rulelang.SpecError as error:
            print(error, file=sys.stderr)
            raise typer.Exit(FAULT) from None
        except UsageError as error:
            fail(error, USAGE)
        except (
            ArenaError,
            rulelang.RuleError,
            rulelang.TooManyActions,
            rulelang.BackendUnavailable,
        ) as error:
            fail(error)
        except OSError as error:
            fail(f"{error.filename}: {error.strerror}" if error.filename else error)
        except KeyboardInterrupt:
            raise typer.Exit(INTERRUPTED) from None


def fail(error: Exception | str, code: int = FAULT) -> NoReturn:
    print(f"error: {inert(str(error))}", file=sys.stderr)
    raise typer.Exit(code)


def granted(paths: list[Path] | None) -> tuple[str, ...]:
    """Raises `UsageError` if one would expose too much."""
    grants = tuple(str(path.absolute()) for path in paths or ())
    resolve(grants)
    return grants


def read_options(settings: list[str] | None) -> dict[str, object]:
    try:
        return rulelang.parse_options(settings or ())
    except ValueError as error:
        fail(error, USAGE)


def read_rules(spec: str, settings: list[str] | None = None, backend: str = "auto") -> Rules:
    return Rules.read(spec, read_options(settings), backend)


def expect_output(path: Path | None, flag: str, *inputs: Path) -> None:
    """Before any work is done for it."""
    if path and (
        path.is_dir()
        or path.suffix in (".rule", ".py", ".toml")
        or path.resolve() in map(Path.resolve, inputs)
    ):
        fail(f"{flag} takes a file to write, and {path} is a folder or an input", USAGE)


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Around the import of something that needs an optional library."""
    try:
        yield
    except ModuleNotFoundError as error:
        fail(f"this needs {error.name}; install it with `pip install 'rulelang[{name}]'`")


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal."""
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    if not console.is_terminal:  # A disabled bar still prints a line break in rich 13.
        yield lambda: None
        return
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task(escape(inert(title)), total=total)
        yield lambda: bar.advance(task)


def print_json(data: object) -> None:
    print(json_text(data, indent=2))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=None, pad_edge=False)
    for column in columns:
        table.add_column(column, overflow="fold")
    for row in rows:
        table.add_row(*(Text(inert(str(cell))) for cell in row))
    Console().print(table)
