"""The saiblo wire goes by a spec's rules, and keeps playing those that a pool or a run has stored."""

from pathlib import Path

import pytest

import rulelang
from arena import releases
from arena.errors import UsageError
from arena.storage import rules as rules_module
from arena.storage.rules import Rules
from arena.wires import find_wire
from tests.arena.clones import challenger, lay_out
from tests.arena.helpers import as_json, run, write
from tests.wires.scripted import GAMES

TEXT = rulelang.locate("generals").read_text()
REWORDED = f"# Mine.\n{TEXT[: TEXT.index('display:')]}display:\n  emit Board(width=1, height=1)\n"
CORRECTED = f"{TEXT}\nsetup richer:\n  update sides[0].coins += 1\n"
TRUSTING = ("--no-sandbox", "--move-time", 0)


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    rules_module._shipped.cache_clear()


def release(text, monkeypatch):
    """Stands for a later release, in which Generals has this text."""
    folder = Path(write("specs/generals.rule", text)).parent.resolve()
    monkeypatch.setattr(rulelang.reading.shipped, "folder", lambda: folder)
    rules_module._shipped.cache_clear()


def test_a_copy_plays_until_its_rules_differ():
    bots = [lay_out("long", challenger(3)), lay_out("short", challenger(2))]
    assert as_json("match", write("copy.rule", REWORDED), *bots, *TRUSTING)["scores"] == [1, 0]
    refused = run("match", write("copy.rule", CORRECTED), *bots, *TRUSTING)
    assert refused.exit_code == 2 and "copy.rule has that name, but other rules" in refused.stderr


@pytest.mark.parametrize("text", [REWORDED, CORRECTED], ids=["reworded", "corrected"])
def test_a_pool_and_a_run_outlive_a_release(text, monkeypatch):
    for turns in (1, 3):
        lay_out(f"pool/turns-{turns}", challenger(turns))
    bot, flags = lay_out("mine", challenger(2)), [*TRUSTING, "--workers", 1]
    evaluate = ["evaluate", "generals", bot, "--pool", "pool", *flags]
    learn = ["learn", "generals", "--run", "run", "--pool", "pool", "--bot", bot, "--small", 1, "--large", 1]
    as_json("pool", "generals", "pool", *flags)
    before, learnt = as_json(*evaluate), as_json(*learn, *flags)
    release(text, monkeypatch)
    assert as_json(*evaluate) == before and before["points"] == 2
    continued = as_json(*learn, *flags, "--continuation")
    assert continued["stopped"] is None and continued["baseline"] == learnt["baseline"]


@pytest.mark.parametrize("name", GAMES)
def test_rules_that_are_older_than_their_adapter_play_only_if_they_have_its_events(name):
    old = Rules(name, releases.spec(name), "{}")
    adapter = find_wire("saiblo", old.game)
    adapter.check_rules(Rules.read(name))
    if name in ("antwar", "antwar2", "lostspace"):
        with pytest.raises(UsageError, match="needs the event"):
            adapter.check_rules(old)
    else:
        adapter.check_rules(old)
