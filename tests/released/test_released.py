"""What a release stored, and what was written against it, works today. `record.py` made each folder."""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import rulelang
from arena import releases
from arena.bots.trust import program_of
from arena.jobs import fixtures
from arena.ladder.pools import shipped_bots
from tests.arena.helpers import as_json, needs_sandbox, run

RELEASE = Path(__file__).with_name("2b102ca")
EXPECTED = json.loads((RELEASE / "expected.json").read_text())
# The release's beliefs came from SciPy, and these three are wrong in their last digit.
CORRECTED_BELIEFS = {
    0.070803824329743: 0.07080382432974298,
    0.0033445065874036367: 0.0033445065874036363,
    0.04199863562170072: 0.04199863562170071,
}


def names(folder):
    return sorted(path.stem for path in (RELEASE / folder).iterdir())


def commands(verb):
    return [line for line in EXPECTED["commands"] if line.startswith(verb)]


def again(line):
    return as_json(*line.split(), *([] if line.startswith("match") else ["--workers", 1]))


def assert_holds(found, expected, path=""):
    """A later release may add keys."""
    if isinstance(expected, dict):
        for key, value in expected.items():
            assert_holds(found[key], value, f"{path}.{key}")
    elif isinstance(expected, list):
        assert len(found) == len(expected), path
        for at, value in enumerate(expected):
            assert_holds(found[at], value, f"{path}[{at}]")
    elif path.endswith(".belief"):
        assert found == CORRECTED_BELIEFS.get(expected, expected), path
    else:
        assert found == expected, path


@pytest.fixture(autouse=True)
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASE, tmp_path / "work"))


@pytest.fixture
def played(monkeypatch):
    """The key of each game that is played."""
    keys, attempt = [], fixtures._attempt

    def noted(fixture, on_decision):
        keys.append(fixture.key)
        return attempt(fixture, on_decision)

    monkeypatch.setattr(fixtures, "_attempt", noted)
    return keys


def test_the_program_prints_the_same():
    done = subprocess.run([sys.executable, "program.py"], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert_holds(json.loads(done.stdout), EXPECTED["program"])


def test_the_specs_examples_pass():
    done = subprocess.run([sys.executable, "-m", "rulelang.cli", "test", "orchard.rule"], capture_output=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.parametrize("name", names("states"))
def test_a_saved_state_opens_whole_and_goes_on(name):
    saved = json.loads(Path(f"states/{name}.json").read_text())
    state = rulelang.load(name).from_json(saved)
    assert_holds(state.to_json(), saved)
    assert state.playouts(1, policy="auto", max_decisions=200).decisions > 0


@pytest.mark.parametrize("name", names("replays"))
def test_a_replay_verifies_and_is_told(name):
    verified = run("replay", f"replays/{name}.json", "--verify")
    assert (verified.exit_code, verified.stderr) == (0, "")
    steps = len(json.loads(Path(f"replays/{name}.json").read_text())["actions"])
    assert f"after {steps} step" in run("replay", f"replays/{name}.json").stdout


def test_a_replay_of_ones_own_spec_outlives_a_new_comment_but_not_a_new_rule():
    text = Path("orchard.rule").read_text()
    Path("orchard.rule").write_text(f"{text}# A comment.\n")
    done = run("replay", "replays/orchard.json", "--verify")
    assert done.exit_code == 0 and "text has changed" in done.stderr
    Path("orchard.rule").write_text(re.sub(r"(option TURNS.*= )\d+", r"\g<1>3", text))
    done = run("replay", "replays/orchard.json", "--verify")
    assert done.exit_code == 1 and "spec has changed" in done.stderr


def test_the_shipped_bots_keep_their_names():
    for game, bots in EXPECTED["bots"].items():
        assert set(bots) <= shipped_bots(game).keys()


def test_the_shipped_bots_of_a_stored_run_still_need_no_sandbox():
    assert all(program_of("bot", {"bot.py": code}).trusted for code in releases.bots())
    assert not program_of("bot", {"bot.py": releases.bots()[0] + b"import os\n"}).trusted


@needs_sandbox
@pytest.mark.parametrize("line", commands("match") + commands("evaluate"))
def test_the_bots_and_pools_give_the_same_results(line):
    assert_holds(again(line), EXPECTED["commands"][line])


@needs_sandbox
def test_a_pool_is_built_again_from_its_stored_results(played):
    line = "pool orchard.rule pools/orchard --move-time 3"
    assert_holds(again(line), EXPECTED["commands"][line] | {"version": 2})
    assert not played
    with Path("orchard.rule").open("a") as spec:
        spec.write("# A comment.\n")
    assert again(line)["stamp"] == EXPECTED["commands"][line]["stamp"] and not played


def test_a_pool_of_a_corrected_game_says_that_it_keeps_its_rules():
    done = run("ladder", "generals", "--pool", "pools/generals")
    assert done.exit_code == 0 and "marcher" in done.stdout and "have been corrected" in done.stderr


@needs_sandbox
@pytest.mark.parametrize("line", commands("learn"))
def test_a_run_goes_on_without_playing_a_game_twice(line, played):
    folder, expected = Path(re.search(r"--run (\S+)", line)[1]), EXPECTED["commands"][line]
    with closing(sqlite3.connect(folder / "controller" / "results.sqlite")) as results:
        stored = {key for (key,) in results.execute("SELECT key FROM results")}
    shutil.rmtree("pools")
    Path("orchard.rule").unlink()
    found = again(line)
    assert stored and played and not stored & set(played)
    assert_holds(found, {key: expected[key] for key in ("stage", "pool", "baseline", "ast_nodes")})
    # The release's tuner bought every large match, and today's leaves those that could crown a weaker bot.
    budget = found["budget"]
    assert {
        **budget,
        "large_used": budget["large_used"] + budget["large_remaining"],
        "large_remaining": 0,
    } == (expected["budget"])
    assert run("report", folder, "--html", "report.html").exit_code == 0


@needs_sandbox
@pytest.mark.parametrize("line", commands("evolve"))
def test_an_evolution_ends_as_the_release_ended_it(line):
    assert run("report", "evolutions/generals", "--html", "report.html").exit_code == 0
    assert_holds(again(line), EXPECTED["commands"][line])
