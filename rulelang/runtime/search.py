"""Monte Carlo tree search.

A node stands for a sequence of actions, not a state, and each iteration starts from a newly sampled state.
So chance and secrets need no nodes of their own (single-observer information-set MCTS). Each back end runs
the tree itself, in `python_search.py` and `search.c.j2`, and both choose the same action for a seed.
"""

import math
import operator
import random
from collections.abc import Mapping
from typing import Any

from rulelang import limits
from rulelang.runtime.actions import Action
from rulelang.runtime.engine import Effort, signed
from rulelang.runtime.game import Game


def search(
    game: Game,
    view: Mapping[str, Any],
    player: int,
    seed: int | None = None,
    *,
    iterations: int = 1000,
    budget: int = 100_000,
    exploration: float = 0.7,
) -> Action:
    """The most promising action. It stops early once its playouts have made `budget` decisions.

    It uses the game's heuristics, if it has any. No clock is read, so the same seed gives the same action.
    """
    if not 0 <= exploration < math.inf:
        raise ValueError(f"exploration must be a number from 0 up, not {exploration}")
    words, word = game._read_view(view, player), signed(random.Random(seed).getrandbits(64))
    effort = Effort(_clamped(operator.index(iterations)), _clamped(budget), float(exploration))
    if found := game._engine.search(words, int(player), word, effort):
        return game._actions[tuple(found)]
    return game._sample(words, int(player), word).random_action(player, word, policy="auto")


def _clamped(count: float) -> int:
    return math.ceil(max(0, min(count, limits.INT_MAX)))
