from solution import slide

assert slide([2, 0, 2, 4]) == [4, 4, 0, 0]
assert slide([2, 2, 2]) == [4, 2, 0]
assert slide([]) == []
assert slide([8, 8, 8, 8]) == [16, 16, 0, 0]
