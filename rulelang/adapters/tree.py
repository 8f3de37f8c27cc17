"""A game in extensive form, as OpenSpiel wants it: a tree whose nodes are decisions and draws.

Each draw is a chance node. An action is played again from its start for each of its draws, so after
`EXPLICIT_DRAWS` of them, or at a draw with too many options, one more node picks a seed for the rest.
"""

import json
import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from rulelang import limits
from rulelang.adapters.numbering import Choice, PartialAction
from rulelang.adapters.translation import Translation
from rulelang.errors import IllegalAction, RuleError
from rulelang.metrics.play import first_able
from rulelang.runtime.actions import Event
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game, State
from rulelang.runtime.notation import spelt

EXPLICIT_DRAWS = 64
OUTCOMES = 1024
_SAMPLE_TRIES = 100

Move = tuple[int, dict[str, Any]]
"""A seat, and its action as JSON."""
Outcomes = dict[int, tuple[float, str]]
"""The probability and the name of each outcome of a draw."""


@dataclass(frozen=True)
class _Memory:
    """What a seat had seen after so many items of a node's `past`."""

    count: int
    position: State | None
    lines: tuple[str, ...]


@dataclass(frozen=True)
class Origin:
    """A position that was sampled or loaded, and so has no past."""

    position: State
    decisions: int
    lines: tuple[tuple[str, ...], ...]
    """What each seat remembers there."""


@dataclass(frozen=True, eq=False)
class Node:
    """A node never changes, but for its cache, so a copy shares it."""

    position: State | None = None
    """None until `setup` is through."""
    partial: Mapping[int, PartialAction] = field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    """The finished actions of this decision. They wait for the other seats, and then the first for chance."""
    picks: tuple[int, ...] = ()
    outcomes: Outcomes | None = None
    past: tuple[tuple[Move | None, tuple[int, ...]], ...] = ()
    """`setup` and each action that is through, with its picks."""
    decisions: int = 0
    origin: Origin | None = None
    memories: dict[int, _Memory] = field(default_factory=dict)
    """A cache, by seat. A child starts from its parent's, and so need not play the whole past again."""

    def __deepcopy__(self, memo: object) -> "Node":
        return self


class _Undecided(Exception):
    """Leaves an action at a draw whose outcome is not yet known."""

    def __init__(self, outcomes: Outcomes) -> None:
        self.outcomes = outcomes


def _outcomes(draw: Draw) -> Outcomes:
    weights = draw.weights or [1] * len(draw.options)
    total = sum(weights)
    found = {at: f"{draw.name}={spelt(option)}" for at, option in enumerate(draw.options) if weights[at]}
    # OpenSpiel wants a different name for each outcome, and a collection may hold a value twice.
    repeats = len(set(found.values())) < len(found)
    return {at: (weights[at] / total, f"{name} #{at}" if repeats else name) for at, name in found.items()}


def _played(
    game: Game, position: State | None, move: Move | None, picks: tuple[int, ...], decisions: int
) -> tuple[State, list[Event]]:
    """Plays `setup` or one action on a copy. Raises `_Undecided` if the picks run out."""
    given, seeded = iter(enumerate(picks)), None

    def decide(draw: Draw) -> Pick:
        nonlocal seeded
        count = len(draw.options)
        if seeded is None:
            at, pick = next(given, (len(picks), None))
            explicit = at < EXPLICIT_DRAWS and count <= OUTCOMES
            if pick is None and explicit:
                raise _Undecided(_outcomes(draw))
            if pick is None:
                raise _Undecided({n: (1 / OUTCOMES, f"seed={n}") for n in range(OUTCOMES)})
            if explicit:
                return Pick(pick)
            seeded = random.Random(repr((decisions, picks)))
        return Pick(
            seeded.choices(range(count), draw.weights)[0] if draw.weights else seeded.randrange(count)
        )

    chance = decide if game.has_chance else None
    if position is None or move is None:
        position = game.new(0, chance=chance)
        return position, position.setup_events
    position, (seat, action) = position.clone(), move
    try:
        return position, position.apply(action, seat, chance=chance)
    except IllegalAction:
        # A lower seat's action in the same simultaneous decision has made it so.
        return position, position.penalize(seat, chance=chance) if seat in position.to_move else []


def _decisions_before(node: Node, at: int) -> int:
    """How many had been made before that item of a node's `past`."""
    return node.origin.decisions + at if node.origin else max(at - 1, 0)


def _line(position: State, seat: int, move: Move | None, events: list[Event]) -> str:
    seen = [part for event in events if (part := event.seen_by(seat))]
    return json.dumps([move[1] if move and move[0] == seat else None, seen, position.view(seat)])


@lru_cache(limits.PLAYERS)
def _legal(translation: Translation, node: Node, seat: int) -> dict[int, Choice]:
    """OpenSpiel asks about each action in turn."""
    assert node.position
    return translation.numbering.legal(node.position, seat, node.partial.get(seat))


