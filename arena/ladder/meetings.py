"""A challenger's games against a pool: who sits where, and how each came out for the challenger."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from statistics import fmean
from typing import Any

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.jobs.fixtures import Fixture, Result
from arena.ladder.deals import fill_table, ring_order
from arena.ladder.outcomes import fixture_of, outcome_of, points_of
from arena.ladder.records import Pool
from arena.ladder.schedule import Schedule, Teams, fits, game_seed, sides, teams_of
from arena.matches.forfeits import faults
from arena.storage.rules import Rules
from rulelang import Game


@dataclass(frozen=True)
class ChallengerGame:
    """A game from the challenger's side. An opponent's faults may quote its code, and are left out."""

    opponent: str
    seats: list[int]
    points: float
    """The share of its opponents that it beat."""
    margin: float
    scores: list[float]
    decisions: int
    forfeits: list[dict[str, Any]]
    against: dict[str, float]
    """Its points against each opponent in the game."""
    opponent_penalised: bool = field(default=False, compare=False)

    def to_json(self, pool: Pool) -> dict[str, Any]:
        # A program that fails here more than where it was rated makes the challenger's Elo too high.
        return {
            key: value for key, value in asdict(self).items() if key != "opponent_penalised" or pool.imported
        }


@dataclass(frozen=True, slots=True)
class Meeting:
    """The challenger fills the team `side`. Copies of the opponent fill the rest, or else `table` does."""

    challenger: Program
    opponent: Program
    side: int
    seed: int
    schedule: Schedule = Schedule.PAPER
    openings: int = 0
    table: tuple[Program, ...] = ()
    """The programs of the other teams, in order."""
    par: float = 0
    """The score to beat, if the challenger plays alone. It is the opponent's mean."""

    def seats(self, game: Game) -> tuple[int, ...]:
        """The challenger's."""
        return teams_of(game, self.schedule)[self.side]

    def lineup(self, teams: Teams) -> list[Program]:
        others = self.table or (self.opponent,) * (len(teams) - 1)
        return [*others[: self.side], self.challenger, *others[self.side :]]

    def fixture(self, rules: Rules, conditions: Conditions, detailed: bool = False) -> Fixture:
        lineup = self.lineup(teams_of(rules.game, self.schedule))
        fixture = fixture_of(rules, self.schedule, lineup, self.seed, conditions, self.openings)
        return replace(fixture, detailed=detailed)

    def outcome(self, game: Game, result: Result) -> ChallengerGame:
        teams, scores = teams_of(game, self.schedule), result["scores"]
        outcome, seats, lineup = (
            outcome_of(result, self.schedule, teams),
            teams[self.side],
            self.lineup(teams),
        )
        won: dict[str, list[float]] = defaultdict(list)
        if len(teams) == 1:
            margin = outcome.merits[0] - self.par
            won[self.opponent.name].append(points_of(margin, 0) if outcome.forfeited_by is None else 0)
        else:
            others = (score for seat, score in enumerate(scores) if seat not in seats)
            margin = max(scores[seat] for seat in seats) - max(others)
        for first, second, points in outcome.comparisons():
            if first == self.side:
                won[lineup[second].name].append(points)
            elif second == self.side:
                won[lineup[first].name].append(1 - points)
        own = [forfeit for forfeit in faults(result) if forfeit["player"] in seats]
        return ChallengerGame(
            opponent=self.opponent.name,
            seats=list(seats),
            points=fmean(points for all_points in won.values() for points in all_points),
            margin=margin,
            scores=scores,
            decisions=result["decisions"],
            forfeits=own,
            against={name: fmean(points) for name, points in won.items()},
            opponent_penalised=len(result["forfeits"]) > len(own),
        )


def paper_meetings(game: Game, challenger: Program, opponents: Sequence[Program], base: int) -> list[Meeting]:
    """As in the benchmark, the only game against an opponent has the seed of a first game, on either side."""
    return [
        Meeting(challenger, opponent, side, game_seed(game.name, opponent.name, number, base))
        for opponent in opponents
        for number, side in enumerate(sides(challenger, opponent, game.players))
    ]


def pool_meetings(
    game: Game, pool: Pool, bots: Mapping[str, Program], challenger: Program, names: Sequence[str], base: int
) -> list[Meeting]:
    """The games against each named opponent, under the pool's schedule. All those against one share a deal.

    Where there are more than two teams, the opponent brings the bots that follow it on a ring.
    """
    if pool.schedule == Schedule.PAPER:
        return paper_meetings(game, challenger, [bots[name] for name in names], base)
    entries = {entry.name: entry for entry in pool.entries}
    named = {entry.identity: entry.name for entry in pool.entries}
    order, meetings = [named[one] for one in ring_order(named, 0)], []
    for name in names:
        at, seed = order.index(name), game_seed(game.name, entries[name].identity, 0, base)
        waiting = {one: bots[one] for one in (*order[at:], *order[:at])}
        par = entries[name].score or 0
        meetings += [
            Meeting(challenger, bots[name], side, seed, pool.schedule, pool.openings, table, par)
            for side, table in _tables(teams_of(game, pool.schedule), challenger, waiting)
        ]
    return meetings


def _tables(
    teams: Teams, challenger: Program, waiting: Mapping[str, Program]
) -> Iterator[tuple[int, tuple[Program, ...]]]:
    """Each side that the challenger can take with the first waiting bot at the table, and the other teams."""
    names, vacant = list(waiting), ""
    for side in (side for side, team in enumerate(teams) if fits(challenger, team)):
        lineup = fill_table({side: vacant}, names, len(teams), lambda one, at: fits(waiting[one], teams[at]))
        if len(teams) == 1 or names[0] in lineup:
            yield side, tuple(waiting[one] for at, one in enumerate(lineup) if at != side)
