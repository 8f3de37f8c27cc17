"""Real bots in their own processes: sound ones, and one for each way to break the rules or the protocol."""

import json
import os
from pathlib import Path

import pytest

import rulelang
from arena.bots.programs import SHIPPED
from arena.matches import runner
from tests.arena.helpers import FIRST, as_json, needs_sandbox, run, write
from tests.arena.playing import play, reasons, shell_bot
from tests.specs import SPECS

pytestmark = needs_sandbox


@pytest.mark.parametrize("name", rulelang.shipped())
def test_a_new_bot_plays_as_it_would_inside_the_runner(name):
    assert run("new-bot", name).exit_code == 0
    others = ["random"] * (rulelang.load(name).players - 1)
    flags = [*others, "--seed", 3, "--max-decisions", 40]
    assert as_json("match", name, f"{name}_bot.py", *flags, "--replay", "a.json")["forfeits"] == []
    if (SHIPPED / name).exists() and name != "aquawar":  # `random_action` draws in another way there.
        as_json("match", name, "starter", *flags, "--replay", "b.json")
        assert len({json.loads(Path(file).read_text())["position"] for file in ("a.json", "b.json")}) == 1


def test_the_bot_in_c():
    run("new-bot", "pacman", "--language", "c")
    result = as_json("match", "pacman", "pacman_bot", "pacman_bot", "--option", "ROUNDS=20")
    assert (result["decisions"], result["forfeits"]) == (40, [])
    assert not Path("pacman_bot/bot").exists()
    write("pacman_bot/bot.c", "int main(void) { return oops; }")
    done = run("match", "pacman", "pacman_bot", "random")
    assert done.exit_code == 1 and "oops" in done.stderr


@pytest.mark.parametrize(
    ("body", "reason", "words"),
    [
        ("raise KeyError('boom')", "crash", "KeyError: 'boom'"),
        ("print('last words'); os._exit(3)", "crash", "status 3\nlast words"),
        ("os.abort()", "crash", "SIGABRT"),
        ("time.sleep(600)", "timeout", "more than 0.3 s"),
        ("while True: pass", "timeout", "more than 0.3 s"),
        ("os.kill(os.getpid(), 19)", "timeout", "more than 0.3 s"),
        ("return None", "illegal", "expected an action"),
        ("return 'Mark'", "illegal", "expected an action"),
        ("return []", "illegal", "expected an action"),
        ("return {'action': 'Mark', 'cell': object()}", "illegal", "expected an integer"),
    ],
)
def test_a_python_bot_that_misbehaves(body, reason, words):
    result = play(f"import os, time\ndef act(decision):\n    {body}", "--move-time", 0.3)
    assert reasons(result) == [(0, reason)] and words in result["forfeits"][0]["detail"]
    assert result["ranks"] == [2, 1]


@pytest.mark.parametrize(
    ("script", "reason"),
    [
        ("echo hello; sleep 600", "protocol"),
        ('echo \'{"ready": true, "wants": 7}\'; sleep 600', "protocol"),
        ("read a; echo '{\"ready\": true}'; read a; printf '\\377\\n'; sleep 600", "protocol"),
        ('read a; echo \'{"ready": true}\'; while read a; do echo \'{"ask": "view"}\'; done', "protocol"),
        ("yes '{\"ready\": true}'", "output"),
        ("cat /dev/zero", "output"),
        ("exec >&-; sleep 600", "timeout"),
        ("no-such-program", "crash"),
        ("sleep 600", "timeout"),
    ],
)
def test_a_bot_that_breaks_the_protocol(script, reason):
    result = as_json("match", "tic_tac_toe", shell_bot(script), "random", "--startup-time", 1)
    assert reasons(result) == [(0, reason)]


@pytest.mark.parametrize("answer", ["{'action': 'Stop', 'hero': 23}", "{'action': 'Nonsense'}"])
def test_a_bot_that_never_ends_its_turn(answer, monkeypatch):
    monkeypatch.setattr(runner, "TURN_ACTIONS", 300)
    hire = "[{'action': 'Hire', 'kind': 'MASTER', 'cell': [15, 8]}, {'action': 'Done'}]"
    code = f"def act(decision):\n    return {answer} if decision.view['round'] else {hire}"
    code = code.replace("23", "max(unit['id'] for unit in decision.view['Unit'])")
    result = play(code, game="dorado")
    assert reasons(result)[-1] == (0, "stall") and result["ranks"] == [2, 1]
    assert ("illegal" in dict(map(reversed, reasons(result)))) == ("Nonsense" in answer)


