"""Plays pairs of games between two bots, until it is known whether the first is the stronger."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import inf
from statistics import fmean

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.errors import ArenaError, UsageError
from arena.jobs.fixtures import Fixture, Result
from arena.jobs.store import MatchRunner
from arena.ladder.admission import Trial, try_entry
from arena.ladder.outcomes import fixture_of, has_a_move, outcome_of, play_traced, points_of
from arena.ladder.ratings import Bound, bound_of
from arena.ladder.schedule import default_schedule, fits, game_seed, teams_of
from arena.ladder.sprt import Sprt, Verdict, estimate_lead
from arena.matches.forfeits import faults
from arena.storage.rules import Rules

_SAME_PAIRS = 32
"""If this many pairs all take the same course, the seed is taken to change nothing."""
_SMALLEST_BATCH = 8


@dataclass(frozen=True)
class DuelResult:
    """`points` and the Elos are the first bot's, and the second's Elo is 0."""

    games: int
    points: float
    elo: float
    elo_low: float
    elo_high: float
    bound: Bound | None
    verdict: Verdict
    wins: int
    draws: int
    losses: int
    llr: float | None
    """The log-likelihood ratio, if the test was sequential."""
    repeated_games: int
    """Those that only repeated the first pair, and were left out."""
    forfeit_reasons: list[dict[str, int]]
    """For each of the two bots, the games in which it was penalised for each reason."""


@dataclass(frozen=True)
class _Pair:
    points: list[float]
    """The first bot's, in each game."""
    courses: list[str]
    faults: list[tuple[int, str]]
    """Which bot was penalised and why, at most once for each game."""
    moved: bool


@dataclass(frozen=True)
class Duel:
    rules: Rules
    bots: tuple[Program, Program]
    conditions: Conditions
    seed: int
    openings: int = 0

    def play(self, runner: MatchRunner, games: int, sprt: Sprt | None) -> DuelResult:
        """With no sequential test, it plays all the games, and the verdict is that of the interval."""
        self._expect_players()
        pairs, verdict, most = list[_Pair](), Verdict.UNDECIDED, games // 2
        while len(pairs) < most and verdict == Verdict.UNDECIDED:
            done, same = len(pairs), _same_pairs(pairs)
            if same >= _SAME_PAIRS:
                break
            # Pairs are judged in the order of their seeds, so neither batches nor workers change the result.
            batch = max(done // 4, _SMALLEST_BATCH) if sprt or same == done else most
            pairs += self._pairs(runner, range(done, min(done + batch, most)))
            if not any(pair.moved for pair in pairs):
                reasons = ", ".join(sorted({reason for pair in pairs for _, reason in pair.faults}))
                raise ArenaError(f"neither bot ever made a move ({reasons}); `arena match` shows their logs")
            if sprt and (same := _same_pairs(pairs)) < len(pairs):
                needed, verdict = sprt.stop([fmean(pair.points) for pair in pairs], max(done, same))
                del pairs[needed:]
        repeated = len(pairs) - 1 if _same_pairs(pairs) == len(pairs) else 0
        return _result(pairs[: len(pairs) - repeated], verdict, sprt, 2 * repeated)

    def _expect_players(self) -> None:
        game = self.rules.game
        for bot in self.bots:
            if failure := try_entry(Trial(bot, self.rules, game.teams, self.conditions)):
                raise ArenaError(f"{bot.name} cannot play: {failure.reason}\n{failure.log}".rstrip())
            if not fits(bot, range(game.players)):
                raise UsageError(
                    f"the `seats` of {bot.name} keep it from changing sides; compare it by `arena evaluate`"
                )

    def _pairs(self, runner: MatchRunner, numbers: range) -> Iterator[_Pair]:
        game, schedule = self.rules.game, default_schedule(self.rules.game)
        # The bots take turns round the table, and then change places.
        lineups = [[(team + shift) % 2 for team in range(len(teams_of(game, schedule)))] for shift in (0, 1)]

        def fixtures() -> Iterator[Fixture]:
            for number in numbers:
                seed = game_seed(game.name, "duel", number, self.seed)
                for lineup in lineups:
                    programs = [self.bots[bot] for bot in lineup]
                    yield fixture_of(self.rules, schedule, programs, seed, self.conditions, self.openings)

        results = runner.play(f"games {2 * numbers.start + 1} to {2 * numbers.stop}", fixtures, play_traced)
        for both in zip(results, results, strict=True):
            yield self._pair(both, lineups)

    def _pair(self, results: Sequence[Result], lineups: Sequence[Sequence[int]]) -> _Pair:
        schedule = default_schedule(self.rules.game)
        teams = teams_of(self.rules.game, schedule)
        outcomes = [outcome_of(result, schedule, teams) for result in results]
        if len(teams) == 1:
            first, second = (one.merits[0] if one.forfeited_by is None else -inf for one in outcomes)
            points = [points_of(first, second)] * 2
        else:
            points = [
                fmean(
                    1 - won if lineup[a] else won for a, b, won in one.comparisons() if lineup[a] != lineup[b]
                )
                for one, lineup in zip(outcomes, lineups, strict=True)
            ]
        penalised: list[tuple[int, str]] = []
        for result, lineup in zip(results, lineups, strict=True):
            bots = {seat: bot for bot, team in zip(lineup, teams, strict=True) for seat in team}
            penalised += {(bots[forfeit["player"]], forfeit["reason"]) for forfeit in faults(result)}
        return _Pair(
            points, [result["course"] for result in results], penalised, any(map(has_a_move, results))
        )


def _same_pairs(pairs: Sequence[_Pair]) -> int:
    """How many pairs come before the first that differs from them."""
    return next((at for at, pair in enumerate(pairs) if pair.courses != pairs[0].courses), len(pairs))


def _result(pairs: Sequence[_Pair], verdict: Verdict, sprt: Sprt | None, repeated: int) -> DuelResult:
    shares, points = [fmean(pair.points) for pair in pairs], [won for pair in pairs for won in pair.points]
    lead, total = estimate_lead(shares), round(sum(points), 6)
    if not sprt and not lead.low <= 0 <= lead.high:
        verdict = Verdict.STRONGER if lead.low > 0 else Verdict.NOT_STRONGER
    penalised = Counter(fault for pair in pairs for fault in pair.faults)
    return DuelResult(
        games=len(points),
        points=total,
        elo=round(lead.elo, 3),
        elo_low=round(lead.low, 3),
        elo_high=round(lead.high, 3),
        bound=bound_of(total, len(points)),
        verdict=verdict,
        wins=sum(won > 0.5 for won in points),
        draws=points.count(0.5),
        losses=sum(won < 0.5 for won in points),
        llr=round(float(sprt.ratios(shares, len(shares) - 1)[0]), 3) if sprt else None,
        repeated_games=repeated,
        forfeit_reasons=[
            {reason: count for (who, reason), count in sorted(penalised.items()) if who == bot}
            for bot in (0, 1)
        ],
    )
