"""`arena ladder --html`"""

import base64
import gzip
import re
import shutil
from pathlib import Path

import pytest

from arena.bots.conditions import Conditions
from arena.bots.programs import Program
from arena.jobs.store import MatchRunner
from arena.jobs.workers import Workers
from arena.ladder import pools
from arena.ladder.contest import rate_pool
from arena.ladder.deals import Plan
from arena.ladder.records import FailedEntry
from arena.ladder.schedule import default_schedule
from arena.ladder.standings import read_standings
from arena.matches.runner import bot_seed
from arena.site import addresses, viewers
from arena.site.redaction import Redactor
from arena.storage.rules import Rules
from tests.arena.helpers import run, write
from tests.browser import browser, opened

SEED = 2**70 + 12345
MARKUP = "</pre></script><img src=x onerror=alert(1)>"
NAMES = ["Bot", "bot", MARKUP, "../index", "a#b?c%20", "机器人" * 40]
CRASH = f"def act(decision):\n    raise ValueError({MARKUP!r})\n"


def player(number):
    return f"def act(decision):\n    return decision.legal[{number} % len(decision.legal)]\n"


def rate(folder, codes, rules=None, failed=()):
    rules = rules or Rules.read("tic_tac_toe")
    bots = {name: Program(name, {"bot.py": code.encode()}, trusted=True) for name, code in codes.items()}
    runner, plan = (
        MatchRunner(Workers(1), folder / pools.RESULTS),
        Plan(default_schedule(rules.game), SEED, 2),
    )
    rated = rate_pool(rules, bots, runner, Conditions(), plan, unreadable=failed)
    pools.write_pool(rated.pool, folder, rated.games)
    return folder


def publish(pool, *flags, folder="site", game="tic_tac_toe"):
    return run("ladder", game, "--pool", pool, "--html", folder, *flags)


def contents(folder="site"):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files}


def expect_whole(site):
    """Every link is relative, and leads to a file of the site."""
    for address, text in site.items():
        for target in re.findall(r'(?:href|src)="(?!data:|#)([^"]*)"', text * address.endswith(".html")):
            assert target.removeprefix("../" * address.count("/")) in site, (address, target)


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my pool")
    failed = [FailedEntry("BOT", f"the build of {folder}/BOT failed", f"{MARKUP} in {folder}/a.c, {SEED}\a")]
    codes = {name: player(at) for at, name in enumerate(NAMES)} | {"crash": CRASH}
    return rate(folder, codes, failed=failed)


def test_a_reader_on_a_phone(pool, tmp_path):
    assert publish(pool).exit_code == 0
    site, standings = Path(shutil.move("site", tmp_path / "moved #1")), read_standings(pool)
    names = [entry.name for entry in standings.entries]
    with browser() as chromium, opened(chromium, site / "index.html", site, width=390) as page:

        def follow(link):
            link.focus()
            with page.expect_navigation():
                page.keyboard.press("Enter")
            assert page.evaluate("document.documentElement.scrollWidth") <= 390
            assert page.locator("img").count() == 0

        assert page.locator("tbody .name").all_inner_texts() == names
        last = standings.entries[-1]
        shown = " ".join(page.locator("tbody tr").last.inner_text().split())
        assert f"crash ≤ {last.elo:.0f} below this pool {last.elo_low:.0f} to {last.elo_high:.0f}" in shown
        follow(page.locator(".failures a"))
        assert page.inner_text("h1") == "BOT" and MARKUP in page.inner_text("pre")

        follow(page.get_by_role("link", name="Cross table"))
        page.fill("#search", "CRASH")
        met = standings.cross_table["crash"]
        assert page.locator("thead th:visible .name").all_inner_texts() == list(met)
        assert page.locator("tbody td:visible").all_inner_texts() == ["0"] * len(met)

        follow(page.get_by_role("link", name="crash"))
        assert "crash, in 4 games" in page.inner_text("main") and MARKUP in page.text_content("main")
        assert page.locator(".games td:nth-child(2)").all_inner_texts() == ["Lost"] * 4

        for name in (MARKUP, NAMES[-1]):
            page.goto((site / "index.html").as_uri())
            follow(page.get_by_role("link", name=name, exact=True))
            assert page.inner_text("h1") == name
        game = max(standings.games_of(NAMES[-1]), key=lambda game: game.decisions)
        follow(page.get_by_role("link", name=f"Game {game.number}", exact=True))
        page.wait_for_selector("#boards .tile")
        page.keyboard.press("Shift+ArrowRight")
        assert page.inner_text("#step") == f"step 1 of {game.decisions}"
        assert page.locator(".seat .name").all_inner_texts() == game.seats

        background = "getComputedStyle(document.documentElement).backgroundColor"
        light = page.evaluate(background)
        page.emulate_media(color_scheme="dark")
        assert page.evaluate(background) != light


def test_the_site_is_whole_and_has_no_seed_or_path(pool):
    publish(pool)
    site, games = contents(), read_standings(pool).games
    expect_whole(site)
    assert len({address.lower() for address in site if address.startswith("bots/")}) == len(NAMES) + 2
    packed = [found for text in site.values() for found in re.findall(r'"text/plain">(.*?)<', text)]
    assert len(packed) == len(games)
    text = "".join([*site.values(), *(gzip.decompress(base64.b64decode(one)).decode() for one in packed)])
    secrets = [SEED, pool.parent, Path(pools.__file__).parents[1], "\a", *(game.seed for game in games)]
    assert [secret for secret in secrets if str(secret) in text] == []


