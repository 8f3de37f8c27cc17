"""The saiblo wire sends what the official judges sent. `ARENA_TRANSCRIPTS` names the folder of recordings."""

import os
import re
from dataclasses import replace
from functools import cache

import pytest

from tests.wires import transcripts
from tests.wires.transcripts import Transcript, check

PATHS = transcripts.paths()
GAMES = sorted({path.parent.name for path in PATHS})

# This is checked on import, so that `-k GAME` cannot pass for want of transcripts.
if not PATHS and os.environ.get(transcripts.VARIABLE):
    pytest.fail(f"the folder that {transcripts.VARIABLE} names has no GAME/*.jsonl.gz", pytrace=False)
if not PATHS:
    pytest.skip(
        f"there are no transcripts; name their folder in {transcripts.VARIABLE}", allow_module_level=True
    )


@pytest.mark.parametrize("path", PATHS, ids=lambda path: f"{path.parent.name}-{path.name.split('.')[0]}")
def test_a_transcript(path):
    check(Transcript.read(path))


@cache
def short_transcript(game):
    """The quickest to play, of those that get past the opening."""
    found = [Transcript.read(path) for path in PATHS if path.parent.name == game]
    return min(found, key=lambda one: (len(one.messages) < 20, len(one.messages)))


def with_one_byte_changed(message):
    """The last digit where there is one, so that JSON stays JSON."""
    digits = [found.start() for found in re.finditer(rb"[0-9]", message.payload)]
    payload = bytearray(message.payload)
    payload[digits[-1] if digits else -1] ^= 1
    return replace(message, payload=bytes(payload))


@pytest.mark.parametrize("game", GAMES)
def test_one_changed_byte_fails(game):
    transcript = short_transcript(game)
    messages = list(transcript.messages)
    # Maps are rebuilt from what seat 0 is sent, so a change there could be a valid game.
    for_seat_1 = [at for at, message in enumerate(messages) if message.to_bot and message.seat == 1]
    at = for_seat_1[len(for_seat_1) // 2]
    messages[at] = with_one_byte_changed(messages[at])
    with pytest.raises(AssertionError, match="is sent"):
        check(replace(transcript, messages=messages))


@pytest.mark.parametrize("game", GAMES)
def test_another_score_fails(game):
    transcript = short_transcript(game)
    first, second = transcript.result["scores"]
    with pytest.raises(AssertionError):
        check(replace(transcript, result=transcript.result | {"scores": [first, second + 1]}))


@pytest.mark.parametrize("game", GAMES)
def test_a_reply_that_is_left_over_fails(game):
    transcript = short_transcript(game)
    failure = transcript.result["failure"]
    extra = transcripts.Message(1 - failure["seat"] if failure else 0, False, b'{"Action": "Null"}')
    with pytest.raises(AssertionError, match="replies left"):
        check(replace(transcript, messages=[*transcript.messages, extra]))
