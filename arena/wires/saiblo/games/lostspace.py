"""LostSpace: JSON. The mover gets its view and an answer to each action, and the others get what they see.

No transcript of this game's judge is known, so the order of its messages is that which the SDKs can read.
"""

from collections.abc import Iterator
from typing import Any

from arena.bots.decision import Answer
from arena.matches.clock import Clock
from arena.matches.forfeits import Failure, Reason
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, are_integers, malformed, read_json, sized_json
from rulelang import Action, Event, State

TURN_SECONDS = 3
STALE_FINISH_SECONDS = 0.5

_LENGTH_DIGITS = 4
_STATUSES = ["ALIVE", "DEAD", "ESCAPED", "SKIPPING", "COUNTING_DOWN", "FAILED"]
_ACTING = ("ALIVE", "COUNTING_DOWN")
_ITEMS = {"LandMine": "LAND_MINE", "Sticky": "STICKY", "Transport": "TRANSPORT", "Kit": "KIT"}
"""The protocol's names and the spec's, in the order of the spec's counts."""
_ITEM_NAMES = {item: name for name, item in _ITEMS.items()}
_FINISH = {"action": "Finish"}
_OUT_OF_SIGHT = [-1, -1, -1]

Message = dict[str, Any]


class Adapter(SaibloWire):
    needed_events = ("TurnBegan", "LeftLevel", "Wounded", "Stuck", "Supplied", "BoxChanged", "Failed")

    def begin(self, state: State) -> None:
        super().begin(state)
        self._round, self._mover = 1, 0
        self._before = state.clone()
        for seat in self.links:
            spawn = self.game.constants["SPAWNS"][seat]
            self._tell(seat, {"type": "id", "id": seat, "birth_pos": [spawn["x"], spawn["y"]]})
        self._pass_on(state.setup_events)

    def play_turn(self, player: int) -> Iterator[Answer]:
        view = self.state.view(player)
        round = view["round"]
        self.open_turn(player, sized_json(_own_turn(view, player), _LENGTH_DIGITS))
        for reply in self.replies(player, self.clock(player, TURN_SECONDS)):
            try:
                action = read_action(reply, view)
            except Failure:
                self._tell(player, {"type": "format error"})
                continue
            if action is None or not self.state.is_legal(action, player):
                self._tell(player, {"type": "action", "success": False})
                continue
            yield action
            view = self.state.view(player)
            if view["round"] != round:
                if action != _FINISH:
                    self._skip_stale_finish(player)
                return

    def _skip_stale_finish(self, seat: int) -> None:
        """Some programs send `finish` after a turn that ended by itself, and others do not.

        That frame may still be on its way when the seat's next turn is due, and would then end that turn.
        """
        try:
            self.receive(seat, Clock(STALE_FINISH_SECONDS * self.conditions.time_scale, "a stale finish"))
        except Failure as failure:
            if failure.reason != Reason.TIMEOUT:
                raise

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        seat, move = step
        # One step can pass over several turns. The answer comes between the mover's events and theirs.
        own = next((at for at in range(len(events)) if _opens_turn(events[at:])), len(events))
        self._pass_on(events[:own])
        if seat in self.links and isinstance(move, Action) and move.name != "Finish":
            self._tell(seat, {"type": "action", "success": True, **self._outcome(seat, move, events[:own])})
        self._pass_on(events[own:])
        self._before = state.clone()

    def _pass_on(self, events: list[Event]) -> None:
        for at, event in enumerate(events):
            if began := _opens_turn(events[at:]):
                self._round, self._mover = began["round"], began["seat"]
            for seat in self.links:
                if (seen := event.seen_by(seat)) and (message := self._message(seen, seat)):
                    self._tell(seat, message)

    def _message(self, event: Event, seat: int) -> Message | None:
        if seat == self._mover:
            return _to_mover(event, seat)
        if event.name == "TurnBegan":
            return {"type": "roundbegin", "state": self._round, "inturn": self._mover}
        if content := _to_bystander(event):
            return {"type": "offround", "state": self._round, "playerid": self._mover, "content": content}
        return None

    def _outcome(self, seat: int, action: Action, events: list[Event]) -> Message:
        """The further keys of the answer to an action that the rules accepted."""
        seen = {event.name: event for event in events if event.seen_by(seat)}
        character = self.state.view(seat)["crew"][seat]
        match action.name:
            case "Move" | "Blink":
                # The state may be several turns further on by now.
                hp = seen.get("Wounded", self._before.view(seat)["crew"][seat])["hp"]
                status = "DEAD" if hp == 0 else "SKIPPING" if "Stuck" in seen else "ALIVE"
                level = self._level(seat) if "LeftLevel" in seen else []
                return {"hp": hp, "status": _STATUSES.index(status), "view": level}
            case "UseKit":
                return {"hp": character["hp"]}
            case "TakeSupply":
                return {"tools": _counts(character)} if seen["Supplied"]["found"] else {"success": False}
            case "OpenBox":
                return {"keys": character["keys"]}
            case "PlaceTrap":
                # Where a trap lies already, the spec accepts the action and reports that trap.
                return {"success": "Probed" not in seen}
            case "Detect":
                return {"has_trap": seen["Probed"]["found"]}
        return {}

    def _level(self, seat: int) -> list[list[Any]]:
        """Each room of the seat's level, whether it has a box, and any other players in it."""
        view, rooms = self.state.view(seat), []
        crew = view["crew"]
        for room, neighbours in self.game.constants["ADJACENT"]:
            if neighbours and room["level"] == crew[seat]["room"]["level"]:
                present = [
                    other for other in view["seen_players"] if other != seat and crew[other]["room"] == room
                ]
                entry = [_position(room), room in view["seen_boxes"]]
                rooms.append([*entry, present] if present else entry)
        return rooms

    def _tell(self, seat: int, message: Message) -> None:
        self.send(seat, sized_json(message, _LENGTH_DIGITS))


