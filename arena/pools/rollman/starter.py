"""As Rollman, eats what is near and shies from ghosts. As the ghosts, heads straight for Rollman.

`rulelang doc rollman` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

SIGHT = 4  # tune: 1 to 8
POWER_WORTH = 3.0  # tune: 0 to 20
FEAR = 10.0  # tune: 0 to 100
FEAR_RANGE = 3  # tune: 1 to 8
BOREDOM = 0.5  # tune: 0 to 5
GHOST_WANDERING = 1.0  # tune: 0 to 5

Point = tuple[int, int]
STEPS = {"UP": (1, 0), "LEFT": (0, -1), "DOWN": (-1, 0), "RIGHT": (0, 1)}
visits: dict[Point, int] = {}


def gap(point: Point, cell: dict[str, int]) -> int:
    return abs(point[0] - cell["x"]) + abs(point[1] - cell["y"])


def act(decision: "Decision") -> dict[str, Any]:
    view, board = decision.view, decision.view["board"]

    def steps(cell: dict[str, int]) -> dict[str, Point]:
        ends = {way: (cell["x"] + dx, cell["y"] + dy) for way, (dx, dy) in STEPS.items()}
        return {way: (x, y) for way, (x, y) in ends.items() if board[x][y] != "BLOCK"}

    def worth(point: Point) -> float:
        total = -BOREDOM * visits.get(point, 0)
        total -= sum(FEAR * max(FEAR_RANGE - gap(point, ghost), 0) for ghost in view["ghosts"])
        for x in range(max(point[0] - SIGHT, 0), min(point[0] + SIGHT + 1, len(board))):
            for y, ground in enumerate(board[x][: point[1] + SIGHT + 1]):
                if y >= point[1] - SIGHT and ground not in ("BLOCK", "EMPTY"):
                    total += (1 if ground == "BEAN" else POWER_WORTH) / 2 ** (
                        abs(x - point[0]) + abs(y - point[1])
                    )
        return total

    def chase(ghost: dict[str, int]) -> str:
        costs = {
            way: gap(end, view["rollman"]) + decision.random.gauss(0, GHOST_WANDERING)
            for way, end in steps(ghost).items()
        }
        return min(costs, key=costs.__getitem__, default="STAY")

    if decision.player == 1:
        return {"action": "Haunt", "directions": list(map(chase, view["ghosts"]))}
    ends = steps(view["rollman"]) or {"STAY": (0, 0)}
    way = max(ends, key=lambda way: worth(ends[way]))
    visits[ends[way]] = visits.get(ends[way], 0) + 1
    return {"action": "Roll", "direction": way}
