from solution import fewest

assert fewest(6, [1, 3, 4]) == 2
assert fewest(0, [5]) == 0
assert fewest(7, [2, 4]) == -1