def test_the_specs_own_penalty_applies_and_the_others_play_on():
    result = as_json("match", "lostspace", write("bot.py", "1 / 0"), "random", "random", "random")
    assert reasons(result) == [(0, "crash")] and result["ranks"][0] == 4 and result["decisions"] > 300


def test_a_penalty_that_changes_nothing_does_not_hold_the_game_up():
    spec = write("lenient.rule", rulelang.locate("tic_tac_toe").read_text() + "\non failure:\n  pass\n")
    result = play("", game=spec)
    assert reasons(result) == [(0, "crash")] and not result["cut_off"]


def test_prints_go_to_the_log_which_is_capped():
    loud = """
        import sys
        print("loading")
        def act(decision):
            print("thinking")
            sys.stderr.write("x" * 2**20 + "done")
            return decision.legal[0]
        """
    result, quiet = play(loud, "--logs", "logs"), play(FIRST)
    assert result["logs"][0].startswith("loading\nthinking\n") and result["logs"][0].endswith("done")
    assert "bytes cut]" in result["logs"][0] and len(result["logs"][0]) < 70_000
    assert Path("logs/player-0.log").read_text() == result["logs"][0]
    assert {**result, "logs": None} == {**quiet, "logs": None}


def test_a_bot_is_told_the_same_whatever_the_other_holds_or_does():
    spy = shell_bot(
        """
        read -r line; echo "$line" >&2; echo '{"ready": true}'
        read -r line; echo "$line" >&2; exit
        """
    )
    told = set()
    for index in (0, -1):
        other = write("other.py", f"def act(decision):\n    return decision.legal[{index}]")
        told.add(as_json("match", "pacman", other, spy, "--seed", 987654321)["logs"][1])
    (lines,) = told
    start, act = map(json.loads, lines.splitlines())
    assert (start["protocol"], start["player"], len(act["legal"])) == (1, 1, 16)
    assert act["view"]["ready"] == [] and "orders" not in act["view"] and "987654321" not in lines


def test_look_ahead_samples_what_is_hidden():
    code = """
        def act(decision):
            states = [decision.state() for _ in range(50)]
            cards = {state.view(1)["card"] for state in states}
            print(decision.view["card"], *cards, states[0].game.backend)
            return decision.legal[-1]
        """
    assert sorted(play(code, game=SPECS["kuhn_poker"])["logs"][0].split()) == [
        "JACK",
        "KING",
        "QUEEN",
        "native",
    ]


def test_a_fault_of_the_referee_is_never_a_result():
    text = rulelang.locate("connect_four").read_text().replace("let row = ", "let row = 0 // actor + ")
    done = run("match", write("faulty.rule", text), write("bot.py", FIRST), "random", "--json")
    assert (done.exit_code, done.stdout) == (1, "") and "faulty.rule:" in done.stderr


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        ("command = ", "not TOML"),
        ("comand = ['a']", "comand"),
        ("command = 3", "command"),
        ("command = []", "empty"),
        ("version = 2\ncommand = ['a']", "version 2"),
    ],
)
def test_a_bad_manifest(manifest, words):
    write("mine/bot.toml", manifest)
    done = run("match", "tic_tac_toe", "mine", "random")
    assert done.exit_code == 1 and "mine/bot.toml" in done.stderr and words in done.stderr


def test_files_as_windows_saves_them():
    run("new-bot", "tic_tac_toe", "--language", "c", "--out", "mine")
    for path in (Path("mine/bot.toml"), Path(write("bot.py", f"# 棋\n{FIRST}"))):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert as_json("match", "tic_tac_toe", "mine", "bot.py")["forfeits"] == []


def test_every_missing_bot_is_named_and_a_link_is_refused():
    done = run("match", "tic_tac_toe", "one.py", "two.py")
    assert done.exit_code == 2 and "one.py" in done.stderr and "two.py" in done.stderr
    write("mine/bot.py", FIRST)
    os.symlink("bot.py", "mine/link")
    assert "link" in run("match", "tic_tac_toe", "mine", "random").stderr
