"""Draws its teams at random, strikes the weakest enemy, and now and then guesses a species.

`rulelang doc aquawar` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

SKILL_WORTH = 1.0  # tune: -2 to 2
AREA_WORTH = 0.3  # tune: 0 to 1
FOCUS = 1.0  # tune: -1 to 3
GUESSING = 0.05  # tune: 0 to 0.5


def act(decision: "Decision") -> Any:
    view, seat = decision.view, decision.player
    if view["phase"] == "PICK":
        team = decision.random.sample(view["reserves"][seat]["species"], 4)
        return {
            "action": "Pick",
            **dict(zip(("first", "second", "third", "fourth"), team, strict=True)),
            "imitate": "BARRACUDA",
        }
    if view["phase"] == "ASSERT":
        return decision.random_action() if decision.random.random() < GUESSING else {"action": "Pass"}
    health = {fish["position"]: fish["hp"] for fish in view["Fish"] if fish["owner"] != seat}

    def worth(action: Any) -> float:
        targets = [action.target] if action.name == "Attack" else action.enemies
        weakness = 1 - min((health[target] for target in targets), default=400) / 400
        bonus = SKILL_WORTH + AREA_WORTH * (len(targets) - 1) if action.name == "Skill" else 0
        return float(FOCUS * weakness + bonus)

    return max(decision.legal, key=worth)
