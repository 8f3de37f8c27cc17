"""`new`, `play`, `doc`, `bench` and `compile`, as a user runs them."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from typer.testing import CliRunner

import rulelang
from rulelang.cli import app
from tests.specs import SPECS


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typed=None):
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)


def test_a_new_game_checks_passes_and_is_tidy():
    assert run("new", "my-race").exit_code == 0
    for command in (["check"], ["fmt", "--check"], ["test", "--play", 20]):
        assert run(*command, "my-race.rule").exit_code == 0


def test_new_overwrites_nothing():
    Path("race.rule").write_text("mine")
    done = run("new", "race")
    assert done.exit_code == 1 and "exists" in done.stderr and Path("race.rule").read_text() == "mine"


@pytest.mark.parametrize("name", ["3d", "a b", "x\nplayers 3", ""])
def test_a_name_that_no_game_can_have(name):
    assert run("new", name).exit_code == 2 and not list(Path().iterdir())


def test_play_refuses_with_the_reason_and_undoes():
    typed = ["drop 0"] * 7 + [
        "undo",
        "Drop(column=1)",
        "99",
        "drop(",
        '{"action": "Drop", "column": 1}',
        "quit",
    ]
    output = run("play", "connect_four", "--against", "self", typed="\n".join(typed)).stdout
    refusals = [line.split("Refused: ")[1] for line in output.splitlines() if "Refused" in line]
    assert [reason[:18] for reason in refusals] == [
        "the column is full",
        "the actions are nu",
        "that is no action;",
    ]
    last = [line.split()[1:] for line in output.splitlines() if line.startswith(("  0 ", "  1 ", "  5 "))][
        -3:
    ]
    assert [row[:2] for row in last] == [[".", "."], ["O", "X"], ["X", "O"]]


def test_play_to_the_end_against_a_bot():
    output = run("play", "tic_tac_toe", "--seed", 1, typed="1\n" * 5).stdout
    assert "Game over. Player 1 scores 1, rank 1." in output


def test_play_tells_no_secret():
    output = run("play", SPECS["kuhn_poker"], "--seat", 1, "--seed", 1).stdout
    assert "Player 0 has moved" in output and sum(card in output for card in ("JACK", "QUEEN", "KING")) == 1


@pytest.mark.parametrize("name", rulelang.shipped())
def test_every_shipped_game_is_drawn_and_has_a_rulebook(name):
    game = rulelang.load(name)
    assert game.display(game.new(1).view(0), 0)
    assert run("play", name, "--against", "self", "--seed", 1, typed="1\n1\nlist\n").stdout.count("> ") >= 3
    book = run("doc", name).stdout
    assert all(f"### {action}\n" in book for action in game.action_fields)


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


def test_bench_reports_each_figure():
    figures = json.loads(run("bench", "tic_tac_toe", "--seconds", 0.02, "--json").stdout)
    assert 5 <= figures["decisions_per_second"] / figures["playouts_per_second"] <= 9
    assert figures["backend"] == "native" and figures["steps_per_second"] > 0


def test_compile_check_fails_on_a_stale_file_and_writes_nothing():
    assert run("compile", "tic_tac_toe", "--check").exit_code == 1 and not Path("generated").exists()
    assert run("compile", "tic_tac_toe").exit_code == run("compile", "tic_tac_toe", "--check").exit_code == 0
    assert rulelang.load("generated/tic_tac_toe.py").new(0).perft(2) == 72
    Path("generated/tic_tac_toe.py").write_text("# edited")
    assert "stale" in run("compile", "tic_tac_toe", "--check").stdout


def test_watch_compiles_each_save_and_outlives_a_mistake():
    run("new", "race")
    spec = Path("race.rule")
    text = spec.read_text()
    command = [sys.executable, "-m", "rulelang.cli", "compile", "race.rule", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as watcher:
        try:
            assert any("watching" in line for line in watcher.stdout)
            spec.write_text(text.replace("+= amount", "+= amont"))
            assert any("did you mean" in line for line in watcher.stdout)
            spec.write_text(text.replace("TARGET = 10", "TARGET = 77"))
            assert any("written" in line for line in watcher.stdout)
        finally:
            watcher.send_signal(signal.SIGTERM)
    assert rulelang.load("generated/race.py").options == {"TARGET": 77}
