"""SnakeGo: binary. A program gets the items once, and then one byte for each action of either side."""

import struct
from collections.abc import Iterator
from typing import Any

from arena.bots.decision import Answer
from arena.matches.runner import Step
from arena.wires.saiblo.common import SaibloWire, malformed
from rulelang import Event, State

TURN_SECONDS = 3

_ACTIONS = {
    1: {"action": "Move", "direction": "RIGHT"},
    2: {"action": "Move", "direction": "UP"},
    3: {"action": "Move", "direction": "LEFT"},
    4: {"action": "Move", "direction": "DOWN"},
    5: {"action": "Fire"},
    6: {"action": "Split"},
}
_ITEM_LIST = 0x10
_GROWTH, _RAY = 0, 2
_RAY_ROUNDS = 512
"""For how long a snake may hold a ray, which is the whole game."""


class Adapter(SaibloWire):
    def begin(self, state: State) -> None:
        super().begin(state)
        constants, schedule = self.game.constants, state.view(0)["schedule"]
        for seat in self.links:
            self.send(
                seat, struct.pack(">BBhB", constants["WIDTH"], constants["HEIGHT"], constants["ROUNDS"], seat)
            )
        self.broadcast(struct.pack(">Bh", _ITEM_LIST, len(schedule)) + b"".join(map(_item, schedule)))

    def play_turn(self, player: int) -> Iterator[Answer]:
        clock, round = self.clock(player, TURN_SECONDS), self.state.view(player)["round"]
        while self.state.view(player)["round"] == round:
            yield read_action(self.receive(player, clock))

    def observe(self, step: Step, events: list[Event], state: State) -> None:
        super().observe(step, events, state)
        if not isinstance(move := step[1], str):
            played = move.to_json()
            self.broadcast(bytes(code for code, action in _ACTIONS.items() if action == played))


def read_action(reply: bytes) -> Answer:
    if (code := int.from_bytes(reply)) not in _ACTIONS:
        raise malformed(reply, "expected one byte with a value from 1 to 6")
    return _ACTIONS[code]


def _item(item: dict[str, Any]) -> bytes:
    kind, parameter = (_GROWTH, item["amount"]) if item["kind"] == "GROWTH" else (_RAY, _RAY_ROUNDS)
    return struct.pack(">BBBhh", item["cell"]["x"], item["cell"]["y"], kind, item["round"], parameter)
