from typing import ClassVar

from tests.conformance.harness import Adapter, cell_at, xy

DIRECTIONS = dict(enumerate(["STAY", "UP", "LEFT", "DOWN", "RIGHT"]))
GROUNDS = ["BLOCK", "EMPTY", "BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD", "DOUBLE", "FREEZE", "PORTAL"]
CODES = {ground: code for code, ground in enumerate(GROUNDS)}
EVENTS = {
    "Captured": "capture",
    "ShieldBroken": "shield_break",
    "LevelWon": "level_won",
    "TimedOut": "timeout",
}
SIZES = {1: 41, 2: 32, 3: 22}
TILE_CORNERS = [(0, 0), (0, 19), (19, 0), (19, 19)]
REASONS = {"last_level": "finished", "forfeit": "illegal_action"}


def draws(setup):
    """The spec builds the level from these, and the recorded state then checks its generator."""
    found = list(map(cell_at, setup["starts"]))
    for (x, y), tile in zip(TILE_CORNERS, setup["tiles"], strict=False):
        for component in tile["components"]:
            found.append(component["kind"].upper())
            found += [cell_at([x + row, y + column]) for row, column in component["extra_walls"]]
        found += tile["rolls"]
    return found + [cell_at(cell) for cell in [setup["portal"], *setup["shields"]] if cell]


class Rollman(Adapter):
    inputs: ClassVar = {"setup"}
    python_in_ci: ClassVar = {"01"}

    def start(self, game, initial):
        return game.new(0, chance=draws(initial["setup"]))

    def action(self, recorded):
        if "dir" in recorded:
            return {"action": "Roll", "direction": DIRECTIONS.get(recorded["dir"])}
        return {"action": "Haunt", "directions": list(map(DIRECTIONS.get, recorded["dirs"]))}

    def chance(self, line):
        return [draw for setup in line["chance"] for draw in draws(setup)]

    def state(self, position):
        size = SIZES[position["level"]]
        return {
            **position,
            **position["powers"],
            "size": size,
            "rollman": xy(position["rollman"]),
            "ghosts": list(map(xy, position["ghosts"])),
            "portal": xy(position["portal"]),
            "board": [list(map(CODES.get, row[:size])) for row in position["board"][:size]],
        }

    def report(self, events, state):
        return {"events": [EVENTS[event.name] for event in events if event.name in EVENTS]}

    def result(self, state):
        return {"winner": state.ranks.index(1), "score": state.scores, "reason": REASONS[state.end_reason]}
