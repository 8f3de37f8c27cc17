"""Times a referee, in CPU time."""

import random
import time

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.metrics.play import first_able
from rulelang.runtime.game import Game


def playout_rate(game: Game, seconds: float) -> tuple[float, float]:
    """Decisions and games a second. It plays at least one whole game."""
    state, start, decisions, games = game.new(0), time.process_time(), 0, 0
    while (spent := time.process_time() - start) < seconds:
        batch = max(1, min(games, int(games * (seconds / max(spent, 1e-9) - 1))))
        decisions += state.playouts(batch, games, policy="auto").decisions
        games += batch
    return decisions / spent, games / spent


def step_rate(game: Game, seconds: float) -> float:
    """Decisions a second, each listed and applied from Python."""
    generator, start, decisions = random.Random(0), time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        state = game.new(decisions)
        for step in range(1, limits.PLAYOUT_DECISIONS):
            if state.is_over or (step % 64 == 0 and time.process_time() - start > seconds):
                break
            player = first_able(state)
            try:
                action = generator.choice(state.legal(player))
            except TooManyActions:
                action = state.random_action(player, decisions, policy="fields")
            state.apply(action, player)
            decisions += 1
    return decisions / spent
