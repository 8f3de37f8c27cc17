def best_streak(scores: list[int]) -> int:
    best = run = 0
    for at, score in enumerate(scores):
        run = run + 1 if at and score > scores[at - 1] else 1
        best = max(best, run)
    return best
