def first_player_wins(counters: int, takes: list[int]) -> bool:
    raise NotImplementedError
