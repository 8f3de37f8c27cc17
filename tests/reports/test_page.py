import json

import pytest
from typer.testing import CliRunner

import rulelang
from arena.cli import app as arena
from rulelang.cli import app
from rulelang.metrics import measure
from rulelang.reports.paper import rank_correlation
from rulelang.reports.replays import read_replays
from rulelang.reports.use import Use
from rulelang.syntax import parse, read_source
from tests.browser import browser, fits, opened, settled

HOSTILE = "</pre></svg><script>alert(1)</script><img src=https://example.invalid/a onerror=alert(2)> $x^$"
COIN = """game coin
players 1

state:
  field throws: Range[0, 3]
  field heads: Range[0, 3]

turn 0

action Throw:
  update throws += 1
  choose side from [0, 0, 0, 1]
  when side == 1:
    apply count()
  when throws > 3:
    apply forget()

rule count():
  update heads += 1

rule forget():
  update heads = 0

terminal:
  when throws == 3:
    return [heads]
"""


@pytest.fixture(scope="module")
def chromium():
    with browser() as started:
        yield started


def report(path, *arguments):
    return CliRunner().invoke(app, ["complexity", *map(str, arguments), "--html", str(path)])


def write(path, *arguments):
    done = report(path, *arguments)
    assert done.exit_code == 0, done.output
    return path


@pytest.fixture
def coin(tmp_path):
    """Its spec, and the heads of each of its replays."""
    (spec := tmp_path / "coin.rule").write_text(COIN)
    heads = []
    for seed in range(12):
        replay = tmp_path / "games" / f"{seed}.json"
        replay.parent.mkdir(exist_ok=True)
        CliRunner().invoke(
            arena, ["match", str(spec), "random", "--seed", str(seed), "--replay", str(replay)]
        )
        heads += json.loads(replay.read_text())["scores"]
    return spec, heads


def test_a_reader_goes_from_the_ranking_to_a_rules_lines(chromium, tmp_path):
    with opened(chromium, write(tmp_path / "report.html", "pacman", "snakego_longest"), width=390) as page:
        assert page.locator("#ranking tbody tr").count() == len(rulelang.shipped()) + 1 and fits(page)
        assert "6,368" in page.locator("#ranking tr", has_text="antwar2").text_content()
        page.get_by_role("link", name="pacman").click()
        page.wait_for_selector("#parts")
        page.get_by_label("Search its rules").fill("MAGIC_POINTS")
        assert "rule ahead" not in page.inner_text("#parts")
        page.locator("#parts").get_by_role("link", name="rule eat").click()
        page.wait_for_selector("h2:text('rule eat')")
        parts = measure(parse(read_source(rulelang.locate("pacman")))).parts
        (rule,) = (part for part in parts if part.label == "rule eat")
        assert (
            sum(int(text or 0) for text in page.locator(".nodes").all_inner_texts()) == rule.counts.ast_nodes
        )
        uses, dependants = page.locator("#detail .pair section").all_inner_texts()
        assert all(field in uses for field in rule.writes) and fits(page)
        assert "rule play_round" in dependants and "action Move" in dependants
        page.locator(".listing th a").nth(1).click()
        page.wait_for_selector("#marked")
        page.reload()
        settled(page)
        assert page.inner_text("#marked th") == str(rule.span.line + 1)

        page.get_by_role("link", name="All games").click()
        page.get_by_role("link", name="snakego_longest").first.click()
        page.locator("#detail").get_by_role("link", name="rule score").click()
        page.get_by_text("In the base,").wait_for()
        assert page.locator(".listing thead th:last-child").all_inner_texts() == [
            "snakego_longest.rule",
            "snakego.rule",
        ]


def test_use_is_what_the_games_scores_say(coin, tmp_path):
    spec, heads = coin
    measures = measure(parse(read_source(spec)))
    use, number = Use(measures), {part.label: at for at, part in enumerate(measures.parts)}
    for replay in read_replays([tmp_path / "games"])[0]:
        use.add_replay(replay)
    assert 0 in heads and (use.games, use.steps) == (12, 12 * 4)
    assert use.part_games[number["rule count"]] == 12 - heads.count(0)
    assert [use.part_steps[number[f"rule {name}"]] for name in ("count", "forget")] == [sum(heads), 0]


