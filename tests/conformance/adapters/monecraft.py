from tests.conformance.harness import Adapter, cell_at, edited, xy


class MoneCraft(Adapter):
    def start(self, game, initial):
        rows, observers = initial["map"], initial["observers"]
        return edited(
            game.new(0),
            round=initial["round"],
            floor=[cell_at([x, y]) for x in range(31) for y in range(31) if rows[y][x] == "."],
            miners=[
                {
                    "player": seat,
                    "gold": one["gold"],
                    "cell": cell_at(one["pos"]),
                    "cooldown": one["blink_cd"],
                }
                for seat, one in enumerate(initial["players"])
            ],
            mines=[
                {**placed(one), "owner": None if one["owner"] < 0 else one["owner"]}
                for one in initial["mines"]
            ],
            Observer=list(map(placed, observers)),
            **{"Observer.next_id": max((one["id"] + 1 for one in observers), default=0)},
        )

    def action(self, recorded):
        purchases = {"observer": recorded["observer"], "protect": recorded["protect"]}
        if recorded["move"] == "blink":
            return {"action": "Blink", "target": recorded["to"], **purchases}
        return {"action": "Step", "direction": recorded["move"].upper(), **purchases}

    def state(self, position):
        floor = {tuple(xy(cell)) for cell in position["floor"]}
        return {
            "round": position["round"],
            "players": [{**located(one), "blink_cd": one["cooldown"]} for one in position["miners"]],
            "mines": [
                {**located(one), "owner": -1 if one["owner"] is None else one["owner"]}
                for one in position["mines"]
            ],
            "observers": list(map(located, position["Observer"])),
            "map": ["".join("." if (x, y) in floor else "#" for x in range(31)) for y in range(31)],
        }

    def result(self, state):
        return {"winner": state.ranks.index(1), "gold": state.scores}


def placed(thing):
    return {**{key: value for key, value in thing.items() if key != "pos"}, "cell": cell_at(thing["pos"])}


def located(thing):
    return {**thing, "pos": xy(thing["cell"])}
