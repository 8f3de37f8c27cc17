"""Numbers a game's actions from 0.

Each listed action has a block of numbers. A *whole* action is one number, with its fields as the digits.
A *split* action is chosen in steps, and each of its fields has a part of the block to itself.
"""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from rulelang import limits
from rulelang.adapters.completion import Completions
from rulelang.ir import types as t
from rulelang.ir import values
from rulelang.runtime.actions import Action
from rulelang.runtime.game import Game, State
from rulelang.runtime.interface import ActionInfo
from rulelang.runtime.notation import spelt

MOST_ACTIONS = 2**20
_FEW_VALUES = 4096
_PAGE = 1024


class Inexpressible(ValueError):
    """The other library has no way to hold this game."""


@dataclass(frozen=True)
class PartialAction:
    """The part of a split action that has been chosen."""

    name: str
    fields: dict[str, Any]
    page: int = 0
    """Which 1,024 of the next field's values the next step chooses from."""

    def __str__(self) -> str:
        parts = [f"{field}={spelt(value)}" for field, value in self.fields.items()]
        return f"{self.name}({', '.join([*parts, f'page {self.page} of ...' if self.page else '...'])})"


Choice = Action | PartialAction
"""What a number stands for."""


@dataclass(frozen=True)
class _Digit:
    size: int
    by_value: bool
    """If not, it is the value's position among those that the field offers at the time."""
    pages: int = 0
    """In a split action, the numbers after `size` that each lead to `size` further positions."""


def _most_offered(action: ActionInfo, at: int) -> int | None:
    type, offered = action.type.items[at], action.domain_limits[at]
    inner = t.optional(type).inner
    if not isinstance(inner, t.Ref):
        return offered
    entities = inner.limit + (inner is not type)
    return min(offered or entities, entities)


def _whole_digits(action: ActionInfo) -> list[_Digit] | None:
    """None, if nothing bounds the values of a field."""
    digits = []
    for at, type in enumerate(action.type.items):
        count, offered = t.cardinality(type), _most_offered(action, at)
        if count is not None and (count <= _FEW_VALUES or offered is None or offered >= count):
            digits.append(_Digit(count, True))
        elif offered is None:
            return None
        else:
            digits.append(_Digit(offered, False))
    return digits


