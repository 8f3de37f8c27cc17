"""Steers each snake to the items, with room to spare, and splits it when it is long.

`rulelang doc snakego` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

ITEM_PULL = 3.0  # tune: 0 to 20
ROOM_WORTH = 1.0  # tune: 0 to 5
ROOM_SOUGHT = 12  # tune: 2 to 40
SPLIT_LENGTH = 16  # tune: 4 to 40
COIL_LENGTH = 30  # tune: 4 to 60

Point = tuple[int, int]
STEPS = {"RIGHT": (1, 0), "UP": (0, 1), "LEFT": (-1, 0), "DOWN": (0, -1)}


def points(cells: list[dict[str, int]]) -> list[Point]:
    return [(cell["x"], cell["y"]) for cell in cells]


def room(start: Point, taken: set[Point]) -> int:
    found, queue = set[Point](), [start]
    for x, y in queue:
        if (
            0 <= x < 16
            and 0 <= y < 16
            and (x, y) not in taken
            and (x, y) not in found
            and len(found) < ROOM_SOUGHT
        ):
            found.add((x, y))
            queue += [(x + dx, y + dy) for dx, dy in STEPS.values()]
    return len(found)


def act(decision: "Decision") -> Any:
    view = decision.view
    body = points(next(snake["body"] for snake in view["Snake"] if snake["id"] == view["queue"][0]))
    taken = {
        cell for cells in view["walls"] + [snake["body"] for snake in view["Snake"]] for cell in points(cells)
    }
    items = points([cell for cell, _ in view["items"]])

    def worth(action: Any) -> float:
        if action.name != "Move":
            return 1e6 if action.name == "Split" and len(body) >= SPLIT_LENGTH else -1e6
        dx, dy = STEPS[action.direction]
        x, y = body[0][0] + dx, body[0][1] + dy
        if (x, y) in taken or not (0 <= x < 16 and 0 <= y < 16):
            loop = body.index((x, y)) + 1 if (x, y) in body[3:-1] else 0
            return 1e5 if loop >= COIL_LENGTH else loop - 1e5
        far = min((abs(x - a) + abs(y - b) for a, b in items), default=0)
        return ROOM_WORTH * room((x, y), taken) - ITEM_PULL * far

    return max(decision.legal, key=worth)
