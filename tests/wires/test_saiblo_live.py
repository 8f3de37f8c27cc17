"""Saiblo programs as real processes, in the sandbox and through the command line."""

import json
import shutil
import sys
import textwrap
from pathlib import Path

import pytest

from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write

pytestmark = needs_sandbox

PROGRAMS = Path(__file__).with_name("saiblo_programs")
PATIENT = ("--time-scale", 30)
"""For the tests that are not about the clock."""


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def program(name, *arguments):
    folder = "-".join([name, *arguments, "program"])
    shutil.copytree(PROGRAMS, folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns("__pycache__"))
    command = json.dumps([sys.executable, f"{name}.py", *arguments])
    write(f"{folder}/bot.toml", f'version = 1\nprotocol = "saiblo"\ncommand = {command}\n')
    return folder


def script(text):
    folder = program("script")
    imports = "import os, sys, time\nfrom sdk import *\n"
    write(f"{folder}/script.py", imports + textwrap.dedent(text))
    return folder


def match(game, *arguments, seed=1):
    """The result, and the names of each player's actions."""
    result = as_json("match", game, *arguments, "--seed", seed, "--replay", "game.json", "--logs", "logs")
    actions = json.loads(Path("game.json").read_text())["actions"]
    return result, [[name for player, name, *_ in actions if player == seat] for seat in range(4)]


def forfeits(result):
    return [(forfeit["player"], forfeit["reason"]) for forfeit in result["forfeits"]]


def logs():
    return "".join(path.read_text() for path in sorted(Path("logs").iterdir()))


@pytest.mark.parametrize("game", ["antwar", "antwar2"])
@pytest.mark.parametrize("seat", [0, 1])
def test_an_ant_game_against_a_shipped_bot_and_its_replay(game, seat):
    bots = ["starter", "starter"]
    bots[seat] = program("antwar", game)
    result, actions = match(game, *bots, *PATIENT, "--max-decisions", 300, seed=77)
    assert not result["forfeits"] and "seed 77\n" in logs()
    assert actions[seat][0] == "Build" and "Upgrade" in actions[seat] and "Build" in actions[1 - seat]
    assert json.loads(Path("game.json").read_text())["draws"][0] == 76
    verified = run("replay", "game.json", "--verify")
    assert verified.exit_code == 0, verified.output


def test_snakego():
    result, actions = match("snakego", program("snakego"), program("snakego"), *PATIENT)
    assert not result["forfeits"] and result["scores"] == [0, 0]
    assert actions[:2] == [["Move"] * 16] * 2 and "items" in logs()


def test_rollman_with_the_ghosts_in_seat_0():
    result, actions = match("rollman", program("rollman", "1"), program("rollman", "0"), *PATIENT)
    assert not result["forfeits"] and actions[:2] == [["Roll"] * 1200, ["Haunt"] * 1200]
    replay = json.loads(Path("game.json").read_text())
    assert result["scores"] == replay["scores"][::-1] and result["scores"][0] != result["scores"][1]
    assert result["bots"] == replay["bots"][::-1]


def test_rollman_against_a_python_bot():
    result, actions = match(
        "rollman", write("first.py", FIRST), program("rollman", "1"), *PATIENT, "--max-decisions", 40
    )
    assert not result["forfeits"] and actions[1] == ["Haunt"] * 20


def test_generals_against_a_bot_of_the_json_lines_protocol():
    write("lines/bot.toml", f"version = 1\ncommand = {json.dumps([sys.executable, '-u', 'main.py'])}\n")
    write(
        "lines/main.py",
        """
        import json
        input()
        print('{"ready": true, "wants": ["legal"]}')
        while True:
            print(json.dumps(json.loads(input())["legal"][0]))
        """,
    )
    result, actions = match("generals", "lines", program("generals"), *PATIENT, "--max-decisions", 60)
    assert not result["forfeits"] and actions[1][:4] == ["Upgrade", "EndTurn", "MoveArmy", "EndTurn"]
    assert "MoveArmy" in actions[0]


def test_miracle():
    result, actions = match("miracle", "random", program("miracle"), *PATIENT)
    assert not result["forfeits"] and not result["cut_off"]
    assert actions[1][:2] == ["Draft", "Summon"] and actions[1].count("EndTurn") == 50


