"""The fits, against the AAArena benchmark's published Pacman pool and other projects' known faults."""

import json
import math
import random
from dataclasses import asdict
from itertools import combinations
from statistics import fmean

import pytest

from arena.ladder.comparisons import Comparison, fit_comparisons
from arena.ladder.ratings import expected, fit_challenger, fit_pool
from arena.ladder.schedule import Schedule, game_seed, ring
from benchmarks.intervals import Case, Simulation


def numbers(text):
    return list(map(float, text.split()))


PACMAN = numbers("""
    2197.773441 2127.533954 2106.275275 2079.369275 2018.663243 2007.169730 1997.472740 1937.523173
    1936.556518 1725.017233 1706.554656 1677.489162 1650.095557 1586.815989 1551.763307 1498.958502
    1492.046370 1458.858313 1452.383885 1449.686383 1448.651310 1444.326328 1435.257720 1432.939231
    1432.829704 1390.579169 1389.361049 1386.418807 1369.123064 1360.013930 1345.075371 1341.244204
    1334.667927 1334.497206 1329.555271 1325.603906 1264.842706 1146.839556 1143.986241 1052.666579
    1052.057993 904.358208 847.383255 829.714557""")
POINTS = numbers("""16 9 10 0 9 7 8 7 13 9 4 13 1 3 16 6 7 5 9 9 4 13
    15 4 14 5 1 14 6 6 11 4 8 14 7 15 1 4 7 15 7 8 0 8""")
RANKS = numbers("""7 20 17 44 16 30 29 32 13 27 38 10 42 40 4 36 31 33 12 14 28 6
    1 26 2 22 39 8 19 21 11 24 15 9 18 3 41 37 34 5 35 23 43 25""")


def challenger(points, pool):
    return fit_challenger([(anchor, points / 2 / len(pool)) for anchor in pool * 2], pool)


def series(first, second, wins, losses):
    return [(first, second, 1)] * wins + [(first, second, 0)] * losses


def gap(games, prior=1):
    ratings = fit_pool(games, prior)[0]
    return ratings["a"].elo - ratings["b"].elo


@pytest.mark.parametrize(
    ("points", "elo", "low", "high", "rank"),
    [
        (88, 2703.915, 2215.661, 3192.169, 1),
        (85.5, 2367.622, 2154.358, 2580.886, 1),
        (84, 2281.603, 2100.520, 2462.685, 1),
        (82, 2196.281, 2037.803, 2354.758, 2),
        (76, 2014.368, 1883.536, 2145.199, 6),
        (61, 1710.120, 1606.339, 1813.901, 11),
        (44, 1478.525, 1388.614, 1568.435, 18),
        (0, 336.749, -152.429, 825.926, 45),
    ],
)
def test_a_challenger_of_the_published_pool(points, elo, low, high, rank):
    found = challenger(points, PACMAN)
    assert (found.elo, found.elo_low, found.elo_high, found.rank, found.games) == (elo, low, high, rank, 88)


def test_a_challenger_of_a_small_pool():
    found = [challenger(points, [1400, 1500, 1900]) for points in (0, 3, 4.5, 6)]
    assert [(one.elo, one.rank) for one in found] == [
        (1078.965, 4),
        (1586.804, 2),
        (1800.679, 2),
        (2148.547, 1),
    ]


def test_the_published_pool_itself():
    """Only each player's total counts, so the totals are shared out over the schedule in any way."""
    names = [f"{at:02}" for at in range(44)]
    games = [(a, b, 0.5) for a, b in ring(names, 8) for _ in range(2)]
    carried = 0
    for at, points in enumerate(POINTS[:-1]):
        carried += points - 8
        games[games.index((names[at], names[at + 1], 0.5))] = names[at], names[at + 1], 0.5 + carried
    (ratings,) = fit_pool(games)
    assert [ratings[name].points for name in names] == POINTS
    assert [ratings[name].rank for name in names] == RANKS
    assert [one.elo for one in ratings.values()] == pytest.approx(PACMAN, abs=2e-6)


