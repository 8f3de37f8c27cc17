"""What GTP and SGF both need from the Go referee."""

from decimal import Decimal

from rulelang import Action, Game, State

Point = tuple[int, int]
"""The column and the row, from 0 at the lower left corner."""
Move = tuple[int, Point | None]
"""A player, of whom Black is 0, and their stone or None for a pass."""


def is_go(game: Game) -> bool:
    """An edited copy of the spec counts, if its actions, options and stones have kept their shape."""
    return (
        game.players == 2
        and game.action_fields == {"Place": ("x", "y"), "Pass": ()}
        and game.options.keys() >= {"SIZE", "KOMI"}
        and "stones" in game.new(0).to_json()["fields"]
    )


def point_of(action: Action) -> Point | None:
    return (action.x, action.y) if action.name == "Place" else None


def action_at(point: Point | None) -> dict[str, str | int]:
    return {"action": "Place", "x": point[0], "y": point[1]} if point else {"action": "Pass"}


def stones(state: State) -> list[tuple[int, Point]]:
    """Each with its owner."""
    owned = state.to_json()["fields"]["stones"]
    return [(player, (cell["x"], cell["y"])) for player, cells in enumerate(owned) for cell in cells]


def real(number: float) -> str:
    """A komi or a margin, without the exponent that SGF forbids, or the error of a float's subtraction."""
    return f"{Decimal(f'{number:.12g}'):f}"
