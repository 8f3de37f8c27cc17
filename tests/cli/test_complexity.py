import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rulelang import metrics
from rulelang.cli import app
from rulelang.loading import catalog

OLD = "game demo\nplayers 2\nturn f()\nrule f(): return 1\nrule gone(): pass\n"
NEW = "game demo\nplayers 2\nturn f()\nrule f(): return 1 + missing()\n"


@pytest.fixture(autouse=True)
def specs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("old.rule").write_text(OLD)
    Path("new.rule").write_text(NEW)
    Path("bad.rule").write_text("if x:\n")


def run(*arguments):
    return CliRunner().invoke(app, ["complexity", *arguments], catch_exceptions=False)


def test_json():
    (game,) = json.loads(run("new.rule", "--json", "--by-rule").stdout)["games"]
    assert (game["name"], game["ast_nodes"], game["rule_atoms"]) == ("demo", 11, 3)
    assert game["undefined"] == ["missing"]
    assert [(rule["label"], rule["ast_nodes"]) for rule in game["rules"]] == [
        ("players", 2),
        ("turn", 3),
        ("rule f", 6),
    ]


def test_no_spec_means_every_shipped_game():
    assert [Path(game["path"]) for game in json.loads(run("--json").stdout)["games"]] == [
        *catalog.shipped().values()
    ]


def test_a_narrow_terminal_cuts_nothing_off(monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    rows = [line.split() for line in run("old.rule", "--by-rule").stdout.splitlines()]
    assert ["demo", "10", "10", "4", "0", "0", "0.67", "1"] in rows
    assert ["rule", "f", "4", "3", "3", "1", "0", "0"] in rows
    assert ["demo:", "dead", "rules", "(1):", "gone"] in rows


def test_diff():
    result = json.loads(run("--diff", "old.rule", "new.rule", "--json").stdout)
    assert result["change"] == {"ast_nodes": 1, "closed_nodes": 1, "rule_atoms": -1}
    changes = [(rule["label"], rule["status"], rule["ast_nodes"]) for rule in result["rules"]]
    assert changes == [("rule f", "changed", 3), ("rule gone", "removed", -2)]
    rows = [line.split() for line in run("--diff", "old.rule", "new.rule").stdout.splitlines()]
    assert ["total", "+1", "+1", "-1"] in rows


def test_names_stay_text():
    name = "=1+[bold]x;@y\x1b"
    Path(f"{name}.rule").write_text("players 2")
    assert "=1+[bold]x;@y\\x1b" in run(f"{name}.rule", "--csv", "out.csv").stdout
    (row,) = csv.DictReader(Path("out.csv").read_text().splitlines())
    assert (row["name"], row["ast_nodes"], row["state"]) == ("'=1+[bold]x;'@y\\x1b", "2", "1")


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("old.rule --max-nodes 10", 0, ""),
        ("new.rule --max-nodes 10", 1, "demo has 11 AST nodes"),
        ("--diff new.rule old.rule --max-nodes 10", 0, ""),
        ("--diff old.rule bad.rule", 1, "bad.rule:1:1: error"),
        ("old.rule --csv nowhere/out.csv", 1, "No such file"),
        ("absent.rule", 2, "neither a file nor a shipped game"),
        ("--csv old.rule new.rule", 2, "named like a spec"),
        ("--diff old.rule new.rule old.rule", 2, "two specs"),
    ],
)
def test_exit_codes(arguments, code, message):
    result = run(*arguments.split())
    assert result.exit_code == code
    assert message in result.stderr


def test_a_bad_spec_hides_no_other_and_leaves_the_json_alone():
    command = [sys.executable, "-m", "rulelang.cli", "complexity", "bad.rule", "old.rule", "--json"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    assert [game["path"] for game in json.loads(result.stdout)["games"]] == ["old.rule"]
    assert result.stderr.startswith("bad.rule:1:1: error")


def test_an_interrupt_ends_quietly(monkeypatch):
    def interrupt(spec):
        raise KeyboardInterrupt

    monkeypatch.setattr(metrics, "measure", interrupt)
    result = run("old.rule")
    assert (result.exit_code, result.output) == (130, "")
