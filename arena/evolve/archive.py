"""The tree of versions, and what each has passed and failed."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from arena.bots.programs import Files
from arena.stats.quantiles import posterior_quantile

_BELIEF_PERCENTILE = 1

Diagnosis = dict[str, Any]
"""JSON, whose keys each editor chooses."""


class Operator(StrEnum):
    CLONAL = "clonal"
    REACTION_NORM = "reaction-norm"
    HYBRID = "hybrid"


@dataclass(frozen=True)
class Birth:
    """When and how a version was made."""

    born_at: int
    """The evaluations that had been spent."""
    operator: Operator
    reference: int | None
    tasks: list[str]
    diagnosis: Diagnosis


@dataclass(frozen=True)
class Outcome:
    passed: bool
    transcript: str
    detail: dict[str, Any] = field(default_factory=dict)
    """For the editors of one kind of task. The search never looks at it."""


@dataclass(eq=False)
class Node:
    id: int
    files: Files
    parent: "Node | None" = None
    birth: Birth | None = None
    outcomes: dict[str, Outcome] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    passes: int = 0

    def note(self, task: str, outcome: Outcome) -> None:
        self.outcomes[task] = outcome
        self.passes += outcome.passed

    @property
    def counts(self) -> tuple[int, int]:
        """Its passes and failures."""
        return self.passes, len(self.outcomes) - self.passes

    @property
    def clade_counts(self) -> tuple[int, int]:
        passes, failures = zip(self.counts, *(child.clade_counts for child in self.children), strict=True)
        return sum(passes), sum(failures)

    @property
    def utility(self) -> float:
        return self.passes / max(len(self.outcomes), 1)

    @property
    def belief(self) -> float:
        """A low percentile of its posterior, so that a lucky few passes do not win."""
        return posterior_quantile(*self.counts, _BELIEF_PERCENTILE / 100)

    def tasks(self, *, passed: bool) -> list[str]:
        """Sorted, since the order in which workers finish must not steer the search."""
        return sorted(task for task, outcome in self.outcomes.items() if outcome.passed == passed)
