"""`arena new-bot`: each kit is built in the sandbox, and plays a game with every kind of type."""

import json
import os
import runpy
import typing
from pathlib import Path

import pytest

import rulelang
from arena.bots.parameters import declared
from arena.bots.programs import read_program
from arena.cli.new_bot import Language
from arena.kits.languages import LANGUAGES
from arena.kits.schema import read_types
from tests.arena import kits
from tests.arena.helpers import as_json, needs_sandbox, run, write
from tests.standalone.schemas import EVERY_TYPE, schema_of, validators


def test_each_language_is_offered_and_tested():
    assert set(typing.get_args(Language)) == LANGUAGES.keys() == kits.TOOLS.keys()


@needs_sandbox
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_kit_plays_and_its_types_hold_all_that_it_is_told(language):
    if missing := kits.missing_tools(language):
        pytest.skip(f"not installed: {missing}")
    option = ["--option", "ROUNDS=6"]
    done = run("new-bot", EVERY_TYPE, "--language", language, "--out", "my bot", *option)
    assert "'my bot' random --option ROUNDS=6" in done.stdout
    assert "'my bot' random --option ROUNDS=6" in Path("my bot/README.md").read_text()
    kits.add_echo("my bot", language)
    flags = [*option, *kits.grants(language), "--seed", 1, "--replay", "replay.json", "--move-time", 90]
    result = as_json("match", EVERY_TYPE, "my bot", "random", *flags)
    assert (result["decisions"], result["forfeits"]) == (12, [])
    game = rulelang.load(EVERY_TYPE, options={"ROUNDS": 6})
    replay = json.loads(Path("replay.json").read_text())
    expected = kits.told(game, replay)
    assert kits.echoed(result["logs"][0]) == expected
    times = [float(line.split()[2]) for line in result["logs"][0].split("\n") if line.startswith("time left")]
    assert len(times) == 6 and all(30 < seconds <= 90 for seconds in times)
    assert {one.get("event") for one in expected} >= {"Move", "Tick", "Alike"}
    assert expected.count({"action": "Pass"}) == 5, "one decision has too many actions to list"
    if LANGUAGES[language].has_referee:
        check_look_ahead(option)


def check_look_ahead(option):
    """It uses the bot that was just built."""
    for seed in range(4):
        result = as_json("match", EVERY_TYPE, "my bot", "random", *option, "--seed", seed)
        assert result["ranks"] == [1, 2] and "no look-ahead" not in result["logs"][0]
    longer = as_json("match", EVERY_TYPE, "my bot", "random", "--option", "ROUNDS=8", "--seed", 1)
    assert (longer["decisions"], longer["forfeits"]) == (16, [])
    assert "no look-ahead" in longer["logs"][0] and "playing at random" in longer["logs"][0]


@needs_sandbox
def test_the_python_kit_as_one_file():
    assert run("new-bot", EVERY_TYPE, "--language", "python").exit_code == 0
    assert as_json("match", EVERY_TYPE, "every_type_bot.py", "random")["forfeits"] == []
    view = runpy.run_path("every_type_bot.py")["View"]
    assert view.__annotations__.keys() == schema_of(EVERY_TYPE)["$defs"]["View"]["properties"].keys()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_specs_docstrings_are_in_the_kit(language):
    run("new-bot", EVERY_TYPE, "--language", language, "--out", "mine")
    text = "".join(path.read_text(encoding="utf-8") for path in Path("mine").rglob("*") if path.is_file())
    for words in ("How many rounds have been played.", "A box that everyone sees.", "the name of an event."):
        assert words in text


@pytest.mark.parametrize("language", ["python", "c", "cpp"])
def test_a_kit_that_looks_ahead_can_be_tuned(language):
    run("new-bot", "tic_tac_toe", "--language", language, "--out", "mine")
    assert set(declared(read_program("mine").files)) == {"CANDIDATES", "PLAYOUTS"}


@pytest.mark.parametrize(("language", "out"), [("python", "mine.py"), ("python", "mine"), ("rust", "mine")])
def test_nothing_is_overwritten(language, out):
    def refused():
        done = run("new-bot", "tic_tac_toe", "--language", language, "--out", out)
        return done.exit_code == 1 and "exists already" in done.stderr

    os.symlink("nowhere", out)
    assert refused() and not Path("nowhere").exists()
    os.remove(out)
    kept = Path(write(out if out.endswith(".py") else f"{out}/README.md", "mine"))
    assert refused() and kept.read_text() == "mine"


def test_a_mistake_leaves_no_folder():
    done = run("new-bot", "tic_tac_toe", "--language", "java", "--option", "SIZE=4")
    assert done.exit_code and "SIZE" in done.stderr and not os.listdir()


TWINS = """
game twins
players 1
use drawing

event Note:
  field what: Boolean
  field own: Index[2]

state:
  field done: Boolean

turn 0

action Go:
  emit Note(True, 1)
  apply announce()
  update done = True

terminal:
  when done:
    return [1]
"""
TWINS_LIBRARY = "event Note:\n  field what: Real\n\nrule announce():\n  emit Note(0.5)\n"


def test_two_events_of_one_name_become_one():
    sources = rulelang.Sources("twins.rule", TWINS, (("drawing", TWINS_LIBRARY),))
    events = rulelang.load(sources, "python").new(1).apply({"action": "Go"})
    schema = schema_of(sources)
    assert [validators(schema)["Event"].is_valid(event) for event in events] == [True, True]
    (variant,) = read_types(schema, LANGUAGES["rust"]).events.variants
    fields = {field.key: (field.type.kind, field.secret) for field in variant.record.fields}
    assert fields == {"what": ("json", False), "own": ("int32", True)}
