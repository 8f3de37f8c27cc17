"""`rulelang doc`, as a user runs it."""

from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import rulelang
from tests.cli.helpers import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("name", rulelang.shipped())
def test_every_shipped_game_has_a_rulebook(name):
    book = run("doc", name).stdout
    assert all(f"### {action}\n" in book for action in rulelang.load(name).action_fields)


def test_a_rulebook_has_conditions_options_and_the_view():
    book = run("doc", "connect_four", "--option", "ROWS=5").stdout
    for words in ("| `ROWS` | `5` |", "otherwise the column is full", "| `height` |", "## How the game ends"):
        assert words in book


def test_a_specs_words_stay_text_in_its_rulebook():
    run("new", "race")
    hostile = "<img src=x> ![a](b) | ```` [c](javascript:d)"
    text = Path("race.rule").read_text().replace("Whoever", hostile).replace("that would", hostile)
    Path("race.rule").write_text(text)
    page = MarkdownIt("commonmark").enable("table").render(run("doc", "race.rule").stdout)
    assert "&lt;img src=x&gt;" in page and "<img" not in page and "<a " not in page


def test_the_function_outlives_the_import_of_its_package():
    first = rulelang.rulebook("tic_tac_toe")
    assert rulelang.rulebook("tic_tac_toe") == first and "### " in first
