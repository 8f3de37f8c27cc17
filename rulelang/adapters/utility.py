"""Works out what OpenSpiel wants to know of a game's returns before play: their bounds and their sum."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from rulelang.adapters.rewards import rewards
from rulelang.adapters.tree import Node, Tree
from rulelang.errors import RuleError, TooManyActions

_MOST_NODES = 20_000
_WIDEST = 5 * _MOST_NODES


@dataclass(frozen=True)
class Utility:
    low: float
    high: float
    total: float | None
    """What the returns add up to, if that is always the same."""
    identical: bool = False


def utility_of(tree: Tree, score_range: tuple[float, float] | None, score_sum: float | None) -> Utility:
    """Nothing bounds a score in general, so the caller says what it knows, and a small game is searched."""
    game, cooperative = tree.game, tree.game.is_cooperative
    if not score_range and not cooperative:
        return Utility(-1.0, 1.0, 0.0 if len(set(map(len, game.teams))) == 1 else None)
    found = _all_returns(tree, bool(score_range))
    if score_range:
        low, high = score_range
    elif found:
        low, high = min(map(min, found)), max(map(max, found))
    else:
        low, high = -math.inf, math.inf
    # A game that is cut off returns 0, and OpenSpiel wants the bounds to differ.
    low, high = min(low, 0), max(high, 0) if low or high else 1
    if cooperative:
        # Only a forfeit in a simultaneous decision can set apart seats that share a result but no team.
        alike = not score_range and (len(game.teams) == 1 or not tree.simultaneous)
        alike = all(len(set(one)) == 1 for one in found) if found else alike
        return Utility(low, high, None, identical=alike and game.players > 1)
    totals = set(map(math.fsum, found or ()))
    return Utility(low, high, totals.pop() if len(totals) == 1 and score_sum is None else score_sum)


def _all_returns(tree: Tree, use_scores: bool) -> set[tuple[float, ...]] | None:
    """None, unless the whole tree can be searched quickly."""
    found: set[tuple[float, ...]] = set()
    try:
        # Each entry has the product of the branching above it, which soon gives a large game away.
        stack = [(iter([tree.root]), 1)]
        for _ in range(_MOST_NODES):
            while (node := next(stack[-1][0], None)) is None:
                stack.pop()
                if not stack:
                    return found
            if tree.is_terminal(node):
                assert node.position
                found.add(tuple(rewards(node.position, use_scores)))
                continue
            count, children = _children(tree, node)
            stack.append((children, stack[-1][1] * count))
            if stack[-1][1] > _WIDEST:
                break
    except (RuleError, TooManyActions):
        # Play may never reach that position, and raises the error again if it does.
        pass
    return None


def _children(tree: Tree, node: Node) -> tuple[int, Iterator[Node]]:
    if node.outcomes:
        return len(node.outcomes), (tree.after_draw(node, number) for number in node.outcomes)
    count = tree.joint_count(node)
    return count, (tree.after_choices(node, tree.joint(node, number)) for number in range(count))
