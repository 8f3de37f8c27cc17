"""Builds a few towers where enemy ants walk, upgrades them, and then improves its own ants.

`rulelang doc antwar` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

TOWERS = 3  # tune: 1 to 6
FIRST_UPGRADE = 1  # tune: 1 to 3
SECOND_UPGRADE = 1  # tune: 1 to 3
HOME_PULL = 0.1  # tune: -0.5 to 2
BASE_UPGRADE_ROUND = 250  # tune: 0 to 512

END = {"action": "EndTurn"}
waited = [0]


def distance(a: dict[str, int], b: dict[str, int]) -> int:
    dx, dy = a["x"] - (a["y"] + 1) // 2 - b["x"] + (b["y"] + 1) // 2, a["y"] - b["y"]
    return max(abs(dx), abs(dy), abs(dx + dy))


def act(decision: "Decision") -> Any:
    # Coins come slowly, so one purchase in four rounds is enough.
    waited[0] += 1
    if waited[0] % 4:
        return END
    view, seat = decision.view, decision.player
    base = decision.game.constants["BASES"][seat]
    ants = [ant["cell"] for ant in view["Ant"] if ant["owner"] != seat]
    built = sum(tower["owner"] == seat for tower in view["Tower"])

    def worth(action: Any) -> float:
        if action.name == "Build" and built < TOWERS:
            cell = action.cell
            return 100 + sum(distance(cell, ant) <= 2 for ant in ants) - HOME_PULL * distance(cell, base)
        if action.name == "Upgrade":
            return 50 * (action.type in (FIRST_UPGRADE, 10 * FIRST_UPGRADE + SECOND_UPGRADE))
        return 10 if action.name == "UpgradeAnts" and view["round"] >= BASE_UPGRADE_ROUND else 0

    best = max(decision.legal, key=worth)
    return [best, END] if worth(best) > 0 else END
