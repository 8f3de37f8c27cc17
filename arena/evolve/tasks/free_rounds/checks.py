from solution import free_rounds

assert free_rounds([], 5) == 5
assert free_rounds([(4, 9), (2, 5)], 7) == 1
assert free_rounds([(2, 3), (20, 30)], 10) == 8
assert free_rounds([(2, 1000000000000)], 1000000000000) == 1
