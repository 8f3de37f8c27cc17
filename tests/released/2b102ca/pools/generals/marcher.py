"""Generals bots: a march on the main, a baron of wells, a settler of land, and look-ahead."""

from collections.abc import Iterator
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, best_plan, spread

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
MARCH_ROUND = 120  # tune: 60 to 250
MARGIN = 1.5  # tune: 1 to 3

DIRECTIONS = ["LEFT", "DOWN", "RIGHT", "UP"]
END = {"action": "EndTurn"}
exits: dict[Point, list[Point]] = {}
ladders: dict[str, Any] = {}
plans = [1]


class Scene:
    def __init__(self, view: View) -> None:
        seat = view["mover"]
        self.round, self.coins = view["round"], view["sides"][seat]["coins"]
        self.land = set(map(at, view["sides"][seat]["land"]))
        self.army = {(x, y): size for x, row in enumerate(view["army"]) for y, size in enumerate(row)}
        self.generals = {at(general["cell"]): general for general in view["General"]}
        self.enemy = next(cell for cell, one in self.generals.items() if one["id"] == view["mains"][1 - seat])
        self.frozen = [at(effect["centre"]) for effect in view["effects"] if effect["weapon"] == "TIME_STOP"]

    def usable(self, cell: Point) -> bool:
        return cell in self.land and all(max(abs(cell[0] - x), abs(cell[1] - y)) > 1 for x, y in self.frozen)

    def upgrades(self) -> Iterator[dict[str, Any]]:
        for trait, name in enumerate(["PRODUCTION", "DEFENCE"]):
            for cell, general in self.generals.items():
                prices = [
                    one["price"]
                    for one in ladders[general["kind"]][trait]
                    if one["value"] > general["traits"][trait]
                ]
                if self.usable(cell) and prices and prices[0] <= self.coins:
                    yield {"action": "Upgrade", "general": general["id"], "trait": name}
        spots = sorted(cell for cell in self.land - self.generals.keys() if self.usable(cell))
        if self.coins >= 50 and spots and len(self.generals) < 24:
            yield {"action": "Recruit", "cell": spots[len(spots) // 2]}

    def step(self, origin: Point, plan: int) -> Point | None:
        soldiers = self.army[origin] - 1
        guard = self.army[self.enemy] * self.generals[self.enemy]["traits"][1]
        marching = soldiers > MARGIN * guard + 20 and (plan == 0 or self.round > MARCH_ROUND)

        def wanted(cell: Point) -> bool:
            return (
                cell == self.enemy
                if marching
                else cell not in self.land and (plan == 2 or cell in self.generals)
            )

        reached = spread(
            origin,
            lambda cell: [
                one for one in exits[cell] if one in self.land or MARGIN * self.army[one] < soldiers
            ],
        )
        return next((first for cell, far, first in reached if wanted(cell) and far < soldiers), None)

    def turn(self, plan: int) -> list[dict[str, Any]]:
        """The two moves start from different cells, so neither can make the other illegal."""
        orders = list(self.upgrades())[:1]
        stacks = sorted(
            (cell for cell in self.land if self.army[cell] > 1 and self.usable(cell)),
            key=lambda cell: (-self.army[cell], cell),
        )
        for origin in stacks[:2]:
            waiting = (
                plan == 0 and self.round < MARCH_ROUND and self.generals.get(origin, {}).get("kind") == "MAIN"
            )
            if not waiting and (end := self.step(origin, plan)):
                way = DIRECTIONS[around(origin).index(end)]
                orders.append(
                    {"action": "MoveArmy", "origin": origin, "direction": way, "count": self.army[origin]}
                )
        return [*orders, END]


def wealth(view: View, seat: int) -> float:
    side = view["sides"][seat]
    return float(
        sum(1 + 15 * (general["cell"] in side["land"]) for general in view["General"]) + len(side["land"])
    )


def act(decision: Decision) -> list[Answer]:
    if decision.random.random() < NOISE:
        return [END]
    view = decision.view
    if not exits:
        ground = {(x, y) for x in range(15) for y in range(15) if view["terrain"][x][y] != "MOUNTAIN"}
        exits.update({cell: [other for other in around(cell) if other in ground] for cell in ground})
        ladders.update(decision.game.constants["LADDERS"])
    if STRATEGY == 3 and view["round"] % 40 == 20:
        plans.append(
            best_plan(
                decision,
                [0, 1, 2],
                lambda plan, turn: lambda later: Scene(later).turn(plan),
                lambda later: wealth(later, decision.player),
                10,
                1,
                END,
            )
        )
    return [*Scene(view).turn(plans[-1] if STRATEGY == 3 else STRATEGY)]
