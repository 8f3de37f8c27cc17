def ranks(scores: list[int]) -> list[int]:
    raise NotImplementedError
