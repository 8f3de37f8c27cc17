"""The search tree of a Python referee. `search.c.j2` is its twin, and draws in the same order."""

import functools
import math
from dataclasses import dataclass, field
from typing import Any

from rulelang import limits
from rulelang.errors import TooManyActions
from rulelang.runtime.engine import Effort, Words
from rulelang.runtime.generator import Generator
from rulelang.runtime.machine import Machine, Move
from rulelang.runtime.python_play import Play


@dataclass(eq=False)
class _Node:
    number: int
    mover: int = 0
    move: Move = (0, ())
    visits: int = 0
    offered: int = 1
    """How often its action was legal when the search passed by."""
    reward: float = 0.0
    is_wide: bool = False
    """The actions after it are too many to list."""
    children: dict[tuple[int, tuple[int, ...]], "_Node"] = field(default_factory=dict)


class Search:
    def __init__(self, play: Play, start: Machine, observation: Any, player: int, effort: Effort) -> None:
        """`start` has only what the view shows."""
        self._play, self._start, self._observation = play, start, observation
        self._player, self._effort, self._policy = player, effort, start.run.policy
        self._root, self._nodes, self._spent = _Node(0), 1, 0
        self._listing: _Node | None = None
        """The node whose actions are being listed."""
        self._by_field = False
        self._is_forced = False
        """The root offers no choice, so the search can stop."""
        self._samples_differ = "sample" in play.interface.hooks and bool(play.interface.draws)

    def run(self) -> Words:
        """The words of the most visited action, or none."""
        done = 0
        while done < self._effort.iterations:
            try:
                self._iterate()
            except TooManyActions:
                if not self._adapt():
                    raise
                continue
            done += 1
            if self._is_forced or self._spent >= self._effort.budget or self._nodes >= limits.SEARCH_NODES:
                break
        children = self._root.children
        best = max(children, key=lambda key: (children[key].visits, children[key].reward), default=None)
        return best[1] if best else ()

    def _adapt(self) -> bool:
        """Avoids the listing that has just failed, if there is another way."""
        node, self._listing = self._listing, None
        self._start.run.in_trial = False
        if node:
            node.is_wide = True
            return True
        was_by_field, self._by_field = self._by_field, True
        return not was_by_field

    def _iterate(self) -> None:
        state = self._start.clone()
        state.generator = Generator(self._policy.next())
        self._play.sample(state, self._player, self._observation)
        path = self._descend(state)
        if self._is_forced:
            return
        rewards = self._play_out(state)
        for node in path:
            node.visits += 1
            node.reward += rewards[node.mover]

    def _descend(self, state: Machine) -> list[_Node]:
        """Plays down the tree, and adds one node."""
        node, path = self._root, []
        while state.movers and (node is self._root or node.visits):
            movers = state.movers & 1 << self._player if node is self._root else state.movers
            seats = (seat for seat in range(limits.PLAYERS) if movers >> seat & 1)
            offers = ((seat, self._offers(node, state, seat)) for seat in seats)
            mover, moves = next((offer for offer in offers if offer[1]), (0, []))
            if not moves:
                self._is_forced = node is self._root and not self._samples_differ
                break
            node, move = self._choose(node, state, mover, moves)
            self._play.advance(state, mover, move)
            path.append(node)
        return path

    def _offers(self, node: _Node, state: Machine, mover: int) -> list[Move]:
        if not node.is_wide:
            self._listing = node
            moves = self._play.listing(state, mover)
            self._listing = None
            return moves
        tried = (child.move for child in node.children.values() if child.mover == mover)
        moves = [move for move in tried if not self._play.refusal(state, mover, move)]
        if len(moves) < limits.DRAWN_ACTIONS and (drawn := self._draw(state, True, mover)):
            moves.append(drawn)
        return moves

    def _choose(self, node: _Node, state: Machine, mover: int, moves: list[Move]) -> tuple[_Node, Move]:
        """An untried action, by its weight, or else the most promising."""
        weighed = [pair for pair in zip(moves, self._weights(state, mover, moves), strict=True) if pair[1]]
        # An action that has no weight in this sample may have some in another.
        choices = len(moves if self._samples_differ else weighed)
        self._is_forced = node is self._root and choices == 1 and not node.is_wide
        keys = [(mover, self._play.encode(*move)) for move, _ in weighed]
        known = [node.children[key] for key in keys if key in node.children]
        for child in known:
            child.offered += 1
        if len(known) == len(keys):
            best = max(known, key=lambda child: (self._promise(child), -child.number))
            return best, best.move
        at = self._pick(
            [0.0 if key in node.children else pair[1] for key, pair in zip(keys, weighed, strict=True)]
        )
        child = node.children[keys[at]] = _Node(self._nodes, mover, weighed[at][0])
        self._nodes += 1
        return child, child.move

    def _promise(self, node: _Node) -> float:
        """The upper confidence bound. Only an iteration that was given up leaves a node with no visit."""
        if not node.visits:
            return math.inf
        bonus = self._effort.exploration * math.sqrt(math.log(node.offered))
        return node.reward / node.visits + bonus * (1 / math.sqrt(node.visits))

    def _weights(self, state: Machine, mover: int, moves: list[Move]) -> list[float]:
        weights = [max(self._play.weigh(state, mover, move), 0.0) for move in moves]
        return weights if any(weights) else [1.0] * len(moves)

    def _pick(self, weights: list[float]) -> int:
        total = running = 0.0
        for weight in weights:
            total += weight
        target = self._policy.fraction() * total
        return next(
            at
            for at, weight in enumerate(weights)
            if (running := running + weight) > target or running == total
        )

    def _draw(self, state: Machine, by_field: bool, mover: int) -> Move | None:
        if not self._play.interface.weighed:
            return self._play.draw(state, by_field, mover)
        if by_field:
            moves: list[Move] = []
            while len(moves) < limits.DRAWN_ACTIONS and (drawn := self._play.draw(state, True, mover)):
                moves.append(drawn)
        else:
            moves = self._play.listing(state, mover)
        return moves[self._pick(self._weights(state, mover, moves))] if moves else None

    def _play_out(self, state: Machine) -> list[float]:
        """Each player's reward, from 0 to 1."""
        play, interface = self._play, self._play.interface
        depth = limits.PLAYOUT_DECISIONS if interface.search_depth is None else interface.search_depth
        decisions = 0
        while state.movers and decisions < depth:
            play.advance(state, *play.first_able(state, functools.partial(self._draw, state, self._by_field)))
            decisions += 1
        self._spent += decisions
        seats = range(interface.players)
        teams = interface.teams or [(seat,) for seat in seats]
        # With only one team, every ending would be a win.
        if interface.search_depth is not None and (state.movers or len(teams) == 1):
            return [min(max(play.evaluate(state, seat), 0.0), 1.0) for seat in seats]
        results = [()] * len(seats) if state.movers else play.results(state)
        first = [seat for seat in seats if results[seat] == max(results)]
        sizes = {seat: len(team) for team in teams for seat in team}
        return [min(sizes[seat] / len(first), 1.0) if seat in first else 0.0 for seat in seats]
