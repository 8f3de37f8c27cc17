"""Hungry Geese bots: a glutton, a hermit that eats only at need, a keeper of room, and look-ahead."""

from functools import cache
from itertools import islice

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, spread
from rulelang import State

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
LENGTH = 8  # tune: 2 to 20

DIRECTIONS = ["NORTH", "EAST", "SOUTH", "WEST"]
SAMPLES = 4


@cache
def neighbours(cell: Point, size: Point) -> list[Point]:
    return [(x % size[0], y % size[1]) for x, y in around(cell)]


class Scene:
    def __init__(self, view: View, player: int, size: Point) -> None:
        self.size = size
        self.geese = view["geese"]
        self.bodies = [list(map(at, goose["body"])) for goose in self.geese]
        self.body = self.bodies[player]
        self.heads = [body[0] for other, body in enumerate(self.bodies) if body and other != player]
        self.food = list(map(at, view["food"]))
        self.taken = {cell for body in self.bodies for cell in body[:-1]}
        # A tail moves on, unless its goose eats.
        for body in self.bodies:
            if body and body is not self.body and self.nearest(body[0], self.food) == 1:
                self.taken.add(body[-1])

    def nearest(self, cell: Point, goals: list[Point]) -> int:
        gaps = ([abs(a - b) for a, b in zip(cell, goal, strict=True)] for goal in goals)
        return min((min(dx, self.size[0] - dx) + min(dy, self.size[1] - dy) for dx, dy in gaps), default=0)

    def steps(self, player: int) -> dict[str, Point]:
        """Where a goose can go without turning back, and onto no body if it has the choice."""
        cells = neighbours(self.bodies[player][0], self.size)
        heading = self.geese[player]["heading"]
        forward = {way: cells[n] for n, way in enumerate(DIRECTIONS) if DIRECTIONS[n - 2] != heading}
        return {way: cell for way, cell in forward.items() if cell not in self.taken} or forward

    def room(self, cell: Point) -> float:
        """The share of the room that the goose needs which it can reach from there."""
        needed = len(self.body) + 3
        reached = spread(cell, lambda one: [n for n in neighbours(one, self.size) if n not in self.taken])
        return len(list(islice(reached, needed))) / needed

    def is_contested(self, cell: Point) -> bool:
        return self.nearest(cell, self.heads) == 1


def glutton(scene: Scene, cell: Point) -> float:
    return -scene.nearest(cell, scene.food)


def hermit(scene: Scene, cell: Point) -> float:
    pull = glutton(scene, cell) if len(scene.body) < 3 else scene.nearest(cell, scene.heads)
    return pull - 20 * scene.is_contested(cell)


def keeper(scene: Scene, cell: Point) -> float:
    appetite = 1 if len(scene.body) < LENGTH else 0.1
    return appetite * glutton(scene, cell) + 60 * scene.room(cell) - 20 * scene.is_contested(cell)


def move(direction: str) -> dict[str, str]:
    return {"action": "Move", "direction": direction}


def searcher(decision: Decision, scene: Scene) -> Answer:
    """Plays each step on the referee against random safe replies, and adds the best step after it."""
    me, steps = decision.player, scene.steps(decision.player)
    others = [player for player, body in enumerate(scene.bodies) if body and player != me]
    trials = [
        (decision.state(), {other: decision.random.choice(list(scene.steps(other))) for other in others})
        for _ in range(SAMPLES)
    ]

    def outcome(state: State, orders: dict[int, str]) -> float:
        for player in state.to_move:
            state.apply(move(orders[player]), player)
        after = Scene(state.view(me), me, scene.size)
        if not after.body:
            return -100
        if state.is_over:
            return 100
        onward = [keeper(after, cell) - 100 * (cell in after.taken) for cell in after.steps(me).values()]
        return max(onward) + 8 * min(len(after.body), LENGTH)

    def worth(way: str) -> float:
        outcomes = [outcome(state.clone(), {**orders, me: way}) for state, orders in trials]
        return keeper(scene, steps[way]) + sum(outcomes) / SAMPLES

    return move(max(steps, key=worth))


def act(decision: Decision) -> Answer:
    size = decision.game.constants["WIDTH"], decision.game.constants["HEIGHT"]
    scene = Scene(decision.view, decision.player, size)
    steps = scene.steps(decision.player)
    if len(steps) == 1 or decision.random.random() < NOISE:
        return move(decision.random.choice(list(steps)))
    if STRATEGY == 3:
        return searcher(decision, scene)
    worth = (glutton, hermit, keeper)[STRATEGY]
    return move(max(steps, key=lambda way: worth(scene, steps[way])))
