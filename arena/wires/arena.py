"""The arena's own protocol: one line of JSON each way. docs/bots.md describes it."""

import json
from functools import cached_property, lru_cache
from typing import Any

from arena.bots.decision import Decision
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.links import exchange_json
from arena.matches.runner import bot_seed
from arena.matches.wire import Wire
from rulelang import Action, Game, TooManyActions

VERSION = 1
_PARTS = ["view", "events", "legal"]
_QUESTIONS = [*_PARTS, "random_action"]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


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
            "move_time": self.conditions.move_seconds(),
        }
        ready = self._exchange(seat, _encode(start), Clock(self.conditions.startup_seconds, "its start-up"))
        if not (isinstance(ready, dict) and ready.get("ready")):
            raise Failure(Reason.PROTOCOL, f'expected {{"ready": true}}, found {_encode(ready)[:100]}')
        self._note_wants(seat, ready)

    def decide(self, decision: Decision) -> Any:
        seat, clock, asked = decision.player, Clock(self.conditions.move_seconds(), "a decision"), list[str]()
        reply = self._exchange(seat, _message("act", self._wants[seat], decision), clock)
        while isinstance(reply, dict) and reply.keys() == {"ask"}:
            if reply["ask"] not in _QUESTIONS or reply["ask"] in asked:
                allowed = ", ".join(_QUESTIONS)
                raise Failure(Reason.PROTOCOL, f"it may ask for {allowed}, each once in a decision")
            asked.append(reply["ask"])
            reply = self._exchange(seat, _message("answer", asked[-1:], decision), clock)
        if isinstance(reply, dict) and "action" not in reply and "play" in reply:
            self._note_wants(seat, reply)
            reply = reply["play"]
        return reply

    def _note_wants(self, seat: int, reply: dict[str, Any]) -> None:
        wants = reply.get("wants", self._wants[seat])
        if not isinstance(wants, list) or any(part not in _PARTS for part in wants):
            raise Failure(Reason.PROTOCOL, f"`wants` is a list of some of {', '.join(_PARTS)}")
        self._wants[seat] = [part for part in _PARTS if part in wants]

    def _exchange(self, seat: int, text: str, clock: Clock) -> Any:
        reply = exchange_json(self.links[seat], text, clock)
        if self.links[seat].poll(_anything):
            raise Failure(Reason.OUTPUT, "it wrote more lines than it was asked for")
        if reply in ({"exceeded": "memory"}, {"exceeded": "processes"}):
            raise Failure(Reason(reply["exceeded"]), f"it was refused more {reply['exceeded']}")
        return reply


def _anything(received: bytearray) -> bytes | None:
    return bytes(received.strip()) or None


def _message(type: str, parts: list[str], decision: Decision) -> str:
    return f'{{"type":"{type}"' + "".join(f',"{part}":{_part(part, decision)}' for part in parts) + "}"


def _part(part: str, decision: Decision) -> str:
    if part == "random_action":
        return _action_text(decision.random_action())
    if part != "legal":
        return _encode(decision.view if part == "view" else decision.events)
    try:
        return f"[{','.join(map(_action_text, decision.legal))}]"
    except TooManyActions:
        return "null"


@lru_cache(2**14)
def _action_text(action: Action) -> str:
    return _encode(action.to_json())
