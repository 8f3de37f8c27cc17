"""Dorado bots: a rush on the base, a hold on the centre mine, miners spread wide, and look-ahead."""

import random
from collections.abc import Iterator
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, at, best_plan, squared, staircase

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
HEROES = 6  # tune: 4 to 8
PUSH_ROUND = 400  # tune: 250 to 600

CLASSES = ["HAMMERGUARD", "MASTER", "BERSERKER", "SCOUTER"]
DONE = {"action": "Done"}
Order = dict[str, Any]
plans = [1]


class Camp:
    def __init__(self, decision: Decision, view: View, generator: random.Random) -> None:
        self.seat, self.constants, self.view, self.random = (
            decision.player,
            decision.game.constants,
            view,
            generator,
        )
        self.base, self.enemy_base = (
            at(self.constants["BASES"][side]) for side in (self.seat, 1 - self.seat)
        )
        self.heroes = [unit for unit in view["Unit"] if unit["camp"] == self.seat and unit["kind"] in CLASSES]
        self.enemies = [unit for unit in view["Unit"] if unit["camp"] == 1 - self.seat]
        self.gold = view["camps"][self.seat]["gold"]

    def door(self) -> Point:
        return self.base[0] + self.random.randint(-3, 3), self.base[1] + self.random.randint(-3, 3)

    def trades(self) -> Iterator[Order]:
        """Spare gold calls the lowest hero home, for levels."""
        for enemy in self.enemies:
            if squared(at(enemy["cell"]), self.base) <= 144:
                yield {"action": "BaseAttack", "cell": enemy["cell"]}
        if len(self.heroes) < HEROES:
            yield {"action": "Hire", "kind": CLASSES[len(self.heroes) % 4], "cell": self.door()}
            return
        for hero in self.heroes:
            if hero["level"] < 5 and squared(at(hero["cell"]), self.base) <= 144:
                yield {"action": "Promote", "hero": hero["id"]}
        lowest = min(self.heroes, key=lambda hero: hero["level"])
        if self.gold > 1100 and lowest["level"] < 4:
            yield {"action": "CallBack", "hero": lowest["id"], "cell": self.door()}

    def command(self, number: int, hero: dict[str, Any], plan: int) -> Order:
        here, reach = at(hero["cell"]), self.constants["STATS"][CLASSES.index(hero["kind"])]["reach"]
        near = sorted(
            (one for one in self.enemies if squared(here, at(one["cell"])) <= 100), key=lambda one: one["hp"]
        )
        for enemy in near:
            gap = squared(here, at(enemy["cell"]))
            if (
                hero["kind"] == "HAMMERGUARD"
                and gap <= 36
                and hero["mana"] >= 60
                and hero["next_skill"] <= self.view["round"]
            ):
                return {"action": "Cast", "hero": hero["id"], "cell": enemy["cell"]}
            if gap <= reach:
                return {"action": "Attack", "hero": hero["id"], "cell": enemy["cell"]}
        goal = at(self.constants["MINES"][number % 5 if plan == 2 else 0])
        goal = self.enemy_base if plan == 0 or self.view["round"] >= PUSH_ROUND else goal
        learning = (
            squared(here, self.base) <= 144
            and self.gold > 300
            and hero["level"] < 5
            and len(self.heroes) >= HEROES
        )
        if not near and (learning or squared(here, goal) <= 16):
            return {"action": "Stop", "hero": hero["id"]}
        # A sidestep now and then gets it round rocks and other heroes.
        aside = [self.random.choice(["UP", "RIGHT", "DOWN", "LEFT"])] * self.random.choice([0, 0, 1, 5])
        return {
            "action": "Move",
            "hero": hero["id"],
            "path": aside + staircase(here, at(near[0]["cell"]) if near else goal, 8),
        }

    def turn(self, plan: int) -> list[Order]:
        commands = [
            self.command(number, hero, plan) for number, hero in enumerate(self.heroes) if hero["alive"]
        ]
        return [*self.trades(), *(order for order in commands if order["action"] != "Stop"), DONE]


def act(decision: Decision) -> list[Answer]:
    if decision.random.random() < NOISE:
        return [DONE]
    if STRATEGY == 3 and decision.view["round"] % 100 == 40:

        def follow(plan: int, turn: int) -> Any:
            return lambda view: Camp(decision, view, random.Random(turn)).turn(plan)

        def riches(view: View) -> float:
            return float(
                view["camps"][decision.player]["gold"]
                + sum(unit["worth"] for unit in view["Unit"] if unit["camp"] == decision.player)
            )

        plans.append(best_plan(decision, [1, 2], follow, riches, 25, 1, DONE))
    return [*Camp(decision, decision.view, decision.random).turn(plans[-1] if STRATEGY == 3 else STRATEGY)]
