"""Rates a challenger against a pool, whose own ratings do not move."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import fsum
from statistics import fmean

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import UsageError
from arena.jobs.fixtures import Result, prepare, run
from arena.jobs.store import MatchRunner
from arena.ladder.comparisons import Estimate, challenger_margin
from arena.ladder.deals import repeated_deals, score_seeds
from arena.ladder.meetings import ChallengerGame, Meeting
from arena.ladder.opponents import Opponents
from arena.ladder.outcomes import outcome_of, play_traced, points_of
from arena.ladder.ratings import Rating, bound_of, fit_challenger
from arena.ladder.schedule import Schedule, teams_of
from arena.ladder.scores import Scale, against_par, forfeit_score, means_by_deal


@dataclass(frozen=True)
class Evaluation:
    rating: Rating
    games: list[ChallengerGame]
    """Those that count."""
    repeated_games: int = 0
    """Those that only repeated an earlier deal, and were left out."""
    score: float | None = None
    """The mean, under the schedule `scores`."""

    @property
    def shares(self) -> dict[str, float]:
        """The share of the points that it took from each opponent."""
        won: dict[str, list[float]] = defaultdict(list)
        for game in self.games:
            for name, points in game.against.items():
                won[name].append(points)
        return {name: fmean(points) for name, points in won.items()}

    @property
    def forfeit_reasons(self) -> dict[str, int]:
        """The number of games in which it was penalised for each reason."""
        reasons = (reason for game in self.games for reason in {one["reason"] for one in game.forfeits})
        return dict(sorted(Counter(reasons).items()))


def evaluate(
    opponents: Opponents, challenger: Program, runner: MatchRunner, conditions: Conditions, *bases: int
) -> Evaluation:
    """It plays one round for each base seed."""
    rules, pool = opponents.rules, opponents.pool
    prepare(challenger, rules, conditions)
    if not (meetings := [meeting for base in bases for meeting in opponents.meetings(challenger, base)]):
        raise UsageError(f"the `seats` of {challenger.name} leave it with no opponent in the pool")
    if pool.scale:
        return _by_score(opponents, pool.scale, challenger, runner, conditions, bases)
    results = _play(opponents, meetings, runner, conditions)
    deals = [
        list(deal)
        for _, deal in groupby(
            zip(meetings, results, strict=True), lambda it: (it[0].opponent.name, it[0].seed)
        )
    ]
    repeats = repeated_deals(
        (at, (meeting.opponent.name, meeting.side), result.get("course"))
        for at, deal in enumerate(deals)
        for meeting, result in deal
    )
    counted = [
        [meeting.outcome(rules.game, result) for meeting, result in deal]
        for at, deal in enumerate(deals)
        if at not in repeats
    ]
    games, elos = [game for deal in counted for game in deal], {one.name: one.elo for one in pool.entries}
    met = [[(elos[name], won) for game in deal for name, won in game.against.items()] for deal in counted]
    rating = fit_challenger((one for deal in met for one in deal), pool.ladder)
    if pool.schedule == Schedule.TABLES:
        margin = challenger_margin(rating.elo, met, len(rules.game.teams))
        rating = _rating(Estimate(rating.elo, rating.elo - margin, rating.elo + margin), games, pool.ladder)
    return Evaluation(rating, games, len(meetings) - len(games))


def games_in_a_round(opponents: Opponents, challenger: Program) -> int:
    pool = opponents.pool
    return len(pool.entries[0].scores) if pool.scale else len(opponents.meetings(challenger, 0))


def _play(
    opponents: Opponents, meetings: Sequence[Meeting], runner: MatchRunner, conditions: Conditions
) -> list[Result]:
    return list(
        runner.play(
            f"rating {meetings[0].challenger.name}",
            lambda: (meeting.fixture(opponents.rules, conditions) for meeting in meetings),
            run if opponents.pool.schedule == Schedule.PAPER else play_traced,
        )
    )


def _rating(estimate: Estimate, games: Sequence[ChallengerGame], ladder: Sequence[float]) -> Rating:
    elo, points = round(estimate.elo, 3), round(fsum(game.points for game in games), 6)
    return Rating(
        elo,
        round(estimate.low, 3),
        round(estimate.high, 3),
        # The ladder's Elos are rounded, and a bot that scores as one of them does must share its rank.
        1 + sum(other > elo + 0.002 for other in ladder),
        points,
        len(games),
        bound=bound_of(points, len(games)),
    )


def _by_score(
    opponents: Opponents,
    scale: Scale,
    challenger: Program,
    runner: MatchRunner,
    conditions: Conditions,
    bases: Sequence[int],
) -> Evaluation:
    """The pool has its bots' scores on its own seeds. On any others, they play as well."""
    game, pool = opponents.rules.game, opponents.pool
    seeds = [seed for base in bases for seed in score_seeds(game, len(pool.entries[0].scores), base)]

    def alone(bot: Program) -> list[Meeting]:
        return [Meeting(bot, bot, 0, seed, Schedule.SCORES, pool.openings) for seed in seeds]

    def scored(results: Sequence[Result]) -> list[float]:
        outcomes = [
            outcome_of(result, Schedule.SCORES, teams_of(game, Schedule.SCORES)) for result in results
        ]
        finished = (one.merits[0] for one in outcomes if one.forfeited_by is None)
        floor = min(scale.forfeit_score, forfeit_score(finished))
        return [one.merits[0] if one.forfeited_by is None else floor for one in outcomes]

    results = _play(opponents, meetings := alone(challenger), runner, conditions)
    own, others = scored(results), {entry.name: entry.scores for entry in pool.entries}
    if list(bases) != [pool.seed]:
        others = {
            name: scored(_play(opponents, alone(bot), runner, conditions))
            for name, bot in opponents.bots.items()
        }
    games = []
    for deal, (meeting, result) in enumerate(zip(meetings, results, strict=True)):
        against = {name: points_of(own[deal], scores[deal]) for name, scores in others.items()}
        best = max(others, key=lambda name: others[name][deal])
        games.append(
            replace(
                meeting.outcome(game, result),
                opponent=best,
                points=fmean(against.values()),
                margin=own[deal] - others[best][deal],
                against=against,
            )
        )
    if len({result["course"] for result in results}) == 1 and all(
        len(set(one)) == 1 for one in others.values()
    ):
        del games[1:]
    estimate = against_par(own, means_by_deal(others.values()), fmean(pool.ladder), scale.elo_per_point)
    return Evaluation(_rating(estimate, games, pool.ladder), games, len(seeds) - len(games), fmean(own))
