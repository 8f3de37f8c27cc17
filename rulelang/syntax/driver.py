"""Running the LALR table over one logical line, and calling a builder for each rule that it matches."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain
from typing import Any

from rulelang.reading import MAX_NESTING, Locator
from rulelang.syntax import expressions, lines
from rulelang.syntax.hints import explain
from rulelang.syntax.parts import Parts
from rulelang.syntax.table import END, KEEP, SPLICE, load_table
from rulelang.syntax.tokens import CONTEXTUAL, INFIX_WORDS, NOT_RESERVED, Piece, tokens
from rulelang.syntax.tree import Expr

# Where both a name and one of these keywords could stand, what follows decides.
_KEYWORD_BEFORE = {
    "create": re.compile(rf"[\s\\]++{NOT_RESERVED}(?!(?:{'|'.join(INFIX_WORDS)})\b)\w++\s*+\("),
    "illegal": re.compile(rf"[\s\\]++{NOT_RESERVED}\w"),
}
_FOREIGN = re.compile(r"""\.\.\.|[0-9.][0-9._eE+-]*[jJ]|(?i:b|br|rb)["'].*""")
# A chain that nests to the right reduces nothing until it ends. No level of nesting needs this many pieces.
_MAX_STACK = 30 * MAX_NESTING


@cache
def _builders() -> dict[str, Callable[[Parts], object]]:
    names = {builder for _, _, builder in load_table().reductions} - {KEEP, SPLICE}
    return {name: getattr(lines if hasattr(lines, name) else expressions, name) for name in names}


def run(locator: Locator, goal: str, start: int, end: int, *, foreign_literals: bool = False) -> Any:
    """Parses `text[start:end]` as the grammar's `line` or `expression`. Raises `SpecError`.

    With `foreign_literals`, the literals that Python has and we lack are `FreeText`, not errors.
    """
    pieces = tokens(locator, start, end)
    return feed(locator, goal, map(_mark_foreign, pieces) if foreign_literals else pieces, end)


def feed(locator: Locator, goal: str, pieces: Iterable[Piece], end: int) -> Any:
    """Parses tokens. Each name that turns out to be a keyword has its `kind` changed to its text."""
    moves, jumps, reductions, starts, ends = load_table()
    states = [starts[goal]]
    stack: list[Piece] = []
    seen: list[Piece] = []
    for token in chain(pieces, [Piece(END, "", end, end)]):
        if token.kind == "NAME" and token.value in CONTEXTUAL and token.value in moves[states[-1]]:
            following = _KEYWORD_BEFORE.get(token.value)
            if "NAME" not in moves[states[-1]] or (
                following and following.match(locator.text, token.end, end)
            ):
                token.kind = token.value
        kind = token.kind
        while (move := moves[states[-1]].get(kind)) is not None and move < 0:
            rule, length, builder = reductions[~move]
            if builder != KEEP:
                stack[-length:] = [_reduce(locator, builder, stack[-length:])]
            del states[-length:]
            states.append(jumps[states[-1]][rule])
            if states[-1] == ends[goal] and kind == END:
                return stack[0].value
        if move is None:
            break
        states.append(move)
        stack.append(token)
        seen.append(token)
        if len(stack) > _MAX_STACK:
            raise locator.too_deep(token.start, token.end, "this expression is")
    raise explain(locator, seen, token, end, _acceptor(goal, seen))


def _mark_foreign(token: Piece) -> Piece:
    if _FOREIGN.fullmatch(token.value):
        token.kind = "FOREIGN"
    return token


def _reduce(locator: Locator, builder: str, matched: list[Piece]) -> Piece:
    start, end = matched[0].start, matched[-1].end
    # Repetition recurses on the left, so growing the first list in place keeps a long one linear.
    pieces = matched[0].value if matched[0].kind == SPLICE else [matched[0]]
    for piece in matched[1:]:
        if piece.kind == SPLICE:
            pieces += piece.value
        else:
            pieces.append(piece)
    if builder == SPLICE:
        return Piece(SPLICE, pieces, start, end)
    value = _builders()[builder](Parts(locator, pieces))
    depth = max([piece.depth for piece in pieces])
    if len(pieces) > 1 and isinstance(value, Expr) and builder not in ("parentheses", "text"):
        depth += 1
        if depth > MAX_NESTING:
            raise locator.too_deep(start, end, "this expression is")
    return Piece("", value, start, end, depth)


def _acceptor(goal: str, seen: list[Piece]) -> Callable[[str], bool]:
    """A test of whether a token could follow those seen.

    It replays them, because an LALR parser may reduce on a wrong token before it refuses it.
    """
    moves, jumps, reductions, starts, ends = load_table()

    def advance(states: list[int], kind: str) -> bool:
        while (move := moves[states[-1]].get(kind)) is not None and move < 0:
            rule, length, _ = reductions[~move]
            del states[-length:]
            states.append(jumps[states[-1]][rule])
        if move is not None:
            states.append(move)
        return move is not None or (kind == END and states[-1] == ends[goal])

    reached = [starts[goal]]
    for token in seen:
        advance(reached, token.kind)
    return lambda kind: advance(reached.copy(), kind)
