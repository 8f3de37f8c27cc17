"""Go bots: a lattice of eyes, a fighter for liberties, a spreader of influence, and Monte Carlo sampling."""

from functools import cache

from arena import Decision
from arena.bots.kit import Point, around, at, spread
from rulelang import Action

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
URGENCY = 6.0  # tune: 2 to 12

PASS = (-1, -1)


@cache
def point_of(action: Action) -> Point:
    return PASS if action.name == "Pass" else (action.x, action.y)


beside = cache(lambda point: frozenset(around(point)))


class Board:
    def __init__(self, decision: Decision) -> None:
        view, seat = decision.view, decision.player
        self.own, self.other = (set(map(at, view["stones"][side])) for side in (seat, 1 - seat))
        self.empty = set(map(at, view["empty"]))
        self.attack, self.defence = self.pressure(self.other), self.pressure(self.own)

    def pressure(self, stones: set[Point]) -> dict[Point, float]:
        """For each liberty, how badly the groups beside it need it."""
        found: dict[Point, float] = {}
        left = set(stones)
        while left:
            group = [stone for stone, _, _ in spread(min(left), lambda stone: beside(stone) & stones)]
            left.difference_update(group)
            liberties = {point for stone in group for point in beside(stone)} & self.empty
            for point in liberties:
                found[point] = found.get(point, 0) + len(group) ** 0.5 / len(liberties) ** 3
        return found

    def worth(self, point: Point) -> float:
        x, y = point
        friends, enemies, free = (
            len(beside(point) & stones) for stones in (self.own, self.other, self.empty)
        )
        if point == PASS or (not enemies and not free and self.defence.get(point, 0) < 1):
            return -50 if point == PASS else -99
        fight = URGENCY * (self.attack.get(point, 0) + self.defence.get(point, 0) * min(free, 2) / 2)
        if STRATEGY == 0:
            return (
                fight / 4
                + 2 * (friends > 0)
                - 9 * (x % 2 and y % 2 and not enemies)
                + (free == 4 and not (x % 2 or y % 2))
            )
        if STRATEGY == 2:
            return (
                fight
                + 2 * (free == 4 and (x + y) % 2 and not x % 3)
                + 0.4 * (free + enemies)
                - 2 * (not enemies and friends > 1)
            )
        return 3 * fight + 0.5 * free + min(friends, 1) - 3 * (not enemies and friends > 1)


def act(decision: Decision) -> Action:
    if decision.random.random() < NOISE:
        return decision.random_action()
    board = Board(decision)
    ranked = sorted(
        decision.legal, key=lambda action: -board.worth(point_of(action)) - decision.random.random()
    )
    if STRATEGY == 3 and len(ranked) > 40 and len(ranked) % 4 == 0:
        start = decision.state()

        def margin(action: Action) -> float:
            state = start.clone()
            state.apply(action)
            scores = state.playouts(2).mean_scores or (0, 0)
            return (scores[decision.player] - scores[1 - decision.player]) / 100 + board.worth(
                point_of(action)
            )

        return max(ranked[:2], key=margin)
    return ranked[0]
