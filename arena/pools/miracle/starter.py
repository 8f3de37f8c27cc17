"""Scores each legal action: attacks first, then new creatures, then a march on the enemy's miracle.

`rulelang doc miracle` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

MIRACLE_WORTH = 10.0  # tune: 0 to 30
KILL_WORTH = 5.0  # tune: 0 to 30
LEVEL_WORTH = 1.0  # tune: -2 to 2
BARRACK_PULL = 0.0  # tune: 0 to 6
HOME_PULL = 0.0  # tune: 0 to 1.5
MAIN_CREATURE = 0  # tune: 0 to 4

CREATURES = ["SWORDSMAN", "ARCHER", "BLACK_BAT", "FROST_DRAGON", "VOLCANO_DRAGON"]


def distance(a: dict[str, int], b: dict[str, int]) -> int:
    dx, dy = a["x"] - b["x"], a["y"] - b["y"]
    return max(abs(dx), abs(dy), abs(dx + dy))


def act(decision: "Decision") -> Any:
    view, seat, constants = decision.view, decision.player, decision.game.constants
    if view["round"] < 0:
        deck = [CREATURES[(MAIN_CREATURE + step) % len(CREATURES)] for step in range(3)]
        return {"action": "Draft", "artifact": "SALAMANDER_SHIELD", "creatures": deck}
    units, attacks = {unit["id"]: unit for unit in view["Unit"]}, dict(view["attacks"])
    home, goal = constants["MIRACLES"][seat], constants["MIRACLES"][1 - seat]
    barracks = [
        spot for spot, holder in zip(constants["BARRACKS"], view["barracks"], strict=True) if holder != seat
    ]

    def standing(spot: dict[str, int]) -> float:
        return BARRACK_PULL * (spot in barracks) - distance(spot, goal) - HOME_PULL * distance(spot, home)

    def worth(action: Any) -> float:
        name, fields = action.name, action.fields
        if name == "Move":
            return standing(fields["spot"]) - standing(units[fields["unit"]]["spot"])
        if name == "Attack":
            return float(8 + KILL_WORTH * (attacks[fields["unit"]] >= units[fields["target"]]["hp"]))
        if name == "Summon":
            first = fields["creature"] == CREATURES[MAIN_CREATURE]
            return float(10 + first + LEVEL_WORTH * fields["level"] + 0.1 * standing(fields["spot"]))
        return {"AttackMiracle": MIRACLE_WORTH, "EndTurn": 0.01}.get(name, -1)

    return max(decision.legal, key=worth)
