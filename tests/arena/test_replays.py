import json
import re
from pathlib import Path

import pytest

import rulelang
from tests.arena.helpers import as_json, run, write


def recorded(game, *flags):
    bots = ["random"] * rulelang.load(game).players
    return as_json("match", game, *bots, "--seed", 5, "--replay", "game.json", *flags)


def edited(change):
    data = json.loads(Path("game.json").read_text())
    change(data)
    return write("game.json", json.dumps(data))


def test_the_narration_says_why_the_game_ended():
    recorded("monecraft")
    assert "End reason: round_limit." in run("replay", "game.json").stdout
    recorded("monecraft", "--max-decisions", 1)
    assert "End reason" not in run("replay", "game.json").stdout


def test_the_narration_gives_the_round_of_each_step():
    recorded("tic_tac_toe", "--max-decisions", 4)
    digest, full = (run("replay", "game.json", *flags).stdout for flags in ([], ["--full"]))
    assert "after 4 steps, in round 2." in digest
    assert re.search(r"^- round 1: Player 0 .* Player 1 .*\n- round 2: Player 0", digest, re.MULTILINE)
    assert full.index("### Round 1") < full.index("- 2: ") < full.index("### Round 2") < full.index("- 3: ")
    without = rulelang.locate("tic_tac_toe").read_text().replace("\nround ", "\n# ")
    for flags in ([], ["--full"]):
        told = run("replay", "game.json", "--spec", write("plain.rule", without), *flags).stdout
        assert " 3: Player 0" in told and "round" not in told.lower()


def test_a_digest_explains_a_lone_score_and_a_round_that_comes_again():
    text = re.sub(r"\nround .*", "\nround int(mover == 1)", rulelang.locate("tic_tac_toe").read_text())
    text = re.sub(r"\ndisplay.*", r'\g<0>\n  emit Score(viewer, board.count(viewer), "marks")', text)
    as_json("match", write("odd.rule", text), "random", "random", "--max-decisions", 3, "--replay", "a")
    told = run("replay", "a", "--player", 0).stdout
    assert "each player's marks. A `?` is a figure that is hidden." in told
    assert "by the score of player 0" in told and "by the lead" not in told
    assert re.findall(r"^- (round \d \(from step \d\)): Player", told, re.MULTILINE) == [
        "round 0 (from step 1)",
        "round 1 (from step 2)",
        "round 0 (from step 3)",
    ]


def test_a_digest_is_short_and_the_full_story_is_whole():
    result = as_json("match", "pacman", "chain", "nearest", "--seed", 1, "--replay", "game.json")
    digest, full = run("replay", "game.json").stdout, run("replay", "game.json", "--full").stdout
    assert full.count(" plays Move(") == result["decisions"]
    assert Path("game.json").stat().st_size < 40_000 + len(
        json.dumps(rulelang.Sources.read("pacman").to_json())
    )
    assert len(digest.splitlines()) < 80 and "lines are left out" in digest and "eats a magic bean" in digest
    assert f"step {result['decisions']}: {result['scores'][0]} : {result['scores'][1]}" in digest


def test_one_side_of_the_story_keeps_the_other_sides_secrets():
    recorded("monecraft", "--option", "ROUNDS=60")
    whole, seen = (run("replay", "game.json", "--full", *flags).stdout for flags in ([], ["--player", 0]))
    for words in ("Player 1 plays", "Player 1 blinks"):
        assert words in whole and words not in seen and words.replace("1", "0") in seen


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda data: data.update(seed=6), "the replay"),
        (lambda data: data.update(scores=[0, 0]), "its actions lead to"),
        (lambda data: data["actions"].pop(), "its actions lead to"),
        (lambda data: data["actions"][0].__setitem__(2, "SIDEWAYS"), "step 1 of"),
        (lambda data: data["actions"].insert(2, []), "step 3 of"),
        (lambda data: data["actions"].insert(0, [None, [], 1]), "step 1 of"),
        (lambda data: data.update(position=""), "another last position"),
        (lambda data: data.update(version=3), "version 3"),
        (lambda data: data.update(bots=["a"]), "1 players"),
        (lambda data: data.pop("seed"), "seed"),
        (lambda data: data.update(rules=None, spec_hash="", spec=write("evil.py", "1 / 0")), "give its spec"),
        (lambda data: data.update(rules={"text": 1}), "not the sources"),
        (lambda data: data["rules"].update(text="game"), "error: "),
        (lambda data: data.update(draws=[]), "more draws than it records"),
        (lambda data: data.update(draws=[-1]), "cannot be started"),
        (lambda data: data.update(start={"game": "pacman"}), "cannot be started"),
        (lambda data: data.clear(), "format"),
    ],
)
def test_a_replay_that_was_changed_is_refused(change, words):
    recorded("pacman", "--option", "ROUNDS=30")
    edited(change)
    for flags in ([], ["--verify"], ["--html", "game.html"]):
        done = run("replay", "game.json", *flags)
        assert (done.exit_code, done.stdout) == (1, "") and words in done.stderr


def test_a_replay_carries_its_rules_and_libraries(monkeypatch, tmp_path):
    text = rulelang.locate("pacman").read_text()
    recorded(write("game.rule", text), "--option", "ROUNDS=10")
    Path("game.rule").unlink()
    monkeypatch.setattr(rulelang.stdlib, "libraries", dict)
    done = run("replay", "game.json", "--verify", "--html", "game.html")
    assert (done.exit_code, done.stderr) == (0, "")


def test_another_spec_verifies_only_if_it_has_the_same_rules():
    text = rulelang.locate("connect_four").read_text()
    recorded("connect_four")
    done = run("replay", "game.json", "--verify", "--spec", write("same.rule", f"{text}# A comment.\n"))
    assert (done.exit_code, done.stderr) == (0, "")
    write("more.rule", f"{text}\non illegal:\n  pass\n")
    verified, told = (
        run("replay", "game.json", "--spec", "more.rule", *flags) for flags in (["--verify"], [])
    )
    assert (verified.exit_code, told.exit_code) == (1, 0)
    assert "other rules" in verified.stderr and "other rules" in told.stderr
    told = run("replay", "game.json", "--spec", write("less.rule", text.replace(">= 3", ">= 1")))
    assert (told.exit_code, told.stdout) == (1, "") and "spec has changed" in told.stderr


def test_a_replay_whose_own_rules_were_edited_does_not_verify():
    recorded("connect_four")
    edited(lambda data: data["rules"].update(text=data["rules"]["text"] + "\non illegal:\n  pass\n"))
    done = run("replay", "game.json", "--verify")
    assert done.exit_code == 1 and "text has changed" in done.stderr


def test_a_forfeit_is_replayed_and_a_replay_is_not_overwritten():
    as_json("match", "snakego", write("bot.py", ""), "random", "--replay", "game.json", "--no-sandbox")
    assert run("replay", "game.json", "--verify").exit_code == 0
    assert "penalised (crash)" in run("replay", "game.json").stdout
    assert run("replay", "game.json", "--html", "game.json").exit_code == 2
