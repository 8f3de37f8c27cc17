"""Finds secrets that a player could learn from which actions are legal, or from a copy in the view."""

import copy
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rulelang.errors import IllegalAction, RuleError, TooManyActions
from rulelang.ir import types as t
from rulelang.playtest.findings import Finding, Move
from rulelang.playtest.recording import recorded
from rulelang.runtime.game import Game, State
from rulelang.runtime.notation import spelt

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


@dataclass(frozen=True)
class LegalityLeak:
    message: str
    twin: State
    action: dict[str, Any]
    """One that the referee treats differently in the twin."""

    def finding(self, seed: int, moves: Sequence[Move], player: int) -> Finding:
        """The moves lead to the state that this is the twin of."""
        first, second = (recorded(self.twin.game, seed, moves) for _ in range(2))
        second.become(self.twin)
        for recording in (first, second):
            if (reason := _refusal(recording.state, player, self.action)) is not None:
                recording.refuse((player, self.action), reason)
            else:
                listed = self.twin.game.action(self.action) in recording.state.legal(player)
                recording.lines.append(f"# This is {'listed' if listed else 'accepted, but not listed'}.")
                with suppress(RuleError):
                    recording.play((player, self.action))
        return Finding("leak", self.message, 0, first.lines, second.lines)


def through_legality(
    state: State, player: int, donors: Sequence[Mapping[str, Any]], probes: Sequence[dict[str, Any]]
) -> LegalityLeak | None:
    """What the player could learn from which actions are legal, or from why one is refused."""
    # A twin that differs in one secret makes a better example than a sampled one, which comes first.
    for secret, twin in reversed(list(twins(state, player, donors, 0))):
        # A state that was put together may break what the rules take for granted.
        with suppress(RuleError, TooManyActions):
            if twin.to_move != state.to_move:
                continue
            if odd := set(twin.legal(player)) ^ set(state.legal(player)):
                message = f"the legal actions of player {player} depend on {secret}"
                return LegalityLeak(message, twin, min(odd, key=repr).to_json())
            for probe in probes:
                if _refusal(twin, player, probe) != _refusal(state, player, probe):
                    return LegalityLeak(f"a refusal tells player {player} of {secret}", twin, probe)
    return None


def _refusal(state: State, player: int, action: Mapping[str, Any]) -> str | None:
    try:
        if not state.is_legal(action, player):
            state.apply(action, player)
    except IllegalAction as error:
        return error.reason
    return None


def _parts(data: Any, path: Path, depth: int) -> Iterator[tuple[Path, Any]]:
    yield path, data
    if depth and isinstance(data, dict | list) and len(data) <= _WIDEST:
        for key, part in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _parts(part, (*path, key), depth - 1)


class Copies:
    """Watches for a part of a view that always equals a secret."""

    def __init__(self, game: Game) -> None:
        self._game = game
        state = game._engine.interface.state
        self._piles = {
            (name,)
            for name, type in zip(state.fields, state.items, strict=True)
            if isinstance(type, t.List) and not type.fixed and type.limit != game.players
        }
        """Lists that have as many items as there are players only in passing."""
        self._mirrors: dict[tuple[int, Path], set[Path]] = {}
        self._values: dict[tuple[int, Path], Counter[str]] = defaultdict(Counter)
        self._games: dict[tuple[int, Path], dict[str, tuple[int, list[Move]]]] = defaultdict(dict)
        """The shortest game that gave the secret each value."""

    def watch(self, state: State, seed: int, moves: list[Move]) -> None:
        position, players = _position(state.to_json()), self._game.players
        for player in range(players):
            view = state.view(player)
            shown = defaultdict(set)
            for name in view:
                for path, value in _parts(view[name], (name,), _DEPTH):
                    shown[repr(value)].add(path)
            for secret in _unseen(position, view):
                value = _at(position, secret)
                by_seat = isinstance(value, list) and len(value) == players and secret not in self._piles
                others = [(*secret, seat) for seat in range(players) if by_seat and seat != player]
                for path in (secret, *others):
                    text, key = repr(_at(position, path)), (player, path)
                    self._values[key][text] += 1
                    self._mirrors[key] = self._mirrors.get(key, shown[text]) & shown[text]
                    known = self._games[key].get(text)
                    if self._mirrors[key] and (not known or len(moves) < len(known[1])):
                        self._games[key][text] = seed, moves

    def leaks(self, is_known: Callable[[str, Path], bool]) -> Iterator[Finding]:
        """A secret that all see, or one seat's that another sees. One player's sight of it may be meant.

        `is_known` says whether a key of the view is meant to show a secret, or has been reported for it.
        """
        found = {
            key: min(paths, key=str)
            for key, paths in self._mirrors.items()
            if paths and self._values[key].total() - max(self._values[key].values()) >= _LEAST_VARIETY
        }
        for (player, path), mirror in found.items():
            another_seat = any(isinstance(step, int) and step != player for step in path[1:2])
            by_all = all((seat, path) in found for seat in range(self._game.players))
            if (another_seat or by_all) and not is_known(str(mirror[0]), path):
                message = (
                    f"player {player} sees {_spelt(mirror)}, which always equals the secret {_spelt(path)}"
                )
                games = sorted(self._games[player, path].values(), key=lambda game: len(game[1]))
                first, second = (self._example(player, path, mirror, *game) for game in games[:2])
                yield Finding("leak", message, 0, first, second)

    def _example(self, player: int, secret: Path, mirror: Path, seed: int, moves: list[Move]) -> list[str]:
        recording = recorded(self._game, seed, moves)
        value = _at(_position(recording.state.to_json()), secret)
        recording.lines.append(f"# {_spelt(secret)} is {spelt(value)}, and so is {_spelt(mirror)}.")
        recording.expect_view(player, str(mirror[0]))
        return recording.lines
