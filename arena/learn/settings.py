"""What a run is sealed with when it starts."""

from dataclasses import dataclass, field
from typing import Any, Literal

from arena.bots.conditions import Conditions
from arena.errors import UsageError
from arena.ladder.schedule import BASE_SEED
from arena.learn.registry import LearnerKind, parse_learner

Choice = Literal["model", "ladder", "random", "top4", "top5"]
MOST_OPPONENTS = 8


@dataclass(frozen=True)
class Settings:
    __pydantic_config__ = {"extra": "forbid"}  # noqa: RUF012

    learner: str = "tune"
    small: int = 128
    large: int = 16
    seed: int = BASE_SEED
    opponents: Choice = "model"
    batch: int = 0
    """The opponents in every small match. With 0 the learner chooses how many."""
    feedback: Literal["dense", "binary"] = "dense"
    off_policy: bool = False
    clone_rank: int = 0
    auto_restore: bool = False
    stop_at_top: bool = False
    referee: bool = False
    withhold: bool = True
    secret_seeds: bool = True
    conditions: Conditions = field(default_factory=Conditions)

    def __post_init__(self) -> None:
        kind = self.learner_kind
        for wrong, problem in [
            (min(self.small, self.large, self.clone_rank) < 0, "a budget or a rank cannot be negative"),
            (not 0 <= self.batch <= MOST_OPPONENTS, f"a batch has at most {MOST_OPPONENTS} opponents"),
            (
                bool(self.large) == bool(self.clone_rank),
                "cloning takes a large budget of 0, and any other run at least 1",
            ),
            (bool(self.clone_rank) and not self.small, "cloning needs a small budget"),
            (
                (self.off_policy or bool(self.clone_rank)) and (self.opponents, self.batch) != ("model", 0),
                "off-policy and cloning runs have no choice of opponents, and no batch",
            ),
            (
                self.off_policy and (self.feedback == "binary" or bool(self.clone_rank)),
                "off-policy replays are dense, and clone nobody",
            ),
            (
                self.opponents.startswith("top") and self.batch > len(self.top_ranks),
                "the batch is larger than the top",
            ),
            (
                kind.picks_opponents
                and (self.opponents != "model" or self.batch > 1 or self.off_policy or bool(self.clone_rank)),
                f"{self.learner} chooses its own opponents, one at a time",
            ),
            (
                kind.has_shell and not self.conditions.sandbox,
                "this learner has a shell, which needs the sandbox",
            ),
        ]:
            if wrong:
                raise UsageError(problem)

    def to_json(self) -> dict[str, Any]:
        return {**vars(self), "conditions": self.conditions.to_json()}

    @property
    def top_ranks(self) -> range:
        return range(1, int(self.opponents.removeprefix("top")) + 1)

    @property
    def learner_kind(self) -> LearnerKind:
        return parse_learner(self.learner)[0]

    @property
    def has_baseline(self) -> bool:
        return not (self.off_policy or self.clone_rank)