class Tree:
    def __init__(self, translation: Translation, max_decisions: int, simultaneous: bool) -> None:
        """Unless `simultaneous`, the lowest seat acts first in a simultaneous turn."""
        self.translation, self.game = translation, translation.game
        self._max_decisions, self.simultaneous = max_decisions, simultaneous

    @cached_property
    def root(self) -> Node:
        return self._resolved(Node())

    def starting_at(self, position: State, decisions: int = 0) -> Node:
        lines = tuple((_line(position, seat, None, []),) for seat in range(self.game.players))
        return Node(position, decisions=decisions, origin=Origin(position, decisions, lines))

    def adopted(self, node: Node) -> Node:
        """A node of another text of the spec. It keeps its past if that still leads to its position."""
        if node.position is None or self._follows_from_past(node):
            return node
        start = self.starting_at(node.position, node.decisions)
        return replace(node, past=(), origin=start.origin)

    def _follows_from_past(self, node: Node) -> bool:
        position = node.origin.position if node.origin else None
        try:
            for at, (move, picks) in enumerate(node.past):
                position, _ = _played(self.game, position, move, picks, _decisions_before(node, at))
        except (_Undecided, RuleError, ValueError):
            return False
        return bool(position and node.position and position.to_json() == node.position.to_json())

    def is_terminal(self, node: Node) -> bool:
        if node.outcomes or node.position is None:
            return False
        return node.position.is_over or node.decisions >= self._max_decisions

    def movers(self, node: Node) -> list[int]:
        """The seats that take part in a node's decision."""
        position = node.position
        if position is None or node.outcomes or self.is_terminal(node):
            return []
        if self.simultaneous and len(position.to_move) > 1:
            return [seat for seat in position.to_move if position.can_act(seat)] or [position.to_move[0]]
        return [first_able(position)]

    def legal(self, node: Node, seat: int) -> dict[int, Choice]:
        if seat not in self.movers(node) or seat in dict(node.moves):
            return {}
        return _legal(self.translation, node, seat)

    def joint_count(self, node: Node) -> int:
        return math.prod(len(self.legal(node, seat)) or 1 for seat in self.movers(node))

    def joint(self, node: Node, number: int) -> dict[int, int]:
        """Each seat's number in a joint action. The lowest seat's changes fastest, as in OpenSpiel."""
        if not 0 <= number < self.joint_count(node):
            raise IllegalAction(f"{number} is not a legal joint action now")
        numbers = {}
        for seat in self.movers(node):
            if legal := list(self.legal(node, seat)):
                number, at = divmod(number, len(legal))
                numbers[seat] = legal[at]
        return numbers

    def after_draw(self, node: Node, number: int) -> Node:
        if number not in (node.outcomes or ()):
            raise IllegalAction(f"{number} is not an outcome of this draw")
        return self._resolved(replace(node, picks=(*node.picks, number)))

    def after_choices(self, node: Node, numbers: Mapping[int, int]) -> Node:
        """Takes a number for each seat that has a legal one."""
        if self.is_terminal(node):
            raise IllegalAction("the game is over")
        partial, moves = {}, dict(node.moves)
        for seat in self.movers(node):
            if seat not in moves:
                choice = _legal(self.translation, node, seat).get(numbers[seat])
                if choice is None:
                    raise IllegalAction(f"{numbers[seat]} is not a legal number for player {seat} now")
                if isinstance(choice, PartialAction):
                    partial[seat] = choice
                else:
                    moves[seat] = choice.to_json()
        child = replace(node, partial=partial, moves=tuple(sorted(moves.items())), memories={**node.memories})
        return child if partial else self._resolved(child)

    def _resolved(self, node: Node) -> Node:
        """Plays `setup` or the waiting actions, as far as the outcomes of their draws are known."""
        while node.position is None or node.moves:
            move = node.moves[0] if node.moves else None
            try:
                position, _ = _played(self.game, node.position, move, node.picks, node.decisions)
            except _Undecided as undecided:
                return replace(node, outcomes=undecided.outcomes)
            node = Node(
                position,
                moves=() if position.is_over else node.moves[1:],
                past=(*node.past, (move, node.picks)),
                decisions=node.decisions + (move is not None),
                origin=node.origin,
                memories={**node.memories},
            )
        return node

    def recall(self, node: Node, seat: int) -> tuple[str, ...]:
        """For `setup` and each action since, JSON of the seat's own action, the events and its view."""
        origin = node.origin
        first = _Memory(0, origin.position, origin.lines[seat]) if origin else _Memory(0, None, ())
        memory = node.memories.get(seat, first)
        position, lines = memory.position, list(memory.lines)
        for at, (move, picks) in enumerate(node.past[memory.count :], memory.count):
            position, events = _played(self.game, position, move, picks, _decisions_before(node, at))
            lines.append(_line(position, seat, move, events))
        node.memories[seat] = _Memory(len(node.past), position, tuple(lines))
        return node.memories[seat].lines

    def resample(self, node: Node, seat: int, generator: random.Random) -> Node:
        """A node that the seat cannot tell from this one. It holds nothing that the seat does not know."""
        if node.position is None or node.outcomes:
            raise ValueError("a chance node cannot be resampled; apply its outcome first")
        sample = self.game.sampler(node.position.view(seat), seat)
        partial = {seat: node.partial[seat]} if seat in node.partial else {}
        moves = tuple(move for move in node.moves if move[0] == seat)
        for _ in range(_SAMPLE_TRIES):
            position = sample(generator.getrandbits(64)) if self.game.has_secrets else node.position
            lines = tuple(
                self.recall(node, seat) if other == seat else (_line(position, other, None, []),)
                for other in range(self.game.players)
            )
            origin = Origin(position, node.decisions, lines)
            found = Node(position, partial, moves, decisions=node.decisions, origin=origin)
            if (
                self.movers(found) == self.movers(node)
                and self.legal(found, seat).keys() == self.legal(node, seat).keys()
            ):
                return found
        raise ValueError(
            f"in {_SAMPLE_TRIES} tries, the `sample` block of {self.game.name} gave no state with the same "
            f"players to move and the same actions for player {seat}"
        )
