"""SnakeGo bots: one long grazer, a builder of walls, a swarm that blocks, and look-ahead."""

from itertools import islice
from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, best_plan, manhattan, spread

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
LENGTH = 10  # tune: 6 to 18
FORESIGHT = 10  # tune: 0 to 20

DIRECTIONS = ["DOWN", "RIGHT", "UP", "LEFT"]
BOARD = {(x, y) for x in range(16) for y in range(16)}


class Scene:
    def __init__(self, view: View) -> None:
        self.snake = next(snake for snake in view["Snake"] if snake["id"] == view["queue"][0])
        self.body = list(map(at, self.snake["body"]))
        self.friends = sum(snake["owner"] == view["mover"] for snake in view["Snake"])
        self.heads = [at(snake["body"][0]) for snake in view["Snake"] if snake["owner"] != view["mover"]]
        taken = view["walls"] + [snake["body"] for snake in view["Snake"]]
        self.free = BOARD - {at(cell) for cells in taken for cell in cells}
        coming = view["schedule"][view["appeared"] : view["appeared"] + 6]
        self.items = [at(cell) for cell, _ in view["items"]]
        self.items += [at(item["cell"]) for item in coming if item["round"] <= view["round"] + FORESIGHT]
        self.steps = [cell for cell in around(self.body[0]) if self.body[1:2] != [cell]]

    def move(self, cell: Point) -> dict[str, Any]:
        return {"action": "Move", "direction": DIRECTIONS[around(self.body[0]).index(cell)]}

    def loop(self, cell: Point) -> int:
        return self.body.index(cell) + 1 if cell in self.body[3:-1] else 0

    def room(self, cell: Point) -> int:
        reached = spread(cell, lambda one: self.free.intersection(around(one)))
        return len(list(islice(reached, min(len(self.body) + 2, 14)))) * (cell in self.free)

    def towards(self, goals: list[Point]) -> dict[str, Any]:
        """With no way on, it closes the largest loop that it can."""

        def worth(cell: Point) -> tuple[int, int]:
            far = min((manhattan(cell, goal) for goal in goals), default=0)
            return self.room(cell), -far if cell in self.free else self.loop(cell)

        return self.move(max(self.steps, key=worth))


def grazer(scene: Scene) -> Answer:
    return scene.towards(scene.items)


def builder(scene: Scene) -> Answer:
    """It keeps four snakes, and a long one bites its own tail."""
    if scene.friends < 4 and len(scene.body) >= LENGTH:
        return {"action": "Split"}
    if scene.friends < 4 or len(scene.body) < LENGTH:
        return grazer(scene)
    closing = max(scene.steps, key=scene.loop)
    return (
        scene.move(closing)
        if scene.loop(closing) >= len(scene.body) - 5 > 0
        else scene.towards(scene.body[-3:-2])
    )


def swarm(scene: Scene) -> Answer:
    if scene.friends < 4 and len(scene.body) >= 4:
        return {"action": "Split"}
    return scene.towards(
        scene.heads if scene.snake["id"] % 3 == 2 and len(scene.body) < LENGTH else scene.items
    )


def searcher(decision: Decision, scene: Scene) -> Answer:
    """Where a step would close a fair loop, it tries each step against the referee."""
    if max(map(scene.loop, scene.steps)) < 6 or scene.friends < 4:
        return builder(scene)

    def follow(first: Point, turn: int) -> Any:
        return lambda view: [grazer(Scene(view)) if turn else scene.move(first)]

    steps = sorted(scene.steps, key=scene.room, reverse=True)
    return scene.move(best_plan(decision, steps, follow, lambda view: view["scores"][decision.player], 2, 1))


def act(decision: Decision) -> Answer:
    scene = Scene(decision.view)
    if decision.random.random() < NOISE:
        return scene.towards([(decision.random.randrange(16), decision.random.randrange(16))])
    return searcher(decision, scene) if STRATEGY == 3 else (grazer, builder, swarm)[STRATEGY](scene)