def _split_digit(action: ActionInfo, at: int) -> _Digit:
    count = t.cardinality(action.type.items[at])
    if count is not None and count <= _FEW_VALUES:
        return _Digit(count, True)
    most = min(limit for limit in (count, _most_offered(action, at), limits.LISTED_ACTIONS) if limit)
    return _Digit(min(most, _PAGE), False, (most - 1) // _PAGE)


@dataclass(frozen=True)
class _Block:
    info: ActionInfo
    start: int
    digits: list[_Digit]
    split: bool

    @property
    def size(self) -> int:
        if self.split:
            return sum(digit.size + digit.pages for digit in self.digits)
        return math.prod(digit.size for digit in self.digits)

    @property
    def most_steps(self) -> int:
        return sum(1 + bool(digit.pages) for digit in self.digits) if self.split else 1

    def start_of(self, at: int) -> int:
        """The first number of a split action's field."""
        return self.start + sum(digit.size + digit.pages for digit in self.digits[:at])


def _blocks(actions: list[ActionInfo], split_above: int | None) -> Iterator[_Block]:
    whole = [_whole_digits(action) for action in actions]
    sizes = [math.inf if digits is None else math.prod(one.size for one in digits) for digits in whole]
    if split_above is None:
        split_above = MOST_ACTIONS if sum(sizes) <= MOST_ACTIONS else _FEW_VALUES
    start = 0
    for action, digits, size in zip(actions, whole, sizes, strict=True):
        if digits is None or size > split_above:
            block = _Block(
                action, start, [_split_digit(action, at) for at in range(len(action.type.items))], True
            )
        else:
            block = _Block(action, start, digits, False)
        yield block
        start += block.size


class Numbering:
    """An action is split if it needs over `split_above` numbers. By default none is, where the game fits."""

    def __init__(self, game: Game, split_above: int | None = None) -> None:
        if split_above is not None and split_above < 1:
            raise ValueError(f"split_above must be at least 1, not {split_above}")
        self._game = game
        listed = [info for info in game._engine.interface.actions if info.listed]
        self._blocks = {block.info.name: block for block in _blocks(listed, split_above)}
        self._fixed: dict[Action, int] = {}
        self.split = [block.info for block in self._blocks.values() if block.split]
        self.most_steps = max((block.most_steps for block in self._blocks.values()), default=1)
        self.size = sum(block.size for block in self._blocks.values())
        if self.size > MOST_ACTIONS:
            raise Inexpressible(
                f"{game.name} would need {self.size:,} action numbers, and the limit is {MOST_ACTIONS:,}; "
                "give a lower `split_above`"
            )

    def legal(self, state: State, player: int, chosen: PartialAction | None = None) -> dict[int, Choice]:
        """The numbers that lead to a legal action, in rising order."""
        if player not in state.to_move:
            return {}
        found: dict[int, Choice] = {}
        if chosen:
            found.update(self._next_steps(state, player, chosen))
        elif self.split:
            found.update(self._first_steps(state, player))
        if not found:
            # In a game with split actions this lists nothing, and raises the fault if nobody can act.
            found.update(self._numbered(state, player, state.legal(player)))
        return dict(sorted(found.items()))

    def _first_steps(self, state: State, player: int) -> Iterator[tuple[int, Choice]]:
        for name, block in self._blocks.items():
            if block.split:
                yield from self._next_steps(state, player, PartialAction(name, {}))
            else:
                legal = [self._game.action(name, **one) for one in Completions(state, player, name).of({})]
                yield from self._numbered(state, player, legal)

    def _next_steps(self, state: State, player: int, chosen: PartialAction) -> Iterator[tuple[int, Choice]]:
        block, at = self._blocks[chosen.name], len(chosen.fields)
        digit, start, type = block.digits[at], block.start_of(at), block.info.type
        completions = Completions(state, player, chosen.name)
        longer = [{**chosen.fields, type.fields[at]: value} for value in completions.offered(chosen.fields)]
        pages = [longer[first : first + digit.size] for first in range(0, len(longer), digit.size)] or [[]]
        for position, fields in enumerate(pages[chosen.page]):
            if completions.exist(fields):
                place = self._rank(fields[type.fields[at]], type.items[at]) if digit.by_value else position
                if len(fields) < len(type.fields):
                    yield start + place, PartialAction(chosen.name, fields)
                else:
                    yield start + place, self._game.action(chosen.name, **fields)
        if not chosen.page:
            for page in range(1, len(pages)):
                if any(map(completions.exist, pages[page])):
                    yield start + digit.size + page - 1, replace(chosen, page=page)

    def _numbered(self, state: State, player: int, actions: list[Action]) -> Iterator[tuple[int, Choice]]:
        offers: dict[str, list[Any]] = {}
        for action in actions:
            yield self._fixed.get(action) or self._number(state, player, action, offers), action

    def _number(self, state: State, player: int, action: Action, offers: dict[str, list[Any]]) -> int:
        block, number = self._blocks[action.name], 0
        known: dict[str, Any] = {"action": action.name}
        for (field, value), type, digit in zip(
            action.fields.items(), block.info.type.items, block.digits, strict=True
        ):
            if digit.by_value:
                place = self._rank(value, type)
            else:
                if repr(known) not in offers:
                    offers[repr(known)] = state.choices(known, player)
                place = offers[repr(known)].index(value)
            number = number * digit.size + place
            known[field] = value
        if all(digit.by_value for digit in block.digits):
            self._fixed[action] = block.start + number
        return block.start + number

    def _rank(self, value: Any, type: t.Type) -> int:
        return values.rank(self._game._codec.parse(value, type), type)

    def describe(self, number: int) -> str:
        """What a number means in any state. A position among the values on offer is written `#2`."""
        for block in self._blocks.values():
            if 0 <= number - block.start < block.size:
                return f"{block.info.name}({', '.join(self._described(block, number))})"
        raise ValueError(f"there is no action number {number}; the numbers are 0..{self.size - 1}")

    def _described(self, block: _Block, number: int) -> list[str]:
        fields, sizes = range(len(block.digits)), [digit.size for digit in block.digits]
        if not block.split:
            places = [(number - block.start) // math.prod(sizes[at + 1 :]) % sizes[at] for at in fields]
            return [self._field_text(block, at, places[at]) for at in fields]
        field = max(at for at in fields if block.start_of(at) <= number)
        place = number - block.start_of(field)
        return [self._field_text(block, at, place) if at == field else "..." for at in fields]

    def _field_text(self, block: _Block, at: int, place: int) -> str:
        digit, field, type = block.digits[at], block.info.type.fields[at], block.info.type.items[at]
        if place >= digit.size:
            return f"page {place - digit.size + 1} of {field}"
        if not digit.by_value:
            return f"{field}=#{place}"
        codec, value = self._game._codec, next(itertools.islice(values.every(type), place, None))
        return f"{field}={spelt(codec.reader(type)(iter(codec.put(value, type, []))))}"
