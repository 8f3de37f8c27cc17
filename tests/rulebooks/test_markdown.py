"""`rulelang doc`, as a user runs it."""

import functools
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import rulelang
from rulelang.compiler import analyse
from rulelang.rulebooks import data
from rulelang.rulebooks.illustrations import illustrate
from rulelang.rulebooks.outline import event_key
from rulelang.syntax import read_source
from tests.cli.helpers import run
from tests.variants.files import BASE, variant

SKIRMISH = Path(__file__).parent.parent / "specs" / "skirmish.rule"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@functools.cache
def book_of(name):
    return run("doc", name).stdout


def race(*more):
    run("new", "race")
    text = Path("race.rule").read_text()
    Path("race.rule").write_text("\n".join([text, *more]))
    return run("doc", "race.rule").stdout


def json_blocks(text):
    return [json.loads(token.content) for token in MarkdownIt().parse(text) if token.info == "json"]


@pytest.mark.parametrize("name", rulelang.shipped())
def test_every_shipped_game_has_a_rulebook(name):
    book = book_of(name)
    assert all(f"### {action}\n" in book for action in rulelang.load(name).action_fields)
    shown = [one["action"] for one in json_blocks(book) if isinstance(one, dict) and "action" in one]
    assert shown == list(rulelang.load(name).action_fields)
    prose, _ = book.split("\n## The code\n")
    assert "```rule" not in prose and "See [its code]" not in prose
    assert re.findall("^## (.*)", prose, re.MULTILINE)[:3] == ["The aim", "The turn", "What a player sees"]
    assert not re.search(r"## The turn\n\n(Who is|Several|A player can be)", prose), "`turn` has no docstring"


def test_each_action_is_legal_where_it_was_taken_and_the_view_is_whole():
    wanted = [event_key(one) for one in analyse(read_source(SKIRMISH), None).events]
    played = illustrate(read_source(SKIRMISH), None, [key for key in wanted if key[0] in ("Hit", "Laid")])
    game = rulelang.load(SKIRMISH, "python")
    assert played.actions.keys() == game.action_fields.keys()
    assert {name for name, *_ in played.events} == {"Hit", "Laid"}
    for decision in played.actions.values():
        game.from_json(decision.state.to_json()).apply(decision.action, decision.player)
    blocks = json_blocks(rulelang.rulebook(SKIRMISH))
    assert blocks[0] == played.decision.state.view(played.decision.player)
    assert all(decision.action in blocks for decision in played.actions.values())
    laid = next(one for one in blocks if one.get("event") == "Laid")
    assert "cell" not in laid, "no player sees that field"


def test_a_rare_action_comes_from_an_example_and_an_impossible_one_is_admitted():
    book = race(
        "state:\n  field magic: Boolean",
        "event Cheered:\n  field total: Integer",
        "action Jump:\n  require magic\n  update total = TARGET",
        "action Cheer:\n  require total < 0\n  emit Cheered(total)",
        'example "with magic":\n  update magic = True\n  play Jump()\n',
    )
    sections = {section.split("\n")[0]: section for section in book.split("\n### ")}
    assert 'its example "with magic"' in sections["Jump"] and {"action": "Jump"} in json_blocks(book)
    assert "None is shown" in sections["Cheer"] and "None is shown" in sections["Cheered"]


def test_rules_that_fault_or_run_away_still_have_a_rulebook():
    book = race("fuel 2_000_000_000", "setup:\n  while total == 0:\n    pass\n")
    assert "No view is shown" in book and "### Add" in book


def test_a_large_view_is_cut_and_keeps_its_values():
    rows = [{"id": id, "kind": "WALL", "path": [], "note": "x" * 80} for id in range(100)]
    rows[70] |= {"path": [1, 2]}
    view = {"round": 3, "Unit": rows, "grid": [[x * y for x in range(300)] for y in range(300)]}
    shorter, cuts = data.abridged(view, 3000)
    assert len(json.dumps(shorter)) <= 3000 and json.loads(data.laid_out(shorter)) == shorter
    assert shorter.keys() == view.keys() and rows[70] in shorter["Unit"]
    assert all(row in rows for row in shorter["Unit"])
    assert shorter["grid"][1] == view["grid"][1][: len(shorter["grid"][1])]
    assert {cut.path: cut.length for cut in cuts} == {
        "Unit": 100,
        "grid": 300,
        "grid[0]": 300,
        "grid[1]": 300,
    }


