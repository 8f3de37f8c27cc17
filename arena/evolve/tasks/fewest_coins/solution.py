def fewest(price: int, coins: list[int]) -> int:
    raise NotImplementedError
