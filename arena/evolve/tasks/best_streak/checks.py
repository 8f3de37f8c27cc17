from solution import best_streak

assert best_streak([]) == 0
assert best_streak([4]) == 1
assert best_streak([1, 2, 2, 3, 4, 1]) == 3
assert best_streak([5, 4, 3]) == 1
