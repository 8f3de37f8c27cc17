"""What `arena report` says of a run."""

import shutil
from pathlib import Path

from arena.bots.programs import diff
from arena.jobs.workers import Workers
from arena.learn.run import open_run
from arena.learn.settings import Settings
from arena.learn.summary import summarise
from arena.reports.runs import read_run
from arena.storage.rules import Rules
from tests.arena.helpers import needs_sandbox, run
from tests.browser import browser, fits, opened

RELEASED = Path(__file__).parents[1] / "released" / "2b102ca"
SEARCHER = """
import rulelang
def act(decision):
    return rulelang.search(decision.game, decision.view, decision.player, 0, iterations={})
"""


@needs_sandbox
def test_a_run_shows_its_champions_changes_and_names_a_crash(small_pool, tmp_path, monkeypatch):
    monkeypatch.setattr("arena.learn.summary._FRESH_GAMES", 1)
    settings = Settings(learner="mcp", small=1, large=3, secret_seeds=False, withhold=False)
    with open_run(Path("run"), Rules.read("connect_four"), settings, Workers(1), pool=small_pool) as learning:
        learning.catch_up()
        learning.workspace.restore({"bot.py": SEARCHER.format(2000).encode()})
        assert learning.large_match().verdict.champion
        learning.workspace.restore({"bot.py": b"def act(decision):\n    return 1 / 0\n", "a.so": bytes(5000)})
        learning.small_match([learning.opponents.pool.entries[0].name])
        learning.finish()
        summarise(learning)
    crashed = read_run(Path("run"), "", None).revisions[-1]
    assert [one.against for one in crashed.comparisons] == ["the last champion, 001-large"]
    assert run("report", "run", "--games", 1).exit_code == 0
    with browser() as chromium, opened(chromium, tmp_path / "run/report.html", width=390) as page:
        assert "from the starter's" in page.inner_text("#result") and fits(page)
        assert "iterations=2000" in page.inner_text("#champion + details .diff")
        assert "The bot failed in 2 games: crash" in page.inner_text("#call-002-small summary")
        page.click("#call-002-small summary")
        told = page.inner_text("#call-002-small")
        assert (
            "ZeroDivisionError" in told and "Binary file a.so: it was absent, and is now 5,000 bytes" in told
        )
        assert page.locator("#call-002-small .games a").count() == 1
        assert page.locator(".plot").first.locator(".series :is(path, circle)").count() == 2
        plot = page.locator(".plot .u-over").first
        plot.click(position={"x": plot.bounding_box()["width"] - 5, "y": 20})
        page.wait_for_selector("#call-001-large[open]")
    assert "\0" not in Path("run/report.html").read_text()


def test_a_folder_compares_what_has_not_ended_and_outlasts_a_damaged_run():
    for kind in ("runs", "evolutions"):
        shutil.copytree(RELEASED / kind, Path("all", kind))
    Path("all/runs/orchard/controller/ledger.sqlite").write_text("cut" * 99)
    done = run("report", "all", "--games", 0)
    assert done.exit_code == 0 and "runs/orchard is left out" in done.stderr
    page = Path("all/report.html").read_text()
    assert "Best so far, on its own seeds: Elo" in page and "is left out" in page
    assert ", not ended" in page and "stopped early" not in page


def test_a_change_that_no_line_shows_is_still_told():
    assert diff({"a": b"x\n"}, {"a": b"x\n"}) == "" and "line ends" in diff({"a": b"x\n"}, {"a": b"x\r\n"})
