"""The real search on a string of bits, where any advantage of comparative evidence has to emerge.

A task looks at a few positions, and is passed if all are right. Its transcript shows those positions and the
version's bits there. The editor is not told which are wrong, and names one suspect.
"""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from arena.bots.programs import Files
from arena.evolve.archive import Diagnosis, Node, Outcome
from arena.evolve.operators import Evidence
from arena.evolve.search import Job, Search, Strategy
from arena.evolve.simulation import BITS, BREAK_CHANCE, TASK_BITS, TASKS

VARIANTS = {
    "mgm": (0.1, 0.45, 0.45),
    "hgm": (1.0, 0.0, 0.0),
    "no clonal": (0.0, 0.45, 0.45),
    "no reaction-norm": (0.1, 0.0, 0.45),
    "no hybrid": (0.1, 0.45, 0.0),
}
"""The operators' weights."""
_ROOT_TASKS = 10


def suspects(evidence: Evidence) -> list[int]:
    """From the transcripts alone."""
    (_, lost), *others = sorted(
        ((one.passed, one.detail["bits"]) for one in evidence.outcomes), key=lambda pair: pair[0]
    )
    if not others:
        return sorted(lost)
    (passed, other), (mine, theirs) = others[0], (set(one.items()) for one in (lost, others[0][1]))
    if passed:
        # Every bit of a run that passed is right.
        return sorted(position for position, _ in mine - theirs)
    return sorted(position for position, _ in mine & theirs) or sorted(
        lost.keys() | ({} if evidence.reference else other)
    )


class _Landscape:
    """Looking into a wrong bit repairs it. Looking into a right one may break it."""

    def __init__(self, distance: int, seed: int) -> None:
        generator = random.Random(f"landscape {seed}")
        self._positions = {str(task): generator.sample(range(BITS), TASK_BITS) for task in range(TASKS)}
        self.tasks: Sequence[str] = list(self._positions)
        self._target, wrong = (
            bytes(generator.choices((0, 1), k=BITS)),
            generator.sample(range(BITS), distance),
        )
        self.start = {"bits": bytes(bit ^ (at in wrong) for at, bit in enumerate(self._target)), "notes": b""}

    def distance(self, node: Node) -> int:
        return sum(a != b for a, b in zip(node.files["bits"], self._target, strict=True))

    def evaluate(self, jobs: Sequence[Job]) -> Iterable[tuple[Node, str, Outcome]]:
        for node, task in jobs:
            bits = {at: node.files["bits"][at] for at in self._positions[task]}
            yield (
                node,
                task,
                Outcome(all(bit == self._target[at] for at, bit in bits.items()), str(bits), {"bits": bits}),
            )

    def expect_start(self, files: Files) -> None:
        pass

    def diagnose(self, evidence: Evidence, generator: random.Random) -> Diagnosis:
        return {"position": generator.choice(suspects(evidence)), "clumsy": generator.random() < BREAK_CHANCE}

    def edit(self, files: Files, diagnosis: Diagnosis) -> Files:
        bits, at = bytearray(files["bits"]), diagnosis["position"]
        bits[at] ^= bits[at] != self._target[at] or diagnosis["clumsy"]
        return {"bits": bytes(bits), "notes": files["notes"] + b"%d " % at}


@dataclass(frozen=True)
class Climb:
    chosen: int
    """The distance of the version that the search returns."""
    closest: int
    repair_rate: float


def climb(job: tuple[str, int, int]) -> Climb:
    """A job is a variant, the distance at the start, and a seed."""
    variant, distance, seed = job
    landscape = _Landscape(distance, seed)
    search = Search(
        landscape.start,
        landscape,
        landscape,
        Strategy(weights=VARIANTS[variant], root_tasks=_ROOT_TASKS, seed=seed),
    )
    search.run()
    repairs = [
        landscape.distance(node) < landscape.distance(node.parent) for node in search.nodes if node.parent
    ]
    return Climb(
        landscape.distance(search.best),
        min(map(landscape.distance, search.nodes)),
        sum(repairs) / max(len(repairs), 1),
    )
