"""The limit on a turn, the time bank, and the time that a bot is told it has."""

import math
import time

import pytest

import arena
import rulelang
from arena.bots.conditions import Conditions
from arena.bots.manifest import Manifest
from arena.matches.clock import Budget, Clock
from arena.matches.engines import thinking_seconds
from arena.matches.turns import Turns
from tests.arena.helpers import needs_sandbox, run, write
from tests.arena.playing import play, reasons
from tests.wires import scripted

STEPS = """
    game steps
    players {players}
    state:
      field steps: Range[0, 40]
    turn {turn}
    {round}
    action Step:
      update steps += 1
    terminal:
      when steps == 40:
        return [0 for player in Player]
    """
SLEEPER = """
    import time
    def act(decision):
        print(decision.time_left)
        time.sleep({})
        return decision.legal[0]
    """


def steps(turn, round="", players=2):
    return write("steps.rule", STEPS.format(turn=turn, round=round, players=players))


def times_told(result):
    return list(map(float, result["logs"][0].split()))


@pytest.fixture
def spend(monkeypatch):
    """Has a bot compute for some seconds on a clock, with no real time passing."""
    now = [0.0]
    monkeypatch.setattr(time, "monotonic", lambda: now[0])

    def spend(clock, seconds):
        clock.resume(now[0])
        now[0] += seconds
        clock.pause(now[0])
        return clock

    return spend


def test_the_bank_pays_for_what_passes_either_limit(spend):
    budget = Budget(turn_limit=5, bank=4)
    told = []
    for seconds in (1, 3, 2, 1):
        clock = Clock(2, "a decision", budget)
        told.append(clock.left)
        assert not spend(clock, seconds).is_out()
    assert told == [2 + 4, 2 + 4, 1 + 3, 0 + 2]
    budget.turn_used = 0
    clock = Clock(2, "a decision", budget)
    assert clock.left == 2 + 1 and spend(clock, 3.5).is_out()
    assert clock.overrun == "a decision took more than 2 s, and it used up its time bank of 4 s"


def test_with_no_other_limit_the_bank_is_the_whole_games_time(spend):
    budget = Budget(0, 10)
    assert spend(Clock(0, "a decision", budget), 6).left == 4
    clock = spend(Clock(0, "a decision", budget), 6)
    assert clock.is_out() and clock.overrun == "it used up its time bank of 10 s"
    assert Clock(0, "a decision").left == math.inf


@pytest.mark.parametrize(
    ("turn", "round", "players", "ends"),
    [
        ("steps // 3 % 2", "", 2, [(), (), (0,), (), (), (1,)]),
        ("0", "round steps // 2", 2, [(), (0,), (), (0,), (), (0,)]),
        ("0", "", 1, [(0,)] * 6),
        ("[player for player in Player if player >= steps % 3]", "", 3, [(0,), (1,), (2,)] * 2),
    ],
)
def test_where_a_turn_ends(turn, round, players, ends):
    state = rulelang.load(steps(turn, round, players), "python").new(0)
    turns = Turns(state)
    for expected in ends:
        state.apply({"action": "Step"}, state.to_move[0])
        assert turns.ended(state) == set(expected)


@needs_sandbox
def test_the_answers_of_a_turn_add_up_however_short_they_are():
    flags = ["--turn-time", 0.2, "--backend", "python"]
    result = play(SLEEPER.format(0.02), *flags, game=steps("steps // 39"))
    assert reasons(result) == [(0, "timeout")] and result["decisions"] >= 5
    assert result["forfeits"][0]["detail"] == "a turn took more than 0.2 s"
    told = times_told(result)
    assert told == sorted(told, reverse=True) and told[0] <= 0.2
    assert reasons(play(SLEEPER.format(0.02), *flags, game=steps("steps // 2 % 2"))) == []


@needs_sandbox
def test_the_bank_lasts_for_the_game():
    flags = ["--move-time", 0.05, "--time-bank", 0.25, "--time-scale", 2, "--backend", "python"]
    result = play(SLEEPER.format(0.25), *flags, game=steps("steps % 2"))
    told = times_told(result)
    assert reasons(result) == [(0, "timeout")] and 3 <= len(told) <= 7
    assert 0.5 < told[0] <= 0.6 and told[-1] < 0.3


@needs_sandbox
def test_the_time_left_runs_down_and_is_none_without_a_limit():
    code = SLEEPER.format("0.05); print(decision.time_left")
    before, after = times_told(play(code, "--turn-time", 20, "--max-decisions", 1))
    assert 10 < after <= before - 0.05 < 20, "a limit on the turn lifts the default on a decision"
    assert play(code, "--move-time", 0, "--max-decisions", 1)["logs"][0] == "None\nNone\n"
    told = []
    arena.play(rulelang.load("tic_tac_toe"), [lambda one: told.append(one.time_left), "random"])
    assert told == [None]


def test_other_wires_keep_to_the_same_limits():
    conditions = Conditions(turn_time=8, time_bank=60)
    assert thinking_seconds(Manifest("engine"), conditions, 30) == 4 + 1
    link = scripted.ScriptedLink()
    scripted.play("antwar", {0: link}, conditions=conditions, steps=1)
    assert link.clocks[0].left == 68


def test_stored_results_are_kept_apart_only_by_limits_that_are_set():
    assert Conditions().to_json().keys() == {
        "startup_time",
        "move_time",
        "memory",
        "sandbox",
        "max_decisions",
    }
    limits = [{}, {"turn_time": 3}, {"turn_time": 3, "move_time": 3}, {"time_bank": 3}]
    assert len({str(Conditions(**one).to_json()) for one in limits}) == 4


@pytest.mark.parametrize("flag", ["--turn-time", "--time-bank"])
@pytest.mark.parametrize("value", ["-1", "nan", "inf"])
def test_a_wrong_time_is_refused(flag, value):
    assert run("match", "tic_tac_toe", "random", "random", flag, value).exit_code == 2
