from solution import ranks

assert ranks([]) == []
assert ranks([3, 9, 3, 1]) == [2, 1, 2, 4]
assert ranks([0, 0]) == [1, 1]
