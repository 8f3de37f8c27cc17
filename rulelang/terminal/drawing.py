"""Draws a picture of a view for a terminal."""

from collections.abc import Iterator, Mapping
from typing import Any

from rich.cells import cell_len, set_cell_size
from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from rulelang.errors import inert

_COLOURS = ("bright_red", "bright_blue", "bright_green", "bright_yellow", "bright_magenta", "bright_cyan")
_DISCS = "XO@%&+"
"""A piece with no glyph. They differ without colour too."""
_PAINTS = {
    "LIGHT": (".", ""),
    "DARK": (".", "on grey23"),
    "WALL": ("#", "grey50"),
    "WATER": ("~", "on dark_blue"),
    "GRASS": (",", "on dark_green"),
    "SAND": (":", "on orange4"),
    "DANGER": ("!", "on dark_red"),
    "FOG": (" ", "on grey15"),
}
_LARGEST = 200


def drawn(picture: Mapping[str, Any]) -> Iterator[RenderableType]:
    yield from map(_board, picture["boards"])
    for title, rows in picture["tables"].items():
        columns = list(dict.fromkeys(name for row in rows for name in row["cells"]))
        owned = any(row["owner"] is not None for row in rows)
        table = Table(title=Text(inert(title)), title_justify="left", box=None)
        for name in ["player"] * owned + columns:
            table.add_column(Text(inert(name)), overflow="fold")
        for row in rows:
            cells = [row["owner"]] * owned + [row["cells"].get(name) for name in columns]
            table.add_row(
                *(Text("" if cell is None else inert(str(cell))) for cell in cells),
                style=_colour(row["owner"]),
            )
        yield table


def _colour(owner: int | None) -> str:
    return "" if owner is None else _COLOURS[owner % len(_COLOURS)]


def _cells(board: Mapping[str, Any]) -> dict[tuple[int, int], tuple[str, str]]:
    """The text and style of each cell that has something."""
    cells, grounds = {}, {}
    for tile in board["tiles"]:
        plain, ground = _PAINTS[tile["paint"]]
        number = "" if tile["number"] is None else str(tile["number"])
        grounds[tile["x"], tile["y"]] = ground
        cells[tile["x"], tile["y"]] = (
            inert(tile["glyph"]) + number or plain,
            f"{ground} {_colour(tile['owner'])}",
        )
    for piece in board["pieces"]:
        owner, glyph = piece["owner"], inert(piece["glyph"])
        glyph = glyph.lower() if owner and owner % 2 else glyph or ("o" if owner is None else "")
        style = f"{grounds.get((piece['x'], piece['y']), '')} bold {_colour(owner)}"
        cells[piece["x"], piece["y"]] = glyph or _DISCS[owner % len(_DISCS)], style
    return cells


def _board(board: Mapping[str, Any]) -> Text:
    """Hexagons lean: each row starts half a cell further along. Links run between the rows and columns."""
    cells = _cells(board)
    xs = [x for x, _ in cells] + [0, board["width"] - 1] * bool(board["width"])
    ys = [y for _, y in cells] + [0, board["height"] - 1] * bool(board["height"])
    text = Text(f"{inert(board['title'])}\n" if board["title"] else "", no_wrap=True)
    if not xs or not ys:
        return text
    columns, rows = range(min(xs), max(xs) + 1)[:_LARGEST], range(min(ys), max(ys) + 1)[:_LARGEST]
    hexagons, links = board["tiling"] == "HEXAGONS", _links(board)
    letters = inert(board["letters"])
    labels = [_lettered(x, letters) if letters else str(x) for x in columns]
    longest = max(
        [cell_len(content) for content, _ in cells.values()]
        + [len(label) for label in labels if letters or len(columns) < 24],
        default=1,
    )
    width = 4 if hexagons or links else min(longest, 4) + 1
    empty = (
        " " if (hexagons and board["tiles"]) or links else "+" if board["tiling"] == "POINTS" else ".",
        "dim",
    )
    lean = {y: 2 * (y - rows[0]) * hexagons for y in rows}
    margin = (
        min((lean.get(y, 0) + width * (x - columns[0]) for x, y in cells), default=0)
        if hexagons and board["tiles"]
        else 0
    )
    if not hexagons:
        fitted = (label if len(label) < width else label[-1] for label in labels)
        text.append("    " + "".join(label.ljust(width) for label in fitted).rstrip() + "\n", "dim")
    for y in reversed(rows) if board["y_up"] else rows:
        line = Text(" " * lean[y])
        for x in columns:
            content, style = cells.get((x, y), empty)
            line.append(
                set_cell_size(content.ljust(width, "-" if (2 * x + 1, 2 * y) in links else " "), width), style
            )
        text.append(f"{y + bool(letters):>3} ", "dim").append(line[margin:])
        if hexagons and (first := min((x for x, row in cells if row == y), default=None)) is not None:
            text.rstrip()
            text.append(f"   from {_lettered(first, letters) if letters else f'x = {first}'}", "dim")
        text.append("\n")
        if links:
            below = 2 * y + (-1 if board["y_up"] else 1)
            text.append(
                "    "
                + "".join(
                    links.get((half, below), " ") + " " for half in range(2 * columns[0], 2 * columns[-1] + 1)
                )
                + "\n",
                "dim",
            )
    return text


def _lettered(column: int, letters: str) -> str:
    """As the `drawing` library's rule of that name. A column that it cannot name keeps its number."""
    laps, last = divmod(column, len(letters))
    return ["", *letters][laps] + letters[last] if 0 <= laps <= len(letters) else str(column)


def _links(board: Mapping[str, Any]) -> dict[tuple[int, int], str]:
    """The mark at the middle of each link between neighbours, in doubled coordinates."""
    marks: dict[tuple[int, int], str] = {}
    for link in board["links"]:
        dx, dy = link["x2"] - link["x1"], link["y2"] - link["y1"]
        if max(abs(dx), abs(dy)) == 1:
            mark = "-" if not dy else "|" if not dx else "\\" if (dx == dy) != board["y_up"] else "/"
            middle = (link["x1"] + link["x2"], link["y1"] + link["y2"])
            marks[middle] = mark if marks.get(middle, mark) == mark else "x"
    return marks
