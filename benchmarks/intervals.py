"""How often the ladder's 95% intervals hold the truth, with simulated bots of known strength.

From the repository's root: python -m benchmarks.intervals [--intervals N]

The schedules and the fits are the arena's own. Only the games are simulated: a bot's performance is its
strength plus Gumbel noise, which gives finishing orders of the Plackett-Luce model.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from math import ceil

import numpy as np
from numpy.typing import NDArray

import rulelang
from arena.bots.programs import Program
from arena.ladder.comparisons import challenger_margin
from arena.ladder.deals import Plan, plan_games
from arena.ladder.fitting import fit_entries
from arena.ladder.games import RatedGame
from arena.ladder.outcomes import Outcome, points_of
from arena.ladder.ratings import MEAN, SCALE, expected, fit_challenger
from arena.ladder.schedule import Schedule
from arena.ladder.scores import Scale, against_par, elo_per_point

_SPEC = """game seats
players {}
state:
  field over: Boolean
turn 0
action End:
  update over = True
terminal:
  when over:
    return [player for player in Player]
"""

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Case:
    schedule: Schedule
    teams: int = 2
    bots: int = 12
    spread: float = 200
    """The standard deviation of the true Elos."""
    luck: float = 0
    """The share of deals in which the noise belongs to the seat, and is the same in all the deal's games."""
    draws: float = 0
    """The rate of draws between equal bots, with two teams."""
    rounds: int = 1

    def __str__(self) -> str:
        traits = [f"{self.bots} bots"]
        if self.teams > 2:
            traits.append(f"{self.teams} seats")
        if self.spread != Case.spread:
            traits.append(f"spread {self.spread:g}")
        if self.luck:
            traits.append(f"{self.luck:.0%} luck")
        if self.draws:
            traits.append(f"{self.draws:.0%} draws")
        if self.rounds > 1:
            traits.append(f"{self.rounds} rounds")
        return ", ".join(traits)


CASES = [
    Case(Schedule.PAIRS),
    Case(Schedule.PAIRS, luck=0.7),
    Case(Schedule.PAIRS, draws=0.6),
    Case(Schedule.PAIRS, spread=400),
    Case(Schedule.PAIRS, bots=4, rounds=10),
    Case(Schedule.PAIRS, bots=40),
    Case(Schedule.TABLES, 3),
    Case(Schedule.TABLES, 4),
    Case(Schedule.TABLES, 4, luck=0.7),
    Case(Schedule.TABLES, 4, spread=400),
    Case(Schedule.TABLES, 4, bots=200),
    Case(Schedule.SCORES, 1),
    Case(Schedule.SCORES, 1, luck=0.7),
    Case(Schedule.PAPER),
    Case(Schedule.PAPER, draws=0.6),
]


class Simulation:
    def __init__(self, case: Case, seed: int) -> None:
        self._case, self._random = case, np.random.default_rng(seed)
        game = rulelang.load(rulelang.Sources("seats.rule", _SPEC.format(case.teams)), "python")
        bots = {str(at): Program(str(at)) for at in range(case.bots)}
        self._planned = plan_games(game, Plan(case.schedule, rounds=case.rounds), bots)
        self._lineups = np.array([list(map(int, one.lineup)) for one in self._planned])
        self._deals = np.array([one.deal for one in self._planned])

    def _true_elos(self) -> Floats:
        elos = self._random.normal(0, self._case.spread, self._case.bots)
        return np.asarray(MEAN + elos - elos.mean())

    def _merits(self, elos: Floats, deals: NDArray[np.intp]) -> Floats:
        """Each row of `elos` is a game, by team."""
        case, random, count = self._case, self._random, deals.max() + 1
        if case.draws:
            share = np.array([expected(first, second) for first, second in elos])
            drawn, toss = 2 * case.draws * np.minimum(share, 1 - share), random.random(len(elos))
            points = np.where(toss < drawn, 0.5, toss < share + drawn / 2)
            return np.column_stack([points, 1 - points])
        of_seat, is_lucky = random.gumbel(size=(count, case.teams)), random.random((count, 1)) < case.luck
        noise = np.where(is_lucky[deals], of_seat[deals], random.gumbel(size=elos.shape))
        return elos + SCALE * noise

    def pool(self) -> Iterator[bool]:
        """For each bot of one pool, whether its interval holds its true Elo."""
        truth, scale = self._true_elos(), None
        merits = self._merits(truth[self._lineups], self._deals)
        if self._case.schedule == Schedule.SCORES:
            scale = Scale(elo_per_point(merits[:, 0].tolist()), 0)
            truth = MEAN + (truth - MEAN) * scale.elo_per_point
        games = [
            RatedGame(0, one.deal, 0, [], list(one.lineup), [], [], Outcome(row), [], None, 0, True, "")
            for one, row in zip(self._planned, merits.tolist(), strict=True)
        ]
        names = [str(at) for at in range(len(truth))]
        hashes, copies = dict(zip(names, names, strict=True)), dict.fromkeys(names, 0)
        for entry in fit_entries(self._case.schedule, games, hashes, copies, scale):
            yield entry.elo_low <= truth[int(entry.name)] <= entry.elo_high

    def challenger(self) -> bool:
        """Whether a challenger's interval holds its true Elo, against a pool whose Elos are exact."""
        case, pool = self._case, self._true_elos()
        truth = self._random.normal(MEAN, case.spread)
        if case.schedule == Schedule.SCORES:
            count = self._deals.max() + 1
            elos, deals = np.tile([truth, *pool], count)[:, None], np.arange(count).repeat(case.bots + 1)
            scores = self._merits(elos, deals).reshape(count, -1)
            found = against_par(scores[:, 0].tolist(), scores[:, 1:].mean(1).tolist(), MEAN, 1)
            return found.low <= truth <= found.high
        deals, sides = np.divmod(np.arange(case.bots * case.teams), case.teams)
        tables = np.column_stack(
            [np.full(case.bots, truth), *(np.roll(pool, -at) for at in range(case.teams - 1))]
        )
        elos = tables[deals[:, None], (np.arange(case.teams) - sides[:, None]) % case.teams]
        games = zip(deals, sides, elos.tolist(), self._merits(elos, deals).tolist(), strict=True)
        met = [
            [
                (seated[team], points_of(merits[side], merits[team]))
                for _, side, seated, merits in deal
                for team in range(case.teams)
                if team != side
            ]
            for _, deal in groupby(games, lambda game: game[0])
        ]
        rating = fit_challenger((one for deal in met for one in deal), pool.tolist())
        if case.schedule == Schedule.TABLES:
            return abs(rating.elo - truth) <= challenger_margin(rating.elo, met, case.teams)
        return rating.elo_low <= truth <= rating.elo_high


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--intervals", type=int, default=4000, help="for each figure")
    count = parser.parse_args().intervals
    print("| Schedule | Pool | Its bots | A challenger |\n|---|---|--:|--:|")
    for seed, case in enumerate(CASES):
        simulation = Simulation(case, seed)
        pools = np.mean([held for _ in range(ceil(count / case.bots)) for held in simulation.pool()])
        challengers = ""
        # A challenger plays one round, and a large pool adds nothing to the small one's figure.
        if case.bots == Case.bots:
            challengers = f"{np.mean([simulation.challenger() for _ in range(count)]):.1%}"
        print(f"| `{case.schedule}` | {case} | {pools:.1%} | {challengers} |", flush=True)


if __name__ == "__main__":
    main()
