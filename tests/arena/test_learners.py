"""`arena learn`, `experiment` and `report`, with each kind of learner."""

import csv
import json
import re
import subprocess
from pathlib import Path

import pytest

import rulelang
from arena.bots.programs import read_program
from arena.jobs.workers import Workers
from arena.learn.experiment import PRESETS, expect_pools, read_plan
from arena.learn.learners import tune
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.storage.rules import Rules
from arena.storage.spreadsheets import write_csv
from tests.arena.contests import picker, picks, played, rated  # noqa: F401
from tests.arena.helpers import ARENA, FIRST, as_json, eventually, needs_sandbox, run, write
from tests.arena.model_server import Say
from tests.browser import browser, fits, opened

pytestmark = needs_sandbox


def events(folder):
    lines = Path(folder, "trajectory/events.jsonl").read_text().splitlines()
    return [{key: one[key] for key in ("kind", "opponents", "strategy")} for one in map(json.loads, lines)]


@pytest.mark.parametrize(("learner", "large_used"), [("tune", 1), ("mgm", 3)])
def test_a_learner_with_no_model_improves_and_survives_a_kill(learn, learner, large_used):
    """The tuner's first large match wins so much that it finds no use for a second."""
    flags = {"small": 24, "large": 3}
    whole = as_json(*learn("--learner", learner, folder="whole", **flags))
    assert whole["champion"]["fresh"]["elo"] > whole["baseline"]["fresh"]["elo"] + 200
    assert (whole["budget"]["small_used"], whole["budget"]["large_used"]) == (24, large_used)
    assert whole["pool"] | {"stamp": ""} == {"size": 5, "withheld": 1, "stamp": ""}
    for results in (2, 6):
        with subprocess.Popen([*ARENA, *learn("--learner", learner, **flags)]) as process:
            eventually(
                lambda results=results: len(list(Path("run/workspace/artifacts").glob("*/*.json"))) >= results
            )
            process.kill()
        assert not Path("run/trajectory/summary.json").exists()
    assert as_json(*learn("--learner", learner, **flags)) == whole and events("run") == events("whole")


@pytest.mark.parametrize(
    "flags",
    [
        ["--opponents", "ladder", "--batch", 2],
        ["--opponents", "random"],
        ["--opponents", "top4", "--batch", 4],
        ["--feedback", "binary"],
        ["--learner", "mgm", "--feedback", "binary"],
    ],
)
def test_they_keep_to_each_arm(learn, flags):
    assert as_json(*learn(*flags))["budget"]["small_used"] == 4


def test_tune_off_policy_cloning_and_continued(learn):
    assert as_json(*learn("--off-policy", folder="a"))["baseline"] is None
    assert as_json(*learn("--clone-rank", 2, folder="b", large=0))["budget"]["small_used"] == 4
    first = as_json(*learn())
    continued = as_json(*learn("--continuation"))
    assert (continued["budget"]["small_used"], continued["budget"]["large_total"]) == (12, 6)
    assert continued["budget"]["large_used"] > first["budget"]["large_used"]
    assert (
        continued["champion"]["elo"] >= first["champion"]["elo"]
        and as_json(*learn("--continuation")) == continued
    )


def test_tune_on_the_ladder_arm_pays_for_no_game_twice(learn):
    as_json(*learn("--opponents", "ladder", large=1))
    small = [
        (one["strategy"], name)
        for one in events("run")
        if one["kind"] == "small"
        for name in one["opponents"]
    ]
    assert len(set(small)) == len(small) == 4


@pytest.mark.usefixtures("played")
def test_tune_credits_a_small_match_to_the_whole_table():
    rules = Rules.read(spec := picks(4), backend="python")
    rated(spec, {f"n{n}": picker(n) for n in (1, 2, 4, 5)}, "--degree", 3)
    settings = Settings(learner="tune", clone_rank=1, large=0, withhold=False, secret_seeds=False)
    bot = read_program(Path(write("three.py", "UNUSED = 1  # tune: 0 to 2\n" + picker(3))))
    with open_run(Path("run"), rules, settings, Workers(1), pool=Path("pool"), starter=bot) as opened_run:
        opened_run.catch_up()
        opened_run.small_match(["n5"])
        [(_, records)] = tune._records_of(opened_run, opened_run.ledger.submissions[-1])
    # It beats exactly those at its table who pick less.
    assert len(records) == 3
    beaten = sum(one.opponent in ("n1", "n2") for one in records)
    assert sum(one.points / one.games for one in records) == pytest.approx(beaten, abs=1e-3)


def test_a_game_that_was_written_this_morning():
    write("mine.rule", rulelang.locate("tic_tac_toe").read_text().replace("game tic_tac_toe", "game pacman"))
    found = as_json("learn", "mine.rule", "--run", "run", "--small", 2, "--large", 1, "--workers", 1)
    ladder = json.loads(Path("run/workspace/resources/leaderboard.json").read_text())
    kinds = [one["opponent_id"].partition("-")[0] for one in ladder]
    assert found["stage"] == "complete" and len(kinds) == found["pool"]["size"] >= 3
    assert kinds == ["search"] * (len(kinds) - 1) + ["random"]


def test_wrong_usage_starts_no_run(learn):
    for flags, words in [
        (["--learner", "gpt"], "tune, mgm"),
        (["--learner", "openai:m"], "OPENAI_API_KEY"),
        (["--learner", "mcp", "--no-sandbox"], "needs the sandbox"),
        (["--off-policy", "--batch", 2], "no batch"),
        (["--batch", 8], "only 5 bots"),
        (["--bot", write("plain.py", FIRST)], "nothing to tune"),
    ]:
        done = run(*learn(*flags))
        assert done.exit_code == 2 and words in done.stderr
    assert run(*learn()).exit_code == 0


