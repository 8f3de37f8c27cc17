"""Pools and runs hold while the rules do, and keep their own rules when a release corrects them."""

import json
import shutil
from pathlib import Path

import pytest

import rulelang
from arena.jobs import fixtures
from arena.storage import rules as rules_module
from tests.arena.helpers import as_json, run, write

TEXT = rulelang.locate("connect_four").read_text()
REWORDED = f'{TEXT}\n# A comment.\nexample "nothing":\n  expect not is_over\n'
CHANGED = TEXT.replace(">= 3", ">= 2")
LEARN = ["--run", "run", "--small", 1, "--large", 1, "--workers", 1]


@pytest.fixture
def pool(small_pool):
    return shutil.copytree(small_pool, Path("pool"))


@pytest.fixture
def corrected(monkeypatch, tmp_path):
    """Calling it stands for a release in which connect four has other rules."""

    def release():
        write(tmp_path / "specs" / "connect_four.rule", CHANGED)
        monkeypatch.setattr(rulelang.reading.shipped, "folder", lambda: tmp_path / "specs")
        rules_module._shipped.cache_clear()

    yield release
    rules_module._shipped.cache_clear()


def evaluated(spec, pool):
    return run("evaluate", spec, "random", "--pool", pool, "--workers", 1, "--json")


@pytest.fixture(autouse=True)
def no_sandbox(monkeypatch):
    """The pool's bots are the general starter."""
    from arena.bots.trust import program_of
    from arena.ladder import pools

    read = pools.read_entries

    def trusted(*given):
        bots, unreadable = read(*given)
        return {name: program_of(name, bot.files, bot.built_in) for name, bot in bots.items()}, unreadable

    monkeypatch.setattr(pools, "read_entries", trusted)


def test_a_pool_holds_until_the_rules_change(pool, monkeypatch):
    before, reworded = evaluated("connect_four", pool), evaluated(write("a.rule", REWORDED), pool)
    assert (reworded.exit_code, reworded.stdout, reworded.stderr) == (0, before.stdout, "")
    changed = evaluated(write("b.rule", CHANGED), pool)
    assert changed.exit_code == 1 and "other rules" in changed.stderr
    stamp = as_json("ladder", "a.rule", "--pool", pool)["stamp"]
    assert as_json("pool", "a.rule", pool, "--seed", 0, "--rounds", 6, "--workers", 1)["stamp"] == stamp


def test_a_shipped_pool_holds_for_a_reworded_copy():
    copy = write("copy.rule", f"# Mine.\n{rulelang.locate('go').read_text()}")
    done = run("ladder", copy)
    assert (done.exit_code, done.stderr) == (0, "")
    assert as_json("match", copy, "starter", "random", "--max-decisions", 2)["bots"][0] == "starter"


def test_a_pool_and_a_run_keep_their_rules_when_the_game_is_corrected(pool, corrected):
    before, learnt = evaluated("connect_four", pool), as_json("learn", "connect_four", "--pool", pool, *LEARN)
    corrected()
    after = evaluated("connect_four", pool)
    assert after.stdout == before.stdout and "have been corrected" in after.stderr
    resumed = run("learn", "connect_four", "--pool", pool, *LEARN)
    assert resumed.exit_code == 0 and "have been corrected" in resumed.stderr
    assert as_json("learn", "connect_four", *LEARN)["champion"] == learnt["champion"]


@pytest.mark.parametrize(
    "command", [["learn", *LEARN], ["evolve", "--run", "run", "--budget", 4, "--workers", 1]]
)
def test_a_run_goes_on_where_its_spec_pool_and_bot_never_were(command, pool, monkeypatch):
    verb, *flags = command
    flags += ["--pool", pool, "--bot", shutil.copy(pool / "starter.py", "mine.py")]
    attempt, left = fixtures._attempt, iter(range(14))

    def interrupted(*arguments):
        if next(left, None) is None:
            raise KeyboardInterrupt
        return attempt(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(fixtures, "_attempt", interrupted)
        assert run(verb, write("game.rule", TEXT), *flags, "--no-sandbox").exit_code == 130
    refused = run(verb, write("game.rule", CHANGED), *flags, "--no-sandbox")
    assert refused.exit_code == 2 and "other rules" in refused.stderr
    shutil.copytree("run", "elsewhere/run")
    whole = as_json(verb, write("game.rule", REWORDED), *flags, "--no-sandbox")
    monkeypatch.chdir("elsewhere")
    moved = as_json(verb, "game.rule", *flags, "--no-sandbox")
    assert moved["stopped"] is None
    for key in ("baseline", "champion") if verb == "learn" else ("nodes", "best_rating"):
        assert moved[key] == whole[key]


def test_a_damaged_replay_names_the_cause_and_the_remedy():
    as_json("match", "connect_four", "random", "random", "--replay", "game.json")
    saved = json.loads(Path("game.json").read_text())
    quoted = run("replay", write("quoted.json", json.dumps(saved | {"version": "2"})))
    assert quoted.exit_code == 1 and "must be a number, with no quotes" in quoted.stderr
    saved["rules"]["text"] += "\n)"
    damaged = run("replay", write("damaged.json", json.dumps(saved)))
    assert damaged.exit_code == 1 and "the rules that damaged.json holds are damaged" in damaged.stderr
    assert run("replay", "damaged.json", "--verify", "--spec", "connect_four").exit_code == 0
