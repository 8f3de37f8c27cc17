"""Miracle: JSON. The mover gets the whole state before each operation, and a bad operation is ignored."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from arena.bots.decision import Answer
from arena.matches.forfeits import Failure
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, are_integers, malformed, read_json, sized_json
from rulelang import Event, State

DRAFT_SECONDS = 10
TURN_SECONDS = 3

_LENGTH_DIGITS = 6
_CREATURES = {
    "Archer": "ARCHER",
    "Swordsman": "SWORDSMAN",
    "BlackBat": "BLACK_BAT",
    "Priest": "PRIEST",
    "VolcanoDragon": "VOLCANO_DRAGON",
    "Inferno": "INFERNO",
    "FrostDragon": "FROST_DRAGON",
}
"""The protocol's names and the spec's, in the order of the protocol's codes."""
_ARTIFACTS = {
    "HolyLight": "HOLY_LIGHT",
    "SalamanderShield": "SALAMANDER_SHIELD",
    "InfernoFlame": "INFERNO_FLAME",
    "WindBlessing": "WIND_BLESSING",
}
"""Likewise. The protocol's name is also that of the spec's action which uses the artifact."""
_CREATURE_CODES = {creature: code for code, creature in enumerate(_CREATURES.values())}
_ARTIFACT_CODES = {artifact: code for code, artifact in enumerate(_ARTIFACTS.values())}
_ARTIFACT_ACTIONS = {artifact: action for action, artifact in _ARTIFACTS.items()}
_READINESS = ["READY", "IN_USE", "COOLING"]
_INFERNO_COOLDOWN = 999


class Adapter(SaibloWire):
    needed_events = ("Summoned",)

    def begin(self, state: State) -> None:
        super().begin(state)
        self._summoned: list[list[int]] = [[], []]
        """The ids of each player's units that are new since its latest turn began."""

    def play_turn(self, player: int) -> Iterator[Answer]:
        view = self.state.view(player)
        if view["round"] < 0:
            self.send(player, sized_json({"camp": player}, _LENGTH_DIGITS))
            yield read_operation(
                self.receive(player, self.clock(player, DRAFT_SECONDS, "the draft")), player, view
            )
            return
        round, message = view["round"], self._state_message(view, player)
        self.open_turn(player, message)
        for reply in self.replies(player, self.clock(player, TURN_SECONDS)):
            action = None
            with suppress(Failure):
                action = read_operation(reply, player, view)
            if action and self.state.is_legal(action, player):
                yield action
                view = self.state.view(player)
                if view["round"] != round:
                    return
                message = self._state_message(view, player)
            self.send(player, message)

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        seat, move = step
        self._summoned[seat] += [event["unit"] for event in events if event.name == "Summoned"]
        if not isinstance(move, str) and move.name == "EndTurn":
            self._summoned[1 - seat].clear()

    def _state_message(self, view: dict[str, Any], player: int) -> bytes:
        attacks, sides = dict(view["attacks"]), view["sides"]
        board = {
            "units": [self._unit(unit, attacks[unit["id"]]) for unit in view["Unit"]],
            "barracks": [-1 if holder is None else holder for holder in view["barracks"]],
            "miracles": [side["miracle_hp"] for side in sides],
        }
        state = {
            "map": board,
            "players": list(map(self._side, sides)),
            "round": view["round"],
            "camp": player,
        }
        return sized_json(state, _LENGTH_DIGITS)

    def _unit(self, unit: dict[str, Any], attack: int) -> list[Any]:
        creature = unit["creature"]
        stats = self.game.constants["STATS"][creature][unit["level"] - 1]
        flies, hits_flyers = creature == "BLACK_BAT", creature not in self.game.constants["GROUND_ONLY"]
        agile, can_attack, can_move = False, unit["ready"], unit["ready"]
        return [
            unit["id"],
            unit["owner"],
            _CREATURE_CODES[creature],
            stats["mana"],
            attack,
            unit["max_hp"],
            unit["hp"],
            [stats["nearest"], stats["farthest"]],
            stats["move"],
            _INFERNO_COOLDOWN if creature == "INFERNO" else stats["cooldown"],
            _position(unit["spot"]),
            unit["level"],
            *map(int, (flies, hits_flyers, agile, unit["shield"], can_attack, can_move)),
        ]

    def _side(self, side: dict[str, Any]) -> list[Any]:
        code = _ARTIFACT_CODES[side["artifact"]]
        artifact = [
            side["player"],
            code,
            self.game.constants["ARTIFACT_MANA"][code],
            self.game.constants["ARTIFACT_COOLDOWNS"][code],
            side["artifact_timer"],
            _READINESS.index(side["readiness"]),
            int(side["artifact"] == "SALAMANDER_SHIELD"),
            _position(side["artifact_spot"]) if side["artifact_spot"] else [-1, -1, -1],
        ]
        cards = [[_CREATURE_CODES[one["creature"]], one["available"], one["timers"]] for one in side["cards"]]
        return [[artifact], side["mana"], side["max_mana"], cards, self._summoned[side["player"]]]


def read_operation(reply: bytes, player: int, view: dict[str, Any]) -> Answer:
    """The judge passes most numbers through Python's `int`, so `"3"` and `3.0` are 3 here too."""
    operation, round = read_json(reply), max(view["round"], 0)
    try:
        kind, parameters = operation["operation_type"], operation["operation_parameters"]
        # The judge ends the sender's turn, or takes its surrender, whichever player the reply names.
        players = (0, 1) if kind in ("endround", "surrender") else (player,)
        if int(operation["player"]) not in players or int(operation["round"]) != round:
            raise malformed(reply, f"expected player {player} and round {round}")
        return _action(kind, parameters, player, view["sides"][player]["artifact"])
    except (KeyError, TypeError, ValueError, OverflowError):
        raise malformed(reply, "a key is missing, or has a value that it cannot have") from None


def _action(kind: object, parameters: Any, player: int, artifact: str | None) -> Answer:
    if kind in ("endround", "surrender"):
        return {"action": "EndTurn" if kind == "endround" else "Surrender"}
    match kind.lower() if isinstance(kind, str) else None, parameters:
        case "init", {"artifacts": [name], "creatures": list(names)}:
            creatures = [_CREATURES[creature] for creature in names]
            return {"action": "Draft", "artifact": _ARTIFACTS[name], "creatures": creatures}
        case "summon", {"type": name, "level": level, "position": position} if are_integers(level):
            return {"action": "Summon", "creature": _CREATURES[name], "level": level, "spot": _spot(position)}
        case "move", {"mover": unit, "position": position}:
            return {"action": "Move", "unit": int(unit), "spot": _spot(position)}
        # The judge compares this one number without converting it. A miracle's id is its owner's seat.
        case "attack", {"attacker": unit, "target": target} if target == int(target):
            if target == 1 - player:
                return {"action": "AttackMiracle", "unit": int(unit)}
            return {"action": "Attack", "unit": int(unit), "target": int(target)}
        case "use", {"card": card, "target": target} if artifact and int(card) == player:
            aim = {"unit": int(target)} if artifact == "SALAMANDER_SHIELD" else {"spot": _spot(target)}
            return {"action": _ARTIFACT_ACTIONS[artifact], **aim}
    raise ValueError("no operation has this form")


def _spot(position: Any) -> list[int]:
    x, y, z = map(int, position)
    if x + y + z:
        raise ValueError("the coordinates do not add up to 0")
    return [x, y]


def _position(spot: dict[str, int]) -> list[int]:
    return [spot["x"], spot["y"], -spot["x"] - spot["y"]]
