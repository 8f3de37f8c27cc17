"""Goes where the beans near it are worth most, and keeps away from monsters and mines.

`rulelang doc pacman` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

DECAY = 0.5  # tune: 0.2 to 0.95
MAGIC_WORTH = 5.0  # tune: 1 to 60
FEAR = 20.0  # tune: 0 to 100
FEAR_RANGE = 3  # tune: 0 to 6
HUNT = 10.0  # tune: 0 to 60
MINE_FEAR = 20.0  # tune: 0 to 100
MINE_RANGE = 3  # tune: 0 to 40
TURNING_BACK = 0.0  # tune: 0 to 5

Point = tuple[int, int]
STEPS = {"UP": (0, -1), "RIGHT": (1, 0), "DOWN": (0, 1), "LEFT": (-1, 0)}
HORIZON = 16

maze: dict[Point, str] = {}
known: dict[Point, dict[Point, int]] = {}
trail: list[Point] = []


def at(thing: dict[str, Any]) -> Point:
    return thing["cell"]["x"], thing["cell"]["y"]


def distances(start: Point) -> dict[Point, int]:
    if start not in known:
        found, queue = {start: 0}, [start]
        for x, y in queue:
            for dx, dy in STEPS.values():
                if (cell := (x + dx, y + dy)) in maze and cell not in found and found[x, y] < HORIZON:
                    found[cell] = found[x, y] + 1
                    queue.append(cell)
        known[start] = found
    return known[start]


def act(decision: "Decision") -> dict[str, Any]:
    if not maze:
        rows = decision.game.constants["MAZE"]
        maze.update(((x, y), mark) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark != "#")
    view = decision.view
    me, other = view["eaters"][decision.player], view["eaters"][1 - decision.player]
    eaten = {(cell["x"], cell["y"]) for cell, _ in view["eaten"]}
    mines = [(cell["x"], cell["y"]) for cell in view["mines"]]
    monsters = [at(monster) for monster in view["monsters"] if not monster["dead"]]
    x, y = at(me)

    def worth(direction: str, step: int) -> float:
        dx, dy = STEPS[direction]
        path = [(x + dx * count, y + dy * count) for count in range(1, step + 1)]
        if any(cell not in maze for cell in path):
            return -1e9
        near = distances(path[-1]) | dict.fromkeys(path, 0)
        total = sum(
            (MAGIC_WORTH if maze[cell] == "$" else 1) * DECAY**far
            for cell, far in near.items()
            if cell not in eaten
        )
        for far in (near[cell] for cell in monsters if cell in near):
            total += HUNT * DECAY**far if me["power"] > 1 else -FEAR / (1 + far) * (far <= FEAR_RANGE)
        total -= MINE_FEAR * sum(map(mines.count, path)) * (not me["power"])
        return total - TURNING_BACK * (path[-1] in trail[-2:])

    moves = [(direction, step) for direction in STEPS for step in ((1, 2) if me["power"] else (1,))]
    direction, step = max(moves, key=lambda move: worth(*move))
    trail.append((x, y))
    followed = abs(at(other)[0] - x) + abs(at(other)[1] - y) <= MINE_RANGE
    return {"action": "Move", "direction": direction, "step": step, "mine": followed}