def test_mgm_ends_when_there_is_nothing_new_to_buy(learn, monkeypatch):
    # Each of this bot's games starts a process, and its rating on fresh seeds is not under test.
    monkeypatch.setattr("arena.learn.summary._FRESH_GAMES", 1)
    monkeypatch.setattr("arena.learn.summary._WITHHELD_ROUNDS", 1)
    write("two.py", "LAST = 0  # tune: 0 to 1\ndef act(decision):\n    return decision.legal[-LAST]")
    found = as_json(*learn("--learner", "mgm", "--bot", "two.py", "--no-sandbox", small=11, large=1))
    assert found["stage"] == "complete" and found["budget"]["small_used"] <= 10


def test_an_experiment_and_its_report(small_pool, server, tmp_path):
    hostile = "<img src=x onerror=alert(1)>"
    write("plans/race.rule", rulelang.locate("tic_tac_toe").read_text())
    plan = f"""
        games = ["connect_four", "race.rule"]
        seeds = [1, 2]
        settings = {{ small = 2, large = 1 }}
        pools = {{ connect_four = {json.dumps(str(small_pool))} }}
        arms = {{ dense = {{}}, "{hostile}" = {{ feedback = "binary" }} }}
        """
    arguments = ["experiment", write("plans/plan.toml", plan), "--run", "all", "--workers", 1]
    found = as_json(*arguments)
    control, other, *_ = found["groups"]
    assert len(found["runs"]) == 8 and control["difference"] is None and other["difference"]["count"] == 2
    assert other["difference"]["mean"] == pytest.approx(
        other["fresh_elo"]["mean"] - control["fresh_elo"]["mean"]
    )
    assert as_json(*arguments) == found
    for row in found["medians"]:
        runs = [one for one in found["runs"] if (one["game"], one["arm"]) == (row["game"], row["arm"])]
        assert row["elo"] == pytest.approx(sum(one["champion"]["elo"] for one in runs) / 2)
    firsts = sum(row["rank"] == 1 for row in found["medians"])
    assert sum(row["first_places"] for row in found["learners"]) == firsts and not found["techniques"]

    unlabelled = run(*arguments, "--labeller", "anthropic:m")
    assert unlabelled.exit_code == 1 and "First places" in unlabelled.stdout
    assert "labels could not be read" in unlabelled.stderr
    server.heard.clear()
    server.otherwise = lambda heard: Say('Here: [{"first": 2, "last": 4, "technique": "look-ahead"}]')
    for _ in range(2):
        assert re.search(
            r"First places.*look-ahead +24", run(*arguments, "--labeller", "anthropic:m").stdout, re.DOTALL
        )
    assert len(server.heard) == 8
    with open("all/medians.csv", newline="") as file:
        assert [float(row["elo"]) for row in csv.DictReader(file)] == [row["elo"] for row in found["medians"]]
    assert run("report", "all", "--model", "anthropic:m").exit_code == 0
    moved = tmp_path / "moved"
    moved.mkdir()
    for name in ("report.html", "report_files"):
        Path("all", name).rename(moved / name)
    with browser() as chromium, opened(chromium, moved / "report.html", within=moved, width=390) as page:
        assert page.locator("img").count() == 0 and hostile in page.inner_text("main") and fits(page)
        assert page.locator("#result p").count() == 2 and "AST nodes of the rules" in page.inner_text("main")
        page.get_by_role("link", name="dense").first.click()
        page.wait_for_selector("#call-000-baseline")
        assert re.search(r"\(model-labelled\)\s+look-ahead\s+3", page.inner_text("main")) and fits(page)
        page.click("#call-001-small summary")
        assert re.search(r"^\+[A-Z_]+ = ", page.inner_text("#call-001-small .diff"), re.MULTILINE)
        page.click("#call-001-small .games a")
        page.wait_for_selector("#boards .tile")


@pytest.mark.parametrize("preset", sorted(path.stem for path in PRESETS.glob("*.toml")))
def test_the_papers_suites_are_presets(preset):
    cells = read_plan(preset, ["openai:m"])
    assert len(cells) >= 12 and not any(cell.settings.referee for cell in cells)
    expect_pools(cells, Path("runs"))
    options = cells[0].options
    assert (options.effort, options.context_tokens - options.most_output) == ("max", 200_000)
    assert options.token_ceiling > 285_000_000
    assert read_plan(preset, ["openai:m"], {"effort": "low"})[0].options.effort == "low"


def test_text_stays_text_in_a_spreadsheet():
    write_csv(Path("a.csv"), ["arm"], [["=1+1"], [" @x;-y"], [-3]])
    assert Path("a.csv").read_text().split() == ["arm", "'=1+1", "'@x;'-y", "-3"]


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ('game = ["chess"]', "game"),
        ('games = ["chess"]\narms.a.bach = 2', "bach"),
        ('games = ["chess"]\nseeds = [1, 1]', "twice"),
        ('games = ["chess"]\narms.a.batch = 9', "at most 8"),
        ('games = ["chess"]\nmodel.base_url = "http://127.0.0.1:1"', "base_url"),
        ('games = ["chess"]\narms.a.continuation = "true"', "true or false"),
        ('games = ["chess", "connect_four"]\npools.connect_four = "missing"', "missing has no"),
        ('games = ["chess"]\narms.a = {}\narms.b = { clone_rank = 999, large = 0 }', "chess, arm b"),
    ],
)
def test_a_bad_plan(plan, words):
    done = run("experiment", write("plan.toml", plan))
    assert done.exit_code in (1, 2) and words in done.stderr and not Path("runs").exists()
