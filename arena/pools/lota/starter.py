"""Takes its heroes together to the weak monsters, and later to a tower. They buy health, not skills.

`rulelang doc lota` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

ARCHERS = 2  # tune: 0 to 5
FIGHTERS = 2  # tune: 0 to 5
PUSH_ROUND = 100  # tune: 0 to 900
RETREAT_HP = 0  # tune: 0 to 200
CHASE_RANGE = 100  # tune: 10 to 200

REACH = {"FIGHTER": 8, "ARCHER": 81, "ASSASSIN": 5}


def act(decision: "Decision") -> Any:
    view, seat, constants = decision.view, decision.player, decision.game.constants
    if view["round"] == 0:
        return {
            "action": "Choose",
            "lineup": (["ARCHER"] * ARCHERS + ["FIGHTER"] * FIGHTERS + ["ASSASSIN"] * 5)[:5],
        }
    pushing, dens = view["round"] >= PUSH_ROUND, constants["DENS"]["DOG"]
    tower = constants["TOWERS"][1 - seat][view["towers"][1 - seat][0]]
    goal = (tower["x"], tower["y"]) if pushing else dens[(view["round"] // 30 + 4 * seat) % len(dens)]
    prey = [
        unit["cell"]
        for unit in view["Unit"]
        if unit["camp"] == 1 - seat or (unit["kind"] == "DOG" and not pushing)
    ]
    orders: list[dict[str, Any]] = []
    for hero in (unit for unit in view["Unit"] if unit["camp"] == seat and unit["kind"] in REACH):
        x, y = hero["cell"]["x"], hero["cell"]["y"]
        gap, *cell = min(
            (((one["x"] - x) ** 2 + (one["y"] - y) ** 2, one["x"], one["y"]) for one in prey),
            default=(999, 0, 0),
        )
        hurt = hero["hp"] < RETREAT_HP
        if hero["points"]:
            orders.append({"action": "Learn", "hero": hero["id"], "skill": None})
        elif gap <= REACH[hero["kind"]] and not hurt:
            orders.append({"action": "Attack", "hero": hero["id"], "cell": cell})
        else:
            to_x, to_y = hero["home"].values() if hurt else cell if gap <= CHASE_RANGE else goal
            # A little of each direction takes it round whatever stands in the way.
            weights = [max(far, 0) + 1 for far in (y - to_y, to_x - x, to_y - y, x - to_x)]
            path = decision.random.choices(["UP", "RIGHT", "DOWN", "LEFT"], weights, k=7)
            orders.append({"action": "Move", "hero": hero["id"], "path": path})
    return [*orders, {"action": "Done"}]
