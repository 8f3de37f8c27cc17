"""Miracle bots: a rush, a fight for the barracks, a guard of its own miracle, and look-ahead."""

from functools import cache
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, at, hex_distance
from rulelang import Action

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
DECK = 0  # tune: 0 to 3
ARTIFACT = 0  # tune: 0 to 2
LEVEL_WORTH = 1.0  # tune: -1 to 2
PUSH_ROUND = 40  # tune: 16 to 70

DECKS = [
    ["SWORDSMAN", "BLACK_BAT", "ARCHER"],
    ["SWORDSMAN", "PRIEST", "FROST_DRAGON"],
    ["ARCHER", "SWORDSMAN", "VOLCANO_DRAGON"],
    ["BLACK_BAT", "FROST_DRAGON", "SWORDSMAN"],
]
ARTIFACTS = ["INFERNO_FLAME", "SALAMANDER_SHIELD", "HOLY_LIGHT"]


@cache
def parts(action: Action) -> tuple[str, dict[str, Any], Point]:
    fields = action.fields
    return action.name, fields, at(fields.get("spot", {"x": 0, "y": 0}))


class Scene:
    def __init__(self, decision: Decision) -> None:
        view, seat, constants = decision.view, decision.player, decision.game.constants
        self.seat, self.units, self.attacks = (
            seat,
            {one["id"]: one for one in view["Unit"]},
            dict(view["attacks"]),
        )
        self.friends, self.enemies = (
            [at(one["spot"]) for one in view["Unit"] if one["owner"] == side] for side in (seat, 1 - seat)
        )
        home, self.goal = at(constants["MIRACLES"][seat]), at(constants["MIRACLES"][1 - seat])
        self.targets = [self.goal]
        if STRATEGY in (1, 3) and view["round"] < PUSH_ROUND:
            free = [
                at(spot)
                for spot, holder in zip(constants["BARRACKS"], view["barracks"], strict=True)
                if holder != seat
            ]
            self.targets = self.enemies + free or self.targets
        if STRATEGY == 2 and view["round"] < PUSH_ROUND:
            self.targets = [spot for spot in self.enemies if hex_distance(spot, home) < 8] or [
                (home[0] // 2, home[1] // 2)
            ]
        self.far = cache(lambda spot: min(hex_distance(spot, target) for target in self.targets))

    def worth(self, action: Action) -> float:
        name, fields, spot = parts(action)
        unit = self.units.get(fields.get("unit"), {})
        match name:
            case "Move":
                reach = 3 if unit["creature"] == "ARCHER" else 0
                return abs(self.far(at(unit["spot"])) - reach) - abs(self.far(spot) - reach)
            case "Attack":
                target = self.units[fields["target"]]
                return float(
                    (20 if STRATEGY else 1) + 9 * (self.attacks[unit["id"]] >= target["hp"]) + target["level"]
                )
            case "AttackMiracle":
                return 25
            case "Summon":
                return float(
                    10
                    + LEVEL_WORTH * fields["level"]
                    - 0.1 * self.far(spot)
                    - 4 * (fields["creature"] == "PRIEST")
                )
            case "InfernoFlame":
                return (
                    30
                    + sum(hex_distance(spot, one) <= 2 for one in self.enemies)
                    - 0.2 * hex_distance(spot, self.goal)
                )
            case "HolyLight":
                return 10 * sum(hex_distance(spot, one) <= 2 for one in self.friends) - 30
            case "SalamanderShield":
                return 8 + self.attacks[unit["id"]] if unit["owner"] == self.seat else -1
        return 0.01


def searched(decision: Decision, attacks: list[Action]) -> Action:
    """The attack after which the referee leaves the best balance of health."""
    start = decision.state()

    def balance(action: Action) -> int:
        state = start.clone()
        state.apply(action)
        return sum(
            (one["hp"] + 3) * (1 if one["owner"] == decision.player else -1)
            for one in state.view(decision.player)["Unit"]
        )

    return max(attacks[:6], key=balance)


def act(decision: Decision) -> Answer:
    if decision.view["round"] < 0:
        return {"action": "Draft", "artifact": ARTIFACTS[ARTIFACT], "creatures": DECKS[DECK]}
    if decision.random.random() < NOISE:
        return decision.random_action()
    best = max(decision.legal, key=Scene(decision).worth)
    if STRATEGY == 3 and best.name == "Attack":
        return searched(decision, [action for action in decision.legal if action.name == "Attack"])
    return best
