"""Chooses the steps of random games at which to look for disclosures, and the changes to try there."""

import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from rulelang.playtest.findings import Move
from rulelang.playtest.secrets import Position, Secret, Variation, at, varied
from rulelang.playtest.twins import NO_TWIN, OtherAction, OtherDraw, Outcome, started, stepped
from rulelang.runtime.game import Game, State

_GAMES = 40
_MOVES = 100_000
"""No more games are looked at once those so far have had this many."""
_STEPS = 120
"""Drawn at random from those games."""
_STEPS_OF_A_KIND = 12
"""More steps for each kind of action, alone and with each kind of event, so that rare ones are looked at."""
_VARIATIONS = 12
"""In one position. Fewer, if its JSON is longer than `_SMALL_STATE`."""
_SMALL_STATE = 2000
_ALTERNATIVES = 8


@dataclass(frozen=True)
class Step:
    seed: int
    moves: list[Move]
    before: Position | None
    move: Move | None
    """None for `setup`, as is `before`."""
    others: list[Position]
    """Positions from all through the same game."""


class Sampler:
    def __init__(self, game: Game, games: int, generator: random.Random) -> None:
        self._game = game
        self._generator = generator
        self._games_left = min(games, _GAMES)
        self._moves_left = _MOVES
        self._steps_per_game = _STEPS // max(self._games_left, 1)
        self._plays: Counter[tuple[str, str | None]] = Counter()
        """How often each kind of action was played, and how often it emitted each kind of event."""
        self._looks: Counter[tuple[str, str | None]] = Counter()

    def share(self, action: str, event: str) -> float:
        """Of the plays of that kind of action, those that emitted that kind of event."""
        return self._plays[action, event] / self._plays[action, None]

    def steps(self, seed: int, moves: list[Move]) -> Iterator[tuple[Step, Outcome]]:
        """Some steps of one game, with `setup` first."""
        if not self._games_left or self._moves_left < 0:
            return
        self._games_left -= 1
        self._moves_left -= len(moves)
        stops = self._stops(seed, moves)
        spread = {len(moves) * part // 10 for part in range(10)}
        state, kept = self._game.new(seed), {}
        for number, (player, action) in enumerate(moves):
            if number in stops or number in spread:
                kept[number] = Position(state.clone())
            state.apply(action, player)
        others = [kept[number] for number in sorted(spread) if number in kept]
        yield Step(seed, [], None, None, others), started(self._game, seed)
        for number in sorted(stops):
            step = Step(seed, moves[:number], kept[number], moves[number], others)
            yield step, stepped(kept[number], moves[number])

    def _stops(self, seed: int, moves: list[Move]) -> set[int]:
        state, numbers = self._game.new(seed), defaultdict(list)
        for number, (player, action) in enumerate(moves):
            for event in dict.fromkeys([None, *(event.name for event in state.apply(action, player))]):
                numbers[action["action"], event].append(number)
        stops = set(self._generator.sample(range(len(moves)), min(len(moves), self._steps_per_game)))
        for kind, found in numbers.items():
            self._plays[kind] += len(found)
            if self._looks[kind] < _STEPS_OF_A_KIND:
                self._looks[kind] += 1
                stops.add(self._generator.choice(found))
        return stops

    def choices(self, step: Step, outcome: Outcome) -> Iterator[OtherDraw | OtherAction]:
        yield from self._other_draws(outcome)
        yield from self._other_actions(step)

    def _other_draws(self, outcome: Outcome) -> Iterator[OtherDraw]:
        for number in self._generator.sample(range(len(outcome.draws)), min(len(outcome.draws), 3)):
            draw = outcome.draws[number]
            if len(draw.options) > 1:
                shift = self._generator.randrange(1, len(draw.options))
                yield OtherDraw(number, (draw.position + shift) % len(draw.options))

    def _other_actions(self, step: Step) -> Iterator[OtherAction]:
        """Two that differ in one field, so that it is clear what an event repeats; one of another kind."""
        if not step.before or not step.move:
            return
        state, (player, action) = step.before.state, step.move
        others = self.actions(state, player)
        mixed = [
            action | {key: other[key]}
            for other in others
            for key in other
            if other["action"] == action["action"] and other[key] != action[key]
        ]
        self._generator.shuffle(mixed)
        with suppress(*NO_TWIN):
            yield from [OtherAction(one) for one in mixed[:6] if state.is_legal(one, player)][:2]
        yield from [OtherAction(other) for other in others if other["action"] != action["action"]][:1]

    def actions(self, state: State, player: int, count: int = _ALTERNATIVES) -> list[dict[str, Any]]:
        with suppress(*NO_TWIN):
            seeds = [self._generator.getrandbits(64) for _ in range(count)]
            return [state.random_action(player, seed, policy="fields").to_json() for seed in seeds]
        return []

    def variations(self, step: Step) -> Iterator[tuple[Secret, Variation]]:
        """Changes to the secrets before the step. Each field is as likely, however large."""
        if not (position := step.before):
            return
        by_name: dict[str, dict[Secret, None]] = defaultdict(dict)
        for player in range(self._game.players):
            for secret in position.secrets(player):
                by_name[secret.name][secret] = None
        count = _VARIATIONS * _SMALL_STATE // len(json.dumps(position.data))
        for _ in range(max(1, min(count, _VARIATIONS)) if by_name else 0):
            secret = self._generator.choice(list(self._generator.choice(list(by_name.values()))))
            variation = varied(position, secret, self._generator)
            if variation.value != at(position.data, variation.path):
                yield secret, variation
