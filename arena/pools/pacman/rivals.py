"""Pacman bots: a walk to the nearest bean, a chain of magic beans, a route planner, and look-ahead."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, best_plan, manhattan, spread

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
CAUTION = 2  # tune: 0 to 3
MAGIC_WORTH = 14.0  # tune: 4 to 30
MINE_RANGE = 8  # tune: 0 to 20
DEPTH = 8  # tune: 3 to 11

DIRECTIONS = ["UP", "RIGHT", "DOWN", "LEFT"]
exits: dict[Point, list[Point]] = {}
magic: set[Point] = set()


@cache
def distances(start: Point) -> dict[Point, int]:
    return {cell: far for cell, far, _ in spread(start, exits.__getitem__)}


class Scene:
    def __init__(self, view: View, player: int) -> None:
        self.here, self.power = at(view["eaters"][player]["cell"]), view["eaters"][player]["power"]
        self.other = at(view["eaters"][1 - player]["cell"])
        self.returns = {at(cell): back - view["round"] for cell, back in view["eaten"]}
        self.mines = set(map(at, view["mines"]))
        self.monsters = [at(monster["cell"]) for monster in view["monsters"] if monster["dead"] < 2]

    def danger(self, cell: Point) -> int:
        near = sum(distances(monster)[cell] < CAUTION for monster in self.monsters)
        return 0 if self.power else near + (cell in self.mines)

    def move(self, route: list[Point]) -> dict[str, Any]:
        """Two steps, where the route runs straight."""
        way = around(self.here).index(route[0])
        straight = route[1:2] == [around(route[0])[way]]
        followed = manhattan(self.here, self.other) <= MINE_RANGE
        return {"action": "Move", "direction": DIRECTIONS[way], "step": 1 + straight, "mine": followed}


def nearest(scene: Scene) -> list[Point]:
    reached = spread(scene.here, lambda cell: [other for other in exits[cell] if not scene.danger(other)])
    beans = (first for cell, far, first in reached if far and cell not in scene.returns)
    return [next(beans, None) or min(exits[scene.here], key=scene.danger)]


def chain(scene: Scene) -> list[Point]:
    """To the magic bean that can be had soonest, or a monster while the power lasts."""
    far = distances(scene.here)
    prey = [cell for cell in scene.monsters if 0 < far[cell] < scene.power * MAGIC_WORTH / 20]
    ripe = [cell for cell in magic if far[cell] > scene.returns.get(cell, 0)]
    if not prey and not ripe:
        return nearest(scene)
    goal, route = distances(min(prey or ripe, key=far.__getitem__)), [scene.here]
    for _ in range(2):
        route.append(
            min(
                exits[route[-1]],
                key=lambda cell: goal[cell] + 9 * scene.danger(cell) + (cell in scene.returns),
            )
        )
    return route[1:]


def planner(scene: Scene) -> list[Point]:
    """The best of all routes that never turn back."""

    @cache
    def gain(cell: Point) -> tuple[float, int]:
        bean = 0 if cell in scene.returns else MAGIC_WORTH if cell in magic else 1
        return bean, min((distances(monster)[cell] for monster in scene.monsters), default=99)

    def routes(route: list[Point], power: float, total: float) -> Iterator[tuple[float, list[Point]]]:
        steps = len(route)
        if steps > DEPTH:
            ripe = [distances(cell)[route[-1]] for cell in magic if scene.returns.get(cell, 0) < DEPTH + 4]
            yield total - 0.01 * MAGIC_WORTH * min(ripe, default=0), route[1:]
            return
        for cell in exits[route[-1]]:
            if cell not in route[-2:]:
                bean, gap = gain(cell)
                risk = 12 * (gap <= min(steps, CAUTION)) / steps + 20 * (cell in scene.mines)
                worth = bean + (5 * (gap == 0) if power >= 1 else -risk)
                left = 10 if bean > 1 else power - 0.6
                yield from routes([*route, cell], left, total + worth * 0.88**steps)

    return max(routes([scene.here], scene.power, 0))[1]


def searcher(decision: Decision, scene: Scene) -> list[Point]:
    """With a monster close, it tries each first step against the referee."""
    seat = decision.player
    if scene.power or all(manhattan(scene.here, monster) > 2 for monster in scene.monsters):
        return chain(scene)

    def follow(first: Point, turn: int) -> Any:
        return lambda view: [(later := Scene(view, seat)).move(chain(later) if turn else [first])]

    return [best_plan(decision, exits[scene.here], follow, lambda view: view["eaters"][seat]["score"], 2, 2)]


def act(decision: Decision) -> Answer:
    if not exits:
        floor = set(map(at, decision.game.constants["OPEN"]))
        exits.update({cell: [other for other in around(cell) if other in floor] for cell in floor})
        magic.update(map(at, decision.game.constants["MAGIC"]))
    if decision.random.random() < NOISE:
        return decision.random_action()
    scene = Scene(decision.view, decision.player)
    return scene.move(
        searcher(decision, scene) if STRATEGY == 3 else (nearest, chain, planner)[STRATEGY](scene)
    )
