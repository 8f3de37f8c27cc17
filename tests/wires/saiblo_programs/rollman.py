"""Its argument is its role. Rollman stands still, so each level runs out of time. Ghosts avoid walls."""

import json
import random
import sys

from sdk import reply, source

ROLE = int(sys.argv[1])
STEPS = [(0, 0), (1, 0), (0, -1), (-1, 0), (0, 1)]

generator = random.Random(1)
seat = int(source.readline())
for number, rounds in enumerate([500, 400, 300], 1):
    level = json.loads(source.readline())
    board, ghosts = level["board"], level["ghosts_coord"]
    assert level["level"] == number and len(board) == len(board[0]) == level["board_size"]
    for _ in range(rounds):
        open_ways = [[way for way, (dx, dy) in enumerate(STEPS) if board[x + dx][y + dy]] for x, y in ghosts]
        ways = [generator.choice(one) for one in open_ways] if ROLE else [0]
        if seat == 1:
            assert source.readline() == b"player 0 send info\n"
        reply({"role": ROLE, "action": " ".join(map(str, ways))})
        if seat == 0:
            assert source.readline() == b"player 1 send info\n"
        played = json.loads(source.readline())
        assert (played["ghosts_action"] if ROLE else [played["pacman_action"]]) == ways
        if ROLE:
            ghosts = [
                (x + STEPS[way][0], y + STEPS[way][1]) for (x, y), way in zip(ghosts, ways, strict=True)
            ]
source.read()
