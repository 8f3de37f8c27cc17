"""What a play-test found, and the shortest game that it could find to show it."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulelang.errors import IllegalAction, RuleError
from rulelang.ir import types as t
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game, State

Move = tuple[int, dict[str, Any]]
"""A seat and its action."""

_SHRINKING_STEPS = 300_000
_DRAWS_PER_LINE = 16


@dataclass(frozen=True)
class Finding:
    kind: str
    message: str
    line: int = 0
    example: Sequence[str] = field(default_factory=list)

    def lines(self, path: Path) -> Iterator[str]:
        yield f"{path}:{f'{self.line}:' if self.line else ''} {self.kind}: {self.message}"
        yield ""
        yield f"example {json.dumps(f'{self.kind}: {self.message}'[:90], ensure_ascii=False)}:"
        yield from (f"  {line}" for line in self.example or ["pass"])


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


def example(game: Game, seed: int, moves: Sequence[Move]) -> list[str]:
    """The lines that play the moves. The last move may fault or be refused."""
    interface = game._engine.interface
    lines: list[str] = []
    drawn: list[str] = []

    def watch(draw: Draw) -> Pick:
        is_number = any(type(option) in (int, float) for option in draw.options[:2])
        drawn.append(str(draw.outcome if is_number else draw.position))
        return Pick(draw.position)

    def flush() -> None:
        rows = (drawn[at : at + _DRAWS_PER_LINE] for at in range(0, len(drawn) * bool(seed), _DRAWS_PER_LINE))
        lines.extend(f"draw {', '.join(row)}" for row in rows)
        drawn.clear()

    try:
        try:
            state = game.new(seed, chance=watch)
        finally:
            flush()
        for seat, action in moves:
            info = next(info for info in interface.actions if info.name == action["action"])
            fields = ", ".join(
                f"{name}={_literal(action[name], item)}"
                for name, item in zip(info.type.fields, info.type.items, strict=True)
            )
            by = f" by {seat}" if seat != min(state.to_move) else ""
            try:
                state.apply(action, seat, chance=watch)
            finally:
                flush()
                lines.append(f"play {info.name}({fields}){by}")
    except (IllegalAction, RuleError):
        pass
    return lines


def _literal(data: Any, type: t.Type) -> str:
    """JSON, as the language writes it."""
    match type:
        case t.Optional(inner) if data is not None:
            return _literal(data, inner)
        case t.Enum(name):
            return f"{name}.{data}"
        case t.Ref(entity):
            return f"next(one for one in {entity} if one.id == {data})"
        case t.Tuple(items, name):
            parts = list(map(_literal, data.values() if name else data, items))
            return f"{name}({', '.join(parts)}{',' * (not name and len(parts) == 1)})"
        case t.List(item):
            return f"[{', '.join(_literal(part, item) for part in data)}]"
        case t.Set(item):
            return f"{{{', '.join(_literal(part, item) for part in data)}}}" if data else "set()"
        case t.Map(key, value):
            pairs = data.items() if isinstance(data, dict) else data
            return f"{{{', '.join(f'{_literal(a, key)}: {_literal(b, value)}' for a, b in pairs)}}}"
    return repr(data)
