"""What a learner is told of a paid call. The fields' names are the keys of its JSON."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from arena.ladder.ratings import Bound, bound_of
from arena.ladder.records import Entry
from arena.matches.forfeits import Forfeit
from arena.matches.usage import Usage
from arena.storage.files import shaped
from arena.storage.records import inline, optional


class Kind(StrEnum):
    BASELINE = "baseline"
    SMALL = "small"
    LARGE = "large"
    VIEW = "view"


@dataclass(frozen=True, kw_only=True)
class Budget:
    small_total: int
    small_used: int
    small_remaining: int
    small_expired: int = optional(0)
    large_total: int
    large_used: int
    large_remaining: int
    large_expired: int = optional(0)


@dataclass(frozen=True)
class Opponent:
    opponent_id: str
    rank: int
    elo: float
    bound: Bound | None = field(default=None, kw_only=True)

    @staticmethod
    def of(entry: Entry) -> "Opponent":
        return Opponent(entry.name, entry.rank, entry.elo, bound=entry.bound)


@dataclass(frozen=True)
class Tally:
    wins: int
    draws: int
    losses: int
    mean_margin: float
    candidate_errors: int
    """The games in which the learner's bot was penalised."""


@dataclass(frozen=True, kw_only=True)
class ReplayPaths:
    """From the workspace."""

    replay_md: str
    replay_json: str
    replay_decisions: str = optional("")
    replay_log: str = optional("")


@dataclass(frozen=True)
class BinaryGame:
    opponent_id: str
    roles: list[int]
    win: bool


@dataclass(frozen=True)
class BinaryMatch:
    """A small match, in a run that tells only who won."""

    wins: int
    games: list[BinaryGame]


@dataclass(frozen=True, kw_only=True)
class DenseGame(ReplayPaths, Opponent):
    roles: list[int]
    points: int | float
    margin: int | float
    scores: list[int | float]
    decisions: int
    forfeits: list[Forfeit]
    usage: Usage | None = optional(None)
    """Of the learner's bot."""


@dataclass(frozen=True, kw_only=True)
class DenseMatch(Tally):
    """A small match, with its replays."""

    games: list[DenseGame]
    priority_replay_paths: list[str]


@dataclass(frozen=True)
class Pairing(Tally, Opponent):
    """All the games against one opponent."""


@dataclass(frozen=True, kw_only=True)
class Evaluation(Tally):
    """A rating against the whole pool: the baseline, or a large match."""

    elo: float
    elo_ci_low: float
    elo_ci_high: float
    bound: Bound | None
    rank: int
    ladder_size: int | None = optional(None)
    pool_win_rate: float
    priority_opponents: list[Pairing]
    pairings: list[Pairing]

    @property
    def merit(self) -> tuple[int, float]:
        """The better rank, and then the higher Elo, is the greater."""
        return -self.rank, self.elo


@dataclass(frozen=True)
class PoolGame:
    """A game between two of the pool's bots. The first has seat 0."""

    trajectory_id: str
    players: list[Opponent]


@dataclass(frozen=True)
class ListedGame(PoolGame):
    ranks: list[int]
    decisions: int


@dataclass(frozen=True)
class ViewedGame(ReplayPaths, PoolGame):
    """A game between pool bots whose replay was bought."""


@dataclass(frozen=True)
class Void:
    """A call that can never have a result."""

    void: str
    """The reason."""


Feedback = Evaluation | DenseMatch | BinaryMatch | ViewedGame | Void


@dataclass(frozen=True)
class Verdict:
    """What an evaluation means for the run."""

    champion: bool
    non_improving_large_streak: int
    stopped_early: bool


@dataclass(frozen=True, kw_only=True)
class Result:
    feedback: Feedback = inline()
    kind: Kind
    match_id: str
    snapshot_id: str
    budget: Budget
    raw_result_path: str
    verdict: Verdict | None = inline()
    """Only an evaluation has one."""

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Result":
        if "elo" in data and "bound" not in data:  # The first release did not store it.
            games = data["wins"] + data["draws"] + data["losses"]
            data = {**data, "bound": bound_of(data["wins"] + data["draws"] / 2, games)}
        parts = {"feedback": data, "verdict": data if "champion" in data else None}
        return shaped(Result, {**data, **parts}, "a result in the run's ledger")

    @property
    def games(self) -> list[DenseGame] | list[BinaryGame]:
        """Only a small match lists any."""
        return self.feedback.games if isinstance(self.feedback, DenseMatch | BinaryMatch) else []
