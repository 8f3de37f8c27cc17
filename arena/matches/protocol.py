"""A bot in its own process, spoken to in JSON lines. docs/bots.md has the protocol."""

import json
import sys
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from arena.bots.building import Built
from arena.bots.decision import Decision
from arena.commands import unsandboxed_environment
from arena.errors import InfrastructureError
from arena.matches.forfeits import Failure, Reason
from arena.matches.process import ANNOUNCING, Clock, Process
from arena.matches.runner import MAX_DECISIONS
from arena.rules import bundle_of
from arena.sandbox import Sandbox
from rulelang import Action, Game, TooManyActions

VERSION = 1
_PARTS = ["view", "events", "legal"]

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


@dataclass(frozen=True)
class Conditions:
    """What a bot in its own process is held to. A time of 0 is no limit."""

    startup_time: float = 10
    move_time: float = 3
    memory: int = 1024
    """In MiB."""
    sandbox: bool = True
    max_decisions: int = MAX_DECISIONS


def launch(built: Built, game: Game, conditions: Conditions) -> Process:
    bundle, python = bundle_of(game), [sys.executable, "-u", "-P", "-m", "arena.bots.host"]
    shown = f"/referee/{bundle.name}" if conditions.sandbox else str(bundle)
    command = [*ANNOUNCING, *built.command] if built.command else [*python, shown]
    environment = unsandboxed_environment()
    if conditions.sandbox:
        readable = {"/bot": built.folder, "/referee": bundle.parent}
        command, environment = Sandbox("/bot", readable, memory=conditions.memory).wrap(command), {}
    try:
        process = Process(command, built.folder, environment, conditions.memory, conditions.sandbox)
    except OSError as error:
        raise InfrastructureError(f"a bot's process could not be made: {error}") from None
    return process


class RemoteBot:
    def __init__(self, built: Built, game: Game, seat: int, seed: int, conditions: Conditions) -> None:
        self.process = launch(built, game, conditions)
        self._built, self._game, self._seat, self._seed, self._conditions = (
            built,
            game,
            seat,
            seed,
            conditions,
        )
        self._wants = _PARTS
        self._failure: Failure | None = None

    def start(self) -> None:
        """A bot that fails here is penalised when it is first asked to act."""
        self.process.await_launch()
        start = {
            "type": "start",
            "protocol": VERSION,
            "game": self._game.name,
            "players": self._game.players,
            "player": self._seat,
            "options": self._game.options,
            "constants": self._game.constants,
            "seed": self._seed,
            "move_time": self._conditions.move_time,
        }
        try:
            ready = self._exchange(_encode(start), Clock(self._conditions.startup_time, "its start-up"))
            if not (isinstance(ready, dict) and ready.get("ready")):
                raise Failure(Reason.PROTOCOL, f'expected {{"ready": true}}, found {_encode(ready)[:100]}')
            self._note_wants(ready)
        except Failure as failure:
            self._failure = failure
            self.process.close()

    def __call__(self, decision: Decision) -> Any:
        if self._failure:
            raise self._failure
        clock, asked = Clock(self._conditions.move_time, "a decision"), list[str]()
        try:
            reply = self._exchange(_message("act", self._wants, decision), clock)
            while isinstance(reply, dict) and reply.keys() == {"ask"}:
                if reply["ask"] not in _PARTS or reply["ask"] in asked:
                    raise Failure(
                        Reason.PROTOCOL, f"it may ask for {', '.join(_PARTS)}, each once in a decision"
                    )
                asked.append(reply["ask"])
                reply = self._exchange(_message("answer", asked[-1:], decision), clock)
            if isinstance(reply, dict) and "action" not in reply and "play" in reply:
                self._note_wants(reply)
                reply = reply["play"]
        except Failure:
            self.process.close()
            raise
        return reply

    def _note_wants(self, reply: dict[str, Any]) -> None:
        wants = reply.get("wants", self._wants)
        if not isinstance(wants, list) or any(part not in _PARTS for part in wants):
            raise Failure(Reason.PROTOCOL, f"`wants` is a list of some of {', '.join(_PARTS)}")
        self._wants = [part for part in _PARTS if part in wants]

    def _exchange(self, text: str, clock: Clock) -> Any:
        reply = self.process.exchange(text, clock)
        self.process.expect_silence()
        if reply in ({"exceeded": "memory"}, {"exceeded": "processes"}):
            raise Failure(Reason(reply["exceeded"]), f"it was refused more {reply['exceeded']}")
        return reply


def _message(type: str, parts: list[str], decision: Decision) -> str:
    return f'{{"type":"{type}"' + "".join(f',"{part}":{_part(part, decision)}' for part in parts) + "}"


def _part(part: str, decision: Decision) -> str:
    if part != "legal":
        return _encode(decision.view if part == "view" else decision.events)
    try:
        return f"[{','.join(map(_action_text, decision.legal))}]"
    except TooManyActions:
        return "null"


@lru_cache(2**14)
def _action_text(action: Action) -> str:
    return _encode(action.to_json())
