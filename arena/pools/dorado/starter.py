"""Hires heroes, sends them to the centre mine, and marches on the enemy's base when there are enough.

`rulelang doc dorado` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

HEROES = 4  # tune: 1 to 8
FIRST_CLASS = 0  # tune: 0 to 3
CLASS_STEP = 1  # tune: 0 to 3
MARCH_ROUND = 500  # tune: 0 to 1000
CHASE_RANGE = 60  # tune: 0 to 200

CLASSES = ["HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER"]
before: dict[int, dict[str, int]] = {}


def squared(a: dict[str, int], b: dict[str, int]) -> int:
    return (a["x"] - b["x"]) ** 2 + (a["y"] - b["y"]) ** 2


def act(decision: "Decision") -> list[dict[str, Any]]:
    view, seat, constants, rng = decision.view, decision.player, decision.game.constants, decision.random
    base, orders = constants["BASES"][seat], list[dict[str, Any]]()
    heroes = [unit for unit in view["Unit"] if unit["camp"] == seat and unit["kind"] in CLASSES]
    enemies = [unit["cell"] for unit in view["Unit"] if unit["camp"] == 1 - seat]
    # An order that cannot be carried out costs nothing.
    if len(heroes) < HEROES:
        door = {"x": base["x"] + rng.randint(-3, 3), "y": base["y"] + rng.randint(-3, 3)}
        orders.append(
            {"action": "Hire", "kind": CLASSES[(FIRST_CLASS + CLASS_STEP * len(heroes)) % 4], "cell": door}
        )
    orders += [{"action": "BaseAttack", "cell": cell} for cell in enemies if squared(cell, base) <= 144][:1]
    for hero in heroes:
        here = hero["cell"]
        gap, enemy = min(
            ((squared(here, cell), cell) for cell in enemies), key=lambda pair: pair[0], default=(999, here)
        )
        goal = constants["BASES"][1 - seat] if view["round"] >= MARCH_ROUND else constants["MINES"][0]
        goal = enemy if gap <= CHASE_RANGE else goal
        if gap <= constants["STATS"][CLASSES.index(hero["kind"])]["reach"]:
            orders.append({"action": "Attack", "hero": hero["id"], "cell": enemy})
        elif goal is enemy or squared(here, goal) > 16:
            dx, dy = goal["x"] - here["x"], goal["y"] - here["y"]
            ways = ["RIGHT" if dx > 0 else "LEFT", "DOWN" if dy > 0 else "UP"]
            path = rng.choices(ways, [abs(dx), abs(dy)], k=8)
            if before.get(hero["id"]) == here:
                path = [rng.choice(["UP", "RIGHT", "DOWN", "LEFT"])] * 4
            orders.append({"action": "Move", "hero": hero["id"], "path": path})
        before[hero["id"]] = here
    return [*orders, {"action": "Done"}]
