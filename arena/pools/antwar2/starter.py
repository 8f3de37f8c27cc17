"""Keeps towers near its base, and storms the enemy's ants when enough of them gather.

`rulelang doc antwar2` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

TOWERS = 2  # tune: 1 to 5
TOWER_RANGE = 2  # tune: 2 to 7
UPGRADE_LINE = 2  # tune: 1 to 4
STORM_ANTS = 5  # tune: 1 to 10
COINS_KEPT = 0  # tune: 0 to 200

rounds: list[int] = []


def apart(a: dict[str, int], b: dict[str, int]) -> int:
    across = (a["x"] - (a["y"] + 1) // 2) - (b["x"] - (b["y"] + 1) // 2)
    return (abs(across) + abs(a["y"] - b["y"]) + abs(across + a["y"] - b["y"])) // 2


def wishes(decision: "Decision") -> list[dict[str, Any]]:
    """The most wanted comes first."""
    view, seat, constants = decision.view, decision.player, decision.game.constants
    found: list[dict[str, Any]] = []
    ants = [ant["cell"] for ant in view["Ant"] if ant["owner"] != seat]
    for cell in ants:
        if sum(apart(cell, other) <= 3 for other in ants) >= STORM_ANTS:
            found.append({"action": "Launch", "weapon": "STORM", "cell": cell})
    towers = [tower for tower in view["Tower"] if tower["owner"] == seat]
    if len(towers) < TOWERS:
        sites = sorted(
            constants["SITES"][seat],
            key=lambda site: abs(apart(site, constants["BASES"][seat]) - TOWER_RANGE),
        )
        found += [{"action": "Build", "cell": site} for site in sites[: TOWERS + 1]]
    for tower in towers if view["sides"][seat]["coins"] >= COINS_KEPT else ():
        if tower["tier"] < 2:
            better = 10 * tower["type"] + 1 if tower["tier"] else UPGRADE_LINE
            found.append({"action": "Upgrade", "tower": tower["id"], "type": better})
    return found


def act(decision: "Decision") -> list[dict[str, Any]]:
    rounds.append(0)
    wanted = wishes(decision) if len(rounds) % 3 == 0 else []
    legal = set(decision.legal) if wanted else set()
    return [*[wish for wish in wanted if decision.game.action(wish) in legal][:1], {"action": "EndTurn"}]
