"""Each shipped pool is current and large enough. benchmarks/pools.py checks the strength of its best bot."""

import json
import os
from pathlib import Path

import pytest

import rulelang
from arena.bots.parameters import declared
from arena.bots.programs import SHIPPED
from arena.ladder import pools
from arena.storage.rules import Rules
from tests.arena.helpers import as_json

GAMES = [name for name in rulelang.shipped() if name not in ("tic_tac_toe", "connect_four")]
KNOWN = Path(__file__).with_name("pool_games.json")


@pytest.mark.parametrize("name", GAMES)
def test_the_pool(name):
    pool = pools.read_pool(SHIPPED / name)
    assert pool.rules_hash == Rules.read(name).sources.rules_hash and pool.rules is None
    bots = pools.pool_bots(pool, pools.read_bots(SHIPPED / name))
    assert len({bot.digest for bot in bots.values()}) >= (
        40 if name in ("pacman", "antwar", "miracle") else 12
    )
    assert pool.entries[0].elo - pool.entries[-1].elo >= 600
    assert not any(entry.forfeits for entry in pool.entries)
    assert "model-written" in pool.note and declared(bots["starter"].files)


@pytest.mark.parametrize("name", GAMES)
def test_the_bots_still_play_as_they_were_rated(name):
    """The hashes do not cover what the bots import. With UPDATE=1 this rewrites the known games."""
    seats = rulelang.load(name).players
    as_json(
        "match",
        name,
        "starter",
        *["searcher"] * (seats - 1),
        "--seed",
        1,
        "--max-decisions",
        300,
        "--replay",
        "a",
    )
    known, position = json.loads(KNOWN.read_text()), json.loads(Path("a").read_text())["position"]
    if os.environ.get("UPDATE"):
        KNOWN.write_text(json.dumps(known := {**known, name: position}, indent=1) + "\n")
    assert known[name] == position
