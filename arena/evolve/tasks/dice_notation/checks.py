from solution import dice_range

assert dice_range("2d6+1") == (3, 13)
assert dice_range("d20") == (1, 20)
assert dice_range("10d4-12") == (-2, 28)
