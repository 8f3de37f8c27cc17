"""MoneCraft bots: a tour of all mines, a raider, a guard of its own half, and look-ahead."""

from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import Point, View, around, at, best_plan, spread

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
BLINK_GAIN = 3  # tune: 2 to 8
PROTECTING = 0  # tune: 0 to 1

DIRECTIONS = ["UP", "RIGHT", "DOWN", "LEFT"]
maps: list[dict[Point, int]] = []
tour: list[int] = []
aim: list[int] = []


def go(view: View, seat: int, number: int) -> dict[str, Any]:
    me, far = view["miners"][seat], maps[number]
    x, y = here = at(me["cell"])
    unguarded = any(at(mine["cell"]) == here and not mine["guard"] for mine in view["mines"])
    buys = {"observer": False, "protect": bool(PROTECTING and unguarded and view["round"] < 920)}
    jumps = [] if me["cooldown"] else [(x + dx, y + dy) for dx in range(-2, 3) for dy in range(-2, 3)]
    jump = min([here, *jumps], key=lambda cell: far.get(cell, 999))
    if far.get(here, 999) - far.get(jump, 999) >= BLINK_GAIN:
        return {"action": "Blink", "target": jump, **buys}
    step = min([here, *around(here)], key=lambda cell: far.get(cell, 999))
    return {
        "action": "Step",
        "direction": "STOP" if step == here else DIRECTIONS[around(here).index(step)],
        **buys,
    }


def goal(view: View, seat: int) -> int:
    mines, here = view["mines"], at(view["miners"][seat]["cell"])
    far = [one.get(here, 999) for one in maps]
    wanted = [
        number for number in tour if mines[number]["owner"] != seat and mines[number]["guard"] <= far[number]
    ]
    if STRATEGY == 0:
        if tour[0] not in wanted:
            tour.append(tour.pop(0))
        return tour[0]
    if STRATEGY == 2:
        home = [number for number in tour[:3] if number in wanted or abs(mines[number]["point"]) < 5]
        return min(home or tour[1:2], key=far.__getitem__)
    return min(
        wanted or tour,
        key=lambda number: far[number] - 6 * (mines[number]["owner"] is not None) - 99 * (not far[number]),
    )


def searched(decision: Decision) -> int:
    """Now and then it plays out the walk to each of the nearest two mines. Otherwise it raids."""
    view, seat = decision.view, decision.player
    if aim and view["mines"][aim[0]]["owner"] == seat:
        aim.clear()
    if view["round"] % 50 == 0:
        here = at(view["miners"][seat]["cell"])
        near = sorted(
            tour, key=lambda number: (view["mines"][number]["owner"] == seat, maps[number].get(here, 999))
        )

        def follow(number: int, turn: int) -> Any:
            return lambda later: [go(later, seat, number)]

        def lead(later: View) -> float:
            return float(sum(mine["point"] for mine in later["mines"]) * (2 * seat - 1))

        aim[:] = [best_plan(decision, near[:2], follow, lead, 16, 1)]
    return aim[0] if aim else goal(view, seat)


def act(decision: Decision) -> Answer:
    view, seat = decision.view, decision.player
    if not maps:
        floor = set(map(at, view["floor"]))
        for mine in view["mines"]:
            maps.append(
                {
                    cell: far
                    for cell, far, _ in spread(at(mine["cell"]), lambda one: floor.intersection(around(one)))
                }
            )
        here = at(view["miners"][seat]["cell"])
        while left := [number for number in range(len(maps)) if number not in tour]:
            tour.append(min(left, key=[one.get(here, 999) for one in maps].__getitem__))
            here = at(view["mines"][tour[-1]]["cell"])
    if decision.random.random() < NOISE:
        return {
            "action": "Step",
            "direction": decision.random.choice(DIRECTIONS),
            "observer": False,
            "protect": False,
        }
    return go(view, seat, searched(decision) if STRATEGY == 3 else goal(view, seat))
