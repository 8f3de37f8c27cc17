"""What all the platform's games have in common: the frames of replies, and the order of a turn.

A program writes frames: a length in four big-endian bytes, and then a body in UTF-8. What it is sent has no
common framing.
"""

import json
import re
from abc import abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from arena.bots.decision import Answer, Decision
from arena.errors import UsageError
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.wire import Wire
from arena.storage.rules import Rules
from rulelang import Game, State

FRAME_BYTES = 2048
EARLY_FRAMES = 16
"""The most frames that a program may have written before it is waited for."""
IGNORED_REPLIES = 10_000
"""The most in one turn, where the judge ignores a bad one. With no clock, nothing else would end a loop."""
_HEADER_BYTES = 4


class SaibloWire(Wire):
    """An adapter gives `play_turn`, and passes on what happens in `begin` and `observe`."""

    needed_events: ClassVar[tuple[str, ...]] = ()
    """The events that its messages are made from. Stored rules may be older than these."""

    @classmethod
    def check_rules(cls, rules: Rules) -> None:
        """A contest program has the rules built in, and no message can tell it of others."""
        game = rules.game
        if not rules.has_shipped:
            raise UsageError(
                f"the protocol saiblo plays only the shipped {game.name}, whose rules its programs have "
                f"built in; {rules.spec} has that name, but other rules"
            )
        if absent := [name for name in cls.needed_events if not _has_event(game, name)]:
            raise UsageError(
                f"the protocol saiblo needs the event {absent[0]}, which these earlier rules of {game.name} "
                "lack; rate the pool again, or start a new run, on the shipped game"
            )
        for name, default in replace(rules, options="{}").game.options.items():
            if game.options[name] != default:
                raise UsageError(
                    f"the protocol saiblo cannot tell a program of the option {name}={game.options[name]}; "
                    f"leave it at the contest's {default}"
                )

    def begin(self, state: State) -> None:
        super().begin(state)
        self._turns: dict[int, Iterator[Answer]] = {player: iter(()) for player in self.links}
        self._early: dict[int, deque[bytes]] = {seat: deque() for seat in self.links}

    @abstractmethod
    def play_turn(self, player: int) -> Iterator[Answer]:
        """Yields the actions of one turn, at least one. It may raise `Failure`.

        It is resumed when the player is next to move, so `self.state` then shows what the last action did.
        """

    def decide(self, decision: Decision) -> Answer:
        player = decision.player
        while (answer := next(self._turns[player], None)) is None:
            self._turns[player] = self.play_turn(player)
        return answer

    def clock(self, seat: int, contest_seconds: float, what: str = "a turn") -> Clock:
        return self.start_clock(seat, contest_seconds, what)

    def send(self, seat: int, message: bytes) -> None:
        """A seat that speaks another protocol is sent nothing."""
        if seat in self.links:
            self.links[seat].send(message)

    def broadcast(self, message: bytes) -> None:
        for link in self.links.values():
            link.send(message)

    def open_turn(self, seat: int, message: bytes) -> None:
        """Sends a message that starts a turn. Early frames cannot be replies to it, so they are dropped."""
        self._hold_early_frames(seat)
        self._early[seat].clear()
        self.send(seat, message)

    def receive(self, seat: int, clock: Clock) -> bytes:
        """The body of the seat's next frame."""
        self._hold_early_frames(seat)
        early = self._early[seat]
        reply = early.popleft() if early else self.links[seat].receive(frame, clock)
        try:
            reply.decode()
        except UnicodeDecodeError:
            raise malformed(reply, "it is not UTF-8") from None
        return reply

    def replies(self, seat: int, clock: Clock) -> Iterator[bytes]:
        """The replies of one turn, in a game whose judge lets a program try again."""
        for _ in range(IGNORED_REPLIES):
            yield self.receive(seat, clock)
        raise Failure(Reason.STALL, f"it did not end its turn in {IGNORED_REPLIES:,} replies")

    def _hold_early_frames(self, seat: int) -> None:
        early = self._early[seat]
        while (body := self.links[seat].poll(frame)) is not None:
            early.append(body)
            if len(early) > EARLY_FRAMES:
                raise Failure(Reason.OUTPUT, f"it wrote more than {EARLY_FRAMES} frames before they were due")


def _has_event(game: Game, name: str) -> bool:
    try:
        game.event({"event": name})
    except ValueError:
        return False
    return True


def frame(received: bytearray) -> bytes | None:
    """A framing. The message is the frame's body."""
    if len(received) < _HEADER_BYTES:
        return None
    header = bytes(received[:_HEADER_BYTES])
    length = int.from_bytes(header)
    if length > FRAME_BYTES:
        raise Failure(
            Reason.OUTPUT,
            f"it began a frame with {header!r}, a length of {length:,} bytes; the limit is {FRAME_BYTES:,}",
        )
    end = _HEADER_BYTES + length
    if len(received) < end:
        return None
    body = bytes(received[_HEADER_BYTES:end])
    del received[:end]
    return body


def malformed(reply: bytes, problem: str) -> Failure:
    return Failure(Reason.PROTOCOL, f"its reply {reply[:100]!r} is malformed: {problem}")


def read_json(reply: bytes) -> Any:
    try:
        return json.loads(reply.decode())
    except (ValueError, RecursionError):
        raise malformed(reply, "it is not JSON") from None


def read_integer(word: bytes, reply: bytes) -> int:
    """A word of the reply, in decimal and with an optional sign."""
    if not re.fullmatch(rb"\s*[+-]?[0-9]+\s*", word):
        raise malformed(reply, f"{word[:20]!r} is not an integer")
    return int(word)


def are_integers(*values: object) -> bool:
    """JSON's `true` is no number, although Python's is."""
    return all(type(value) is int for value in values)


def name_of(code: int, names: Sequence[str], first: int = 0) -> str | int:
    """The enum value with this code. An unknown code is kept, so that the referee refuses the action."""
    return names[code - first] if 0 <= code - first < len(names) else code


def text_lines(*rows: Sequence[int]) -> bytes:
    return "".join(" ".join(map(str, row)) + "\n" for row in rows).encode()


def json_line(value: object) -> bytes:
    return f"{json.dumps(value)}\n".encode()


def sized_json(value: object, digits: int) -> bytes:
    """JSON with no spaces, after its length in a fixed number of decimal digits."""
    text = json.dumps(value, separators=(",", ":"))
    return f"{len(text):0{digits}}{text}".encode()
