"""The transformer that Lark calls at each reduction, so that no parse tree is built on the way to ours."""

from collections.abc import Callable
from functools import cache
from typing import Any

from lark import Token, Transformer, Tree

from rulelang.reading import MAX_NESTING
from rulelang.syntax import expressions, lines
from rulelang.syntax.parts import Parts
from rulelang.syntax.tokens import Piece
from rulelang.syntax.tree import Expr


class TreeBuilder(Transformer[Token, Piece]):
    """Hands each rule or alias to the function of the same name in lines.py or expressions.py.

    The value of each token must be its `Piece`.
    """

    def __default__(self, data: str, children: list[Any], meta: object) -> Piece | Tree[Token]:
        if data.startswith("_"):
            return Tree(data, children)  # Lark splices these into the rule that uses them
        pieces, depth = [], 0
        for child in children:
            if type(child) is Token:
                pieces.append(child.value)
            else:
                pieces.append(child)
                if child.depth > depth:
                    depth = child.depth
        locator, start, end = pieces[0].locator, pieces[0].start, pieces[-1].end
        value = _builder(data)(Parts(locator, pieces))
        if len(pieces) > 1 and isinstance(value, Expr) and data not in ("parentheses", "text"):
            depth += 1
            if depth > MAX_NESTING:
                raise locator.too_deep(start, end, "this expression is")
        return Piece(locator, "", value, start, end, depth)


@cache
def _builder(rule: str) -> Callable[[Parts], object]:
    builder: Callable[[Parts], object] = getattr(lines if hasattr(lines, rule) else expressions, rule)
    return builder
