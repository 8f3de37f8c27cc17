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
    cells: dict[tuple[int, int], str] = {}
    for tile in board["tiles"]:
        ground = tile["glyph"] or _PAINTS.get(tile["paint"], ".")
        cells[tile["x"], tile["y"]] = _owned(ground, tile["owner"]) + _number(tile)
    for piece in board["pieces"]:
        cells[piece["x"], piece["y"]] = _owned(piece["glyph"] or "o", piece["owner"])
    xs, ys = (
        _span([cell[axis] for cell in cells], board[size]) for axis, size in enumerate(("width", "height"))
    )
    yield ""
    yield f"{board['title'] or 'The board'}. A cell is its top piece or ground, its owner, and =number:"
    if cells and max(len(xs), len(ys)) <= _LARGEST:
        yield from _grid(cells, xs, ys[::-1] if board["y_up"] else ys, board)
    if board["tiling"] == "HEXAGONS":
        yield "The cells are hexagons in axial coordinates."
    if links := board["links"]:
        yield "Links: " + " ".join("({x1},{y1})-({x2},{y2})".format_map(link) for link in links)
    for piece in board["pieces"]:
        if piece["name"] or piece["number"] is not None or max(len(xs), len(ys)) > _LARGEST:
            glyph = _owned(piece["glyph"] or "o", piece["owner"])
            yield f"{glyph}{_number(piece)} at ({piece['x']},{piece['y']}) {piece['name']}".rstrip()


def _span(used: Sequence[int], size: int) -> range:
    return range(min([0, *used]), max([size - 1, *used]) + 1)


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
