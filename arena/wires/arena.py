"""The arena's own protocol: one line of JSON each way. docs/bots.md describes it."""

import json
import math
from functools import cached_property
from typing import Any

from arena.bots.decision import Decision, view_text
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import exchange_json
from arena.matches.runner import bot_seed
from arena.matches.wire import Wire
from rulelang import Action, Game, TooManyActions

VERSION = 1
_PARTS = ["view", "events", "legal"]
_QUESTIONS = [*_PARTS, "random_action"]
_EXCEEDED = [{"exceeded": "memory"}, {"exceeded": "processes"}]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_KEPT_TEXTS = 2**16


def wire_for(game: Game) -> type[Wire]:
    return JsonLines


class JsonLines(Wire):
    needs_history = False

    @cached_property
    def _wants(self) -> dict[int, list[str]]:
        return dict.fromkeys(self.links, _PARTS)

    def greet(self, seat: int) -> None:
        start = {
            "type": "start",
            "protocol": VERSION,
            "game": self.game.name,
            "players": self.game.players,
            "player": seat,
            "options": self.game.options,
            "constants": self.game.constants,
            "seed": bot_seed(self.seed, seat),
            "move_time": self.conditions.answer_seconds,
            "turn_time": self.conditions.turn_seconds,
            "time_bank": self.conditions.bank_seconds,
        }
        ready = self._exchange(seat, _encode(start), Clock(self.conditions.startup_seconds, "its start-up"))
        if not (isinstance(ready, dict) and ready.get("ready")):
            raise Failure(Reason.PROTOCOL, f'expected {{"ready": true}}, found {_encode(ready)[:100]}')
        self._note_wants(seat, ready)

    def decide(self, decision: Decision) -> Any:
        seat, clock = decision.player, self.start_clock(decision.player)
        asked: list[str] = []
        reply = self._exchange(seat, _message("act", self._wants[seat], decision, clock), clock)
        while isinstance(reply, dict) and "ask" in reply and len(reply) == 1:
            if reply["ask"] not in _QUESTIONS or reply["ask"] in asked:
                allowed = ", ".join(_QUESTIONS)
                raise Failure(Reason.PROTOCOL, f"it may ask for {allowed}, each once in a decision")
            asked.append(reply["ask"])
            reply = self._exchange(seat, _message("answer", asked[-1:], decision, clock), clock)
        if isinstance(reply, dict) and "action" not in reply and "play" in reply:
            self._note_wants(seat, reply)
            reply = reply["play"]
        return reply

    def _note_wants(self, seat: int, reply: dict[str, Any]) -> None:
        wants = reply.get("wants", self._wants[seat])
        if wants == self._wants[seat]:
            return
        if not isinstance(wants, list) or any(part not in _PARTS for part in wants):
            raise Failure(Reason.PROTOCOL, f"`wants` is a list of some of {', '.join(_PARTS)}")
        self._wants[seat] = [part for part in _PARTS if part in wants]

    def _exchange(self, seat: int, text: str, clock: Clock) -> Any:
        reply = exchange_json(self.links[seat], text, clock)
        if self.links[seat].poll(_anything):
            raise Failure(Reason.OUTPUT, "it wrote more lines than it was asked for")
        if reply in _EXCEEDED:
            raise Failure(Reason(reply["exceeded"]), f"it was refused more {reply['exceeded']}")
        return reply


def _anything(received: bytearray) -> bytes | None:
    return bytes(received.strip()) or None


def _message(type: str, parts: list[str], decision: Decision, clock: Clock) -> str:
    left = clock.left
    text = f'{{"type":"{type}","time_left":{"null" if left == math.inf else round(left, 6)}'
    for part in parts:
        text += f',"{part}":{_part(part, decision)}'
    return text + "}"


def _part(part: str, decision: Decision) -> str:
    if part == "view":
        return view_text(decision)
    if part == "events":
        return _encode(decision.events) if decision.events else "[]"
    if part == "random_action":
        return _encode(decision.random_action().to_json())
    try:
        return _actions_text(decision.legal)
    except TooManyActions:
        return "null"


class _ActionTexts:
    """The JSON of the actions that have been listed. A game builds each action once, so its id can be the
    key, which is far quicker than its hash.
    """

    def __init__(self) -> None:
        self.texts: dict[int, str] = {}
        self._kept: list[Action] = []
        """While an action lives, no other gets its id."""

    def join(self, actions: list[Action]) -> str:
        try:
            return ",".join(map(self.texts.__getitem__, map(id, actions)))
        except KeyError:
            new = [action for action in actions if id(action) not in self.texts]
            self._kept += new
            self.texts.update((id(action), _encode(action.to_json())) for action in new)
            return self.join(actions)


_known = _ActionTexts()


def _actions_text(actions: list[Action]) -> str:
    global _known
    if len(_known.texts) > _KEPT_TEXTS:
        _known = _ActionTexts()
    return f"[{_known.join(actions)}]"
