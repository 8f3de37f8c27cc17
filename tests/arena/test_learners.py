"""`arena learn`, `experiment` and `report`, with each kind of learner."""

import asyncio
import json
import os
import subprocess
import time
from pathlib import Path

import pytest
from mcp import Client, StdioServerParameters, stdio_client

import rulelang
from arena.learn.experiment import PRESETS, read_plan
from arena.models import model
from tests.arena.helpers import ARENA, FIRST, as_json, eventually, needs_sandbox, run, write
from tests.arena.model_server import KEY, Refuse, Say, call
from tests.browser import browser, opened

pytestmark = needs_sandbox
MAKERS = pytest.mark.parametrize("maker", ["anthropic", "openai"])
STRENGTHEN = "sed -i 's/^CANDIDATES = 1/CANDIDATES = 7/; s/^PLAYOUTS = 4/PLAYOUTS = 40/' strategy/bot.py"


@pytest.fixture
def learn(small_pool, monkeypatch):
    """The arguments of a small run, which starts from a bot that plays at random."""
    monkeypatch.setattr(model, "_FIRST_WAIT", 0.01)
    run("new-bot", "connect_four", "--out", "weak.py")
    write("weak.py", Path("weak.py").read_text().replace("CANDIDATES = 6", "CANDIDATES = 1"))

    def arguments(*flags, folder="run", small=4, large=2):
        given = [
            "learn",
            "connect_four",
            "--pool",
            small_pool,
            "--bot",
            "weak.py",
            "--run",
            folder,
            "--workers",
            1,
        ]
        return list(map(str, [*given, "--no-secret-seeds", "--small", small, "--large", large, *flags]))

    return arguments


def events(folder):
    lines = Path(folder, "trajectory/events.jsonl").read_text().splitlines()
    return [{key: one[key] for key in ("kind", "opponents", "strategy")} for one in map(json.loads, lines)]


@pytest.mark.parametrize("learner", ["tune", "mgm"])
def test_a_learner_with_no_model_improves_and_survives_a_kill(learn, learner):
    flags = {"small": 24, "large": 3}
    whole = as_json(*learn("--learner", learner, folder="whole", **flags))
    assert whole["champion"]["fresh"]["elo"] > whole["baseline"]["fresh"]["elo"] + 200
    assert (whole["budget"]["small_used"], whole["budget"]["large_used"]) == (24, 3)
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
    assert (continued["budget"]["small_used"], continued["budget"]["large_used"]) == (12, 6)
    assert (
        continued["champion"]["elo"] >= first["champion"]["elo"]
        and as_json(*learn("--continuation")) == continued
    )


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


def test_mgm_ends_when_there_is_nothing_new_to_buy(learn):
    write("two.py", "LAST = 0  # tune: 0 to 1\ndef act(decision):\n    return decision.legal[-LAST]")
    found = as_json(*learn("--learner", "mgm", "--bot", "two.py", "--no-sandbox", small=11, large=1))
    assert found["stage"] == "complete" and found["budget"]["small_used"] <= 10


@MAKERS
def test_a_model_improves_the_bot_through_every_kind_of_trouble(learn, server, maker):
    server.script = [
        Refuse(429, headers={"Retry-After": "0.3"}),
        Refuse(500, f"the key {KEY} is fine"),
        Say(
            "Let me look.",
            [("workspace_shell", {"command": "cat resources/rules.md"}), ("list_opponents", {})],
        ),
        Say(
            calls=[
                ("small_match", '{"opponent_ids": ["b1"'),
                ("no_such_tool", {}),
                ("small_match", {"opponents": 1}),
            ]
        ),
        Say(calls=[("large_match", {})], cut="closed"),
        Say(calls=[("large_match", {})], cut="reset"),
        call("small_match", opponent_ids=["b6"]),
        Say(),
        call("workspace_shell", command=STRENGTHEN),
        call("large_match"),
        call("submit_review", review="More playouts."),
    ]
    start = time.monotonic()
    done = run(*learn("--learner", f"{maker}:m", "--json", large=1))
    found, told = json.loads(done.stdout), server.heard[-1].texts
    assert found["champion"]["fresh"]["elo"] > found["baseline"]["fresh"]["elo"] + 200
    assert (found["stage"], found["budget"]["small_used"], found["budget"]["large_used"]) == (
        "complete",
        1,
        1,
    )
    assert "trying again in 0.3 s" in done.stderr and time.monotonic() - start > 0.3
    assert (
        "the column is full" in told[1] and [json.loads(text).keys() for text in told[3:6]] == [{"error"}] * 3
    )
    assert server.billed < sum(found["tokens"].values()) < server.billed + 3 * server.heard[-1].tokens
    assert Path("run/trajectory/review.md").read_text() == "More playouts."
    stored = b"".join(path.read_bytes() for path in Path("run").rglob("*") if path.is_file())
    assert KEY not in done.output and KEY.encode() not in stored


