"""Scores each point by the stones next to it, and never fills an eye of its own.

`rulelang doc go` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

CAPTURE_WORTH = 3.0  # tune: 0 to 20
RESCUE_WORTH = 1.0  # tune: 0 to 20
FRIEND_WORTH = 0.0  # tune: -2 to 2
ENEMY_WORTH = 0.0  # tune: -2 to 2
EDGE_COST = 0.5  # tune: -1 to 4

Point = tuple[int, int]
points: dict[Any, Point] = {}


def beside(x: int, y: int) -> set[Point]:
    return {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}


def last_liberties(stones: set[Point], empty: set[Point]) -> set[Point]:
    found, left = set[Point](), set(stones)
    while left:
        group, liberties = [left.pop()], set[Point]()
        for stone in group:
            near = beside(*stone)
            liberties |= near & empty
            group += near & left
            left -= near
        found |= liberties if len(liberties) == 1 else set()
    return found


def act(decision: "Decision") -> Any:
    view, seat = decision.view, decision.player
    own, other, empty = (
        {(cell["x"], cell["y"]) for cell in cells}
        for cells in (view["stones"][seat], view["stones"][1 - seat], view["empty"])
    )
    captures, rescues = last_liberties(other, empty), last_liberties(own, empty)

    def worth(action: Any) -> float:
        if action.name == "Pass":
            return -99
        point = points.get(action) or points.setdefault(action, (action.x, action.y))
        near = beside(*point)
        friends, enemies, free = len(near & own), len(near & other), len(near & empty)
        if not enemies and not free and point not in rescues:
            return -999
        urgency = CAPTURE_WORTH * (point in captures) + RESCUE_WORTH * (point in rescues)
        shape = FRIEND_WORTH * friends + ENEMY_WORTH * enemies - EDGE_COST * (friends + enemies + free < 4)
        return urgency + shape + decision.random.random()

    return max(decision.legal, key=worth)
