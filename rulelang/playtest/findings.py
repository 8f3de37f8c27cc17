"""What a play-test found, and the shortest game that it could find to show it."""

import json
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulelang.errors import IllegalAction, RuleError
from rulelang.runtime.game import Game, State

Move = tuple[int, dict[str, Any]]
"""A seat and its action."""

_SHRINKING_STEPS = 300_000


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    line: int = 0
    example: Sequence[str] = field(default_factory=list)
    twin: Sequence[str] = field(default_factory=list)
    """Of a leak: a second example, which differs from the first in the secret."""
    fails: bool = True
    """Otherwise it is only listed, with no example."""
    file: str = ""
    """That of `line`, which may be a base or a library."""

    def lines(self, path: Path) -> Iterator[str]:
        yield f"{self.file or path}:{f'{self.line}:' if self.line else ''} {self.kind}: {self.message}"
        if self.fails:
            yield from self._block(self.kind, self.example or ["pass"])
        if self.twin:
            yield from self._block("its twin", self.twin)

    def _block(self, label: str, lines: Sequence[str]) -> Iterator[str]:
        title = textwrap.shorten(f"{label}: {self.message.partition(';')[0]}", 96, placeholder="...")
        yield ""
        yield f"example {json.dumps(title, ensure_ascii=False)}:"
        yield from (f"  {line}" for line in lines)


def replayed(game: Game, seed: int, moves: Sequence[Move]) -> State:
    state = game.new(seed)
    for seat, action in moves:
        state.apply(action, seat)
    return state


def shrunk(seed: int, moves: list[Move], shows: Callable[[int, list[Move]], bool]) -> tuple[int, list[Move]]:
    """Drops runs of moves for as long as the rest still shows the finding. Seed 0 needs no `draw` lines."""
    budget = _SHRINKING_STEPS

    def still(other_seed: int, fewer: list[Move]) -> bool:
        nonlocal budget
        budget -= len(fewer) + 100
        try:
            return budget > 0 and shows(other_seed, fewer)
        except (IllegalAction, RuleError):
            return False

    before = None
    while before != len(moves):
        before = len(moves)
        halves = {len(moves) >> shift for shift in range(len(moves).bit_length())}
        for size in sorted(halves | {1, 2, 3, 4}, reverse=True):
            start = 0
            while start + size <= len(moves) and budget > 0:
                if still(seed, fewer := moves[:start] + moves[start + size :]):
                    moves = fewer
                else:
                    start += size if size > 4 else 1
    budget = _SHRINKING_STEPS
    return (0 if seed and still(0, moves) else seed), moves
