"""It has no map, so it tries moves until one is accepted. Like the Python SDK, it always sends `finish`."""

import random

from sdk import reply, sized_json

STEPS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]


def act(*words):
    reply({"type": "action", "action": words})
    while (message := sized_json(4))["type"] != "action":
        assert message["type"] in ("death", "other_death", "getkey", "box_disappear")
    return message["success"]


seat = sized_json(4)["id"]
generator = random.Random(seat)
while True:
    message = sized_json(4)
    if message["type"] != "roundbegin" or message["inturn"] != seat or message["status"] not in (0, 4):
        continue
    x, y, level = message["pos"]
    generator.shuffle(STEPS)
    # It heads for the next seat's key machine.
    goal_x, goal_y = [(6, 0), (6, 6), (0, 6), (0, 0)][seat]
    if generator.random() < 0.7:
        STEPS.sort(key=lambda step: abs(x + step[0] - goal_x) + abs(y + step[1] - goal_y))
    if not act("interact", "KeyMachine"):
        assert any(act("move", [x + dx, y + dy, level]) for dx, dy in STEPS)
    reply({"type": "finish"})
