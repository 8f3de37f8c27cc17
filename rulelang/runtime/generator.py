"""SplitMix64, the generator behind every draw and the `hash` primitive. The C referee has the same."""

MASK = 2**64 - 1
GAMMA = 0x9E3779B97F4A7C15


def mix(word: int) -> int:
    word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & MASK
    word = (word ^ word >> 27) * 0x94D049BB133111EB & MASK
    return word ^ word >> 31


class Generator:
    __slots__ = ("word",)

    def __init__(self, seed: int) -> None:
        self.word = seed & MASK

    def next(self) -> int:
        self.word = (self.word + GAMMA) & MASK
        return mix(self.word)

    def below(self, count: int) -> int:
        return self.next() * count >> 64

    def fraction(self) -> float:
        return (self.next() >> 11) * 2.0**-53
