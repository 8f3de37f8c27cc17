"""Each kind of mistake is seeded into a sound game, found, and shown by an example that can be pasted in."""

import re
import textwrap

import pytest
from typer.testing import CliRunner

from rulelang.cli import app
from rulelang.compiler import python_referee
from rulelang.loading.games import load, python_game
from rulelang.playtest import run
from rulelang.syntax import source_from_text

SOUND = """
game dice
players 2

state:
  field total: Range[0, 40]
  field mover: Player
  hidden field dice: Array[Range[1, 6], Player]

observation:
  field die: Range[1, 6] = dice[viewer]

setup:
  for player in Player:
    choose face from Range[1, 6]
    update dice[player] = face

turn mover

action Add:
  field amount: Range[1, 3]
  require total + amount <= 40
  update total += amount
  update mover = 1 - actor

terminal:
  when total == 40:
    return dice

sample:
  choose face from Range[1, 6]
  update dice = [die if player == viewer else face for player in Player]
"""
BOUND = "  require total + amount <= 40\n"


@pytest.fixture
def play_test(tmp_path):
    def invoke(text, *flags):
        (tmp_path / "dice.rule").write_text(text)
        return CliRunner().invoke(app, ["test", str(tmp_path / "dice.rule"), *flags], catch_exceptions=False)

    return invoke


def pasted(output):
    return re.search(r"^example .*\n(  .*\n)+", output, re.MULTILINE)[0]


def test_a_sound_game_has_no_finding(play_test):
    done = play_test(SOUND, "--play", "60")
    assert done.exit_code == 0 and "0 findings" in done.stdout and "never reached" not in done.stdout


@pytest.mark.parametrize(
    ("old", "new", "finding", "failure", "longest"),
    [
        (BOUND, "", "fault: ", "out of range", 22),
        (BOUND, BOUND + "  update total += 0 // (total + dice[1] - 7)\n", "fault: ", "zero", 5),
        ("total == 40:", "total == 40 and mover == 0:", "stall: ", "no result", 22),
        ("total += amount", "total = (total + amount) % 37", "never ends: ", "is_over", 2),
        ("terminal:", "action Undo:\n  require total < 0\n\nterminal:", "never legal: Undo", "illegal", 1),
        ("= dice[viewer]", "= dice[viewer] + 0 // (total - 3)", "fault: ", "zero", 3),
    ],
    ids=["overflow", "needs chance", "stall", "endless", "never legal", "fault in a view"],
)
def test_a_finding_comes_with_a_short_example_that_fails(play_test, old, new, finding, failure, longest):
    text = SOUND.replace(old, new)
    done = play_test(text, "--play", "60")
    assert done.exit_code == 1 and finding in done.stdout
    example = pasted(done.stdout)
    assert len(example.splitlines()) - 1 <= longest
    again = play_test(f"{text}\n{example}")
    assert again.exit_code == 1 and failure in again.stdout.split("fails:")[1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (BOUND, BOUND + "  require amount == 1 or dice[1 - actor] > 3\n", "the legal actions of player"),
        (
            BOUND,
            '  require amount < 3 or total % 2 == 0 or dice[1 - actor] > 3, "low"\n'
            '  require amount < 3 or total % 2 == 0, "odd"\n' + BOUND,
            "a refusal tells player",
        ),
        ("observation:\n", "observation:\n  field hint: Integer = dice[1 - viewer]\n", "sees hint"),
        (
            "turn mover",
            "state:\n  field last: Integer\n\nsetup:\n  update last = dice[1]\n\nturn mover",
            "sees last",
        ),
    ],
    ids=["legal actions", "refusal", "view", "copy in the state"],
)
def test_a_leak(play_test, old, new, words):
    text = SOUND.replace(old, new)
    done = play_test(text, "--play", "60")
    assert done.exit_code == 1 and words in done.stdout
    assert play_test(f"{text}\n{pasted(done.stdout)}").exit_code == 0
    blocks = re.findall(r"^example .*\n(?:  .*\n)+", done.stdout, re.MULTILINE)
    assert "2 of 2 examples pass" in play_test(text + "".join(blocks), "--backend", "python").stdout
    first, second = (block.splitlines()[-1] for block in blocks)
    assert first != second and "expect" in first + second


def test_a_statement_that_never_runs(play_test):
    dead = textwrap.indent("when total > 50:\n  update total = 0\n", "  ")
    assert (
        "never reached: update total = 0"
        in play_test(SOUND.replace(BOUND, BOUND + dead), "--play", "9").stdout
    )


def test_back_ends_that_disagree(play_test, monkeypatch):
    miscompiled = SOUND.replace("total += amount", "total += amount + int(total == 5)")

    def loading(path, backend, **settings):
        if backend == "python":
            return python_game(*python_referee(source_from_text(miscompiled)))
        return load(path, backend, **settings)

    monkeypatch.setattr(run, "load", loading)
    done = play_test(SOUND, "--play", "20")
    assert done.exit_code == 1 and "back ends disagree" in done.stdout
    assert 3 <= len(pasted(done.stdout).splitlines()) - 1 <= 6
