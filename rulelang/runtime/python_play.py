"""The steps of play on a Python referee's own values, which playouts, perft and search share."""

from collections.abc import Callable, Mapping
from types import ModuleType
from typing import Any, TypeVar

from rulelang.ir.faults import Fault
from rulelang.runtime.engine import Words
from rulelang.runtime.interface import Interface
from rulelang.runtime.machine import Faulted, Fields, Machine, Move, Moves
from rulelang.runtime.python_words import Converter

T = TypeVar("T")


class Play:
    def __init__(self, module: ModuleType, interface: Interface, convert: Converter) -> None:
        self.interface = interface
        self._convert = convert
        self._moves: Moves = module.State.MOVES
        self._entry: Mapping[str, Callable[..., Any]] = module.ENTRY_POINTS
        self._weights = [self._entry.get(f"weigh {info.name}") for info in interface.actions]

    def decode(self, action: Words, known: int | None = None) -> Move:
        words = iter(action)
        kind = next(words)
        types = self.interface.actions[kind].type.items[:known]
        return kind, tuple(self._convert.take(type, words) for type in types)

    def encode(self, kind: int, fields: Fields) -> tuple[int, ...]:
        words = [kind]
        for value, type in zip(fields, self.interface.actions[kind].type.items, strict=True):
            self._convert.put(value, type, words)
        return tuple(words)

    def refusal(self, state: Machine, player: int, move: Move) -> int:
        """The first that the fields meet, of which the last may be left out, or 0."""
        rules, known = self._moves.actions[move[0]], move[1]
        unknown = [None] * (len(rules.choices) - len(known))
        refusal = rules.validate(state, player, len(known), *known, *unknown)
        return refusal if refusal or unknown or not rules.trial else rules.trial(state, player, *known)

    def listing(self, state: Machine, player: int) -> list[Move]:
        self._moves.list_actions(state, player)
        return state.run.offered

    def draw(self, state: Machine, by_field: bool, player: int) -> Move | None:
        moves = self._moves
        found = (by_field and moves.draw_by_field(state, player)) or moves.draw_uniform(state, player)
        return state.run.picked if found else None

    def first_able(self, state: Machine, find: Callable[[int], T | None]) -> tuple[int, T]:
        for player in range(self.interface.players):
            if state.movers >> player & 1 and (found := find(player)):
                return player, found
        raise Faulted(Fault.STALLED)

    def advance(self, state: Machine, player: int, move: Move) -> None:
        """Plays a legal action, in place."""
        state.refuelled(self._moves.actions[move[0]].effect, player, *move[1])
        self.find_movers(state)

    def find_movers(self, state: Machine) -> None:
        state.movers = 0
        if self.results(state) is None:
            state.movers = sum(1 << player for player in state.refuelled(self._entry["turn"]))
            if not state.movers:
                raise Faulted(Fault.STALLED)

    def results(self, state: Machine) -> Any:
        return state.refuelled(self._entry["terminal"])

    def sample(self, state: Machine, viewer: int, observation: Any) -> None:
        """Fills in a state that has only what a view shows."""
        if "sample" in self._entry:
            state.refuelled(self._entry["sample"], viewer, observation)
        self.find_movers(state)

    def weigh(self, state: Machine, player: int, move: Move) -> float:
        weight = self._weights[move[0]]
        return float(state.refuelled(weight, player, *move[1])) if weight else 1.0

    def evaluate(self, state: Machine, player: int) -> float:
        return float(state.refuelled(self._entry["evaluate"], player))
