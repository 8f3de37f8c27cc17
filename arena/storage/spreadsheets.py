"""Writes tables as CSV, in which a user's text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from arena.errors import one_line
from arena.storage.files import write_whole

# Some spreadsheets split cells at semicolons, which would start a cell in mid-text.
_FORMULA_START = re.compile(r"(^|;)(?=[\s\"]*[=+\-@])")


def write_csv(path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows(map(_inert, row) for row in [columns, *rows])
    write_whole(path, text.getvalue())


def _inert(cell: object) -> object:
    return _FORMULA_START.sub(r"\1'", one_line(cell)) if isinstance(cell, str) else cell
