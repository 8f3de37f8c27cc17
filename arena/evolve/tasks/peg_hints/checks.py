from solution import hints

assert hints("abcd", "abdc") == (2, 2)
assert hints("aabb", "abaa") == (1, 2)
assert hints("xy", "zz") == (0, 0)
