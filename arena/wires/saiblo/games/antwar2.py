"""AntWar2: AntWar's protocol with a longer state, and with draws that programs repeat for themselves."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import accumulate
from typing import Any

from arena.wires.saiblo.games import antwar
from rulelang import Draw, Event, Pick

_MODES = ["DEFAULT", "CONSERVATIVE", "RANDOM", "BEWITCHED", "CONTROL_FREE"]
_KINDS = ["WORKER", "COMBAT"]


class JudgeGenerator:
    """The judge's linear congruential generator. Programs run their own copy of it."""

    MULTIPLIER, INCREMENT, MODULUS = 25214903917, 11, 2**48

    def __init__(self, seed: int) -> None:
        self._word = (seed ^ self.MULTIPLIER) % self.MODULUS

    def position(self, draw: Draw) -> int:
        self._word = (self.MULTIPLIER * self._word + self.INCREMENT) % self.MODULUS
        if draw.weights is None:
            return self._word % len(draw.options)
        fraction, total = (self._word >> 24) / 2**24, sum(draw.weights)
        # The referee refuses an option of weight 0, which the judge takes only when the fraction is 0.
        possible = {position: weight for position, weight in enumerate(draw.weights) if weight}
        sums = zip(possible, accumulate(weight / total for weight in possible.values()), strict=True)
        return next((position for position, reached in sums if reached >= fraction), max(possible))


class Adapter(antwar.Adapter):
    turn_seconds = 10

    @cached_property
    def chance(self) -> Callable[[Draw], Any]:
        generator = JudgeGenerator(self.contest_seed)
        return lambda draw: self.contest_seed if draw.name == "seed" else Pick(generator.position(draw))

    def cleaned(self, reply: bytes) -> bytes:
        """The judge drops a second frame header, bytes before the count, and zero bytes at the end."""
        if len(reply) >= 4 and int.from_bytes(reply[:4]) == len(reply) - 4:
            reply = reply[4:]
        if start := re.search(rb"[0-9\s]", reply):
            reply = reply[start.start() :]
        return reply.rstrip(b"\0")

    def tower_row(self, tower: dict[str, Any]) -> list[int]:
        return [*super().tower_row(tower), tower["hp"]]

    def ant_row(self, ant: Event) -> list[int]:
        return [*super().ant_row(ant), _MODES.index(ant["mode"]), _KINDS.index(ant["kind"])]

    def side_rows(self, sides: Sequence[dict[str, Any]]) -> list[list[int]]:
        coins, health = super().side_rows(sides)
        levels = [side[key] for key in ("speed_level", "ant_level") for side in sides]
        cooldowns = [[effect["cooldown"] for effect in side["effects"]] for side in sides]
        active = [
            [weapon, player, *effect["centre"].values(), effect["left"]]
            for player, side in enumerate(sides)
            for weapon, effect in enumerate(side["effects"], 1)
            if effect["left"]
        ]
        return [coins, health + levels, [len(cooldowns)], *cooldowns, [len(active)], *active]