def test_aquawar():
    result, actions = match("aquawar", program("aquawar"), "random", *PATIENT)
    assert not result["forfeits"] and sorted(result["scores"]) == [0, 100]
    assert actions[0].count("Pick") == 3 and {"Assert", "Pass", "Attack"} <= set(actions[0])


def test_lostspace():
    bot = program("lostspace")
    result, actions = match("lostspace", bot, "random", bot, "starter", *PATIENT)
    assert not result["forfeits"] and sorted(result["scores"]) == [1, 2, 3, 4]
    # A stale `finish` that ended the next turn would show as a turn with no move.
    after_machine = [
        own[at + 1] for own in actions[::2] for at in range(len(own) - 1) if own[at] == "UseMachine"
    ]
    assert after_machine and set(after_machine) == {"Move"}


EMPTY_TURN = r"b'\0\0\0\0020\n'"


@pytest.mark.parametrize(
    ("text", "reason", "detail"),
    [
        (r"os.write(1, (2049).to_bytes(4, 'big'))", "output", "2,049 bytes"),
        (r"print('hello', flush=True)", "output", "b'hell'"),
        (r"reply(b'0\xff')", "protocol", "not UTF-8"),
        (r"reply('')", "protocol", "expected digits"),
        (r"reply('1\n11 0 0\n')", "illegal", "Build"),
        (r"os.write(1, b'\0\0\0\5ab'); sys.exit(3)", "crash", "status 3"),
        (rf"os.write(1, {EMPTY_TURN} * 40)", "output", "more than 16 frames"),
    ],
)
def test_a_bad_frame_forfeits_without_a_clock(text, reason, detail):
    result, _ = match("antwar", script(f"{text}\nsource.read()"), "random", "--move-time", 0)
    assert forfeits(result) == [(0, reason)] and result["scores"] == [0, 1]
    assert detail in result["forfeits"][0]["detail"]


def test_frames_a_byte_at_a_time_and_of_the_greatest_size_amid_a_heavy_log():
    bot = script(
        f"""
        for byte in {EMPTY_TURN}:
            os.write(1, bytes([byte]))
            time.sleep(0.01)
        log("x" * 1_000_000)
        reply("0".ljust(2048))
        source.read()
        """
    )
    result, actions = match("antwar", bot, write("idle.py", IDLE), *PATIENT, "--max-decisions", 4)
    assert not result["forfeits"] and actions[0] == ["EndTurn"] * 2


IDLE = 'def act(decision):\n    return {"action": "EndTurn"}\n'


def test_a_program_that_has_exited_fails_only_when_its_early_frames_are_used_up():
    result, actions = match("antwar", "random", script(f"os.write(1, {EMPTY_TURN} * 16)"), *PATIENT)
    assert forfeits(result) == [(1, "crash")] and actions[1] == ["EndTurn"] * 16 + [None]


def test_a_late_frame_times_out_at_the_scaled_limit():
    result, _ = match("antwar2", script("source.read()"), "random", "--time-scale", 0.02)
    assert forfeits(result) == [(0, "timeout")] and "0.2 s" in result["forfeits"][0]["detail"]


def test_the_replies_of_a_turn_share_its_time():
    bot = script(
        """
        sized_json(6)
        draft = {"artifacts": ["HolyLight"], "creatures": ["Swordsman", "Archer", "Priest"]}
        reply({"player": 0, "round": 0, "operation_type": "init", "operation_parameters": draft})
        while sized_json(6):
            time.sleep(0.2)
            reply("refused")
        """
    )
    result, _ = match("miracle", bot, "random", "--time-scale", 0.3)
    assert forfeits(result) == [(0, "timeout")] and "a turn took more than 0.9 s" in str(result["forfeits"])


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["pacman"], "AI9"),
        (["chess"], "adapters only for antwar, antwar2"),
        (["generals", "--option", "ROUNDS=9"], "ROUNDS=9"),
        (["own.rule"], "only the shipped antwar"),
    ],
)
def test_rules_that_the_protocol_cannot_play(arguments, message):
    spec = Path(__file__).parents[2] / "specs" / "tic_tac_toe.rule"
    write("own.rule", spec.read_text().replace("game tic_tac_toe", "game antwar"))
    done = run("match", arguments[0], script(""), "random", *arguments[1:])
    assert done.exit_code == 2 and message in " ".join(done.output.replace("│", " ").split())
