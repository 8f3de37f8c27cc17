"""What the shipped pools' bots share. A change in behaviour here means rating the pools again."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from arena.bots.decision import Answer, Decision
from rulelang import IllegalAction, State

View = dict[str, Any]
Point = tuple[int, int]
Policy = Callable[[View], Sequence[Answer]]
"""All of a player's actions for one turn."""

Node = TypeVar("Node", bound=Hashable)
Plan = TypeVar("Plan")


def at(cell: dict[str, int]) -> Point:
    return cell["x"], cell["y"]


def around(point: Point) -> list[Point]:
    x, y = point
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def manhattan(a: Point, b: Point) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def squared(a: Point, b: Point) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2


def hex_distance(a: Point, b: Point) -> int:
    dx, dy = a[0] - b[0], a[1] - b[1]
    return max(abs(dx), abs(dy), abs(dx + dy))


def offset_distance(a: Point, b: Point) -> int:
    """On hexagons whose even rows are shifted."""
    return hex_distance((a[0] - (a[1] + 1) // 2, a[1]), (b[0] - (b[1] + 1) // 2, b[1]))


def spread(start: Node, neighbours: Callable[[Node], Iterable[Node]]) -> Iterator[tuple[Node, int, Node]]:
    """Breadth first: each node, its distance, and the first step towards it."""
    seen, queue = {start}, deque([(start, 0, start)])
    while queue:
        node, distance, first = queue.popleft()
        yield node, distance, first
        for other in neighbours(node):
            if other not in seen:
                seen.add(other)
                queue.append((other, distance + 1, first if distance else other))


def staircase(start: Point, goal: Point, steps: int) -> list[str]:
    """Directions that keep close to the straight line."""
    dx, dy, path = goal[0] - start[0], goal[1] - start[1], list[str]()
    while (dx or dy) and len(path) < steps:
        if abs(dx) >= abs(dy):
            path.append("RIGHT" if dx > 0 else "LEFT")
            dx -= 1 if dx > 0 else -1
        else:
            path.append("DOWN" if dy > 0 else "UP")
            dy -= 1 if dy > 0 else -1
    return path


def best_plan(
    decision: Decision,
    plans: Sequence[Plan],
    policy: Callable[[Plan, int], Policy],
    value: Callable[[View], float],
    turns: int,
    iterations: int,
    idle: Answer | None = None,
) -> Plan:
    """Plays each plan out on sampled states. `policy` is told the plan and the number of the turn.

    The other players play `idle`, or else at random. A win or a loss outweighs any value.
    """
    starts = [decision.state() for _ in range(iterations)]

    def outcome(plan: Plan, state: State) -> float:
        for turn in range(turns):
            while state.to_move and decision.player not in state.to_move:
                other = state.to_move[0]
                quiet = idle and state.is_legal(idle, other)
                state.apply(
                    idle if idle and quiet else state.random_action(other, turn, policy="fields"), other
                )
            for action in policy(plan, turn)(state.view(decision.player)) if state.to_move else ():
                with suppress(IllegalAction):
                    state.apply(action, decision.player)
        ranks = state.ranks
        return value(state.view(decision.player)) + (1e6 * (1.5 - ranks[decision.player]) if ranks else 0)

    return max(plans, key=lambda plan: sum(outcome(plan, start.clone()) for start in starts))
