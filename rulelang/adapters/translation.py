"""A game as both libraries want it: its actions are numbers, and its views and states are vectors."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from rulelang import limits
from rulelang.adapters.encoding import Encoding, Vector
from rulelang.adapters.numbering import Numbering, PartialAction
from rulelang.ir import types as t
from rulelang.runtime.game import Game, State
from rulelang.runtime.interface import ActionInfo


def action_type(actions: Sequence[ActionInfo]) -> t.Tuple:
    """Holds all or part of one of these actions. A list of at most one item tells absent from `None`."""
    slots = [t.List(t.Tuple(tuple(t.List(item, 1) for item in action.type.items)), 1) for action in actions]
    return t.Tuple(tuple(slots))


def action_value(actions: Sequence[ActionInfo], name: str | None, fields: Mapping[str, Any]) -> list[Any]:
    """A value of `action_type`."""
    return [
        [[[fields[field]] if field in fields else [] for field in action.type.fields]]
        if action.name == name
        else []
        for action in actions
    ]


class Translation:
    """It never changes, so a copy shares it. A pickle holds only what makes it again."""

    def __init__(self, game: Game, split_above: int | None) -> None:
        interface = game._engine.interface
        self.game, self._split_above = game, split_above
        self.numbering = Numbering(game, split_above)
        tables = {
            entity.ref.entity: t.List(
                t.Tuple((entity.ref, *entity.type.items), entity.type.name, ("id", *entity.type.fields)),
                entity.ref.limit,
            )
            for entity in interface.entities
        }
        self._entities = t.Tuple(tuple(tables.values()), "the entities", tuple(tables))
        self._seats = t.set_of(t.Int(0, game.players - 1))
        page = t.Int(0, limits.LISTED_ACTIONS)
        self._partial = t.Tuple((action_type(self.numbering.split), page) if self.numbering.split else ())
        self.views = Encoding(
            game,
            [self._seats, interface.state, interface.observation, self._entities, self._partial],
            masked=True,
        )

    def __reduce__(self) -> tuple[Any, ...]:
        return Translation, (self.game, self._split_above)

    def __deepcopy__(self, memo: object) -> "Translation":
        return self

    @cached_property
    def states(self) -> Encoding:
        partials = t.List(self._partial, self.game.players, True)
        return Encoding(self.game, [self._seats, self.game._engine.interface.state, self._entities, partials])

    def observation(self, view: Mapping[str, Any], player: int, chosen: PartialAction | None) -> Vector:
        """The seat, its view, and the part of an action that it has chosen."""
        return self.views([player], view, view, view, self._partial_value(chosen))

    def state(self, state: State, chosen: Sequence[PartialAction | None]) -> Vector:
        """Who is to move, the state with its secrets, and what each seat has chosen."""
        saved = state.to_json()
        entities = {name: table["all"] for name, table in saved["entities"].items()}
        return self.states(state.to_move, saved["fields"], entities, list(map(self._partial_value, chosen)))

    def _partial_value(self, chosen: PartialAction | None) -> list[Any]:
        split = self.numbering.split
        if not split:
            return []
        if chosen is None:
            return [action_value(split, None, {}), 0]
        return [action_value(split, chosen.name, chosen.fields), chosen.page]