def test_redaction(pool):
    standings = read_standings(pool)
    redact, seed = Redactor(standings), standings.games[0].seed
    for given, shown in [
        ('File "/home/Ann Lee/contest/bot.py", line 3', 'File ".../bot.py", line 3'),
        (f"{pool}/a/bot.toml: no command", ".../bot.toml: no command"),
        ("cc -I/opt/secret/include /tmp/x/a.c:1:11: error", "cc -I.../include .../a.c:1:11: error"),
        ("PATH=/home/ann/bin:/var/ann/tools", "PATH=.../bin:.../tools"),
        ("no folder /home/ann", "no folder .../ann"),
        (f"seed={seed}, mine is {bot_seed(seed, 1)}", "seed=[seed], mine is [seed]"),
    ]:
        assert redact(given) == shown
    kept = "</var> src/tmp/a.c 3/4 /dev/null /homework 123456"
    assert redact(kept) == kept


def test_a_second_site_replaces_only_the_first(tmp_path, monkeypatch):
    codes = {"a": player(0), "b": player(1), "gone": player(2), "edited": player(3)}
    publish(rate(tmp_path / "pool", codes))
    edited = Path("site", addresses.bot("edited"))
    edited.write_text(edited.read_text().replace("Opponents", "Rivals"))
    shutil.copy(Path("site", addresses.bot("gone")), "site/bots/copy.html")
    for name in ("CNAME", "games/notes.html", "assets/logo.css"):
        write(f"site/{name}", "mine")
    Path("site/index.html").write_bytes(Path("site/index.html").read_bytes().replace(b"\n", b"\r\n"))
    before = contents()

    rate(tmp_path / "pool", {"a": player(0), "b": player(1)})
    publish("pool", folder="fresh")
    assert publish("pool").exit_code == 0
    own = ["CNAME", "games/notes.html", "assets/logo.css", "bots/copy.html", addresses.bot("edited")]
    assert contents() == contents("fresh") | {address: before[address] for address in own}

    monkeypatch.setattr(viewers, "viewer_data", lambda *_: pytest.fail("a game was drawn twice"))
    assert "2 of 2 games" in publish("pool").stderr


@pytest.mark.parametrize("name", ["site", "site/index.html", "site/bots", "site/assets/site.css"])
def test_a_users_file_in_the_way_stops_it_before_it_writes(pool, name):
    write(name, "mine")
    done = publish(pool)
    assert done.exit_code == 2 and name in done.stderr and contents(".") == {name: "mine"}


def test_the_pool_is_not_published_with_the_site(pool):
    for folder in (pool, pool.parent):
        assert "seeds and programs" in publish(pool, folder=folder).stderr
        assert not (folder / "index.html").exists()


def test_every_bot_has_a_game_when_there_is_no_room_for_all(pool):
    publish(pool)
    standings, sizes = read_standings(pool), [path.stat().st_size for path in Path("site/games").iterdir()]
    room = max(sizes) * len(standings.entries)
    assert "raise --html-size" in publish(pool, "--html-size", room / 2**20).stderr
    site = contents()
    expect_whole(site)
    assert sum(path.stat().st_size for path in Path("site/games").iterdir()) <= room < sum(sizes)
    assert all("../games/" in site[addresses.bot(entry.name)] for entry in standings.entries)


def test_a_large_cross_table_is_split_into_pages(pool, monkeypatch):
    def cells(site):
        tables = (text for address, text in site.items() if address.startswith("cross-table"))
        return sorted(cell for text in tables for cell in re.findall(r'title="won.*?>\d+', text))

    with monkeypatch.context() as patch:
        patch.setattr(addresses, "_WHOLE_CROSS_TABLE", 5)
        patch.setattr(addresses, "_CROSS_ROWS", 3)
        publish(pool, "--html-size", 0)
    split = contents()
    expect_whole(split)
    publish(pool, "--html-size", 0)
    assert split.keys() - contents().keys() == {"cross-table/from-4.html", "cross-table/from-7.html"}
    assert cells(split) == cells(contents()) and len(cells(split)) == 2 * 7


def test_a_sweep_at_a_table_of_four(tmp_path):
    rules = Rules.read("hungry_geese", {"ROUNDS": 2})
    rate(tmp_path / "pool", {"best": player(0)} | {name: f"{CRASH}# {name}" for name in "abc"}, rules)
    assert "16 of 16 games" in publish("pool", game="hungry_geese").stderr
    site = contents()
    assert re.search(r"≥ \d+ <small>above this pool", site["index.html"])
    assert site[addresses.bot("best")].count("<td>1st<") == site[addresses.bot("a")].count("Joint 2nd") == 16


def test_a_pool_that_has_lost_its_replays_or_has_no_games(pool):
    shutil.copytree(pool, "pool", ignore=shutil.ignore_patterns("results.*"))
    assert "0 of 14 games" in publish("pool").stderr
    assert run("ladder", "hungry_geese", "--html", "shipped").exit_code == 0
    assert "not the games" in contents("shipped")["cross-table.html"]
    for folder in ("site", "shipped"):
        expect_whole(contents(folder))
