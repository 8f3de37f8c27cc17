"""Heads for the nearest food, keeps off the geese, and is wary of the cells that another head can reach.

`rulelang doc hungry_geese` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

APPETITE = 1.0  # tune: 0 to 5
FEAR = 4.0  # tune: 0 to 20
EXIT_WORTH = 0.3  # tune: 0 to 5

Point = tuple[int, int]
STEPS = {"NORTH": (0, -1), "EAST": (1, 0), "SOUTH": (0, 1), "WEST": (-1, 0)}
OPPOSITE = {"NORTH": "SOUTH", "EAST": "WEST", "SOUTH": "NORTH", "WEST": "EAST"}


def points(cells: list[dict[str, int]]) -> list[Point]:
    return [(cell["x"], cell["y"]) for cell in cells]


def act(decision: "Decision") -> Any:
    width, height = decision.game.constants["WIDTH"], decision.game.constants["HEIGHT"]
    geese, food = decision.view["geese"], points(decision.view["food"])
    bodies = [points(goose["body"]) for goose in geese]
    taken = {cell for body in bodies for cell in body}
    rivals = [body[0] for player, body in enumerate(bodies) if body and player != decision.player]

    def ahead(cell: Point, direction: str) -> Point:
        dx, dy = STEPS[direction]
        return (cell[0] + dx) % width, (cell[1] + dy) % height

    def distance(a: Point, b: Point) -> int:
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        return int(min(dx, width - dx) + min(dy, height - dy))

    def worth(action: Any) -> float:
        cell = ahead(bodies[decision.player][0], action.direction)
        if OPPOSITE[action.direction] == geese[decision.player]["heading"]:
            return -2000
        if cell in taken:
            return -1000
        exits = sum(ahead(cell, direction) not in taken for direction in STEPS)
        threats = sum(distance(cell, head) == 1 for head in rivals)
        far = min((distance(cell, one) for one in food), default=0)
        return EXIT_WORTH * exits - FEAR * threats - APPETITE * far

    return max(decision.legal, key=worth)
