"""AntWar: lines of integers. A turn is one list of operations, and a state follows each round."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from arena.bots.decision import Answer
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, malformed, text_lines
from rulelang import Action, Draw, Event, State

_WEAPONS = ["STORM", "EMP", "DEFLECTOR", "EVASION"]
_STATUSES = ["ALIVE", "ARRIVED", "DEAD", "OLD", "FROZEN"]

_BUILD, _UPGRADE, _DOWNGRADE, _FIRST_WEAPON, _UPGRADE_SPEED, _UPGRADE_ANTS = 11, 12, 13, 21, 31, 32
_ARGUMENTS = {b"11": 2, b"12": 2, b"13": 1, b"21": 2, b"22": 2, b"23": 2, b"24": 2, b"31": 0, b"32": 0}
"""How many follow each operation's code, which must be spelt exactly so."""
_SEEDS = range(1, 2**32)


class Adapter(SaibloWire):
    needed_events = ("Listed",)
    turn_seconds: ClassVar[float] = 1

    @cached_property
    def contest_seed(self) -> int:
        """Programs rebuild the pheromone from it. The judge's own seeds have 32 bits."""
        if self.seed in _SEEDS:
            return self.seed
        return _SEEDS[int.from_bytes(hashlib.sha256(str(self.seed).encode()).digest()) % len(_SEEDS)]

    @property
    def chance(self) -> Callable[[Draw], Any]:
        """The spec's only draw is the seed."""
        return lambda draw: self.contest_seed

    def begin(self, state: State) -> None:
        super().begin(state)
        self._reply = b""
        self._operations: list[list[int]] = []
        for seat in self.links:
            self.send(seat, text_lines([seat, self.contest_seed]))

    def play_turn(self, player: int) -> Iterator[Answer]:
        self._reply = self.cleaned(self.receive(player, self.clock(player, self.turn_seconds)))
        yield from read_operations(self._reply)
        yield {"action": "EndTurn"}

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        seat, move = step
        if isinstance(move, str):
            self._send_state(events)
        elif move.name != "EndTurn":
            self._operations.append(_operation(move))
        else:
            rebuilt = text_lines([len(self._operations)], *self._operations)
            self.send(1 - seat, self._reply if seat in self.links else rebuilt)
            self._operations.clear()
            if seat == 1:
                self._send_state(events)

    def _send_state(self, events: list[Event]) -> None:
        view = self.state.view(0)
        towers = [self.tower_row(tower) for tower in view["Tower"]]
        ants = [self.ant_row(event) for event in events if event.name == "Listed"]
        sides = self.side_rows(view["sides"])
        self.broadcast(text_lines([view["round"]], [len(towers)], *towers, [len(ants)], *ants, *sides))

    # AntWar2 extends each of these.

    def cleaned(self, reply: bytes) -> bytes:
        return reply

    def tower_row(self, tower: dict[str, Any]) -> list[int]:
        cell = tower["cell"]
        return [tower["id"], tower["owner"], cell["x"], cell["y"], tower["type"], tower["cooldown"]]

    def ant_row(self, ant: Event) -> list[int]:
        cell, status = ant["cell"], _STATUSES.index(ant["status"])
        return [ant["ant"], ant["owner"], cell["x"], cell["y"], ant["hp"], ant["level"], ant["age"], status]

    def side_rows(self, sides: Sequence[dict[str, Any]]) -> list[list[int]]:
        return [[side["coins"] for side in sides], [side["hp"] for side in sides]]


def read_operations(reply: bytes) -> Iterator[Answer]:
    """It reads lazily, because the operations before a malformed one stay in force."""
    words = iter(reply.split())

    def number() -> int:
        if not (word := next(words, b"")).isdigit():
            raise malformed(reply, f"expected digits, found {repr(word[:20]) if word else 'its end'}")
        return int(word)

    for _ in range(number()):
        code = next(words, b"")
        if code not in _ARGUMENTS:
            raise malformed(reply, f"expected an operation, found {repr(code[:20]) if code else 'its end'}")
        yield _action(int(code), [number() for _ in range(_ARGUMENTS[code])])
    if next(words, None):
        raise malformed(reply, "it has more than its count of operations")


def _action(code: int, arguments: list[int]) -> Answer:
    if code == _BUILD:
        return {"action": "Build", "cell": arguments}
    if code == _UPGRADE:
        return {"action": "Upgrade", "tower": arguments[0], "type": arguments[1]}
    if code == _DOWNGRADE:
        return {"action": "Downgrade", "tower": arguments[0]}
    if code in (_UPGRADE_SPEED, _UPGRADE_ANTS):
        return {"action": "UpgradeSpeed" if code == _UPGRADE_SPEED else "UpgradeAnts"}
    return {"action": "Launch", "weapon": _WEAPONS[code - _FIRST_WEAPON], "cell": arguments}


def _operation(action: Action) -> list[int]:
    match action.name:
        case "Build":
            return [_BUILD, *action.cell.values()]
        case "Upgrade":
            return [_UPGRADE, action.tower, action.type]
        case "Downgrade":
            return [_DOWNGRADE, action.tower]
        case "Launch":
            return [_FIRST_WEAPON + _WEAPONS.index(action.weapon), *action.cell.values()]
    return [_UPGRADE_SPEED if action.name == "UpgradeSpeed" else _UPGRADE_ANTS]
