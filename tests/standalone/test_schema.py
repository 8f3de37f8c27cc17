"""`--target schema`: what a referee writes validates, and what it would refuse does not."""

import json
from collections import Counter
from itertools import islice

import pytest
from jsonschema import Draft202012Validator
from typer.testing import CliRunner

import rulelang
from rulelang.cli import app
from tests.specs import SPECS
from tests.standalone.schemas import EVERY_TYPE, distinct, messages, schema_of, validators

EACH_KIND = 5
"""So many actions or events of each name are validated in a long game. The benchmark takes all."""


@pytest.fixture(scope="module")
def game():
    return rulelang.load(EVERY_TYPE, "python")


@pytest.fixture(scope="module")
def schema():
    return schema_of(EVERY_TYPE)


@pytest.fixture(scope="module")
def samples(game):
    return list(distinct(message for seed in range(8) for message in messages(game, seed)))


@pytest.mark.parametrize("name", SPECS)
def test_a_random_game_validates(name):
    checks, counts = validators(schema_of(SPECS[name])), Counter()
    played = messages(rulelang.load(SPECS[name]), 1, view_step=400)
    for kind, value in distinct(islice(played, 2000)):
        counts[kind, label := str(value.get(kind.lower()))] += 1
        if kind == "View" or counts[kind, label] <= EACH_KIND:
            checks[kind].validate(value)
    assert {kind for kind, _ in counts} >= {"View", "Action"}


def test_every_kind_of_type_validates(schema, samples):
    Draft202012Validator.check_schema(schema)
    checks = validators(schema)
    for kind, value in samples:
        checks[kind].validate(value)
    events = {value["event"] for kind, value in samples if kind == "Event"}
    assert events == {"Move", "Tick", "Alike", "Whisper"}
    checks["Action"].validate({"action": "Resign", "reasons": ["plain"]})
    whole = Draft202012Validator(schema)
    assert whole.is_valid(samples[0][1]) and not whole.is_valid({})


def damaged(value):
    """Copies of a value, each with one part changed."""
    yield from (None, True, 0.5, "no such name")
    if type(value) is int:
        yield from (value - 4, value + 4, 2**63)
    elif isinstance(value, list):
        yield from (value[1:], value * 2, value * 9)
        for at, item in enumerate(value[:2]):
            yield from ([*value[:at], part, *value[at + 1 :]] for part in damaged(item))
    elif isinstance(value, dict):
        yield {**value, "no such key": 0}
        for key, item in value.items():
            yield {other: value[other] for other in value if other != key}
            yield from ({**value, key: part} for part in damaged(item))


def test_a_damaged_action_is_valid_exactly_if_the_referee_reads_it(game, schema, samples):
    check, verdicts = validators(schema)["Action"], Counter()
    actions = [value for kind, value in samples if kind == "Action"]
    for action in {value["action"]: value for value in actions}.values():
        for value in damaged(action):
            try:
                readable = bool(game.action(value))
            except rulelang.IllegalAction:
                readable = False
            assert check.is_valid(value) == readable, value
            verdicts[readable] += 1
    assert verdicts[False] > 100 and verdicts[True] > 5


def test_a_damaged_view_that_the_referee_refuses_is_invalid(game, schema, samples):
    check, refused = validators(schema)["View"], 0
    view = max((value for kind, value in samples if kind == "View"), key=lambda view: len(repr(view)))
    for value in damaged(view):
        try:
            game.sampler(value, 0)
        except ValueError as error:
            # JSON Schema can compare whole items, but not their ids or their keys.
            if "ids must rise" not in str(error) and "a key is there twice" not in str(error):
                assert not check.is_valid(value), error
                refused += 1
    assert refused > 200


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"plans": [{"type": 0, "private": 0}]},
        {"Ghost": [{"id": 0, "age": 0}]},
        {"Option.next_id": 0},
        {"Box.next_id": 4},
        {"ready": [0, 0]},
    ],
    ids=str,
)
def test_a_view_has_no_secret_and_no_repeat_in_a_set(game, schema, change):
    check, view = validators(schema)["View"], game.new(1).view(0)
    assert check.is_valid(view) and not check.is_valid(view | change)


def test_a_damaged_event_is_invalid(schema):
    check = validators(schema)["Event"]
    event = {"event": "Move", "player": 1, "secret": {"type": 0}, "said": "plain"}
    assert check.is_valid(event)
    assert not [value for value in damaged(event) if check.is_valid(value)]


def test_docstrings_are_descriptions(schema):
    definitions = schema["$defs"]
    assert schema["description"] == rulelang.load(EVERY_TYPE, "python").doc
    assert definitions["View"]["properties"]["round"]["description"] == "How many rounds have been played."
    assert definitions["Action.Move"]["description"] == "An action with the name of an event."
    assert definitions["Event.Move"]["description"] == "Player {player} moves."
    assert definitions["Mood"]["description"] == "Only an event has this."
    assert definitions["Box"]["description"] == "A box that everyone sees."
    assert definitions["type.View"]["description"].startswith("A record with the name of a definition")


def test_events_that_only_draw_are_left_out():
    definitions = schema_of("tic_tac_toe")["$defs"]
    assert not validators({"$defs": definitions})["Event"].is_valid({"event": "Score"})
    assert "Event.Board" not in definitions


def test_the_command_takes_options(tmp_path):
    arguments = ["compile", str(EVERY_TYPE), "--target", "schema", "--out", str(tmp_path)]
    assert CliRunner().invoke(app, [*arguments, "--option", "ROUNDS=7"]).exit_code == 0
    written = json.loads((tmp_path / "every_type.schema.json").read_text())
    assert written["$defs"]["View"]["properties"]["round"]["maximum"] == 7
    assert CliRunner().invoke(app, [*arguments, "--check"]).exit_code == 1


def test_an_unknown_target_is_refused():
    with pytest.raises(ValueError, match="schema"):
        rulelang.standalone_files("tic_tac_toe", "cobol")
