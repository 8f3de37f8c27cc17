"""Plays a game, and writes down the lines of the example that plays it again."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from operator import ne
from typing import Any

from rulelang.errors import IllegalAction, RuleError
from rulelang.ir import types as t
from rulelang.playtest.findings import Move
from rulelang.playtest.secrets import Position
from rulelang.playtest.twins import Draws, OtherDraw
from rulelang.playtest.values import keywords, literal
from rulelang.runtime.actions import Event
from rulelang.runtime.game import Game, State
from rulelang.runtime.notation import spelt

_DRAWS_PER_LINE = 16


class Recording:
    """A step that faults or is refused raises, and has its line all the same."""

    state: State

    def __init__(self, game: Game, seed: int) -> None:
        self.lines: list[str] = []
        self.events: list[Event] = []
        """Those of the last step."""
        self._game = game
        self._seed = seed
        self._interface = game._engine.interface

    def start(self, other: OtherDraw | None = None) -> None:
        draws = Draws(other)
        try:
            self.state = self._game.new(self._seed, chance=draws)
            self.events = self.state.setup_events
        finally:
            self._write_draws(draws)

    def play(self, move: Move, other: OtherDraw | None = None) -> None:
        draws, line = Draws(other), f"play {self._written(move)}"
        try:
            self.events = self.state.apply(move[1], move[0], chance=draws)
        finally:
            self._write_draws(draws)
            self.lines.append(line)

    def refuse(self, move: Move, reason: str) -> None:
        self.lines.append(f"expect illegal {self._written(move)}, {json.dumps(reason, ensure_ascii=False)}")

    def _written(self, move: Move) -> str:
        seat, action = move
        info = next(info for info in self._interface.actions if info.name == action["action"])
        by = f" by {seat}" if seat != min(self.state.to_move, default=seat) else ""
        if info.name in self._interface.notation.spellings:
            return json.dumps(self._game.notate(action), ensure_ascii=False) + by
        return f"{info.name}({keywords(action, info.type)}){by}"

    def _write_draws(self, draws: Draws) -> None:
        """An example has seed 0, so that seed's own draws need no lines."""
        if not self._seed and not draws.other:
            return
        outcomes = [
            str(draw.outcome if any(type(one) in (int, float) for one in draw.options[:2]) else draw.position)
            for draw in draws.made
        ]
        for start in range(0, len(outcomes), _DRAWS_PER_LINE):
            self.lines.append(f"draw {', '.join(outcomes[start : start + _DRAWS_PER_LINE])}")

    def become(self, state: State) -> None:
        """Writes the statements that turn the state into this one."""
        old, new = Position(self.state).data, Position(state).data
        for entity in self._interface.entities:
            name = entity.ref.entity
            for id in old[name] | new[name]:
                local, before, after = f"{name.lower()}_{id}", old[name].get(id), new[name].get(id)
                if before is None:
                    self.lines.append(f"create {name}({keywords(after, entity.type)})")
                elif after is None:
                    self.lines.append(f"delete {literal(id, entity.ref)}")
                elif before != after:
                    self.lines.append(f"let {local} = {literal(id, entity.ref)}")
                    self.lines += _updates(before, after, entity.type, local)
        for name, type in zip(self._interface.state.fields, self._interface.state.items, strict=True):
            self.lines += _updates(old[name], new[name], type, name)
        self.state = state.clone()

    def expect_view(self, player: int, key: str) -> None:
        view = self.state.view(player)
        for type in (self._interface.observation, self._interface.state):
            if key in type.fields and key in view:
                self.lines.append(f"expect in_view({player}, {keywords({key: view[key]}, type)})")
                return
        self.lines.append(f"# In the view of player {player}, {key} is {spelt(view.get(key, 'left out'))}.")

    def expect_events(self, player: int, patterns: Sequence[Mapping[str, Any]], holds: bool) -> None:
        types = {info.name: info.type for info in self._interface.events}
        calls = ", ".join(f"{one['event']}({keywords(one, types[one['event']])})" for one in patterns)
        self.lines.append(f"expect {'' if holds else 'not '}in_events({player}, {calls})")


def _updates(old: Any, new: Any, type: t.Type, place: str) -> Iterator[str]:
    if old == new:
        return
    if isinstance(type, t.Tuple) and type.name:
        for name, item in zip(type.fields, type.items, strict=True):
            yield from _updates(old[name], new[name], item, f"{place}.{name}")
    elif isinstance(type, t.List) and len(old) == len(new) and sum(map(ne, old, new)) <= 2:
        for position, pair in enumerate(zip(old, new, strict=True)):
            yield from _updates(*pair, type.item, f"{place}[{position}]")
    else:
        yield f"update {place} = {literal(new, type)}"


def recorded(game: Game, seed: int, moves: Sequence[Move]) -> Recording:
    """The last step may fault or be refused."""
    recording = Recording(game, seed)
    with suppress(IllegalAction, RuleError):
        recording.start()
        for move in moves:
            recording.play(move)
    return recording


def example(game: Game, seed: int, moves: Sequence[Move]) -> list[str]:
    return recorded(game, seed, moves).lines
