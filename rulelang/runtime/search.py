"""Monte Carlo tree search with random playouts.

A node stands for a sequence of actions, not a state, and each iteration starts from a newly sampled state.
So chance and secrets need no nodes of their own (single-observer information-set MCTS).
"""

import math
import random
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulelang.errors import TooManyActions
from rulelang.runtime.actions import Action
from rulelang.runtime.game import Game, State

_EXPLORATION = 0.7
_DRAWN_ACTIONS = 16


@dataclass
class _Node:
    visits: int = 0
    offered: int = 0
    """How often its action was legal when the search passed by."""
    reward: float = 0.0
    children: dict[tuple[int, Action], "_Node"] = field(default_factory=dict)

    def promise(self) -> float:
        return self.reward / self.visits + _EXPLORATION * math.sqrt(math.log(self.offered) / self.visits)


def search(
    game: Game,
    view: Mapping[str, Any],
    player: int,
    seed: int | None = None,
    *,
    iterations: int = 1000,
    budget: int = 100_000,
) -> Action:
    """The most promising action. It stops early once its playouts have made `budget` decisions.

    No clock is read, so the same seed gives the same action.
    """
    generator, sample = random.Random(seed), game.sampler(view, player)
    first = sample(generator.getrandbits(64))
    root, spent = _Node(), 0
    for _ in range(iterations):
        state = sample(generator.getrandbits(64)) if game.has_secrets or game.has_chance else first.clone()
        path = _descend(root, state, player, generator)
        rewards, decisions = _play_out(state, generator)
        for chooser, node in path:
            node.visits += 1
            node.reward += rewards[chooser]
        spent += decisions
        if spent >= budget or root.offered == 1:
            break
    if not root.children:
        return first.random_action(player, generator.getrandbits(64), policy="auto")
    return max(root.children.items(), key=lambda item: (item[1].visits, item[1].reward))[0][1]


def _descend(root: _Node, state: State, player: int, generator: random.Random) -> list[tuple[int, _Node]]:
    """Plays down the tree and adds one node. Gives each node on the way, with who chose it."""
    node, path = root, []
    while not state.is_over:
        movers = (player,) if node is root else state.to_move
        offers = next(filter(None, (_offers(node, state, mover, generator) for mover in movers)), [])
        if node is root:
            root.offered = len(offers)
        if not offers:
            break
        known = [offer for offer in offers if offer in node.children]
        for offer in known:
            node.children[offer].offered += 1
        children = node.children
        if fresh := [offer for offer in offers if offer not in children]:
            chosen = generator.choice(fresh)
            children[chosen] = _Node(offered=1)
        else:
            _, chosen = max(((children[offer].promise(), offer) for offer in known), key=lambda pair: pair[0])
        node = children[chosen]
        state.apply(chosen[1], chosen[0])
        path.append((chosen[0], node))
        if fresh:
            break
    return path


def _offers(node: _Node, state: State, player: int, generator: random.Random) -> list[tuple[int, Action]]:
    try:
        return [(player, action) for action in state.legal(player)]
    except TooManyActions:
        kept = [offer for offer in node.children if offer[0] == player and state.is_legal(offer[1], player)]
        if len(kept) < _DRAWN_ACTIONS:
            kept.append((player, state.random_action(player, generator.getrandbits(64), policy="fields")))
        return kept


def _play_out(state: State, generator: random.Random) -> tuple[list[float], int]:
    """Each player's share of one point, and the decisions that it took."""
    played, players = state.playouts(1, generator.getrandbits(64), policy="auto"), state.game.players
    if played.mean_scores is None:
        return [1 / players] * players, played.decisions
    if played.draws:
        best = [score == max(played.mean_scores) for score in played.mean_scores]
        return [first / sum(best) for first in best], played.decisions
    return list(played.wins), played.decisions