@MAKERS
def test_a_model_keeps_within_its_window_and_its_ceiling(learn, server, maker):
    def chatter(heard):
        return (
            Refuse(400, "prompt is too long")
            if heard.tokens > 3500
            else call("workspace_shell", command="seq 300")
        )

    server.otherwise = chatter
    found = as_json(*learn("--learner", f"{maker}:m", "--context-tokens", 9000, "--token-ceiling", 80_000))
    assert "ceiling" in found["stopped"] and 60_000 < server.billed == sum(found["tokens"].values()) <= 80_000
    assert max(heard.tokens for heard in server.heard) < 9000 and "dropped" in server.heard[-1].texts[0]
    server.script = [call("large_match"), call("large_match"), Say("My review.")]
    assert as_json(*learn("--learner", f"{maker}:m"))["stage"] == "complete"
    assert Path("run/trajectory/review.md").read_text() == "My review."


def test_a_model_that_spends_nothing_is_stopped_and_a_bad_key_is_not_retried(learn, server):
    assert "stalled" in as_json(*learn("--learner", "openai:m"))["stopped"] and len(server.heard) == 8
    server.script = [Refuse(401, f"{KEY} is no key")]
    done = run(*learn("--learner", "openai:m"))
    assert done.exit_code == 1 and "[key] is no key" in done.stderr and len(server.heard) == 9


def test_a_model_that_is_killed_in_a_paid_call_gets_the_result_and_pays_once(learn, server):
    slow = "echo 'import time; time.sleep(0.2)' >> strategy/bot.py"
    server.script = [call("workspace_shell", command=slow), call("large_match")]
    arguments = learn("--learner", "anthropic:m", large=1)
    with subprocess.Popen([*ARENA, *arguments]) as process:
        eventually(lambda: len(server.heard) == 2)
        time.sleep(1)
        process.kill()
    found = as_json(*arguments)
    interrupted, news = server.heard[2].texts[-2:]
    assert "restarted" in interrupted and json.loads(news)["earlier_results"][0]["match_id"] == "001-large"
    assert (found["stage"], found["budget"]["large_used"]) == ("complete", 1)


def test_an_mcp_client_is_the_agent(learn):
    program = StdioServerParameters(
        command=ARENA[0], args=[*ARENA[1:], *learn("--learner", "mcp", large=1)], env=dict(os.environ)
    )

    async def connect(*steps):
        async with Client(stdio_client(program)) as client:
            assert "connect_four" in client.instructions
            assert "small_match" in [tool.name for tool in (await client.list_tools()).tools]
            results = [await client.call_tool(name, arguments) for name, arguments in steps]
            return [(result.is_error, json.loads(result.content[0].text)) for result in results]

    first = asyncio.run(
        connect(("workspace_shell", {"command": STRENGTHEN}), ("small_match", {"opponent_ids": 3}))
    )
    assert [failed for failed, _ in first] == [False, True]
    assert first[0][1]["earlier_results"][0]["kind"] == "baseline"
    (_, large), _ = asyncio.run(connect(("large_match", {}), ("submit_review", {"review": "Done."})))
    assert (
        large["champion"]
        and json.loads(Path("run/trajectory/summary.json").read_text())["champion"]["elo"] == large["elo"]
    )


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

    server.otherwise = lambda heard: Say('Here: [{"first": 2, "last": 4, "technique": "look-ahead"}]')
    assert run("report", "all", "--model", "anthropic:m").exit_code == 0
    with browser() as chromium, opened(chromium, tmp_path / "all/report.html") as page:
        text = page.locator("body").text_content()
        assert page.locator("img").count() == 0 and hostile in text and "(model-labelled)" in text
        assert "look-ahead3" in text and "AST nodes of the rules" in text and "+CANDIDATES" in text
        links = page.eval_on_selector_all(
            "a", "links => links.map(link => decodeURIComponent(link.pathname))"
        )
        assert links and all(map(os.path.isfile, links))


@pytest.mark.parametrize("preset", sorted(path.stem for path in PRESETS.glob("*.toml")))
def test_the_papers_suites_are_presets(preset):
    cells = read_plan(preset, ["openai:m"])
    assert len(cells) >= 12 and not any(cell.settings.referee for cell in cells)


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ('game = ["chess"]', "game"),
        ('games = ["chess"]\narms.a.bach = 2', "bach"),
        ('games = ["chess"]\nseeds = [1, 1]', "twice"),
        ('games = ["chess"]\narms.a.batch = 9', "at most 8"),
    ],
)
def test_a_bad_plan(plan, words):
    done = run("experiment", write("plan.toml", plan))
    assert done.exit_code in (1, 2) and words in done.stderr and not Path("runs").exists()
