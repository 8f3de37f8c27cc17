import re
from typing import ClassVar

from tests.conformance.harness import Adapter, cell_at

BLESSINGS = {"AURA": "aura", "LIGHT_BONUS": "holy_light", "SALAMANDER": "salamander"}
REASONS = {"resignation": "surrender"}


def constant(name):
    return re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()


def camel(name):
    return name.title().replace("_", "")


def cube(spot):
    return spot and [spot["x"], spot["y"], -spot["x"] - spot["y"]]


class Miracle(Adapter):
    python_in_ci: ClassVar = {"11", "15", "16"}

    def start(self, game, initial):
        self.artifacts = {}
        return game.new(0)

    def moves(self, line):
        """A recorded `use` does not name its artifact, so it is taken from the player's recorded draft."""
        seat, recorded = line["player"], line["action"]
        if recorded["type"] == "draft" and line["legal"]:
            self.artifacts[seat] = recorded["artifact"]
        return [(seat, self.action({"artifact": self.artifacts.get(seat), **recorded, "player": seat}))]

    def action(self, recorded):
        spot = {"spot": cell_at(recorded.get("pos"))}
        match recorded:
            case {"type": "draft", "artifact": artifact, "creatures": creatures}:
                return {
                    "action": "Draft",
                    "artifact": constant(artifact),
                    "creatures": list(map(constant, creatures)),
                }
            case {"type": "summon", "creature": creature, "level": level}:
                return {"action": "Summon", "creature": constant(creature), "level": level, **spot}
            case {"type": "move", "unit": unit}:
                return {"action": "Move", "unit": unit, **spot}
            case {"type": "attack", "unit": unit, "target": target} if target == 1 - recorded["player"]:
                return {"action": "AttackMiracle", "unit": unit}
            case {"type": "attack", "unit": unit, "target": target}:
                return {"action": "Attack", "unit": unit, "target": target}
            case {"type": "use", "artifact": artifact}:
                return {
                    "action": artifact,
                    **({"unit": recorded["target"]} if "target" in recorded else spot),
                }
        return {"action": camel(recorded["type"])}

    def penalized(self, line):
        return True

    def state(self, position):
        attacks = dict(position["$state"].view(0)["attacks"])
        return {
            "round": position["round"],
            "to_move": position["mover"],
            "players": list(map(player, position["sides"])),
            "barracks": [-1 if holder is None else holder for holder in position["barracks"]],
            "units": [unit(one, attacks[one["id"]], position["Effect"]) for one in position["Unit"]],
            "next_id": position["Unit.next_id"],
        }

    def result(self, state):
        reason = REASONS.get(state.end_reason, state.end_reason)
        return {"winner": state.ranks.index(1), "scores": state.scores, "reason": reason}


def player(side):
    artifact = side["artifact"] and {
        "name": camel(side["artifact"]),
        "state": side["readiness"].lower(),
        "cooldown": side["artifact_timer"],
        "last_pos": cube(side["artifact_spot"]),
    }
    cards = [{**card, "type": camel(card["creature"]), "cooldowns": card["timers"]} for card in side["cards"]]
    return {**side, "artifact": artifact, "cards": cards}


def unit(one, attack, effects):
    return {
        **one,
        "type": camel(one["creature"]),
        "pos": cube(one["spot"]),
        "atk": attack,
        "effects": [
            {**effect, "kind": BLESSINGS[effect["kind"]]} for effect in effects if effect["unit"] == one["id"]
        ],
        "aura": [
            {"id": effect["unit"], "dead_at": cube(effect["died_at"])}
            for effect in effects
            if effect["priest"] == one["id"]
        ],
    }
