from solution import islands

assert islands([]) == 0
assert islands(["#.#"]) == 1
assert islands(["#..", ".#.", "#.."]) == 3
