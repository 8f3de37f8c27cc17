"""Reduces a board to plain places, which are what `Game.picture` promises and what a terminal can show."""

from collections.abc import Mapping
from typing import Any

from rulelang.runtime.picture import Json, filled

_LARGEST = 200


def simplified(board: Mapping[str, Any]) -> Json:
    """It has one tile or piece for each place, x runs across, hexagons are axial, and links are lines."""
    scale = max(board["scale"], 1)

    def place(x: int, y: int) -> tuple[int, int]:
        across, down = (y, x) if board["transposed"] else (x, y)
        across, down = across // scale, down // scale
        return across - (down + 1) // 2 * (board["offset"] and board["tiling"] == "HEXAGONS"), down

    def moved(part: Json, x: int, y: int) -> Json:
        across, down = place(x, y)
        return part if (across, down) == (part["x"], part["y"]) else {**part, "x": across, "y": down}

    def middles(size: int) -> range:
        return range(min(size, scale) // 2, max(size, 1), scale)[:_LARGEST]

    def line(link: Json) -> Json:
        ends = (*place(link["x1"], link["y1"]), *place(link["x2"], link["y2"]))
        return {**link, **dict(zip(("x1", "y1", "x2", "y2"), ends, strict=True))}

    def squares(tile: Json) -> list[Json]:
        if not (tile["width"] or tile["height"]):
            return [moved(tile, tile["x"], tile["y"])]
        return [
            moved({**tile, "width": 0, "height": 0}, tile["x"] + dx, tile["y"] + dy)
            for dx in middles(tile["width"])
            for dy in middles(tile["height"])
        ]

    bodies = [
        moved(filled("Piece", owner=link["owner"], name=link["name"]), link["x2"], link["y2"])
        for link in board["links"]
        if link["stroke"] == "BODY"
    ]
    width, height = (-(-board[size] // scale) for size in ("width", "height"))
    return {
        **board,
        "width": height if board["transposed"] else width,
        "height": width if board["transposed"] else height,
        **{"transposed": False, "offset": False, "scale": 0},
        "tiles": [square for tile in board["tiles"] for square in squares(tile)],
        "zones": [
            {**moved(zone, zone["x"], zone["y"]), "radius": zone["radius"] / scale} for zone in board["zones"]
        ],
        "links": [line(link) for link in board["links"] if link["stroke"] == "LINE"],
        "pieces": bodies + [moved(piece, piece["x"], piece["y"]) for piece in board["pieces"]],
    }
