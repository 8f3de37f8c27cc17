"""It needs a copy of itself as its opponent. Both snakes crawl along their edge and off the board."""

import struct

from sdk import log, reply, source

STEPS = {1: (1, 0), 2: (0, 1), 3: (-1, 0), 4: (0, -1)}

width, height, rounds, seat = struct.unpack(">BBhB", source.read(5))
mark, count = struct.unpack(">Bh", source.read(3))
items = [struct.unpack(">BBBhh", source.read(7)) for _ in range(count)]
assert mark == 0x10 and all(x < width and y < height and 1 <= at <= rounds for x, y, _, at, _ in items)
assert all((kind, value) == (2, 512) or (kind == 0 and 1 <= value <= 5) for _, _, kind, _, value in items)
log("items", count)

heads = {0: (0, height - 1), 1: (width - 1, 0)}
while heads:
    for player, (x, y) in list(heads.items()):
        if player == seat:
            reply(bytes([3 if seat else 1]))
        dx, dy = STEPS[source.read(1)[0]]
        heads[player] = x + dx, y + dy
        if not 0 <= x + dx < width:
            del heads[player]
