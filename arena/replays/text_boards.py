"""Draws a view's picture as plain text."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

Json = Mapping[str, Any]
_PAINTS = {"WALL": "#", "WATER": "~", "GRASS": '"', "SAND": ":", "DANGER": "!", "FOG": "?"}
_LARGEST = 80
"""A board with more columns or rows than this is too large to read as text, so only its pieces are listed."""


def drawn(picture: Json) -> str:
    parts = [line for board in picture["boards"] for line in _board(board)]
    for title, rows in picture["tables"].items():
        parts += ["", f"{title}:", *map(_row, rows)]
    return "\n".join(parts).strip("\n")


def _board(board: Json) -> Iterator[str]:
    scale = max(board["scale"], 1)
    cells = _cells(board, scale)
    xs, ys = (
        _span([cell[axis] for cell in cells], board[size], scale)
        for axis, size in enumerate(("width", "height"))
    )
    has_grid = max(len(xs), len(ys)) <= _LARGEST
    yield ""
    yield f"{board['title'] or 'The board'}. A cell is its top piece or ground, its owner, and =number:"
    if cells and has_grid:
        yield from _grid(cells, xs, ys[::-1] if board["y_up"] else ys, board)
    if scale > 1:
        yield f"Each place in the grid stands for {scale} cells by {scale}."
    if board["tiling"] == "HEXAGONS":
        system = "each odd row lies half a cell to the left" if board["offset"] else "the axes are axial"
        yield f"The cells are hexagons, and {system}."
    if links := [link for link in board["links"] if link["stroke"] != "BODY"]:
        yield "Links: " + " ".join("({x1},{y1})-({x2},{y2})".format_map(link) for link in links)
    for zone in board["zones"]:
        if zone["glyph"]:
            yield "{name} of player {owner} within {radius:g} of ({x},{y})".format_map(zone)
    for piece in board["pieces"]:
        if piece["name"] or piece["number"] is not None or not has_grid:
            yield _piece(piece)


def _piece(piece: Json) -> str:
    glyph = _owned(piece["glyph"] or "o", piece["owner"]) + _number(piece)
    facts = [piece["name"], *(f"{key} {piece[key]}" for key in ("id", "health") if piece[key] is not None)]
    return f"{glyph} at ({piece['x']},{piece['y']}) {', '.join(filter(None, facts))}".rstrip()


def _cells(board: Json, scale: int) -> dict[tuple[int, int], str]:
    """By the first cell of each block of `scale` by `scale`."""
    cells: dict[tuple[int, int], str] = {}

    def put(x: int, y: int, text: str) -> None:
        cells[x - x % scale, y - y % scale] = text

    for tile in board["tiles"]:
        text = _owned(tile["glyph"] or _PAINTS.get(tile["paint"], "."), tile["owner"]) + _number(tile)
        width, height = (max(tile[size], 1) for size in ("width", "height"))
        for dx in range(min(width, scale) // 2, width, scale)[: _LARGEST + 1]:
            for dy in range(min(height, scale) // 2, height, scale)[: _LARGEST + 1]:
                put(tile["x"] + dx, tile["y"] + dy, text)
    for link in board["links"]:
        if link["stroke"] == "BODY":
            put(link["x2"], link["y2"], _owned("o", link["owner"]))
    for piece in board["pieces"]:
        put(piece["x"], piece["y"], _owned(piece["glyph"] or "o", piece["owner"]))
    return cells


def _span(used: Sequence[int], size: int, scale: int) -> range:
    return range(min([0, *used]), max([size - 1, *used]) + 1, scale)


def _grid(cells: Mapping[tuple[int, int], str], xs: range, ys: range, board: Json) -> Iterator[str]:
    # A board that gives no size, such as a hexagon, has only the cells that it names.
    empty = "." if board["width"] or not board["tiles"] else ""
    rows = [["y\\x", *map(str, xs)], *([str(y), *(cells.get((x, y), empty) for x in xs)] for y in ys)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield " ".join(text.rjust(width) for text, width in zip(row, widths, strict=True)).rstrip()


def _owned(glyph: str, owner: int | None) -> str:
    return glyph if owner is None else f"{glyph}{owner}"


def _number(part: Json) -> str:
    return "" if part["number"] is None else f"={part['number']}"


def _row(row: Json) -> str:
    owner = "" if row["owner"] is None else f"player {row['owner']}: "
    return f"  {owner}" + ", ".join(f"{name} {value}".strip() for name, value in row["cells"].items())
