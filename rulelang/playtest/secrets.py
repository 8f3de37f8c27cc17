"""The secrets of a position: where they lie, who does not see them, and how they could be different."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from rulelang.ir import types as t
from rulelang.playtest.values import Ids, as_map, entity_ids, is_seat, pairs, random_value
from rulelang.runtime.game import State

Path = tuple[str | int, ...]
"""The keys that lead to a value in a position's data. An entity's are its type's name and its id."""

_MISSING: Any = object()


@dataclass(frozen=True)
class Secret:
    """A field or an entity that a player's view leaves out, or one seat's part of such a field."""

    path: Path
    type: t.Type
    seat: int | None
    """Whose it is, if it lies in an array with an item for each player."""

    @property
    def name(self) -> str:
        """The same for every seat and entity, as in `Unit.order`."""
        return ".".join(step for step in self.path if isinstance(step, str))


@dataclass(frozen=True)
class Variation:
    path: Path
    value: Any
    of_size: bool = False
    """It changes how much is there, and not what: a length, or whether there is a value at all."""


def at(data: Any, path: Path) -> Any:
    for step in path:
        data = data[step]
    return data


def _has(data: Any, path: Path) -> bool:
    try:
        at(data, path)
    except (LookupError, TypeError):
        return False
    return True


def _replaced(data: Any, path: Path, value: Any) -> Any:
    if not path:
        return value
    copy = data.copy()
    copy[path[0]] = _replaced(data[path[0]], path[1:], value)
    return copy


class Position:
    """A state as data. Its fields and its entities stand side by side, as in a view, and entities by id."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.interface = state.game._engine.interface
        self._views: dict[int, tuple[dict[str, Any], dict[str, Any]]] = {}

    @cached_property
    def _saved(self) -> dict[str, Any]:
        return self.state.to_json()

    @cached_property
    def data(self) -> dict[str, Any]:
        tables = self._saved["entities"]
        return dict(self._saved["fields"]) | {name: _by_id(table["all"]) for name, table in tables.items()}

    @property
    def ids(self) -> Ids:
        return entity_ids(self._saved)

    def _view(self, player: int) -> tuple[dict[str, Any], dict[str, Any]]:
        if player not in self._views:
            view = self.state.view(player)
            observed = {name: view.pop(name) for name in self.interface.observation.fields if name in view}
            names = [entity.ref.entity for entity in self.interface.entities]
            self._views[player] = view | {name: _by_id(view[name]) for name in names}, observed
        return self._views[player]

    def shown(self, player: int) -> dict[str, Any]:
        """The player's view without its observation: what `hidden` and `visible when` leave of the state."""
        return self._view(player)[0]

    def observed(self, player: int) -> dict[str, Any]:
        return self._view(player)[1]

    def with_value(self, path: Path, value: Any) -> "Position":
        """None in place of an entity deletes it. Raises `ValueError` if the value or the place cannot be."""
        if not _has(self.data, path):
            raise ValueError(f"there is no {self.spelt(path)}")
        data = _replaced(self.data, path, value)
        fields = {name: data[name] for name in self._saved["fields"]}
        entities = {
            name: table | {"all": list(filter(None, data[name].values()))}
            for name, table in self._saved["entities"].items()
        }
        return Position(self.state.game.from_json(self._saved | {"fields": fields, "entities": entities}))

    def secrets(self, player: int) -> Iterator[Secret]:
        shown = self.shown(player)
        yield from self._unseen(self.data, shown, self.interface.state, (), None)
        for entity in self.interface.entities:
            name = entity.ref.entity
            for id, row in self.data[name].items():
                yield from self._unseen(row, shown[name].get(id, _MISSING), entity.type, (name, id), None)

    def _unseen(self, whole: Any, seen: Any, type: t.Type, path: Path, seat: int | None) -> Iterator[Secret]:
        if whole == seen:
            return
        players = self.interface.players
        by_seat = seat is None and isinstance(type, t.List) and type.fixed and type.limit == players > 1
        if seen is _MISSING and not by_seat:
            yield Secret(path, type, seat)
            return
        for key, part_type in _parts(whole, type):
            part = _MISSING if seen is _MISSING or (isinstance(seen, dict) and key not in seen) else seen[key]
            owner = int(key) if by_seat else seat
            yield from self._unseen(whole[key], part, part_type, (*path, key), owner)

    def owners(self, secret: Secret, path: Path = ()) -> set[int]:
        """Who sees the secret, or else the team of its seat. `path` leads to a part of it."""
        game, seat = self.state.game, secret.seat
        if isinstance(secret.type, t.Map) and is_seat(secret.type.item) and len(path) > len(secret.path):
            seat = at(self.data, path[: len(secret.path) + 1])[0]
        seers = {player for player in range(game.players) if _has(self.shown(player), secret.path)}
        return seers or {player for team in game.teams if seat in team for player in team}

    def spelt(self, path: Path) -> str:
        steps = [f"[{step}]" if isinstance(step, int) else f".{step}" for step in path]
        if path[0] in self.ids:
            steps[1] = f"#{path[1]}"
        return "".join(steps)[1:]


