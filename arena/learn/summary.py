"""How a run came out, with ratings on games that the learner could not train on."""

import math
from dataclasses import dataclass, field, replace

import rulelang
from arena.bots.programs import Program
from arena.ladder.evaluation import evaluate, games_in_a_round
from arena.ladder.opponents import Opponents
from arena.ladder.ranks import spelt_elo
from arena.ladder.ratings import Bound, Rating
from arena.ladder.schedule import fresh_seed
from arena.learn.ledger import Rated, Stage
from arena.learn.results import Budget
from arena.learn.run import Run
from arena.models.errors import Stopped
from arena.models.messages import Usage
from arena.models.meter import Bill
from arena.storage.files import write_whole
from arena.storage.records import json_text, optional, to_json

FORMAT, VERSION = "arena-run", 1
SUMMARY = "trajectory/summary.json"
_FRESH_GAMES = 64
"""At least. One round against a small pool says too little."""
_WITHHELD_ROUNDS = 4


@dataclass(frozen=True)
class Standing:
    """One version's rating in the run, and on games that the run never played."""

    elo: float
    elo_low: float
    elo_high: float
    bound: Bound | None = field(default=None, kw_only=True)
    rank: int
    match_id: str
    fresh: Rating
    withheld: Rating | None


@dataclass(frozen=True)
class PoolSummary:
    stamp: str
    size: int
    withheld: int
    ladder_size: int | None = optional(None)


@dataclass(frozen=True, kw_only=True)
class Summary:
    format: str = FORMAT
    version: int = VERSION
    game: str
    ast_nodes: int
    learner: str
    stage: Stage
    stopped: str | None
    pool: PoolSummary
    baseline: Standing | None
    champion: Standing | None
    budget: Budget
    tokens: Usage
    cached_tokens: int = 0
    cost: float | None = None

    @property
    def bill(self) -> Bill:
        return Bill(self.tokens, self.cached_tokens, self.cost)

    @property
    def standings(self) -> dict[str, Standing]:
        both = {"baseline": self.baseline, "champion": self.champion}
        return {name: standing for name, standing in both.items() if standing}


def spelt_rating(rating: Standing | Rating | None) -> str:
    if not rating:
        return ""
    return f"{spelt_elo(rating.elo, rating.bound)} ({rating.elo_low:.0f} to {rating.elo_high:.0f})"


def summarise(run: Run, stopped: Stopped | None = None) -> Summary:
    """Also writes the run's trajectory. Its games are charged to no budget."""
    rated, champion, pool = run.ledger.rated(), run.ledger.champion(), run.opponents.pool
    summary = Summary(
        game=pool.game,
        ast_nodes=rulelang.complexity(run.opponents.rules.sources)["ast_nodes"],
        learner=run.settings.learner,
        stage=run.ledger.stage,
        stopped=str(stopped) if stopped else None,
        pool=PoolSummary(pool.stamp, len(run.opponents.bots), len(run.withheld.bots), **pool.scope),
        baseline=_standing(run, rated[0]) if rated and run.settings.has_baseline else None,
        champion=_standing(run, champion) if champion else None,
        budget=run.budget,
        **vars(Bill.of(run.journal)),
    )
    events = "".join(json_text({"version": VERSION, **to_json(one)}) + "\n" for one in run.ledger.submissions)
    write_whole(run.folder / "trajectory" / "events.jsonl", events)
    write_whole(run.folder / SUMMARY, json_text(summary, indent=1) + "\n")
    return summary


def _standing(run: Run, rated: Rated) -> Standing:
    program, evaluation, opponents = run.candidate(rated.submission), rated.evaluation, run.opponents
    games_a_round = games_in_a_round(opponents, program)
    return Standing(
        elo=evaluation.elo,
        elo_low=evaluation.elo_ci_low,
        elo_high=evaluation.elo_ci_high,
        bound=evaluation.bound,
        rank=evaluation.rank,
        match_id=rated.submission.id,
        fresh=_unseen(run, opponents, program, math.ceil(_FRESH_GAMES / games_a_round)),
        withheld=_unseen(run, run.withheld, program, _WITHHELD_ROUNDS) if run.withheld.bots else None,
    )


def _unseen(run: Run, opponents: Opponents, program: Program, rounds: int) -> Rating:
    """The rank is always on the run's own ladder."""
    seeds = [fresh_seed(run.seed, round) for round in range(rounds)]
    rating = evaluate(opponents, program, run.runner, run.settings.conditions, *seeds).rating
    return replace(rating, rank=1 + sum(elo > rating.elo for elo in run.opponents.pool.ladder))
