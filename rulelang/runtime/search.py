"""Monte Carlo tree search.

A node stands for a sequence of actions, not a state, and each iteration starts from a newly sampled state.
So chance and secrets need no nodes of their own (single-observer information-set MCTS). Each back end runs
the tree itself, in `python_search.py` and `search.c.j2`, and both choose the same action for a seed.
"""

import math
import operator
import random
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.runtime.actions import Action
from rulelang.runtime.engine import Effort, signed
from rulelang.runtime.game import Game


def search(
    game: Game,
    view: Mapping[str, Any],
    player: int,
    seed: int | None = None,
    *,
    iterations: int | None = None,
    budget: int | None = None,
    exploration: float | None = None,
) -> Action:
    """The most promising action. It stops early once its playouts have made `budget` decisions.

    It uses the heuristics of the game's `search` block, which may also set the last three arguments. Else
    they are 1000, 100,000 and 0.7. No clock is read, so the same seed gives the same action.
    """
    defaults = _defaults(game)
    count = int(defaults["iterations"]) if iterations is None else operator.index(iterations)
    decisions = defaults["budget"] if budget is None else budget
    exploration = defaults["exploration"] if exploration is None else exploration
    if not 0 <= exploration < math.inf:
        raise ValueError(f"exploration must be a number from 0 up, not {exploration}")
    words, word = game._read_view(view, player), signed(random.Random(seed).getrandbits(64))
    effort = Effort(_clamped(count), _clamped(decisions), float(exploration))
    if found := game._engine.search(words, int(player), word, effort):
        return game._actions[tuple(found)]
    return game._sample(words, int(player), word).random_action(player, word, policy="auto")


def try_heuristics(game: Game, view: Mapping[str, Any], player: int, seed: int) -> None:
    """Runs the game's heuristics briefly, if it has any, so that testing a spec meets their faults."""
    interface = game._engine.interface
    if interface.weighed or interface.search_depth is not None:
        words = game._read_view(view, player)
        with suppress(TooManyActions):
            game._engine.search(words, player, signed(seed), Effort(1, 1, 0.0))


def _defaults(game: Game) -> dict[str, float]:
    written = dict(game._engine.interface.search_arguments)
    # An author who asks for many iterations would not expect a budget that they never set to cut them short.
    budget = math.inf if "iterations" in written else 100_000
    return {"iterations": 1000, "budget": budget, "exploration": 0.7} | written


def _clamped(count: float) -> int:
    return math.ceil(max(0, min(count, limits.INT_MAX)))
