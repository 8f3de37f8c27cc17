def first_player_wins(counters: int, takes: list[int]) -> bool:
    wins: list[bool] = []
    for left in range(counters + 1):
        wins.append(any(take <= left and not wins[left - take] for take in takes))
    return wins[counters]