def test_the_page_sets_use_beside_size(chromium, coin, tmp_path):
    spec, heads = coin
    with opened(
        chromium, write(tmp_path / "r.html", spec, "--play", 5, "--replay", tmp_path / "games")
    ) as page:
        assert "coin has" in page.inner_text(".lead") and "fewer than tic_tac_toe" in page.inner_text(".lead")
        page.get_by_label("Search every game's rules").fill("heads += 1")
        page.locator("#found").get_by_role("link", name="rule count").click()
        page.wait_for_selector("h2:text('rule count')")
        assert f"{12 - heads.count(0)} of 12" in page.inner_text("#detail .facts")
        page.locator("#parts").get_by_role("link", name="rule forget").click()
        page.wait_for_selector("h2:text('rule forget')")
        assert "0 of 5" in page.inner_text("#detail .facts") and "heads = 0" in page.inner_text(".unreached")


def test_a_replay_that_cannot_be_used_is_named_and_the_rest_are_kept(coin, tmp_path):
    games = tmp_path / "games"
    good = json.loads((games / "0.json").read_text())
    bad = {
        "scores": ({"scores": [9]}, "its actions lead to"),
        "game": ({"game": "chess"}, "a replay of chess"),
        "version": ({"version": 9}, "version 9"),
        "seed": ({"seed": None}, "damaged"),
        "actions": ({"actions": [[0]]}, "does not run"),
        "options": ({"options": {"X": 1}}, "does not run"),
    }
    for name, (change, _) in bad.items():
        (games / f"{name}.json").write_text(json.dumps(good | change))
    (games / "cut.json").write_text("{")
    (games / "other.json").write_text("[]")
    (games / "0.json").write_text(json.dumps(good), encoding="utf-16")
    done = report(tmp_path / "r.html", coin[0], "--replay", games)
    errors = f"\n{done.stderr}".split("\nerror: ")[1:]
    assert done.exit_code == 1 and (tmp_path / "r.html").exists() and len(errors) == len(bad) + 1
    assert all(
        any(f"{name}.json" in one and words in one for one in errors) for name, (_, words) in bad.items()
    )


def test_two_specs_of_one_name_and_the_way_round_by_keyboard(chromium, coin, tmp_path):
    (other := tmp_path / "new" / "coin.rule").parent.mkdir()
    other.write_text(COIN.replace("== 3", "== LAST").replace("+= 1", "+= nope()") + "constant LAST = 3\n")
    with opened(chromium, write(tmp_path / "r.html", coin[0], other, "--replay", tmp_path / "games")) as page:
        page.keyboard.type("/constant LAST")
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        page.wait_for_selector("h2:text('constant LAST')")
        assert page.inner_text("h1") == "coin (new/coin.rule)"
        assert page.locator("#detail .ties a").all_inner_texts() == ["terminal"]
        page.keyboard.press("Shift+Tab")
        page.keyboard.press("Enter")
        assert page.inner_text("#parts :focus") == "constant LAST"
        page.go_back()
        page.click("#found a")
        page.get_by_role("link", name="Overview").click()
        assert "does not check" in page.inner_text("[role=note]")


def test_each_mistake_in_the_command_gets_one_error(tmp_path):
    (cut := tmp_path / "cut.json").write_text("{")
    (problem,) = read_replays([cut])[1]
    assert "cannot be read" in problem
    done = report(tmp_path / "absent" / "r.html", "chess")
    assert done.exit_code == 1 and "No such file" in done.stderr


def test_a_specs_words_stay_text(chromium, tmp_path):
    spec = tmp_path / "<b onclick=alert(3)>$a^$&=#.rule"
    spec.write_text(
        f'"""{HOSTILE}"""\nrule 棋():\n  """{HOSTILE}"""\n  return "{HOSTILE}"\n', encoding="utf-8"
    )
    with opened(chromium, write(tmp_path / "report.html", spec)) as page:
        page.get_by_role("link", name=spec.stem).first.click()
        page.get_by_role("link", name=spec.name).click()
        page.wait_for_selector(".listing")
        assert (
            page.locator("main script, img, b").count() == 0 and page.inner_text("main").count(HOSTILE) == 3
        )


def test_rank_correlation_with_ties():
    """The value is SciPy's `spearmanr`, from its own documentation."""
    assert round(rank_correlation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7]), 6) == 0.820783
    assert rank_correlation([1, 2], [3, 3]) is None
