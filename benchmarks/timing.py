"""Times several pieces of work against each other, in CPU time."""

import time
from collections.abc import Callable

TURNS = 5
SECONDS = 0.1

Work = Callable[[int], float]
"""Does its job this many times, and gives a count of what it did, such as decisions."""


def rates(*works: Work) -> list[float]:
    """The count a second. Each is the best of several turns, which the works take alternately."""
    best, repeats = [0.0] * len(works), [1] * len(works)
    for _ in range(TURNS):
        for at, work in enumerate(works):
            while True:
                start = time.process_time()
                count = work(repeats[at])
                if (seconds := time.process_time() - start) >= SECONDS:
                    break
                repeats[at] *= 2
            best[at] = max(best[at], count / seconds)
    return best


def repeated(call: Callable[[], object]) -> Work:
    def work(times: int) -> float:
        for _ in range(times):
            call()
        return times

    return work
