"""The tables of the AAArena paper, from an experiment's runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path
from statistics import median
from typing import Any

from arena.ladder.ratings import Bound
from arena.learn.summary import Summary
from arena.storage.spreadsheets import write_csv


@dataclass(frozen=True)
class Median:
    """Of one learner's champions in one game. Runs that stopped early are left out."""

    game: str
    arm: str
    learner: str
    runs: int
    elo: float
    bound: Bound | None
    """That of the middle run, or of either of the middle two."""
    rank: float
    fresh_elo: float


@dataclass(frozen=True)
class LearnerTotal:
    """Over all games. Its tokens and cost include the runs that stopped early."""

    arm: str
    learner: str
    games: int
    first_places: int
    """The games in which its median rank is 1."""
    input_tokens: int
    cached_tokens: int
    output_tokens: int
    cost: float | None


@dataclass(frozen=True)
class TechniqueShare:
    """Of the lines of all champions together. They are model-labelled."""

    technique: str
    lines: int
    share: float


@dataclass(frozen=True)
class Tables:
    medians: list[Median]
    learners: list[LearnerTotal]
    techniques: list[TechniqueShare]


def tabulate(runs: Sequence[tuple[str, Summary]], labels: Iterable[Mapping[str, int]]) -> Tables:
    """Each run is an arm and a summary. `labels` has each champion's lines by technique."""
    by_game: dict[tuple[str, str, str], list[Summary]] = defaultdict(list)
    by_learner: dict[tuple[str, str], list[Summary]] = defaultdict(list)
    for arm, summary in runs:
        by_learner[arm, summary.learner].append(summary)
        if summary.champion and not summary.stopped:
            by_game[summary.game, arm, summary.learner].append(summary)
    medians = [_median(*key, summaries) for key, summaries in by_game.items()]
    lines: Counter[str] = sum(map(Counter, labels), Counter())
    return Tables(
        medians,
        [_total(*key, summaries, medians) for key, summaries in by_learner.items()],
        [TechniqueShare(name, count, count / lines.total()) for name, count in lines.most_common()],
    )


def _median(game: str, arm: str, learner: str, summaries: Sequence[Summary]) -> Median:
    champions = sorted((one.champion for one in summaries if one.champion), key=lambda one: one.elo)
    count = len(champions)
    return Median(
        game,
        arm,
        learner,
        runs=count,
        elo=median(one.elo for one in champions),
        bound=champions[count // 2].bound or champions[(count - 1) // 2].bound,
        rank=median(one.rank for one in champions),
        fresh_elo=median(one.fresh.elo for one in champions),
    )


def _total(arm: str, learner: str, summaries: Sequence[Summary], medians: Sequence[Median]) -> LearnerTotal:
    ranks = [one.rank for one in medians if (one.arm, one.learner) == (arm, learner)]
    costs = [one.cost for one in summaries if one.cost is not None]
    return LearnerTotal(
        arm,
        learner,
        games=len(ranks),
        first_places=ranks.count(1),
        input_tokens=sum(one.tokens.input for one in summaries),
        cached_tokens=sum(one.cached_tokens for one in summaries),
        output_tokens=sum(one.tokens.output for one in summaries),
        cost=sum(costs) if costs else None,
    )


def write_tables(tables: Tables, folder: Path) -> None:
    kinds: dict[str, Any] = {"medians": Median, "learners": LearnerTotal, "techniques": TechniqueShare}
    for name, kind in kinds.items():
        columns = [one.name for one in fields(kind)]
        write_csv(folder / f"{name}.csv", columns, map(astuple, getattr(tables, name)))
