from typing import ClassVar

from tests.conformance.harness import Adapter, xy

ACTIONS = {
    **{op: {"action": "Move", "direction": way} for op, way in enumerate(["RIGHT", "UP", "LEFT", "DOWN"], 1)},
    5: {"action": "Fire"},
    6: {"action": "Split"},
}
REASONS = {"forfeit": "illegal_action"}


class SnakeGo(Adapter):
    python_in_ci: ClassVar = {"01", "02", "12"}

    def start(self, game, initial):
        items, draws = {item["round"]: item for item in initial["schedule"]}, []
        for at in range(1, 513):
            draws.append(at in items)
            if item := items.get(at):
                draws += [{"x": item["x"], "y": item["y"]}, item["kind"].upper()]
                draws += [item["amount"]] if item["amount"] else []
        return game.new(0, chance=draws)

    def action(self, recorded):
        return ACTIONS.get(recorded["op"], {"action": recorded["op"]})

    def state(self, position):
        snakes = {snake["id"]: snake for snake in position["Snake"]}
        walls = [[-1] * 16 for _ in range(16)]
        for player, cells in enumerate(position["walls"]):
            for cell in cells:
                walls[cell["x"]][cell["y"]] = player
        return {
            **position,
            "to_move": position["mover"] if position["queue"] else None,
            "snakes": [{**snakes[id], "body": list(map(xy, snakes[id]["body"]))} for id in position["order"]],
            "next_id": position["Snake.next_id"],
            "items": sorted(number for _, number in position["items"]),
            "score": position["$state"].view(0)["scores"],
            "walls": walls,
            "schedule": lambda: [
                {**item, **item["cell"], "id": id, "kind": item["kind"].lower()}
                for id, item in enumerate(position["schedule"])
            ],
        }

    def result(self, state):
        return {
            "winner": state.ranks.index(1),
            "score": state.scores,
            "reason": REASONS.get(state.end_reason, state.end_reason),
        }
