"""Walks to the nearest missing key and then to the capsule, and fights those who are weak.

`rulelang doc lostspace` has the rules and the view. `arena learn` may change the numbers marked `tune`.
"""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from arena import Decision

ATTACK_HP = 70  # tune: 0 to 200
KIT_HP = 100  # tune: 0 to 190
ENEMY_COST = 0.5  # tune: 0 to 4
BOX_WORTH = 1.0  # tune: 0 to 10
TRANSPORTS = 0  # tune: 0 to 2

Room = tuple[int, ...]
exits: dict[Room, list[Room]] = {}


def key(room: dict[str, int]) -> Room:
    return room["x"], room["y"], room["level"]


def act(decision: "Decision") -> Any:
    view, constants = decision.view, decision.game.constants
    if not exits:
        lifts = list(map(key, constants["LIFTS"]))
        for room, others in constants["ADJACENT"]:
            exits[key(room)] = [
                *map(key, others),
                *(lift for lift in lifts if key(room) in lifts and lift[:2] == key(room)[:2]),
            ]
    me, gone = view["crew"][decision.player], set(map(key, view["collapsed"]))
    far = {key(room): 0.0 for room, number in constants["MACHINES"] if number not in me["keys"]}
    far = (
        far | dict.fromkeys(map(key, view["seen_boxes"]), -BOX_WORTH)
        if far
        else {key(constants["CAPSULE"]): 0.0}
    )
    queue = list(far)
    for room in queue:
        for other in exits[room]:
            if other not in gone and far.get(other, 999) > far[room] + 1:
                far[other] = far[room] + 1
                queue.append(other)
    enemies = [key(one["room"]) for one in view["crew"] if "room" in one and one is not me]

    def worth(action: Any) -> float:
        if action.name in ("Move", "Blink"):
            room = key(action.room)
            gain = far.get(key(me["room"]), 999) - far.get(room, 999)
            return gain + (0.5 if action.name == "Move" else 0) - 0.25 * ENEMY_COST * enemies.count(room)
        if action.name == "Attack":
            return 5 if view["crew"][action.target]["hp"] <= ATTACK_HP else -1
        if action.name == "TakeSupply":
            return (
                2
                if action.item == "TRANSPORT" and me["own"]["items"][2] < TRANSPORTS and view["round"] % 2
                else -1
            )
        fixed = {
            "StartCountdown": 9,
            "UseMachine": 4,
            "OpenBox": 6,
            "Finish": 0,
            "UseKit": 7 if me["hp"] <= KIT_HP else -1,
        }
        return fixed.get(action.name, -1)

    return max(decision.legal, key=worth)