def test_a_rulebook_is_the_same_in_every_process():
    command = [sys.executable, "-m", "rulelang.cli", "doc", str(SKIRMISH)]
    other = subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "7"}, capture_output=True, check=True)
    assert other.stdout.decode() == rulelang.rulebook(SKIRMISH)


def test_a_rulebook_has_conditions_options_and_the_view():
    book = run("doc", "connect_four", "--option", "ROWS=5").stdout
    for words in ("| `ROWS` | `5` |", "says: the column is full", "| `height` |", "## How the game ends"):
        assert words in book
    assert "`height[column] < 5`" in book and len(json_blocks(book)[0]["board"][0]) == 5


def test_a_draw_in_sample_is_no_chance_of_the_games():
    assert "Nothing is left to chance" in book_of("miracle") and "draw by chance" in book_of("pacman")


def test_teams_rounds_and_notation():
    book = race("teams [[0, 1]]", "round total // 2", 'notation:\n  write Add as "+", amount\n')
    amount = json_blocks(book)[1]["amount"]
    assert "one team" in book and "`total // 2`" in book and f"Players write it as `+{amount}`" in book


def test_a_variants_rulebook_is_that_of_the_whole_game():
    book = book_of("three_check")
    prose, code = book.split("\n## The code\n")
    for words in (
        "It extends `chess`",
        "replaces `action Move`",
        "`third_check`",
        "`checkmate`",
        "| `checks` |",
    ):
        assert words in prose
    running, inherited = code.split("### What `inherited` runs")
    assert "cannot castle out of check" in inherited and "rule position()" in inherited
    assert "rule is_dead()" not in inherited and running.count("rule is_dead()") == 1


def test_a_rulebook_leaves_out_what_a_variant_has_removed_and_keeps_what_it_inherits(tmp_path):
    base = BASE.replace("action Crash:\n", "action Crash:\n  field how: Manner\n").replace(
        "  update total += worth", "  apply modest(amount)\n  update total += worth"
    )
    base += 'enum Manner:\n  value LOUD\nnotation:\n  write Crash as how\n  write Add as "+", amount\n'
    base += 'rule modest(step: Integer):\n  require step < 3, "too greedy"\n'
    text = "without Crash\noverride on failure:\n  pass\n"
    text += "override rule modest(step: Integer):\n  apply inherited(step)\n"
    prose, code = rulelang.rulebook(variant(tmp_path, text, base)).split("\n## The code\n")
    assert "replaces `on failure`, `rule modest`" in prose
    assert "in `inherited(step=step)`). The refusal says: too greedy" in prose
    assert "write Add" in code and "Crash" not in code and "Manner" not in code


def test_two_events_of_one_name_each_have_their_own_example(tmp_path):
    library = "event Added:\n  field word: Boolean\n  hidden field why: Boolean\n"
    library += "rule tell():\n  emit Added(True)\n"
    book = rulelang.rulebook(variant(tmp_path, 'use "lib.rule"\nsetup:\n  apply tell()\n', lib=library))
    shown = [list(one) for one in json_blocks(book) if "event" in one]
    assert sorted(shown) == [["event", "amount"], ["event", "word"]]


def test_a_specs_words_stay_text_in_its_rulebook():
    run("new", "race")
    hostile = "<img src=x> ![a](b) | ```` [c](javascript:d)"
    text = Path("race.rule").read_text().replace("Whoever", hostile).replace("that would", hostile)
    text = text.replace("turn mover\n", f'turn mover\n"""{hostile}"""\n') + (
        f'\nconstant WORDS = {{"{hostile}": 1}}\n'
        f'event Said:\n  """{hostile} {{word}}"""\n  field word: Text\n'
        f'action Say:\n  require total == 99\n  emit Said("{hostile}")\n'
        f'example "{hostile}":\n  emit Said("{hostile}")\n'
    )
    Path("race.rule").write_text(text)
    page = MarkdownIt("commonmark").enable("table").render(run("doc", "race.rule").stdout)
    assert "&lt;img src=x&gt;" in page and "<img" not in page
    assert all(link.startswith("#") for link in re.findall('<a href="(.*?)"', page))


def test_the_function_outlives_the_import_of_its_package():
    first = rulelang.rulebook("tic_tac_toe")
    assert rulelang.rulebook("tic_tac_toe") == first and "### " in first
