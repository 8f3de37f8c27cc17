"""Sends its largest army to the cell that is worth most for its distance, and upgrades production.

`rulelang doc generals` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

WELL_WORTH = 5.0  # tune: 0 to 30
LAND_WORTH = 1.0  # tune: 0 to 5
MAIN_WORTH = 20.0  # tune: 0 to 200
HOME_GUARD = 0.3  # tune: 0 to 0.9
COINS_KEPT = 0  # tune: 0 to 100

Point = tuple[int, int]
STEPS = {"UP": (-1, 0), "DOWN": (1, 0), "LEFT": (0, -1), "RIGHT": (0, 1)}


def act(decision: "Decision") -> list[dict[str, Any]]:
    view, seat = decision.view, decision.player
    side, army, orders = view["sides"][seat], view["army"], list[dict[str, Any]]()
    land = {(cell["x"], cell["y"]) for cell in side["land"]}
    generals = {(one["cell"]["x"], one["cell"]["y"]): one for one in view["General"]}
    # A weapon may have frozen cells, and an illegal command loses the game.
    if view["effects"]:
        return [{"action": "EndTurn"}]
    for cell, general in generals.items():
        rungs = [
            one
            for one in decision.game.constants["LADDERS"][general["kind"]][0]
            if one["value"] > general["traits"][0]
        ]
        if cell in land and rungs and rungs[0]["price"] + COINS_KEPT <= side["coins"] and not orders:
            orders.append({"action": "Upgrade", "general": general["id"], "trait": "PRODUCTION"})

    def free(cell: Point) -> int:
        guard = HOME_GUARD if generals.get(cell, {}).get("kind") == "MAIN" else 0
        return int((army[cell[0]][cell[1]] - 1) * (1 - guard))

    origin = max(sorted(land), key=free)
    soldiers, ways, queue, offers = free(origin), {origin: ("", 0)}, [origin], []
    for x, y in queue:
        for way, (dx, dy) in STEPS.items():
            cell = a, b = x + dx, y + dy
            if 0 <= a < 15 and 0 <= b < 15 and cell not in ways and view["terrain"][a][b] != "MOUNTAIN":
                first, far = ways[cell] = ways[x, y][0] or way, ways[x, y][1] + 1
                if cell in land or army[a][b] < soldiers:
                    queue.append(cell)
                if cell not in land and army[a][b] + far < soldiers:
                    kind = generals.get(cell, {}).get("kind")
                    offers.append(
                        ((MAIN_WORTH if kind == "MAIN" else WELL_WORTH if kind else LAND_WORTH) / far, first)
                    )
    if offers:
        orders.append(
            {"action": "MoveArmy", "origin": origin, "direction": max(offers)[1], "count": soldiers}
        )
    return [*orders, {"action": "EndTurn"}]
