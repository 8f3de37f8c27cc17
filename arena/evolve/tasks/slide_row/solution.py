def slide(row: list[int]) -> list[int]:
    raise NotImplementedError
