"""`new`, `bench` and `compile`, as a user runs them."""

import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import rulelang
from tests.cli.helpers import run


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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
