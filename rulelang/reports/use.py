"""How often play reaches each declaration and statement of a spec.

Only the actions that are played run on the referee that counts, with each mover's view. So a random game is
counted as a replay is, and the search for its legal actions is left out.
"""

import json
import random
from collections import Counter, deque
from collections.abc import Iterator
from functools import cache

from rulelang import limits
from rulelang.errors import IllegalAction, RuleError, SpecError
from rulelang.loading import load
from rulelang.metrics.counts import nodes_by_line
from rulelang.metrics.measures import Measures
from rulelang.metrics.play import first_able
from rulelang.reports.replays import Recorded
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game


class Use:
    """A line is named by its `spec_line`, and a declaration by its place in `Measures.parts`."""

    def __init__(self, measures: Measures) -> None:
        self.games = self.steps = 0
        """The set-up counts as a step."""
        self.statements: set[int] = set()
        """The lines that can be counted. A declaration's header and a constant have no statement."""
        self.line_games, self.part_games, self.part_steps = Counter[int](), Counter[int](), Counter[int]()
        self.part_of = {
            span.spec_line: number
            for number, part in enumerate(measures.parts)
            for span, _ in nodes_by_line([part.line])
            if span.spec_line
        }
        self._loaded = cache(
            lambda options, coverage: load(measures.path, options=json.loads(options), coverage=coverage)
        )

    def add_random_game(self, seed: int) -> None:
        counting = self._loaded("{}", True)
        self._add(counting, _random_steps(self._loaded("{}", False), counting, seed))

    def add_replay(self, replay: Recorded) -> None:
        """Raises `ValueError`, and counts nothing, if it does not run to its recorded scores."""
        try:
            counting = self._loaded(json.dumps(replay.options), True)
            self._add(counting, _recorded_steps(counting, replay))
        except (IllegalAction, RuleError, SpecError, TypeError) as error:
            raise ValueError(str(error)) from None

    def _add(self, counting: Game, steps: Iterator[None]) -> None:
        engine, lines, parts, count = counting._engine, set[int](), Counter[int](), 0
        engine.reached(forget=True)
        for _ in steps:
            reached = engine.reached(forget=True) & self.part_of.keys()
            lines |= reached
            parts.update({self.part_of[line] for line in reached})
            count += 1
        self.games, self.steps = self.games + 1, self.steps + count
        self.statements |= self.part_of.keys() & engine.interface.marked_lines
        self.line_games.update(lines)
        self.part_games.update(parts.keys())
        self.part_steps.update(parts)


def _random_steps(choosing: Game, counting: Game, seed: int) -> Iterator[None]:
    generator, state, counted = random.Random(seed), choosing.new(seed), counting.new(seed)
    yield
    for _ in range(limits.PLAYOUT_DECISIONS):
        if state.is_over:
            break
        player = first_able(state)
        action = state.random_action(player, generator.getrandbits(64), policy="auto").to_json()
        state.apply(action, player)
        counted.view(player)
        counted.apply(action, player)
        yield


def _recorded_steps(game: Game, replay: Recorded) -> Iterator[None]:
    draws, fields = deque(replay.draws or ()), game.action_fields

    def recorded(draw: Draw) -> Pick:
        if not draws:
            raise ValueError("the rules make more draws than it records")
        return Pick(draws.popleft())

    chance = None if replay.draws is None else recorded
    state = game.from_json(replay.start) if replay.start else game.new(replay.seed, chance=chance)
    yield
    for player, name, *values in replay.actions:
        state.view(player)
        if name is None:
            state.penalize(player, *values, chance=chance)
        else:
            action = {"action": name, **dict(zip(fields.get(name, ()), values, strict=False))}
            state.apply(action, player, chance=chance)
        yield
    if (scores := state.scores and list(state.scores)) != replay.scores:
        raise ValueError(f"it has the scores {replay.scores}, but its actions lead to {scores}")
