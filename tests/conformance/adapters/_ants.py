"""The layout that the two ant games' traces share."""

from typing import ClassVar

from tests.conformance.harness import Adapter, edited, xy

WEAPONS = ["storm", "emp", "deflector", "evasion"]
PLAIN = {"upgrade_speed": "UpgradeSpeed", "upgrade_ants": "UpgradeAnts", "end_turn": "EndTurn"}
TIE_BREAKS = {"base_hp": "hp", "kills": "kills", "weapons_used": "weapons_used"}


class Ants(Adapter):
    remarks: ClassVar = {"why"}

    def start(self, game, initial):
        state = game.new(0)
        view = state.view(0)
        self.path = self.path_cells(state)
        sides = [
            {**side, "coins": coins} for side, coins in zip(view["sides"], initial["coins"], strict=True)
        ]
        return edited(state, round=initial["round"], sides=sides, pheromone=initial["pheromone"])

    def path_cells(self, state):
        """As the spec draws them. A site for a tower has the same paint, and an owner."""
        drawn = state.game.display(state.view(0), 0)
        tiles = [tile for tile in drawn if tile.name == "Tile" and tile["paint"] == "LIGHT"]
        return [(tile["x"], tile["y"]) for tile in tiles if tile["owner"] is None]

    def action(self, recorded):
        kind, cell = recorded["type"], {"x": recorded.get("x"), "y": recorded.get("y")}
        if kind in WEAPONS:
            return {"action": "Launch", "weapon": kind.upper(), "cell": cell}
        return {
            "build": {"action": "Build", "cell": cell},
            "upgrade": {"action": "Upgrade", "tower": recorded.get("tower"), "type": recorded.get("to")},
            "downgrade": {"action": "Downgrade", "tower": recorded.get("tower")},
        }.get(kind, {"action": PLAIN.get(kind)})

    def state(self, position):
        sides = position["sides"]
        return {
            **{key: [side[key] for side in sides] for key in sides[0]},
            "round": position["round"],
            "base_hp": [side["hp"] for side in sides],
            "next_ant_id": position["Ant.next_id"],
            "next_tower_id": position["Tower.next_id"],
            "weapon_cd": [[effect["cooldown"] for effect in side["effects"]] for side in sides],
            "effects": [
                {"player": player, "weapon": weapon, **effect["centre"], "left": effect["left"]}
                for player, side in enumerate(sides)
                for weapon, effect in zip(WEAPONS, side["effects"], strict=True)
                if effect["left"]
            ],
            "towers": [
                {**tower, **tower["cell"], "player": tower["owner"], "cd": tower["cooldown"]}
                for tower in position["Tower"]
            ],
            "ants": list(map(self.ant, position["Ant"])),
            "pheromone": position["pheromone"],
            "pheromone_sum": [sum(table[x][y] for x, y in self.path) for table in position["pheromone"]],
        }

    def ant(self, ant):
        return {
            **ant,
            **ant["cell"],
            "player": ant["owner"],
            "last_dir": -1 if ant["heading"] is None else ant["heading"],
            "trail": lambda: list(map(xy, ant["trail"])),
        }

    def result(self, state):
        view = state.view(0)
        reason = state.end_reason
        if reason == "round_limit":  # for which a trace names the tie-break that decided
            first, second = view["sides"]
            differing = (name for name, key in TIE_BREAKS.items() if first[key] != second[key])
            reason = next(differing, "first_player")
        return {
            "winner": state.ranks.index(1),
            "scores": state.scores,
            "rounds": view["round"],
            "reason": reason,
        }
