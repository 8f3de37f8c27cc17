from tests.conformance.harness import Adapter, xy


class Pacman(Adapter):
    def start(self, game, initial):
        return game.new(0, chance=[heading.upper() for heading in initial["birth_dirs"]])

    def action(self, recorded):
        direction = recorded["dir"].upper()
        return {"action": "Move", "direction": direction, "step": recorded["step"], "mine": recorded["mine"]}

    def chance(self, line):
        return [heading.upper() for heading in line["chance"]]

    def state(self, position):
        return {
            "round": position["round"],
            "players": [
                {**eater, "pos": xy(eater["cell"]), "powered": eater["power"] > 0}
                for eater in position["eaters"]
            ],
            "monsters": [{"pos": xy(one["cell"]), "alive": not one["dead"]} for one in position["monsters"]],
            "mines": sorted(map(xy, position["mines"])),
            "eaten": [xy(cell) for cell, _ in position["eaten"]],
            "birth_dirs": [one["birth_heading"].lower() for one in position["monsters"]],
            "map": lambda: self.maze(position["$state"]),
        }

    def maze(self, state):
        rows = [[" "] * 22 for _ in range(22)]
        for tile in state.game.display(state.view(0), 0):
            if tile.name == "Tile":
                rows[tile["y"]][tile["x"]] = tile["glyph"] or "#"
        return list(map("".join, rows))

    def report(self, events, state):
        moves = {event["monster"]: event["direction"].lower() for event in events if event.name == "Wandered"}
        return {"monster_moves": [moves.get(monster) for monster in range(4)]}

    def result(self, state):
        return {"scores": state.scores}
