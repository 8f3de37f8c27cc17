"""In a Python bot's process, makes the usual sources of chance repeat with the match's seed."""

import os
import random
from typing import Any


def seed_everything(seed: int) -> None:
    """`secrets`, `uuid4` and NumPy's generators all start from `os.urandom`, so they need not be imported."""
    entropy, seed_given = random.Random(f"entropy {seed}"), random.Random.seed

    def seed_or_draw(self: random.Random, a: Any = None, version: int = 2) -> None:
        """Given None, the original asks the operating system from C."""
        seed_given(self, entropy.getrandbits(256) if a is None else a, version)

    def urandom(size: int, /) -> bytes:
        return entropy.randbytes(size)

    def part_from_parent() -> None:
        entropy.seed(entropy.getrandbits(256))
        random.seed()

    vars(os).update(urandom=urandom)
    setattr(random.Random, "seed", seed_or_draw)  # noqa: B010
    # The module holds its own references to both.
    vars(random).update(_urandom=urandom, seed=vars(random)["_inst"].seed)
    random.seed(f"module {seed}")
    os.register_at_fork(after_in_parent=entropy.random, after_in_child=part_from_parent)
