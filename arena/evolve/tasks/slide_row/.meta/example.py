def slide(row: list[int]) -> list[int]:
    tiles, slid = [tile for tile in row if tile], []
    while tiles:
        tile = tiles.pop(0)
        slid.append(tile + tiles.pop(0) if tiles[:1] == [tile] else tile)
    return slid + [0] * (len(row) - len(slid))
