"""Laying a logical line out in rows.

The author's breaks inside brackets are kept, and more are added until every row fits or cannot be helped.
Breaks are never taken away, so formatting the result again finds nothing to do.
"""

from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from rulelang.formatter.words import Word
from rulelang.syntax.layout import CLOSERS

WIDTH = 110
INDENT = "  "

# Where a row may break inside a bracket, loosest first, and whether to fill rows or to break at each.
_BREAKS_BEFORE = (
    (("for",), False),
    (("if", "else"), False),
    (("or",), False),
    (("and",), False),
    (("==", "!=", "<", "<=", ">", ">="), True),
    (("|", "^", "&", "<<", ">>"), True),
    (("+", "-"), True),
    (("*", "/", "//", "%"), True),
)


class Operand(NamedTuple):
    """An expression, by its offsets, that may be put in parentheses."""

    start: int
    end: int
    logical: bool


class _Row(NamedTuple):
    first: int
    stop: int
    depth: int
    bracket: int | None  # the innermost one that is spread over rows


def wrap(words: list[Word], operands: list[Operand], indent: str) -> list[str]:
    layout = _Layout(words, operands, indent)
    changed = True
    while changed:
        changed = sum(map(layout.shorten, layout.rows())) > 0
    return list(layout.printed())


class _Layout:
    """Brackets go by the index of their opener."""

    def __init__(self, words: list[Word], operands: list[Operand], indent: str) -> None:
        self.indent = indent
        self.words, self.weights = _with_parentheses(words, operands)
        self.closer: dict[int, int] = {}
        self.parent: list[int | None] = []
        self.spread: set[int] = set()
        self.ends: list[int] = []  # the width of the first n words, as of the last call to `rows`
        opened: list[int] = []
        for index, word in enumerate(self.words):
            self.parent.append(opened[-1] if opened else None)
            if word.kind in CLOSERS:
                opened.append(index)
            elif word.kind in CLOSERS.values():
                self.closer[opened.pop()] = index
        for word, parent in zip(self.words, self.parent, strict=True):
            if word.starts_row and parent is not None:
                self._spread(parent)

    def rows(self) -> list[_Row]:
        self.ends = list(accumulate((word.gap + len(word.text) for word in self.words), initial=0))
        starts = [index for index, word in enumerate(self.words) if word.starts_row]
        rows = []
        opened: list[int] = []
        for first, stop in pairwise([0, *starts, len(self.words)]):
            if opened and self.closer[opened[-1]] == first:
                opened.pop()
            rows.append(_Row(first, stop, len(opened), opened[-1] if opened else None))
            if stop - 1 in self.spread:
                opened.append(stop - 1)
        return rows

    def printed(self) -> Iterator[str]:
        for row in self.rows():
            words = self.words[row.first : row.stop]
            closing = words[0].kind in CLOSERS.values()
            above = words[0].above
            if above[:1] == [""] and row.first - 1 in self.spread:
                above = above[1:]
            if above[-1:] == [""] and closing:
                above = above[:-1]
            yield from (
                comment and self.indent + INDENT * (row.depth + closing) + comment for comment in above
            )
            code = "".join(" " * word.gap + word.text for word in words)
            yield self.indent + INDENT * row.depth + code + words[-1].comment

    def shorten(self, row: _Row) -> bool:
        """Adds breaks to a row that is too long, and says whether it did."""
        if self._fits(row, row.first, row.stop) or any(
            "\n" in w.text for w in self.words[row.first : row.stop]
        ):
            return False
        if row.bracket is not None and self._split(row):
            return True
        brackets = [at for at in range(row.first, row.stop) if at + 1 < self.closer.get(at, 0) < row.stop]
        helpful = [at for at in brackets if self._helps(row, at, brackets[-1])]
        if helpful:
            self._spread(max(helpful, key=self._appeal))
        return bool(helpful)

    def _helps(self, row: _Row, bracket: int, last_bracket: int) -> bool:
        """What precedes the bracket must fit. So must what follows, unless it has brackets to open too."""
        closer, unwritten = self.closer[bracket], not self.words[bracket].text
        return self._fits(row, row.first, bracket + 1, spare=unwritten) and (
            closer < last_bracket or self._fits(row, closer, row.stop, spare=unwritten)
        )

    def _appeal(self, bracket: int) -> float:
        return (self.ends[self.closer[bracket]] - self.ends[bracket + 1]) * self.weights.get(bracket, 1)

    def _split(self, row: _Row) -> bool:
        """Breaks a row between the items or operands of its own bracket."""
        words = self.words
        own = [at for at in range(row.first + 1, row.stop) if self.parent[at] == row.bracket]
        choices = [([at for at in own if words[at - 1].kind == ","], True)]
        for kinds, fill in _BREAKS_BEFORE:
            choices.append(([at for at in own if words[at].kind in kinds], fill))
        choices.append(([at for at in own if words[at - 1].kind == words[at].kind == "STRING"], True))
        places, fill = next((choice for choice in choices if choice[0]), ([], True))
        first = row.first
        for place, following in pairwise([*places, row.stop]):
            if not (fill and self._fits(row, first, following)):
                self._break(first := place)
        return bool(places)

    def _fits(self, row: _Row, first: int, stop: int, *, spare: bool = False) -> bool:
        margin = len(self.indent) + len(INDENT) * row.depth
        gap = 0 if first == row.first else self.words[first].gap
        return margin + self.ends[stop] - self.ends[first] - gap + spare <= WIDTH

    def _spread(self, bracket: int) -> None:
        closer = self.closer[bracket]
        self.spread.add(bracket)
        self.words[bracket].text = self.words[bracket].kind
        self.words[closer].text = self.words[closer].kind
        self._break(bracket + 1)
        self._break(closer)

    def _break(self, index: int) -> None:
        word = self.words[index]
        if not word.starts_row:
            word.starts_row, word.gap = True, 0


def _with_parentheses(words: list[Word], operands: list[Operand]) -> tuple[list[Word], dict[int, float]]:
    """Puts unwritten parentheses round each bare operand, and says by index how welcome each would be."""
    starts = {operand.start: operand for operand in operands}
    result: list[Word] = []
    weights = {}
    depth, end = 0, None
    for word in words:
        if not depth and (operand := starts.get(word.start)):
            weights[len(result)] = 1 if operand.logical else 0.6
            result.append(Word("(", "", word.start, word.start, word.gap))
            word.gap, end = 0, operand.end
        depth += (word.kind in CLOSERS) - (word.kind in CLOSERS.values())
        result.append(word)
        if word.end == end:
            result.append(Word(")", "", end, end, comment=word.comment))
            word.comment = ""
    return result, weights
