"""AquaWar: bare JSON objects. Each decision has one message, with the player's view, and one reply."""

import json
import struct
from collections.abc import Iterator
from typing import Any

from arena.bots.decision import Answer
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, are_integers, malformed, name_of, read_json
from rulelang import Event, State

DECISION_SECONDS = 3

_SPECIES = [
    "ARCHERFISH",
    "FIREFISH",
    "EEL",
    "SUNFISH",
    "BARRACUDA",
    "MANTA",
    "TURTLE",
    "OCTOPUS",
    "WHITE_SHARK",
    "HAMMERHEAD",
    "CLOWNFISH",
    "MIMIC",
]
_IDS = {species: id for id, species in enumerate(_SPECIES, 1)}
_FIXED_AMOUNTS = {"COUNTER": 30, "EXPLODE": 40}
"""The protocol gives these reactions a value, where the spec's event has none."""
_PASS = {"AssertContent": None, "AssertPos": None, "AssertResult": None}

Message = dict[str, Any]


class Adapter(SaibloWire):
    needed_events = ("Asserted", "Acted", "Reacted", "BoutEnded")

    def begin(self, state: State) -> None:
        super().begin(state)
        # The judge keeps the latest assertion and actions from one bout into the next.
        self._assertion: Message | None = None
        self._actions: list[list[Event]] = [[], []]
        self._decisions = 0
        """Those made in this bout."""

    def play_turn(self, player: int) -> Iterator[Answer]:
        view, clock = self.state.view(player), self.clock(player, DECISION_SECONDS, "a decision")
        message = _encoded(self._request(view, player))
        if view["phase"] == "ASSERT":
            self.open_turn(player, message)
        else:
            self.send(player, message)
        reply = self.receive(player, clock)
        if view["phase"] == "PICK" and any(view["wins"]) and _acknowledges_finish(reply):
            reply = self.receive(player, clock)
        yield read_decision(reply)

    def _request(self, view: dict[str, Any], player: int) -> Message:
        if view["phase"] == "PICK":
            reserve = [_IDS[species] for species in view["reserves"][player]["species"]]
            return {
                "Action": "Pick",
                "FirstMover": int(view["first_mover"] == player),
                "RemainFishs": reserve,
            }
        teams = _teams(view, player)
        if view["phase"] == "ASSERT":
            return {"Action": "Assert", "GameInfo": teams, **self._news(player)}
        return {"Action": "Action", "GameInfo": teams, "AssertReply": self._assertion}

    def _news(self, player: int) -> Message:
        return {
            "EnemyAssert": self._assertion,
            "EnemyAction": _report(self._actions[1 - player], player),
            "MyAction": _report(self._actions[player], player),
        }

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        seat, move = step
        if isinstance(move, str):
            return
        self._decisions += 1
        if move.name == "Pass":
            self._assertion = _PASS
        elif move.name == "Assert":
            self._assertion = {
                "AssertContent": _IDS[move.species],
                "AssertPos": move.position,
                "AssertResult": events[0]["correct"],
            }
        elif move.name != "Pick":
            self._actions[seat] = events
        if events and events[-1].name == "BoutEnded":
            self._finish_bout(events[-1]["winner"], seat, by_assertion=move.name == "Assert")

    def _finish_bout(self, winner: int, mover: int, by_assertion: bool) -> None:
        at_limit, self._decisions = self._decisions == self.game.constants["DECISIONS"], 0
        for seat in self.links:
            news = self._news(seat)
            if seat == mover:
                news = {"MyAssert": self._assertion} if by_assertion else {"MyAction": news["MyAction"]}
            elif by_assertion:
                news["EnemyAction"] = None
            result = {"Result": "Win" if seat == winner else "Lose", "isStateLimitExceed": at_limit}
            self.send(seat, _encoded({"Action": "Finish", **result, **news}))


def _acknowledges_finish(reply: bytes) -> bool:
    """The judge does not wait for this reply to the end of a bout, and skips it when it comes."""
    message = read_json(reply)
    return isinstance(message, dict) and message.get("Action") == "Finish"


