"""A variant's replays, pools and runs hold all of its files, and its base's bots can play it."""

import shutil
from pathlib import Path

import pytest

import rulelang
from arena.bots.programs import SHIPPED
from arena.bots.starters import python_starter
from arena.storage.rules import Rules
from tests.arena.helpers import as_json, needs_sandbox, run, write

LIBRARY = "constant LEAST = 3\n"
VARIANT = """
game short
extends tic_tac_toe
use "../lib/least.rule"

terminal crowded:
  when 9 - board.count(None) > LEAST:
    return [int(board[4] == player) for player in Player]
"""
LEARN = ["--run", "run", "--small", 1, "--large", 1, "--workers", 1, "--no-sandbox"]


@pytest.fixture
def spec():
    write("home/lib/least.rule", LIBRARY)
    return write("home/games/short.rule", VARIANT)


@needs_sandbox
def test_a_sandboxed_bot_looks_ahead_and_the_replay_opens_without_the_files(spec):
    code = """
        def act(decision):
            state = decision.game.sample(decision.view, decision.player, 0)
            state.playouts(1, 0)
            print(decision.game.name)
            return decision.legal[0]
    """
    result = as_json("match", spec, write("bot.py", code), "random", "--replay", "game.json")
    assert (result["decisions"], result["forfeits"], result["logs"][0].split()) == (4, [], ["short"] * 2)
    shutil.rmtree("home")
    assert run("replay", "game.json", "--verify").exit_code == 0


def test_a_pool_is_rated_on_workers_and_holds_until_a_library_changes_the_rules(spec):
    write("pool/variants.toml", '[bots]\na = { source = "random" }\nb = { source = "mcts" }\n')
    as_json("pool", spec, "pool", "--workers", 2, "--no-sandbox")
    write("home/lib/least.rule", f"# Reworded.\n{LIBRARY}")
    assert run("evaluate", spec, "random", "--pool", "pool", "--workers", 1, "--no-sandbox").exit_code == 0
    write("home/lib/least.rule", LIBRARY.replace("3", "4"))
    refused = run("evaluate", spec, "random", "--pool", "pool", "--workers", 1, "--no-sandbox")
    assert refused.exit_code == 1 and "other rules" in refused.stderr


def test_a_run_keeps_its_files_through_a_corrected_base_and_their_loss(spec, monkeypatch):
    champion = as_json("learn", spec, *LEARN)["champion"]
    write("specs/tic_tac_toe.rule", rulelang.locate("tic_tac_toe").read_text().replace("[0, 0]", "[1, 1]"))
    monkeypatch.setattr(rulelang.reading.shipped, "folder", lambda: Path("specs"))
    resumed = run("learn", spec, *LEARN)
    assert resumed.exit_code == 0 and "have been corrected" in resumed.stderr
    write("home/lib/least.rule", LIBRARY.replace("3", "4"))
    assert "other rules" in run("learn", spec, *LEARN).stderr
    shutil.rmtree("home")
    assert as_json("learn", spec, *LEARN)["champion"] == champion


def test_the_bots_of_a_base_play_a_variant_that_keeps_its_interface(spec):
    assert as_json("match", "three_check", "starter", "random", "--max-decisions", 4)["forfeits"] == []
    assert Rules.read(spec).shipped_game == "tic_tac_toe"
    other = write("other.rule", "game other\nextends tic_tac_toe\nwithout Mark\naction Wait:\n  pass\n")
    assert Rules.read(other, backend="python").shipped_game is None


@pytest.mark.parametrize(
    ("change", "starter"), [("", "go/starter.py"), ("without Pass", "../bots/starter.py")]
)
def test_a_variant_starts_from_the_starter_of_its_base_if_that_can_play_it(change, starter):
    rules = Rules.read(write("small.rule", f"game small\nextends go\n{change}\n"), backend="python")
    assert python_starter(rules).files["bot.py"] == (SHIPPED / starter).read_bytes()
