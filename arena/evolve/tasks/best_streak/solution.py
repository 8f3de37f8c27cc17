def best_streak(scores: list[int]) -> int:
    raise NotImplementedError
