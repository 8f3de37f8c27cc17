"""Tables for a terminal, CSV and JSON. A spec's words stay plain text in all three."""

import csv
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from rulelang.errors import inert

Cell = str | int | float


class Sheet(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    signed: bool = False  # the numbers are differences


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2))


def print_sheet(sheet: Sheet) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for index, column in enumerate(sheet.columns):
        words = all(isinstance(row[index], str) for row in sheet.rows)
        table.add_column(Text(inert(column)), justify="left" if words else "right")
    for row in sheet.rows:
        table.add_row(*(Text(_shown(cell, sheet.signed)) for cell in row))
    # A narrow terminal may wrap the lines, but must not cut digits off.
    console.width = max(
        console.width, console.measure(table, options=console.options.update_width(1000)).maximum
    )
    console.print(Text(inert(sheet.title), style="bold"))
    console.print(table)
    console.print()


@contextmanager
def progress(title: str, total: int) -> Iterator[Callable[[], None]]:
    """A bar on standard error, if that is a terminal. It gives a function to call at each step."""
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    console = Console(stderr=True)
    if not console.is_terminal:  # A disabled bar still prints a line break in rich 13.
        yield lambda: None
        return
    with Progress(console=console, transient=True) as bar:
        task = bar.add_task(escape(inert(title)), total=total)
        yield lambda: bar.advance(task)


def write_csv(path: Path, sheet: Sheet) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(
            [_no_formula(cell) for cell in row] for row in [sheet.columns, *sheet.rows]
        )


def _shown(cell: Cell, signed: bool) -> str:
    if isinstance(cell, str):
        return inert(cell)
    return f"{cell:+}" if signed and cell else str(cell)


def _no_formula(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    # Some spreadsheets split cells at semicolons, which would start a cell in mid-text.
    pieces = inert(cell).split(";")
    return ";".join(
        f"'{piece}" if piece.lstrip(' "').startswith(tuple("=+-@")) else piece for piece in pieces
    )
