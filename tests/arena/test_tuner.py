"""The statistics of `tune`, on bots whose true strengths are known. benchmarks/tuner.py has the long runs."""

import numpy as np
import pytest

from arena.bots.parameters import Parameter
from arena.learn.tuning.strengths import Record, Strengths
from arena.learn.tuning.tuner import Champion, Tuner
from benchmarks.tuner import gain

SHARE = [Parameter(0.5, 0, 1, False)]
ELOS = {f"bot-{at}": 1500.0 for at in range(20)}


def against_all(value, share, games=50):
    return [Record((value,), name, games, share * games) for name in ELOS]


def test_many_games_give_the_lead_that_the_elo_formula_gives():
    strengths = Strengths(SHARE, ELOS, against_all(0.5, 0.5) + against_all(0.9, 0.76))
    (starter, other), _ = strengths.estimate([(0.5,), (0.9,)])
    assert other - starter == pytest.approx(400 * np.log10(0.76 / 0.24), abs=5)


def test_an_easy_opponent_flatters_no_setting():
    records = [Record((0.5,), name, 100, 90 if name == "bot-0" else 50) for name in ELOS]
    strengths = Strengths(SHARE, ELOS, [*records, Record((0.9,), "bot-0", 100, 90)])
    (starter, other), _ = strengths.estimate([(0.5,), (0.9,)])
    # Unpaired, 90 points in 100 against an equal would be a lead of 382. The prior leaves a little of it.
    assert abs(other - starter) < 382 / 4


@pytest.mark.parametrize("share", [0, 1])
def test_a_sweep_has_a_finite_estimate(share):
    mean, covariance = Strengths(SHARE, ELOS, against_all(0.5, share)).estimate([(0.5,), (0.0,)])
    assert np.isfinite(covariance).all() and 500 < (mean[0] - 1500) * (2 * share - 1) < 3000


def test_only_a_setting_that_is_known_to_be_better_may_take_the_title():
    champion, records = Champion((0.5,), 1500, 100), against_all(0.5, 0.5)
    for value in (0.0, 0.25, 0.75):
        records += against_all(value, 0.45)
    assert Tuner(SHARE, ELOS, records + against_all(1.0, 0.45), 0).to_rate(champion, [(0.5,)]) is None
    assert Tuner(SHARE, ELOS, records + against_all(1.0, 0.8), 0).to_rate(champion, [(0.5,)])[0] > 0.9


def test_a_parameter_with_one_value_stays_at_it():
    tuner = Tuner([Parameter(3, 3, 3, True), Parameter(0, 0, 1, True)], ELOS, [], 0)
    assert {setting for setting, _ in tuner.to_screen()} == {(3, 0), (3, 1)}


def test_it_climbs_a_simulated_slope():
    assert gain(400, seed=0, small=64, large=4) > 200
