"""Rollman bots, each for both seats: beans and a pack, the portal and its guard, powers and a pincer, and
look-ahead."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, best_plan, manhattan, spread

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
CAUTION = 2  # tune: 1 to 3
REACH = 150  # tune: 60 to 250

DIRECTIONS = ["LEFT", "UP", "RIGHT", "DOWN"]
BEANS = {"BEAN", "BIG_BEAN", "SPEED", "MAGNET", "SHIELD", "DOUBLE", "FREEZE"}


class Scene:
    def __init__(self, view: View) -> None:
        self.board, self.rollman, self.ghosts = (
            view["board"],
            at(view["rollman"]),
            list(map(at, view["ghosts"])),
        )
        self.portal = view["portal"] and at(view["portal"])
        self.open = view["portal_open"]

    def exits(self, cell: Point) -> list[Point]:
        return [(x, y) for x, y in around(cell) if self.board[x][y] != "BLOCK"]

    def gap(self, cell: Point) -> int:
        return min(manhattan(cell, ghost) for ghost in self.ghosts)

    def seek(self, wanted: Callable[[Point], bool], reach: int) -> Point | None:
        reached = spread(
            self.rollman, lambda cell: [one for one in self.exits(cell) if self.gap(one) >= CAUTION]
        )
        return next((first for cell, far, first in islice(reached, reach) if far and wanted(cell)), None)

    def roll(self, strategy: int) -> Point:
        step = None
        if strategy == 1 and self.open:
            step = self.seek(lambda cell: cell == self.portal, 2000)
        if strategy >= 2:
            step = self.seek(lambda cell: self.board[cell[0]][cell[1]] in BEANS - {"BEAN"}, REACH // 3)
        step = step or self.seek(lambda cell: self.board[cell[0]][cell[1]] in BEANS, REACH)
        return step or max(self.exits(self.rollman), key=self.gap, default=self.rollman)

    def haunt(self, strategy: int) -> list[Point]:
        """Beyond its reach, a ghost goes by the compass."""
        scent = {cell: far for cell, far, _ in islice(spread(self.rollman, self.exits), REACH)}
        ends: list[Point] = []
        for number, ghost in enumerate(self.ghosts):
            guarding = strategy == 1 and number == 0 and self.portal and scent.get(ghost, 99) > 3
            goal = self.portal if guarding else self.rollman
            costs = {
                cell: (manhattan(cell, goal) + 99 if guarding or cell not in scent else scent[cell])
                + (strategy >= 2) * sum(1.5 / (1 + manhattan(cell, end)) for end in ends)
                for cell in self.exits(ghost)
            }
            ends.append(min(costs, key=costs.__getitem__, default=ghost))
        return ends


def way(start: Point, end: Point) -> str:
    return "STAY" if start == end else DIRECTIONS[around(start).index(end)]


def searched(decision: Decision, scene: Scene) -> Point:
    def follow(first: Point, turn: int) -> Any:
        return lambda view: [{"action": "Roll", "direction": way(scene.rollman, first)}]

    steps = [scene.roll(2), *scene.exits(scene.rollman)]
    return best_plan(decision, steps, follow, lambda view: view["score"][0] - view["score"][1], 1, 2)


unsettled = [0, 0, 0]


def act(decision: Decision) -> Answer:
    if decision.random.random() < NOISE:
        return decision.random_action()
    scene = Scene(decision.view)
    if decision.player == 0:
        cornered = STRATEGY == 3 and scene.gap(scene.rollman) == 1
        return {
            "action": "Roll",
            "direction": way(scene.rollman, searched(decision, scene) if cornered else scene.roll(STRATEGY)),
        }
    ends = scene.haunt(STRATEGY)
    for number, ghost in enumerate(scene.ghosts):
        # The compass leads into dead ends, so a distant ghost now and then wanders for a few rounds.
        if manhattan(ghost, scene.rollman) > 7 and decision.random.random() < 0.04:
            unsettled[number] = 8
        if unsettled[number] > 0:
            unsettled[number] -= 1
            ends[number] = decision.random.choice(scene.exits(ghost) or [ghost])
    return {"action": "Haunt", "directions": list(map(way, scene.ghosts, ends))}
