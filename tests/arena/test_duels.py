"""`arena duel`, and its statistics against fastchess."""

import json

import numpy as np
import pytest

from arena.ladder.sprt import Sprt, estimate_lead
from tests.arena.contests import picker, picks, played  # noqa: F401
from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write

SHARES = np.linspace(0, 1, 5)


def duel(spec, first, second, *flags):
    return as_json("duel", spec, write("a/bot.py", first), write("b/bot.py", second), "--workers", 1, *flags)


@pytest.mark.parametrize(
    ("counts", "low", "high", "ratio"),
    [((223, 9863, 21279, 10037, 246), 0.5, 2.5, -3.07), ((871, 26175, 55983, 26678, 821), 0, 2, -4.98)],
)
def test_the_ratio_is_that_of_fastchess(counts, low, high, ratio):
    """The figures are from its tests of the logistic pentanomial model, which allow 1%."""
    assert Sprt(low, high).ratio(SHARES, np.array([counts], float))[0] == pytest.approx(ratio, rel=0.01)


@pytest.mark.parametrize(
    ("counts", "elo", "margin"),
    [((34, 54, 63, 64, 75), 55.58, 27.65), ((332, 433, 498, 333, 334), -8.64, 10.33)],
)
def test_the_elo_and_its_interval_are_those_of_fastchess(counts, elo, margin):
    found = estimate_lead(SHARES.repeat(counts).tolist())
    assert found.elo == pytest.approx(elo, abs=0.01)
    assert (found.high - found.low) / 2 == pytest.approx(margin, rel=0.01)


def test_the_ratio_of_a_sweep_has_a_closed_form():
    assert Sprt(0, 400).ratios([1.0] * 3) == pytest.approx(np.log(20 / 11) * np.arange(1, 4))


@pytest.mark.usefixtures("played")
@pytest.mark.parametrize(("players", "teams"), [(1, ""), (2, ""), (3, ""), (4, "[[0, 1], [2, 3]]")])
def test_the_stronger_bot_is_found_and_the_weaker_is_not(players, teams):
    spec, strong, weak = picks(players, teams=teams), picker(30, 99), picker(0, 70)
    found = duel(spec, strong, weak, "--sprt", "0:100")
    assert found["verdict"] == "stronger" and found["llr"] >= 2.94 and 0 < found["elo_low"] < found["elo"]
    assert duel(spec, weak, strong, "--sprt", "0:100")["verdict"] == "not stronger"
    mirrored = duel(spec, weak, strong, "--games", found["games"])
    assert (mirrored["elo"], mirrored["elo_high"]) == pytest.approx(
        (-found["elo"], -found["elo_low"]), abs=0.01
    )
    assert mirrored["points"] == pytest.approx(found["games"] - found["points"])
    assert len(set(found["bots"])) == 2


@pytest.mark.usefixtures("played")
def test_the_test_stops_at_the_first_pair_that_decides():
    spec, bots = picks(2), (picker(10, 99), picker(0, 80))
    found = duel(spec, *bots, "--sprt", "-50:50")
    earlier = duel(spec, *bots, "--sprt", "-50:50", "--games", found["games"] - 2)
    assert (found["verdict"], earlier["verdict"]) == ("stronger", "undecided")
    assert earlier["games"] == found["games"] - 2


@pytest.mark.usefixtures("played")
def test_luck_cancels_and_a_sweep_is_finite():
    lucky = duel(picks(2, "int(player == lucky)"), picker(0, 9), picker(1, 9), "--games", 20)
    assert (lucky["points"], lucky["elo"], lucky["verdict"]) == (10, 0, "undecided")
    sweep = duel(picks(2), picker(50, 59), "def act(decision):\n    1 / 0", "--games", 20)
    assert (sweep["points"], sweep["bound"], sweep["verdict"]) == (20, "lower", "stronger")
    assert sweep["elo_low"] < sweep["elo"] < sweep["elo_high"] and json.dumps(sweep, allow_nan=False)
    assert sweep["forfeit_reasons"] == [{}, {"crash": 20}]


def test_repeated_games_decide_nothing_until_openings_vary_them(played):  # noqa: F811
    found = duel(picks(2), picker(9), picker(1), "--sprt", "0:400")
    assert (found["games"], found["verdict"]) == (2, "undecided") and len(played) == 2 + found[
        "repeated_games"
    ]
    assert "--openings" in run("duel", "picks.rule", "a/bot.py", "b/bot.py", "--workers", 1).stdout
    varied = duel("connect_four", FIRST, FIRST.replace("[0]", "[-1]"), "--games", 12, "--openings", 4)
    assert (varied["games"], varied["repeated_games"]) == (12, 0)


@pytest.mark.parametrize("bounds", ["5", "5:0", "a:b", "0:nan", "0:inf", "1:2:3", ""])
def test_wrong_bounds_are_refused(bounds):
    done = run("duel", "tic_tac_toe", "random", "random", "--sprt", bounds)
    assert done.exit_code == 2 and "--sprt" in done.stderr


@needs_sandbox
def test_a_bot_that_does_not_start_is_not_beaten():
    write("broken/bot.toml", 'command = "echo no such library >&2; exit 1"')
    done = run("duel", "tic_tac_toe", "random", "broken")
    assert done.exit_code == 1 and "no such library" in done.stderr


def test_a_duel_in_which_no_bot_moves_fails(played):  # noqa: F811
    crash = write("crash.py", "def act(decision):\n    raise ValueError\n")
    done = run("duel", picks(2), crash, crash, "--workers", 1)
    assert done.exit_code == 1 and "neither bot ever made a move (crash)" in done.stderr
