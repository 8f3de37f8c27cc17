"""Plays a recorded game of an official judge through the wire and the runner, and compares the two."""

import gzip
import json
import os
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from arena.matches.forfeits import Failure, Reason
from tests.wires import recorded_chance
from tests.wires.scripted import framed, play

VARIABLE = "ARENA_TRANSCRIPTS"
DEFAULT_FOLDER = Path(__file__).parents[3] / "shared" / "wire" / "transcripts"
SEATS = (0, 1)


def paths():
    return sorted(Path(os.environ.get(VARIABLE) or DEFAULT_FOLDER).glob("*/*.jsonl.gz"))


@dataclass(frozen=True)
class Message:
    seat: int
    to_bot: bool
    payload: bytes


@dataclass(frozen=True)
class Transcript:
    game: str
    seed: int | None
    messages: list[Message]
    result: dict

    @staticmethod
    def read(path):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            first, *lines, last = map(json.loads, file)
        messages = [
            Message(line["seat"], line["direction"] == "to_bot", line["payload"].encode("latin-1"))
            for line in lines
        ]
        return Transcript(first["game"], first["seed"], messages, last["result"])

    def sent_to(self, seat):
        return b"".join(one.payload for one in self.messages if one.seat == seat and one.to_bot)


def comparable(game, data):
    """The bytes themselves; or in AquaWar, whose spacing is free, each JSON value in one spelling."""
    if game != "aquawar":
        return data
    text, values = data.decode(), []
    while text := text.lstrip():
        value, end = json.JSONDecoder().raw_decode(text)
        values.append(json.dumps(value, sort_keys=True))
        text = text[end:]
    return values


def reason_of(failure):
    kind = failure["kind"].lower()
    if "time" in kind or kind == "tle":
        return Reason.TIMEOUT
    return Reason.OUTPUT if "output" in kind or "size" in kind or kind == "ole" else Reason.CRASH


class RecordedLink:
    """One seat's side of a transcript. It gives a reply only after all that the program had read by then."""

    def __init__(self, transcript, seat):
        self._game, self._seat, self._failure = transcript.game, seat, transcript.result["failure"]
        self.sent, self.expected, self.replies = [], [], deque()
        for message in transcript.messages:
            if message.seat == seat and message.to_bot:
                self.expected += comparable(self._game, message.payload)
            elif message.seat == seat:
                self.replies.append((len(self.expected), message.payload))

    def send(self, data):
        start = len(self.sent)
        self.sent += comparable(self._game, data)
        expected = self.expected[start : len(self.sent)]
        assert self.sent[start:] == expected, f"seat {self._seat} at {start} is sent {data[:2000]!r}"

    def receive(self, framing, clock):
        if not self.replies:
            assert self._failure and self._failure["seat"] == self._seat, (
                f"seat {self._seat} has no reply left"
            )
            raise Failure(reason_of(self._failure), "as recorded")
        read, body = self.replies.popleft()
        assert len(self.sent) >= read, f"seat {self._seat} is waited for before it has been sent enough"
        return framing(bytearray(framed(body)))

    def poll(self, framing):
        """A transcript has a reply where the judge took it, so none is early."""
        return None

    def close(self):
        pass


def check(transcript):
    links = {seat: RecordedLink(transcript, seat) for seat in SEATS}
    seed = 0 if transcript.seed is None else transcript.seed
    match, wire = play(transcript.game, links, seed, arrange=recorded_chance.arrangement(transcript))

    for seat, link in links.items():
        assert len(link.sent) == len(link.expected), f"seat {seat} is not sent all"
        left = [body for _, body in link.replies]
        # AquaWar's judge does not wait for the reply to a bout's end.
        if transcript.game == "aquawar" and left and json.loads(left[0])["Action"] == "Finish":
            del left[0]
        assert not left, f"seat {seat} has replies left"

    result = transcript.result
    assert not match.cut_off
    assert {wire.seat_of(player): score for player, score in enumerate(match.scores)} == dict(
        enumerate(result["scores"])
    )
    forfeits = [(wire.seat_of(forfeit.player), forfeit.reason) for forfeit in match.forfeits]
    if result["failure"]:
        assert forfeits == [(result["failure"]["seat"], reason_of(result["failure"]))]
        return
    # The judges have one verdict for a reply that is malformed and for one that the rules refuse.
    assert all(reason in (Reason.ILLEGAL, Reason.PROTOCOL) for _, reason in forfeits)
    if result["states"]:
        assert [seat for seat, _ in forfeits] == [seat for seat in SEATS if result["states"][seat] != "OK"]
