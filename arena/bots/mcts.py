"""The bot `mcts`: Monte Carlo tree search with random playouts.

A node stands for a sequence of actions, not a state, and each iteration starts from a newly sampled state.
So chance and secrets need no nodes of their own (single-observer information-set MCTS).
"""

import math
import random
from dataclasses import dataclass, field

from arena.bots.decision import Bot, Decision, random_action
from rulelang import Action, Game, State, TooManyActions

ITERATIONS = 1000
PLAYOUT_BUDGET = 100_000
"""Decisions in all the playouts of one search. Unlike a clock, it keeps a match repeatable."""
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


def bot(game: Game) -> Bot:
    if not game.can_sample:
        raise ValueError(f"mcts cannot look ahead in {game.name}, which has secrets and no `sample` block")
    return act


def act(decision: Decision) -> Action:
    game, root, spent = decision.game, _Node(), 0
    certain = None if game.has_secrets or game.has_chance else decision.state()
    for _ in range(ITERATIONS):
        state = certain.clone() if certain else decision.state()
        path = _descend(root, state, decision.player, decision.random)
        rewards, decisions = _play_out(state, decision.random)
        for player, node in path:
            node.visits += 1
            node.reward += rewards[player]
        spent += decisions
        if spent >= PLAYOUT_BUDGET or (root.offered == 1 and root.children):
            break
    if not root.children:
        return decision.random_action()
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
            kept.append((player, random_action(state, player, generator)))
        return kept


def _play_out(state: State, generator: random.Random) -> tuple[list[float], int]:
    """Each player's share of one point, and the decisions that it took."""
    seed, players = generator.getrandbits(64), state.game.players
    try:
        played = state.playouts(1, seed)
    except TooManyActions:
        played = state.playouts(1, seed, policy="fields")
    if played.mean_scores is None:
        return [1 / players] * players, played.decisions
    if played.draws:
        best = [score == max(played.mean_scores) for score in played.mean_scores]
        return [first / sum(best) for first in best], played.decisions
    return list(played.wins), played.decisions