def read_decision(reply: bytes) -> Answer:
    message = read_json(reply)
    match message:
        case {"Action": "Pick", "ChooseFishs": [_, _, _, _] as team} if are_integers(*team):
            pick = dict(zip(("first", "second", "third", "fourth"), map(_species, team), strict=True))
            if _IDS["MIMIC"] not in team:
                return {"action": "Pick", **pick}
            if are_integers(imitated := message.get("ImitateFish")):
                return {"action": "Pick", **pick, "imitate": _species(imitated)}
        case {"Action": "Null"}:
            return {"action": "Pass"}
        case {"Action": "Assert", "Pos": position, "ID": id} if are_integers(position, id):
            return {"action": "Assert", "position": position, "species": _species(id)}
        case {"Action": "Action", "Type": kind, "MyPos": position} if are_integers(kind, position):
            if kind == 0 and are_integers(target := message.get("EnemyPos")):
                return {"action": "Attack", "position": position, "target": target}
            allies, enemies = _positions(message.get("MyList")), _positions(message.get("EnemyList"))
            if kind == 1 and allies is not None and enemies is not None:
                return {"action": "Skill", "position": position, "allies": allies, "enemies": enemies}
    raise malformed(reply, "expected a Pick, Null, Assert or Action, with all of its integers")


def _species(id: int) -> str | int:
    return name_of(id, _SPECIES, 1)


def _positions(given: object) -> list[int] | None:
    """None if it is malformed. A list that is missing or null is empty."""
    if given is None:
        return []
    return given if isinstance(given, list) and are_integers(*given) else None


def _encoded(message: Message) -> bytes:
    return json.dumps(message, sort_keys=True, separators=(",", " : ")).encode()


def _teams(view: dict[str, Any], player: int) -> Message:
    own = [fish for fish in view["Fish"] if fish["owner"] == player]
    enemies = [fish for fish in view["Fish"] if fish["owner"] != player]
    return {
        "MyFish": [-_IDS[fish["species"]] if fish["exposed"] else _IDS[fish["species"]] for fish in own],
        "MyHP": [fish["hp"] for fish in own],
        "MyATK": list(map(_shown_power, own)),
        "EnemyFish": [_IDS[fish["species"]] if fish["exposed"] else -1 for fish in enemies],
        "EnemyHP": [fish["hp"] for fish in enemies],
    }


def _shown_power(fish: dict[str, Any]) -> int:
    """The protocol includes a wounded hammerhead's bonus, which no view has. This decides nothing."""
    bonus = 15 if fish["own"]["kind"] == "HAMMERHEAD" and fish["hp"] < 80 else 0
    return int(fish["own"]["atk"]) + bonus


def _report(events: list[Event], receiver: int) -> Message | None:
    """One attack or skill, from its events."""
    if not events:
        return None
    acted = next(event for event in events if event.name == "Acted")
    report: Message = {"ActionFish": acted["position"], "skill": _skill(acted, receiver)}
    for time, event in enumerate((event for event in events if event.name == "Reacted"), 1):
        reaction, position = event["reaction"], event["position"]
        entry = {"isEnemy": event["player"] != receiver, "player": event["player"], "time": time}
        if reaction == "HIT":
            entry |= {"target": position, "traceable": event["direct"], "value": int(event["amount"])}
        else:
            value = _single_precision(_FIXED_AMOUNTS.get(reaction, event["amount"]))
            entry |= {"source": position, "type": reaction.lower(), "value": value}
        report.setdefault("hit" if reaction == "HIT" else "passive", []).append(entry)
    return report


def _skill(acted: Event, receiver: int) -> Message:
    style = acted["style"]
    owner = acted["player"] if style == "INFIGHT" else 1 - acted["player"]
    targets = [
        {"isEnemy": owner != receiver, "player": owner, "pos": position, "value": acted["amount"]}
        for position in acted["targets"]
    ]
    return {
        "type": style.lower().replace("_", ""),
        "isSkill": style != "NORMAL_ATTACK",
        "targets": None if style == "SUBTLE" else targets,
    }


def _single_precision(value: float) -> float:
    return float(struct.unpack("f", struct.pack("f", value))[0])
