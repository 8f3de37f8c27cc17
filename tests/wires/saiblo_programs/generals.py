"""It raises its main general's production, and then sends one soldier a turn to a plain beside it."""

import json
from itertools import count

from sdk import numbers, reply, source

STEPS = {1: (-1, 0), 2: (1, 0), 3: (0, -1), 4: (0, 1)}

start = json.loads(source.readline())
seat = start["Player"]
main = next(general for general in start["Generals"] if (general["Type"], general["Player"]) == (1, seat))
x, y = main["Position"]
plains = {
    tuple(cell[0]) for cell, kind in zip(start["Cells"], start["Cell_type"], strict=True) if kind == "0"
}
direction = next(code for code, (dx, dy) in STEPS.items() if (x + dx, y + dy) in plains)

for round in count(1):
    if seat == 1 or round > 1:
        while (command := numbers()) != [8]:
            assert 1 <= command[0] <= 7 and len(command) >= 2
    reply(f"3 {main['Id']} 1\n8\n" if round == 1 else f"1 {x} {y} {direction} 1\n8\n")
