from solution import knight_steps

assert knight_steps(8, 7, 7) == 6
assert knight_steps(8, 1, 1) == 4
assert knight_steps(3, 1, 1) == -1
assert knight_steps(1, 0, 0) == 0
