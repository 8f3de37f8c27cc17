from solution import first_player_wins

assert not first_player_wins(0, [1])
assert not first_player_wins(100000, [1, 2, 3])
assert not first_player_wins(7, [1, 3, 4])
assert first_player_wins(8, [1, 3, 4])
