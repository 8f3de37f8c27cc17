"""Bots that are, or carry, a file of heuristics."""

from dataclasses import replace
from pathlib import Path

import pytest

from arena.bots import programs, trust
from arena.bots.conditions import Conditions
from arena.bots.heuristics import game_for
from arena.bots.parameters import with_values
from arena.bots.programs import Program, read_program
from arena.errors import ArenaError
from arena.jobs.fixtures import Fixture, run
from arena.ladder.pools import read_bots
from arena.storage.rules import Rules
from tests.arena.helpers import as_json, needs_sandbox

# Each player names one number, and scores it.
GAME = """game naming
players 2
option TOP = 50
state:
  field named: Sequence[Index[TOP], 2]
turn len(named)
action Name:
  field number: Index[TOP]
  apply named.append(number)
terminal:
  when len(named) == 2:
    return [named[player] for player in Player]
"""
BOT = """extends "../naming.rule"
constant GAP = 7  # tune: 1 to 20
search:
  weigh Name as number == TOP - GAP
"""
CODE = """import rulelang
def act(decision):
    print(decision.game.constants["GAP"])
    return rulelang.search(decision.game, decision.view, decision.player)
"""


@pytest.fixture(autouse=True)
def game_and_bot(in_a_folder_of_its_own):
    write({"naming.rule": GAME, "bots/modest.rule": BOT})


def write(files):
    for name, text in files.items():
        (path := Path(name)).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())


def scores(program, spec="naming.rule"):
    fixture = Fixture(Rules.read(spec, backend="python"), (program, program), 0, Conditions())
    return run(fixture)["scores"]


@needs_sandbox
def test_a_file_plays_in_a_sandbox_with_the_options_of_the_match():
    result = as_json("match", "naming.rule", "bots/modest.rule", "random", "--option", "TOP=30")
    assert result["scores"][0] == 23


@needs_sandbox
def test_a_folder_has_code_heuristics_and_a_library():
    text = BOT.replace("TOP - GAP", "less(TOP, GAP)") + 'use "lib/less.rule"\n'
    library = "rule less(a: Integer, b: Integer):\n  return a - b\n"
    saved = b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode()
    write({"bot/bot.py": CODE, "bot/bot.rule": saved, "bot/lib/less.rule": library})
    result = as_json("match", "naming.rule", "bot", "bots/modest.rule", "--backend", "python")
    assert result["scores"] == [43, 43] and result["logs"][0] == "7\n"


def test_it_is_compiled_with_a_variant_of_its_game():
    write({"small.rule": 'game small\nextends "naming.rule"\noverride constant TOP = 10\n'})
    assert scores(replace(read_program("bots/modest.rule"), trusted=True), "small.rule") == [3, 3]


@needs_sandbox
def test_a_fault_in_a_heuristic_is_the_bots_own():
    write({"bad.rule": BOT.replace("number == TOP - GAP", "1 / number")})
    result = as_json("match", "naming.rule", "bad.rule", "random", "--backend", "python")
    assert [(one["player"], one["reason"]) for one in result["forfeits"]] == [(0, "crash")]
    assert "bad.rule:4: division by zero" in result["logs"][0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (BOT.replace("TOP - GAP", "TPO"), r"bad\.rule:4:27: error: unknown name `TPO`"),
        (BOT + "fuel 10**15\n", "this changes the rules"),
        (BOT + 'use "naming.rule"\n', "not among the spec's sources"),
        (BOT.replace('"../naming.rule"', "pacman"), "extends pacman, but the game is naming"),
        (f"game mine\n{BOT}", "no heuristics file"),
        (BOT.encode("utf-16"), "save it as UTF-8"),
        pytest.param(BOT + "# long\n" * 50_000, "the limit is 256 KiB", id="long"),
    ],
)
def test_a_mistake_is_reported_before_the_match(text, words):
    write({"bad.rule": text})
    with pytest.raises(ArenaError, match=words):
        scores(read_program("bad.rule"))


def test_a_whole_spec_beside_a_bots_code_is_only_data():
    rules = Rules.read("naming.rule", backend="python")
    assert game_for(Program("bot", {"bot.py": b"", "bot.rule": GAME.encode()}), rules) is rules.game


def test_a_pool_has_heuristics_files_as_bots_but_not_its_spec():
    variants = '[bots]\nbold = { source = "modest.rule", GAP = 1 }\n'
    write({"bots/naming.rule": GAME, "bots/variants.toml": variants, "bots/other/bot.rule": BOT})
    bots = read_bots(Path("bots"))
    assert bots.keys() == {"bold", "other"}
    assert scores(replace(bots["bold"], trusted=True)) == [49, 49]


def test_shipped_heuristics_stay_trusted_when_they_are_stored(tmp_path, monkeypatch):
    write({"pools/naming/a.rule": BOT, "pools/naming/b/bot.rule": BOT, "pools/naming/b/bot.py": CODE})
    write({"bots/starter.py": ""})
    for module in (programs, trust):
        monkeypatch.setattr(module, "SHIPPED", tmp_path / "pools")
    monkeypatch.setattr(trust, "_shipped", trust._shipped.__wrapped__)
    for bot in read_bots(tmp_path / "pools/naming").values():
        files = with_values(bot, {"GAP": 2}).files
        stored = trust.program_of(bot.name, files)
        assert bot.trusted and stored.trusted and scores(stored) == [48, 48]
        assert not trust.program_of(bot.name, {**files, "bot.rule": BOT.encode() + b"\n"}).trusted
