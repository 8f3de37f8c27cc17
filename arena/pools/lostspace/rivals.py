"""LostSpace bots: a racer with supplies, a hunter of keys, a guard of the capsule, and look-ahead."""

from typing import Any

from arena import Decision
from arena.bots.decision import Answer
from arena.bots.kit import spread
from rulelang import Action

STRATEGY = 0  # tune: 0 to 3
NOISE = 0.0  # tune: 0 to 1
COURAGE = 0  # tune: -70 to 70
PATIENCE = 60  # tune: 30 to 80

Room = tuple[Any, ...]
exits: dict[Room, list[Room]] = {}


def room_of(data: dict[str, int]) -> Room:
    return tuple(data.values())


def goals(decision: Decision) -> list[Room]:
    view, constants = decision.view, decision.game.constants
    me, capsule = view["crew"][decision.player], [room_of(constants["CAPSULE"])]
    if len(me["keys"]) == 4:
        return capsule
    boxes = list(map(room_of, view["seen_boxes"]))
    prey = [
        room_of(one["room"])
        for one in view["crew"]
        if "room" in one and set(one["keys"]) - set(me["keys"]) and one["hp"] <= me["hp"] + COURAGE
    ]
    if STRATEGY == 2 and view["round"] < PATIENCE:
        return boxes or capsule
    machines = [room_of(room) for room, key in constants["MACHINES"] if key not in me["keys"]]
    return (boxes or prey or machines) if STRATEGY == 1 else boxes + machines


def ranked(decision: Decision) -> list[Action]:
    view = decision.view
    me, wanted = view["crew"][decision.player], goals(decision)
    doomed = [
        room
        for last, rooms in decision.game.constants["COLLAPSES"]
        if last <= view["round"] + 1
        for room in rooms
    ]
    gone = set(map(room_of, doomed))
    reached = spread(room_of(me["room"]), lambda room: [other for other in exits[room] if other not in gone])
    step = next((first for room, _, first in reached if room in wanted), None)

    def worth(action: Action) -> int:
        match action.name:
            case "Move" | "Blink":
                return (3 + (action.name == "Blink")) if room_of(action.room) == step else -1
            case "Attack":
                other = view["crew"][action.target]
                urgent = other["hp"] <= 70 or other["status"] == "COUNTING_DOWN"
                return 8 if urgent or (STRATEGY in (1, 2) and other["hp"] <= me["hp"] + COURAGE) else -1
            case "TakeSupply":
                return (
                    5
                    if STRATEGY != 1
                    and action.item == "KIT"
                    and me["hp"] < 150
                    and not me["own"]["items"][3]
                    and view["round"] % 2
                    else -1
                )
            case "UseKit":
                return 7 if me["hp"] <= 100 else -1
        return {"StartCountdown": 7, "UseMachine": 6, "OpenBox": 7, "Finish": 0}.get(action.name, -2)

    return sorted(decision.legal, key=worth, reverse=True)


def act(decision: Decision) -> Answer:
    if not exits:
        constants = decision.game.constants
        exits.update({room_of(room): list(map(room_of, others)) for room, others in constants["ADJACENT"]})
        for lift in (lifts := list(map(room_of, constants["LIFTS"]))):
            exits[lift] += [other for other in lifts if other[:2] == lift[:2]]
    if decision.random.random() < NOISE:
        return decision.random_action()
    best, *others = ranked(decision)
    attacks = [action for action in others if action.name == "Attack"]
    if STRATEGY == 3 and attacks:

        def wins(action: Action) -> int:
            """Random games barely reach the capsule, so this mostly weighs the points for kills."""
            state = decision.state()
            state.apply(action)
            return state.playouts(20, 0).wins[decision.player] + 5 * (action is best)

        return max([best, *attacks], key=wins)
    return best
