"""Numbers a game's actions from 0, and turns its results into rewards."""

import itertools
import math
from dataclasses import dataclass
from typing import Any

from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.runtime.actions import Action
from rulelang.runtime.game import Game, State
from rulelang.runtime.interface import ActionInfo

MOST_ACTIONS = 2**20
_FEW_VALUES = 4096


class Inexpressible(ValueError):
    """The other library has no way to hold this game."""


@dataclass(frozen=True)
class _Digit:
    size: int
    by_value: bool
    """If not, it is the value's position among those that the field offers at the time."""


def _digit(action: ActionInfo, at: int) -> _Digit:
    type, offered = action.type.items[at], action.domain_limits[at]
    count = t.cardinality(type)
    if count is not None and (count <= _FEW_VALUES or offered is None or offered >= count):
        return _Digit(count, True)
    inner = t.optional(type).inner
    if isinstance(inner, t.Ref):
        offered = min(offered or math.inf, inner.limit + (inner is not type))  # type: ignore[assignment]
    if offered is None:
        raise Inexpressible(
            f"{action.name} cannot be numbered, as nothing bounds the values of {action.type.fields[at]}; "
            "give it a finite type, or a domain with a stated size"
        )
    return _Digit(offered, False)


class Numbering:
    """Each listed action has a block of numbers, with its fields as the digits."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._infos = {info.name: info for info in game._engine.interface.actions if info.listed}
        self._digits = {
            name: [_digit(info, at) for at in range(len(info.type.items))]
            for name, info in self._infos.items()
        }
        sizes = [math.prod(digit.size for digit in digits) for digits in self._digits.values()]
        self._starts = dict(zip(self._digits, itertools.accumulate(sizes, initial=0), strict=False))
        self._fixed: dict[Action, int] = {}
        self.size = sum(sizes)
        if self.size > MOST_ACTIONS:
            raise Inexpressible(
                f"{game.name} would need {self.size:,} action numbers, and the limit is {MOST_ACTIONS:,}"
            )

    def legal(self, state: State, player: int) -> dict[int, Action]:
        """In rising order."""
        offers: dict[str, list[Any]] = {}
        found = {
            self._fixed.get(action) or self._number(state, player, action, offers): action
            for action in state.legal(player)
        }
        return dict(sorted(found.items()))

    def _number(self, state: State, player: int, action: Action, offers: dict[str, list[Any]]) -> int:
        codec, name, number = self._game._codec, action.name, 0
        known: dict[str, Any] = {"action": name}
        for (field, value), type, digit in zip(
            action.fields.items(), self._infos[name].type.items, self._digits[name], strict=True
        ):
            if digit.by_value:
                place = values.rank(codec.parse(value, type), type)
            else:
                if repr(known) not in offers:
                    offers[repr(known)] = state.choices(known, player)
                place = offers[repr(known)].index(value)
            number = number * digit.size + place
            known[field] = value
        if all(digit.by_value for digit in self._digits[name]):
            self._fixed[action] = self._starts[name] + number
        return self._starts[name] + number


def rewards(state: State) -> list[float]:
    """From 1 for a sole winner to -1 for a sole loser: the opponents beaten less those lost to, scaled.

    They add up to 0. A lone player has no opponents, and gets their score.
    """
    ranks, players = state.ranks, state.game.players
    if ranks is None or players == 1:
        return list(map(float, state.scores or [0] * players))
    return [sum((other > rank) - (other < rank) for other in ranks) / (players - 1) for rank in ranks]
