"""What a run has bought, and what follows from that: its budgets and its champion."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from arena.learn.results import Budget, Evaluation, Kind, Result, Verdict
from arena.learn.settings import Settings
from arena.models.meter import Bill
from arena.storage.files import shaped
from arena.storage.journal import Journal
from arena.storage.records import to_json


class Stage(StrEnum):
    RUNNING = "running"
    FINALIZING = "finalizing"
    """A cloning run has spent its budget, and its bot may still be edited."""
    REVIEWING = "reviewing"
    """The budget is spent, and the workspace is read-only."""
    COMPLETE = "complete"


@dataclass(frozen=True)
class Submission:
    """It is charged by being recorded, so it cannot be charged twice."""

    number: int
    kind: Kind
    asked: list[str]
    opponents: list[str]
    seed: int
    snapshot: str
    """A hash of the whole workspace and of the snapshot before."""
    content: str
    strategy: str
    tokens: int
    time: float
    result: Result | None = None
    """None while it is open."""
    delivered: bool = False

    @property
    def id(self) -> str:
        return f"{self.number:03}-{self.kind}"

    @property
    def call(self) -> tuple[str, dict[str, object]]:
        """Its tool's name and arguments."""
        match self.kind:
            case Kind.SMALL:
                return "small_match", {"opponent_ids": self.asked}
            case Kind.VIEW:
                return "view_dense_trajectory", {"trajectory_id": self.asked[0]}
        return "large_match" if self.kind is Kind.LARGE else "baseline", {}

    @property
    def small_units(self) -> int:
        return len(self.opponents) if self.kind is Kind.SMALL else int(self.kind is Kind.VIEW)


class Rated(NamedTuple):
    submission: Submission
    evaluation: Evaluation
    verdict: Verdict
    budget: Budget


class Ledger:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.submissions = [
            replace(
                shaped(Submission, {**record, "result": None}, "the run's ledger"),
                result=record["result"] and Result.from_json(record["result"]),
            )
            for record in journal.all("submissions")
        ]

    def record(self, submission: Submission) -> Submission:
        self.journal.put("submissions", to_json(submission), submission.number)
        self.submissions[submission.number : submission.number + 1] = [submission]
        return submission

    def deliver(self) -> None:
        for submission in self.undelivered():
            self.record(replace(submission, delivered=True))

    def undelivered(self) -> list[Submission]:
        return [one for one in self.submissions if one.result and not one.delivered]

    @property
    def finished(self) -> int:
        return len(self.submissions) - bool(self.open)

    @property
    def open(self) -> Submission | None:
        return next((one for one in self.submissions[-1:] if one.result is None), None)

    @property
    def stage(self) -> Stage:
        return Stage(self.journal.get("stage") or Stage.RUNNING)

    @stage.setter
    def stage(self, stage: Stage) -> None:
        self.journal.put("stage", stage)

    @property
    def met(self) -> list[str]:
        return [name for one in self.submissions if one.kind is Kind.SMALL for name in one.opponents]

    @property
    def tokens(self) -> int:
        return Bill.of(self.journal).total_tokens

    def budget(self, settings: Settings) -> Budget:
        """A continuation triples both totals, and what was left of the first stage expires."""
        continuation = self.journal.get("continuation")
        factor, expired = (3, continuation) if continuation else (1, {"small": 0, "large": 0})
        small = sum(one.small_units for one in self.submissions)
        large = sum(one.kind is Kind.LARGE for one in self.submissions)
        return Budget(
            small_total=factor * settings.small,
            small_used=small,
            small_remaining=factor * settings.small - small - expired["small"],
            small_expired=expired["small"],
            large_total=factor * settings.large,
            large_used=large,
            large_remaining=factor * settings.large - large - expired["large"],
            large_expired=expired["large"],
        )

    def rated(self) -> list[Rated]:
        return [
            Rated(one, result.feedback, result.verdict, result.budget)
            for one in self.submissions
            if (result := one.result) and isinstance(result.feedback, Evaluation) and result.verdict
        ]

    def champion(self) -> Rated | None:
        """On a tie the earlier one stays."""
        return max(self.rated(), key=lambda one: one.evaluation.merit, default=None)
