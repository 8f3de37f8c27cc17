"""Swiss rounds, and the ladder that a game with no pool gets."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest

from arena.bots.programs import Program
from arena.ladder.deals import Plan, PlannedGame
from arena.ladder.schedule import Schedule
from arena.ladder.swiss import swiss_round
from rulelang import load
from tests.arena.helpers import as_json, run, write

BLIND = """
game blind
players 2

state:
  field turns: Range[0, 2]

turn turns % 2

action Say:
  field number: Index[3]
  update turns = turns + 1

terminal done:
  when turns == 2:
    return [0, 0]
"""


def test_swiss_rounds_pair_neighbours_in_rank_and_never_repeat_a_game():
    bots = {f"{rank:02}": Program("") for rank in range(20)}
    played = [PlannedGame(0, 0, ("00", "19"))]
    for _ in range(6):
        played += swiss_round(load("tic_tac_toe"), Plan(Schedule.PAIRS), bots, played)
    del played[0]
    assert len({(game.seed, game.lineup) for game in played}) == len(played) == 6 * 20 * 2
    assert all(abs(int(game.lineup[0]) - int(game.lineup[1])) <= 6 for game in played)
    assert all((one.seed, one.lineup) == (two.seed, two.lineup[::-1]) for one, two in pairs_of(played))
    assert min(Counter(bot for game in played for bot in game.lineup).values()) >= 12


def pairs_of(games):
    return zip(games[::2], games[1::2], strict=True)


def test_a_pool_records_its_swiss_rounds_and_rates_their_games():
    write("bots/variants.toml", '[bots]\na = { source = "random" }\nb = { source = "mcts" }\n')
    plain = as_json("pool", "tic_tac_toe", "bots", "--workers", 1)
    more = as_json("pool", "tic_tac_toe", "bots", "--workers", 1, "--swiss", 3)
    assert [one["entries"][0]["games"] for one in (plain, more)] == [2, 14]
    assert json.loads(Path("bots/pool.json").read_text())["swiss"] == 3
    assert "two bots at a time" in run("pool", "hungry_geese", "bots", "--swiss", 1).stderr


@pytest.fixture
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setattr("arena.cli.ladder.cache_folder", lambda name: tmp_path / name)


def test_the_ladder_grows_until_search_stops_helping(own_cache):
    rating = as_json("evaluate", "tic_tac_toe", "random", "--workers", 1)
    ladder = as_json("ladder", "tic_tac_toe")
    *searchers, last = [entry["name"] for entry in ladder["entries"]]
    efforts = [int(name.removeprefix("search-")) for name in searchers]
    assert last == "random" and len(efforts) >= 2 and all(a > b for a, b in pairwise(efforts))
    # The game is a draw, which a few hundred iterations hold.
    assert efforts[0] <= 512 and "More search did not help" in ladder["note"]
    assert rating["stamp"] == ladder["stamp"] and rating["rank"] >= len(efforts)


def test_a_ladder_says_when_search_is_no_better_than_chance(own_cache):
    rating = as_json("evaluate", write("blind.rule", BLIND), "random", "--workers", 1)
    assert rating["points"] == rating["games"] / 2
    assert "no better than random play" in as_json("ladder", "blind.rule")["note"]