def _by_id(rows: list[dict[str, Any]]) -> dict[int, dict[str, Any]]:
    return {row["id"]: row for row in rows}


def _parts(data: Any, type: t.Type) -> list[tuple[str | int, t.Type]]:
    """The keys of a value's JSON, each with its type."""
    match type:
        case t.Optional(inner) if data is not None:
            return _parts(data, inner)
        case t.Tuple(items, name, fields):
            return list(zip(fields, items, strict=True)) if name else list(enumerate(items))
        case t.Map(_, value) if isinstance(data, dict):
            return [(key, value) for key in data]
        case t.Map(key, value):
            return [(position, t.Tuple((key, value))) for position in range(len(data))]
        case t.List(item) | t.Set(item):
            return [(position, item) for position in range(len(data))]
    return []


def differences(first: Any, second: Any, type: t.Type) -> Iterator[tuple[Any, Any]]:
    """Two values that differ, and the pairs of their parts that do."""
    if first == second:
        return
    yield first, second
    if first is None or second is None:
        return
    if isinstance(type, t.Set):
        only_second = [item for item in second if item not in first]
        for item in (item for item in first if item not in second):
            for other in only_second:
                yield from differences(item, other, type.item)
        return
    shared = dict(_parts(second, type))
    for key, part_type in _parts(first, type):
        if key in shared:
            yield from differences(first[key], second[key], part_type)


def varied(position: Position, secret: Secret, generator: random.Random) -> Variation:
    """One small change to a secret. It may turn out to be no change, or one that its type does not allow."""
    if len(secret.path) == 2 and secret.path[0] in position.ids and generator.random() < 0.1:
        return Variation(secret.path, None, of_size=True)
    return _varied(at(position.data, secret.path), secret.type, secret.path, generator, position.ids)


def _varied(data: Any, type: t.Type, path: Path, generator: random.Random, ids: Ids) -> Variation:
    def fresh(part: t.Type) -> Any:
        return random_value(part, generator, ids)

    resizing = not data or generator.random() < 0.15
    match type:
        case t.Optional(inner):
            if data is None or generator.random() < 0.15:
                return Variation(path, fresh(inner) if data is None else None, of_size=True)
            return _varied(data, inner, path, generator, ids)
        case t.Int(low, high):
            near = data + generator.choice((-1, 1)) * generator.choice((1, 1, 2, 3, 10, abs(data)))
            value = generator.choice((max(low, min(near, high)), fresh(type)))
            # Specs often write 0 for "none yet".
            return Variation(path, value, of_size=0 in (data, value) and high - low > 1)
        case t.Map(key, held) if resizing:
            entries = pairs(data)[:-1] if data else [(fresh(key), fresh(held))]
            return Variation(path, as_map(entries, type), of_size=True)
        case t.List(item, _, False) | t.Set(item) if resizing:
            return Variation(path, data[:-1] if data else [fresh(item)], of_size=True)
        case t.Map(key, held) if not isinstance(data, dict) and is_seat(key):
            entry = generator.randrange(len(data))
            return _varied(data[entry][1], held, (*path, entry, 1), generator, ids)
    if parts := _parts(data, type):
        # The ends of a deck matter more than its middle.
        step, part_type = generator.choice((parts[0], parts[-1], *generator.choices(parts, k=3)))
        return _varied(data[step], part_type, (*path, step), generator, ids)
    return Variation(path, not data if type == t.BOOLEAN else fresh(type))
