"""Draws a picture of a view as an image, for videos of a PettingZoo environment."""

import math
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

_SIDE = 640
"""Every frame has the same size, as a video needs."""
_MARGIN = 16
_LINE = 16
_BOARDS_HEIGHT = 448
"""What the boards get where there are tables too."""
_INK, _PAPER, _NOBODY = "#202020", "#ffffff", "#707070"
_COLOURS = ("#c62828", "#1565c0", "#2e7d32", "#b26a00", "#8e24aa", "#00838f")
_PAINTS = {
    "LIGHT": "#f0e9d8",
    "DARK": "#c4b08c",
    "WALL": "#4a4a4a",
    "WATER": "#9cc7ea",
    "GRASS": "#b3d9a0",
    "SAND": "#ecd596",
    "DANGER": "#eda8a0",
    "FOG": "#b8b8c0",
}

Json = Mapping[str, Any]


def frame(picture: Json) -> NDArray[np.uint8]:
    """The boards side by side, and below them as many rows of the tables as fit."""
    image = Image.new("RGB", (_SIDE, _SIDE), _PAPER)
    pen, boards, lines = ImageDraw.Draw(image), picture["boards"], list(_lines(picture))
    top = 0
    if boards:
        top, width = max(_SIDE - _LINE * len(lines) - _MARGIN, _BOARDS_HEIGHT), _SIDE / len(boards)
        for at, board in enumerate(boards):
            _Board(pen, board, at * width, width, top).draw()
    for y, (text, owner) in zip(range(top, _SIDE - _LINE, _LINE), lines, strict=False):
        pen.text((_MARGIN, y), text, _colour(owner, _INK), _font(12))
    return np.array(image)


@cache
def _font(size: int) -> Any:
    return ImageFont.load_default(size)


def _colour(owner: int | None, otherwise: str) -> str:
    return otherwise if owner is None else _COLOURS[owner % len(_COLOURS)]


def _lines(picture: Json) -> Iterator[tuple[str, int | None]]:
    """Each with the player whom it belongs to."""
    for player, score in enumerate(picture["scores"]):
        if score is not None:
            yield f"Score of player {player}: {score:g}", player
    for title, rows in picture["tables"].items():
        for row in rows:
            cells = "   ".join(f"{name} {value}" for name, value in row["cells"].items())
            yield f"{title}:   {cells}"[: _SIDE // 3], row["owner"]


class _Board:
    """One board, scaled to fit its part of the frame."""

    def __init__(
        self, pen: ImageDraw.ImageDraw, board: Json, left: float, width: float, height: float
    ) -> None:
        self._pen, self._board, self._hexagons = pen, board, board["tiling"] == "HEXAGONS"
        cells = [(part["x"], part["y"]) for part in board["tiles"] + board["pieces"]]
        cells += [(link[f"x{end}"], link[f"y{end}"]) for link in board["links"] for end in "12"]
        cells += [(0, 0), (board["width"] - 1, board["height"] - 1)] if board["width"] else []
        points = np.array([self._unscaled(x, y) for x, y in cells or [(0, 0)]])
        self._middle = (points.min(0) + points.max(0)) / 2
        self._centre = np.array([left + width / 2, height / 2])
        room = np.array([width, height]) - 2 * _MARGIN
        self._cell = max(float(min(room / (np.ptp(points, axis=0) + 1))), 0.0)

    def _unscaled(self, x: int, y: int) -> tuple[float, float]:
        across, down = (x + y / 2, y * math.sqrt(3) / 2) if self._hexagons else (x, y)
        return float(across), float(-down if self._board["y_up"] else down)

    def _point(self, x: int, y: int) -> tuple[float, float]:
        across, down = (self._unscaled(x, y) - self._middle) * self._cell + self._centre
        return across, down

    def draw(self) -> None:
        board, pen = self._board, self._pen
        if self._cell >= 4 and not self._hexagons and not board["links"]:
            self._grid(board["width"], board["height"])
        for tile in board["tiles"]:
            self._ground(tile["x"], tile["y"], _PAINTS[tile["paint"]], _colour(tile["owner"], _PAPER))
            self._label(tile, _colour(tile["owner"], _INK))
        for link in board["links"]:
            pen.line([self._point(link["x1"], link["y1"]), self._point(link["x2"], link["y2"])], _NOBODY, 2)
        for piece in board["pieces"]:
            (x, y), radius = self._point(piece["x"], piece["y"]), max(self._cell * 0.42, 1)
            pen.ellipse([x - radius, y - radius, x + radius, y + radius], _colour(piece["owner"], _NOBODY))
            self._label(piece, _PAPER)

    def _grid(self, columns: int, rows: int) -> None:
        if self._board["tiling"] == "POINTS":
            for x in range(columns):
                self._pen.line([self._point(x, 0), self._point(x, rows - 1)], _NOBODY)
            for y in range(rows):
                self._pen.line([self._point(0, y), self._point(columns - 1, y)], _NOBODY)
        else:
            for x, y in np.ndindex(columns, rows):
                self._ground(x, y, _PAINTS["LIGHT"], _PAPER)

    def _ground(self, x: int, y: int, fill: str, outline: str) -> None:
        sides, turn = (6, 30) if self._hexagons else (4, 0)
        radius = max(self._cell / 2 / math.cos(math.pi / sides), 1)
        self._pen.regular_polygon((*self._point(x, y), radius), sides, turn, fill, outline)

    def _label(self, part: Json, colour: str) -> None:
        """The built-in font has little beyond ASCII, so any other glyph gives way to the name's start."""
        glyph = part["glyph"] if part["glyph"].isascii() else part.get("name", "")[:2]
        text = glyph or ("" if part["number"] is None else str(part["number"]))
        if text and self._cell >= 10:
            font = _font(min(int(self._cell * 0.55), 48))
            self._pen.text(self._point(part["x"], part["y"]), text, colour, font, anchor="mm")
