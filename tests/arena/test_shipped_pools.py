"""Each shipped pool is current and whole. benchmarks/ladders/check.py has the checks that take minutes."""

import json
import os
import subprocess
from itertools import pairwise
from pathlib import Path

import pytest

import rulelang
from arena.bots import c_building
from arena.bots.parameters import declared
from arena.bots.programs import SHIPPED
from arena.ladder import pools
from arena.storage.rules import Rules
from tests.arena.helpers import ARENA, as_json

GAMES = [name for name in rulelang.shipped() if name not in ("tic_tac_toe", "connect_four")]
LADDERS = [name for name in GAMES if any((SHIPPED / name).glob("*.c"))]
POOLS = sorted(str(path.parent.relative_to(SHIPPED)) for path in SHIPPED.rglob(pools.RATINGS))
KNOWN = Path(__file__).with_name("pool_games.json")


@pytest.mark.parametrize("name", POOLS)
def test_the_pool_is_current(name):
    pool = pools.read_pool(SHIPPED / name)
    assert pool.rules_hash == Rules.read(Path(name).parts[0]).sources.rules_hash and pool.rules is None
    bots = pools.read_bots(SHIPPED / name)
    assert pools.pool_bots(pool, bots).keys() == bots.keys()
    assert not pool.failed and not any(entry.forfeits for entry in pool.entries)
    assert "model-written" in pool.note and declared(bots["starter"].files)
    named = pools.shipped_bots(pool.game)
    assert all(named[name].digest == bot.digest for name, bot in bots.items())


@pytest.mark.parametrize("name", GAMES)
def test_the_classic_pool(name):
    ladder = as_json("ladder", name, "--pool", "classic")
    assert len({entry["hash"] for entry in ladder["entries"]}) == (
        40 if name in ("pacman", "antwar", "miracle") else 12
    )
    assert ladder["entries"][0]["elo"] - ladder["entries"][-1]["elo"] >= 600


@pytest.mark.parametrize("name", LADDERS)
def test_the_ladder_rises_in_steps_to_far_above_the_classic_pool(name):
    entries = pools.read_pool(SHIPPED / name).entries
    names = [entry.name for entry in entries]
    assert len({entry.hash for entry in entries}) >= 24
    rungs = entries[: names.index("starter") + 1]
    assert max(upper.elo - lower.elo for upper, lower in pairwise(rungs)) <= 200
    old_best = entries[names.index(pools.read_pool(SHIPPED / name / pools.CLASSIC).entries[0].name)]
    # A lead of 382 Elo takes 90% of the points.
    assert entries[5].elo - old_best.elo >= 382


@pytest.mark.parametrize("name", LADDERS)
def test_the_c_bots_and_their_trainers_compile_without_a_warning(name):
    cc = c_building.compiler(pools.shipped_bots(name)["starter"])
    flags = ["-std=gnu11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only"]
    kit = c_building.compiled_kit(Rules.read(name), cc)
    subprocess.run([*cc, *flags, "-I", kit, *(SHIPPED / name).rglob("*.c")], check=True)


def expect_known_game(key, game, first, others, decisions):
    """The hashes cover neither the bots' imports nor the kit. With UPDATE=1 this rewrites the known game."""
    bots = [first, *[others] * (rulelang.load(game).players - 1)]
    assert not as_json("match", game, *bots, "--seed", 1, "--max-decisions", decisions, "--replay", "a")[
        "forfeits"
    ]
    known, position = json.loads(KNOWN.read_text()), json.loads(Path("a").read_text())["position"]
    if os.environ.get("UPDATE"):
        KNOWN.write_text(json.dumps(known := {**known, key: position}, indent=1) + "\n")
    assert known[key] == position


@pytest.mark.parametrize("name", GAMES)
def test_the_classic_bots_still_play_as_they_were_rated(name):
    expect_known_game(name, name, "starter", "searcher", 300)


@pytest.mark.parametrize("name", LADDERS)
def test_the_best_bot_still_plays_as_it_was_rated(name):
    best = pools.read_pool(SHIPPED / name).entries[0].name
    expect_known_game(f"{name} ladder", name, best, best, 100)


def test_a_bot_with_prepared_drafts_goes_on_from_a_random_opening():
    """A shipped bot has no clock, so a hang would stop the duel for good."""
    duel = ["duel", "aquawar", "diver-plain", "random", "--openings", "2", "--games", "2", "--workers", "1"]
    done = subprocess.run([*ARENA, *duel, "--json"], capture_output=True, check=True, timeout=120)
    assert json.loads(done.stdout)["points"] == 2
