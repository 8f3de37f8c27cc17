"""Finds secrets that a player could learn."""

import copy
import random
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.runtime.game import State

Path = tuple[str | int, ...]

_DEPTH = 3
_WIDEST = 32
_LEAST_VARIETY = 5
"""How often a secret must have differed from its usual value, for a copy of it to be no coincidence."""


def _position(saved: Mapping[str, Any]) -> dict[str, Any]:
    """A saved state, laid out like a view. It shares the saved state's parts."""
    return {**saved["fields"], **{name: table["all"] for name, table in saved["entities"].items()}}


def _unseen(whole: Any, seen: Any, path: Path = ()) -> Iterator[Path]:
    if isinstance(whole, dict) and isinstance(seen, dict):
        for key, part in whole.items():
            yield from _unseen(part, seen[key], (*path, key)) if key in seen else [(*path, key)]
    elif isinstance(whole, list) and isinstance(seen, list) and whole != seen:
        shown = {row["id"]: row for row in seen if isinstance(row, dict) and "id" in row}
        for at, part in enumerate(whole):
            if len(whole) == len(seen):
                yield from _unseen(part, seen[at], (*path, at))
            else:
                yield from (
                    _unseen(part, shown[part["id"]], (*path, at)) if part["id"] in shown else [(*path, at)]
                )


def _at(data: Any, path: Path) -> Any:
    for step in path:
        data = data[step]
    return data


def _spelt(path: Path) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:]


def twins(
    state: State, player: int, donors: Sequence[Mapping[str, Any]], seed: int
) -> Iterator[tuple[str, State]]:
    """States with the same view, and what differs in each: sampled, or with a secret from another state."""
    game, view, saved, generator = state.game, state.view(player), state.to_json(), random.Random(seed)
    if game.can_sample and (sampled := game.sample(view, player, seed)).view(player) == view:
        yield "something that `sample` fills in", sampled
    secrets = list(_unseen(_position(saved), view))
    for path in generator.sample(secrets, min(len(secrets), 6)):
        for donor in generator.sample(donors, min(len(donors), 2)):
            other = copy.deepcopy(saved)
            with suppress(LookupError, TypeError, ValueError, RuleError):
                holder = other["fields"] if len(path) == 1 else _at(_position(other), path[:-1])
                holder[path[-1]] = _at(_position(donor), path)
                if other != saved and (twin := game.from_json(other)).view(player) == view:
                    yield f"the secret {_spelt(path)}", twin


def through_legality(
    state: State, player: int, donors: Sequence[Mapping[str, Any]], probes: Sequence[Mapping[str, Any]]
) -> str | None:
    """What the player could learn from which actions are legal, or from why one is refused."""
    for secret, twin in twins(state, player, donors, 0):
        # A state that was put together may break what the rules take for granted.
        with suppress(RuleError, TooManyActions):
            if twin.to_move == state.to_move and set(twin.legal(player)) != set(state.legal(player)):
                return f"the legal actions of player {player} depend on {secret}"
            if twin.to_move == state.to_move and any(
                _refusal(twin, player, one) != _refusal(state, player, one) for one in probes
            ):
                return f"a refusal tells player {player} of {secret}"
    return None


def _refusal(state: State, player: int, action: Mapping[str, Any]) -> str | None:
    try:
        if not state.is_legal(action, player):
            state.apply(action, player)
    except IllegalAction as error:
        return str(error)
    return None


def _parts(data: Any, path: Path, depth: int) -> Iterator[tuple[Path, Any]]:
    yield path, data
    if depth and isinstance(data, dict | list) and len(data) <= _WIDEST:
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _parts(part, (*path, key), depth - 1)


class Copies:
    """Watches for a part of a view that always equals a secret."""

    def __init__(self, players: int) -> None:
        self._players = players
        self._mirrors: dict[tuple[int, Path], set[Path]] = {}
        self._values: dict[tuple[int, Path], Counter[str]] = defaultdict(Counter)

    def watch(self, state: State) -> None:
        position = _position(state.to_json())
        for player in range(self._players):
            view = state.view(player)
            shown = defaultdict(set)
            for name in view:
                for path, value in _parts(view[name], (name,), _DEPTH):
                    shown[repr(value)].add(path)
            for secret in _unseen(position, view):
                value = _at(position, secret)
                by_seat = isinstance(value, list) and len(value) == self._players
                others = [(*secret, seat) for seat in range(self._players) if by_seat and seat != player]
                for path in (secret, *others):
                    text = repr(_at(position, path))
                    self._values[player, path][text] += 1
                    self._mirrors[player, path] = self._mirrors.get((player, path), shown[text]) & shown[text]

    def leaks(self) -> Iterator[str]:
        """A secret that all see, or one seat's that another sees. One player's sight of it may be meant."""
        found = {
            key: min(paths, key=str)
            for key, paths in self._mirrors.items()
            if paths and self._values[key].total() - max(self._values[key].values()) >= _LEAST_VARIETY
        }
        for (player, path), mirror in found.items():
            another_seat = any(isinstance(step, int) and step != player for step in path[1:2])
            if another_seat or all((seat, path) in found for seat in range(self._players)):
                yield f"player {player} sees {_spelt(mirror)}, which always equals the secret {_spelt(path)}"
