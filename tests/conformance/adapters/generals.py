from typing import ClassVar

from tests.conformance.harness import Adapter, cell_at, edited, xy

TERRAINS = {".": "PLAIN", "~": "BOG", "^": "MOUNTAIN"}
MARKS = {terrain: mark for mark, terrain in TERRAINS.items()}
TRAITS = ["production", "defence", "mobility"]
TECHS = ["army_moves", "climb", "bog_immunity", "weapons"]


class Generals(Adapter):
    python_in_ci: ClassVar = {"03", "13", "17"}

    def start(self, game, initial):
        """Only the map and its generals are loaded. The SDK's maps have 14 generals, and the judge's 16."""
        state = game.new(0)
        cells = [(x, y, mark) for x, row in enumerate(initial["owner"]) for y, mark in enumerate(row)]
        sides = [
            {**side, "land": [cell_at([x, y]) for x, y, mark in cells if mark == str(player)]}
            for player, side in enumerate(state.view(0)["sides"])
        ]
        fresh = {general["kind"].lower(): general for general in state.view(0)["General"]}
        generals = [
            {**fresh[recorded["kind"]], "id": recorded["id"], "cell": cell_at(recorded["pos"])}
            for recorded in initial["generals"]
        ]
        entities = {"General": generals, "General.next_id": initial["next_id"]}
        terrain = [[TERRAINS[mark] for mark in row] for row in initial["terrain"]]
        return edited(state, terrain=terrain, army=initial["army"], sides=sides, **entities)

    def action(self, recorded):
        general, target = {"general": recorded.get("id")}, {"target": cell_at(recorded.get("to"))}
        origin = {"origin": cell_at(recorded.get("from"))}
        match recorded:
            case {"type": "move_army", "dir": direction, "count": count}:
                return {"action": "MoveArmy", **origin, "direction": direction.upper(), "count": count}
            case {"type": "move_general"}:
                return {"action": "MoveGeneral", **general, **target}
            case {"type": "upgrade", "what": trait}:
                return {"action": "Upgrade", **general, "trait": trait.upper()}
            case {"skill": "rush" | "strike" as skill}:
                return {"action": skill.title(), **general, **target}
            case {"skill": skill}:
                return {"action": "Aura", **general, "skill": skill.upper()}
            case {"type": "tech", "what": tech}:
                return {"action": "Research", "tech": tech.upper()}
            case {"weapon": "teleport"}:
                return {"action": "Teleport", **origin, **target}
            case {"weapon": weapon}:
                return {"action": "Launch", "weapon": weapon.upper(), **target}
            case {"type": "recruit", "at": cell}:
                return {"action": "Recruit", "cell": cell_at(cell)}
        return {"action": {"end_turn": "EndTurn"}.get(recorded["type"])}

    def state(self, position):
        sides = position["sides"]
        owners = {(cell["x"], cell["y"]): seat for seat, side in enumerate(sides) for cell in side["land"]}
        return {
            **position,
            "to_move": position["mover"],
            "terrain": lambda: ["".join(map(MARKS.get, row)) for row in position["terrain"]],
            "owner": ["".join(str(owners.get((x, y), ".")) for y in range(15)) for x in range(15)],
            "generals": [
                {
                    **general,
                    **dict(zip(TRAITS, general["traits"], strict=True)),
                    "kind": general["kind"].lower(),
                    "owner": owners.get(tuple(xy(general["cell"])), -1),
                    "pos": xy(general["cell"]),
                    "durations": general["auras"][2:],
                }
                for general in position["General"]
            ],
            "players": list(map(player, sides)),
            "effects": [
                {**effect, "kind": effect["weapon"].lower(), "pos": xy(effect["centre"])}
                for effect in position["effects"]
            ],
            "next_id": position["General.next_id"],
        }

    def result(self, state):
        return {"winner": state.ranks.index(1), "reason": state.end_reason}


def player(side):
    techs = dict(zip(TECHS, map(bool, side["techs"]), strict=True))
    cooldown = side["weapon_cooldown"] if techs["weapons"] else -1
    return {**side, **techs, "army_moves": side["moves"], "weapon_cooldown": cooldown}