def test_small_pools():
    three = [*series("a", "b", 2, 0), *series("a", "c", 2, 0), ("b", "c", 1), ("b", "c", 0.5)]
    for games, elos in [
        (series("a", "b", 2, 0), [1675.803, 1324.197]),
        (three, [1776.388, 1426.905, 1296.706]),
    ]:
        assert [one.elo for one in fit_pool(games)[0].values()] == pytest.approx(elos, abs=1e-3)


def test_a_clean_sweep_is_finite():
    (ratings,) = fit_pool(series("a", "b", 6, 0))
    json.dumps([asdict(one) for one in ratings.values()], allow_nan=False)
    assert ratings["a"].elo_low < ratings["a"].elo < ratings["a"].elo_high
    assert gap(series("a", "b", 60, 0)) > gap(series("a", "b", 6, 0)) > gap(series("a", "b", 1, 1)) == 0


def test_players_who_never_met_are_not_ranked_together():
    both = fit_pool(series("a", "b", 7, 3) + series("c", "d", 9, 1))
    assert both == fit_pool(series("a", "b", 7, 3)) + fit_pool(series("c", "d", 9, 1))


def test_a_gauntlet_does_not_double_the_gap_and_order_changes_nothing():
    games = series("a", "b", 30, 10) + series("a", "c", 30, 10)
    assert gap(games, prior=0) == pytest.approx(400 * math.log10(3))
    assert fit_pool(games) == fit_pool(random.Random(1).sample(games, len(games)))


def test_the_intervals_hold_the_truth_about_as_often_as_they_claim():
    truth, generator, held = {"a": 1650, "b": 1550, "c": 1450, "d": 1350}, random.Random(1), []
    for _ in range(40):
        games = [
            (a, b, generator.random() < expected(truth[a], truth[b])) for a, b in list(ring(truth, 3)) * 20
        ]
        held += [one.elo_low <= truth[name] <= one.elo_high for name, one in fit_pool(games)[0].items()]
    assert 0.9 <= sum(held) / len(held) < 1


@pytest.mark.parametrize(
    ("size", "degree", "met"), [(2, 24, 1), (6, 3, 3), (7, 3, 2), (7, 24, 6), (8, 24, 7), (44, 8, 8)]
)
def test_the_ring(size, degree, met):
    pairs = list(ring([f"{at:02}" for at in range(size)], degree))
    assert len(set(map(frozenset, pairs))) == len(pairs) == size * met // 2
    assert sum("00" in pair for pair in pairs) == met


def test_the_published_seeds():
    seeds = [
        game_seed("pacman", "alpha", side, base) for side, base in [(0, 20260831), (1, 20260831), (0, 42)]
    ]
    assert seeds == [40649458, 1552958802, 897069861]


def finishing_orders():
    """Of 3,000 games among four of six bots, drawn from the Plackett-Luce model."""
    generator = random.Random(1)
    tables = (generator.sample(range(6), 4) for _ in range(3000))
    return [sorted(one, key=lambda bot: generator.expovariate(10 ** (bot / 4))) for one in tables]


def test_finishing_orders_are_rated_as_choix_rates_them():
    """The figures are from choix 0.4.1, as Elos: `ilsr_pairwise` on the same pairs, and `ilsr_rankings`."""
    pairs = (
        Comparison(deal, str(winner), str(loser), 1)
        for deal, order in enumerate(finishing_orders())
        for winner, loser in combinations(order, 2)
    )
    found = list(fit_comparisons(pairs, 4).values())
    assert [one.elo for one in found] == pytest.approx(
        [1248.99, 1341.73, 1451.49, 1538.9, 1656.72, 1762.16], abs=0.2
    )
    for one, likeliest in zip(found, [1249.97, 1344.73, 1449.46, 1538.64, 1655.79, 1761.42], strict=True):
        assert abs(one.elo - likeliest) < (one.high - one.low) / 4


@pytest.mark.parametrize(
    "case",
    [Case(Schedule.PAIRS, draws=0.6), Case(Schedule.TABLES, 4, luck=0.7), Case(Schedule.SCORES, 1)],
    ids=str,
)
def test_the_intervals_of_each_schedule_hold_the_truth(case):
    """`benchmarks/intervals.py` measures this closely. Fisher's intervals hold 99% in the first case."""
    simulation = Simulation(case, 0)
    assert 0.91 <= fmean(held for _ in range(30) for held in simulation.pool()) <= 0.98