def read_action(reply: bytes, view: dict[str, Any]) -> Answer | None:
    """None for an attack that is well formed, but whose target is not where it says."""
    match read_json(reply):
        case {"type": "finish"}:
            return _FINISH
        case {"type": "action", "action": ["attack", [x, y, level], seat]} if are_integers(x, y, level, seat):
            is_there = seat in view["seen_players"] and _position(view["crew"][seat]["room"]) == [x, y, level]
            return {"action": "Attack", "target": seat} if is_there else None
        case {"type": "action", "action": words} if action := _action(words):
            return action
    raise malformed(reply, "expected an action or a finish")


def _action(words: object) -> Answer | None:
    match words:
        case ["move" | "detect" as verb, [x, y, level]] if are_integers(x, y, level):
            return {"action": verb.title(), "room": [x, y, level]}
        case ["tool", "Transport", [x, y, level]] if are_integers(x, y, level):
            return {"action": "Blink", "room": [x, y, level]}
        case ["tool", "Kit"]:
            return {"action": "UseKit"}
        case ["interact", "Materials", str(name)]:
            return {"action": "TakeSupply", "item": _ITEMS.get(name)}
        case ["interact", "Box"]:
            return {"action": "OpenBox"}
        case ["interact", "KeyMachine"]:
            return {"action": "UseMachine"}
        # The Python SDK's sample sends 1 for true.
        case ["interact", "EscapeCapsule", int(start)]:
            return {"action": "StartCountdown" if start else "Abort"}
        case ["trap", str(name)]:
            return {"action": "PlaceTrap", "item": _ITEMS.get(name)}
    return None


def _opens_turn(events: list[Event]) -> Event | None:
    """The `TurnBegan` that the first event is, or precedes as a respawn, key or escape that was due."""
    first, *rest = events[:2]
    if first.name == "TurnBegan":
        return first
    is_due = first.name in ("Escaped", "GainedKeys") or first.get("respawned")
    return rest[0] if is_due and rest and rest[0].name == "TurnBegan" else None


def _to_mover(event: Event, seat: int) -> Message | None:
    match event.name:
        # A seat that can act is told when its turn is played, after its early frames have been dropped.
        case "TurnBegan" if event["crew"][seat]["status"] not in _ACTING:
            return _own_turn(event, seat)
        case "Died" if event["player"] == seat:
            return {"type": "death", "box": True}
        case "Died":
            return {"type": "other_death", "playerid": event["player"]}
        case "Escaped":
            return {"type": "escaped"}
        # The C++ SDK reads `keys`, and the Python SDK `key`.
        case "GainedKeys" if event["new_keys"]:
            return {"type": "getkey", "keys": event["new_keys"], "key": event["new_keys"][0]}
        case "BoxChanged" if not event["present"]:
            return {"type": "box_disappear", "pos": _position(event["room"])}
    return None


def _to_bystander(event: Event) -> list[Any] | None:
    """The `content` of an `offround`."""
    match event.name:
        case "Moved":
            kind = "regenerate" if event["respawned"] else "pos_update"
            return ["see", kind, _position(event["room"]), event["player"]]
        case "LeftLevel":
            return ["see", "pos_update", _OUT_OF_SIGHT, event["player"]]
        case "Attacked":
            return ["see", "attack", _position(event["room"]), event["player"]]
        case "BoxChanged":
            change = "appear" if event["present"] else "disappear"
            return ["see", "interprops_status_update", _position(event["room"]), "Box", change]
        case "TrapGone":
            kind = "trap_triggered" if event["triggered"] else "trap_destroyed"
            return [kind, _ITEM_NAMES[event["item"]], _position(event["room"])]
        case "Died":
            return ["died", event["player"]]
        case "Escaped":
            return ["escaped"]
        case "GainedKeys":
            return ["getkey", event["new_keys"]]
        case "Surfaced":
            return ["player_enter_top_layer"]
        case "Wounded":
            return ["hp_update", event["hp"]]
        case "Failed":
            return ["ai_error"]
    return None


def _own_turn(view: dict[str, Any], seat: int) -> Message:
    """From a view or a `TurnBegan`, which share the keys that this reads."""
    character = view["crew"][seat]
    tools: Message = _counts(character)
    for name in ("LandMine", "Sticky"):
        placed = [_position(room) for room, item in view["own_traps"] if item == _ITEMS[name]]
        tools[name] = [tools[name], len(placed), *placed]
    return {
        "type": "roundbegin",
        "state": view["round"],
        "inturn": seat,
        **_condition(character),
        "pos": _position(character["room"]),
        "tools": tools,
        "others": [
            {"player_id": other["seat"], **_condition(other)} for other in view["crew"] if other != character
        ],
    }


def _condition(character: dict[str, Any]) -> Message:
    return {"status": _STATUSES.index(character["status"]), "hp": character["hp"], "keys": character["keys"]}


def _counts(character: dict[str, Any]) -> dict[str, Any]:
    return dict(zip(_ITEMS, character["own"]["items"], strict=True))


def _position(room: dict[str, int]) -> list[int]:
    return [room["x"], room["y"], room["level"]]
