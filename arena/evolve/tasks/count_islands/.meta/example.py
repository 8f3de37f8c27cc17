def islands(rows: list[str]) -> int:
    land = {(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"}
    count = 0
    while land:
        count, queue, width = count + 1, [land.pop()], len(rows[0])
        for x, y in queue:
            near = land & {((x + 1) % width, y), ((x - 1) % width, y), (x, y + 1), (x, y - 1)}
            land -= near
            queue += near
    return count
