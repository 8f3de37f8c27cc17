"""Goes to the mine that is cheapest to take, and blinks where that saves steps.

`rulelang doc monecraft` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

ENEMY_MINE_COST = 5.0  # tune: -20 to 30
DEFENCE_WORTH = 0.0  # tune: 0 to 30
BLINK_GAIN = 4  # tune: 2 to 12
PROTECT_GOLD = 5000  # tune: 0 to 40000

Point = tuple[int, int]
STEPS = {"STOP": (0, 0), "UP": (0, -1), "LEFT": (-1, 0), "DOWN": (0, 1), "RIGHT": (1, 0)}
maps: list[dict[Point, int]] = []


def distances(start: Point, floor: set[Point]) -> dict[Point, int]:
    found, queue = {start: 0}, [start]
    for x, y in queue:
        for cell in sorted({(x + dx, y + dy) for dx, dy in STEPS.values()} & floor - found.keys()):
            found[cell] = found[x, y] + 1
            queue.append(cell)
    return found


def act(decision: "Decision") -> dict[str, Any]:
    view, seat = decision.view, decision.player
    if not maps:
        floor = {(cell["x"], cell["y"]) for cell in view["floor"]}
        maps.extend(distances((mine["cell"]["x"], mine["cell"]["y"]), floor) for mine in view["mines"])
    me = view["miners"][seat]
    x, y = me["cell"]["x"], me["cell"]["y"]

    def cost(number: int) -> float:
        mine, far = view["mines"][number], maps[number].get((x, y), 999)
        if mine["owner"] == seat:
            return far - DEFENCE_WORTH if abs(mine["point"]) < 5 else 9999
        return float(max(far, mine["guard"]) + ENEMY_MINE_COST * (mine["owner"] is not None and far > 0))

    far = maps[min(range(len(maps)), key=cost)]
    exposed = any(mine["cell"] == me["cell"] and not mine["guard"] for mine in view["mines"])
    buys = {"observer": False, "protect": exposed and me["gold"] >= PROTECT_GOLD}
    jump = min(
        ((x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)), key=lambda cell: far.get(cell, 999)
    )
    if not me["cooldown"] and far.get((x, y), 999) - far.get(jump, 999) >= BLINK_GAIN:
        return {"action": "Blink", "target": jump, **buys}
    way = min(STEPS, key=lambda way: far.get((x + STEPS[way][0], y + STEPS[way][1]), 999))
    return {"action": "Step", "direction": way, **buys}
