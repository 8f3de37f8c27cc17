"""What a run has bought, and what follows from that: its budgets and its champion."""

from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from arena.learn.settings import Settings
from arena.storage.journal import Journal

Kind = Literal["baseline", "small", "large", "view"]
Stage = Literal["running", "finalizing", "reviewing", "complete"]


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
    result: dict[str, Any] | None = None
    """None while it is open."""
    delivered: bool = False

    @property
    def id(self) -> str:
        return f"{self.number:03}-{self.kind}"

    @property
    def small_units(self) -> int:
        return len(self.opponents) if self.kind == "small" else int(self.kind == "view")


class Ledger:
    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        self.submissions = [Submission(**record) for record in journal.all("submissions")]

    def record(self, submission: Submission) -> Submission:
        self.journal.put("submissions", asdict(submission), submission.number)
        self.submissions[submission.number : submission.number + 1] = [submission]
        return submission

    def deliver(self) -> None:
        for submission in self.undelivered():
            self.record(replace(submission, delivered=True))

    def undelivered(self) -> list[Submission]:
        return [one for one in self.submissions if one.result and not one.delivered]

    @property
    def open(self) -> Submission | None:
        return next((one for one in self.submissions[-1:] if one.result is None), None)

    @property
    def stage(self) -> Stage:
        stage: Stage = self.journal.get("stage") or "running"
        return stage

    @property
    def met(self) -> list[str]:
        return [name for one in self.submissions if one.kind == "small" for name in one.opponents]

    @property
    def tokens(self) -> int:
        return sum((self.journal.get("tokens") or {}).values())

    def budget(self, settings: Settings) -> dict[str, int]:
        """A continuation triples both totals, and what was left of the first stage expires."""
        expired, budget = self.journal.get("continuation"), dict[str, int]()
        used = (
            sum(one.small_units for one in self.submissions),
            sum(one.kind == "large" for one in self.submissions),
        )
        for name, spent in zip(("small", "large"), used, strict=True):
            total, lost = getattr(settings, name) * (3 if expired else 1), (expired or {}).get(name, 0)
            budget |= {
                f"{name}_total": total,
                f"{name}_used": spent,
                f"{name}_remaining": total - spent - lost,
            }
            budget |= {f"{name}_expired": lost} if lost else {}
        return budget

    def rated(self) -> list[tuple[Submission, dict[str, Any]]]:
        return [(one, one.result) for one in self.submissions if one.result and "elo" in one.result]

    def champion(self) -> tuple[Submission, dict[str, Any]] | None:
        """The best rank, and then the highest Elo. On a tie the earlier one stays."""
        return min(self.rated(), key=lambda pair: (pair[1]["rank"], -pair[1]["elo"]), default=None)
