"""What a builder is given: the pieces that one grammar rule matched."""

from typing import Any

from rulelang.errors import Span
from rulelang.reading import Locator
from rulelang.syntax import tree
from rulelang.syntax.tokens import Piece


class Parts:
    """Values are `Any` because the grammar, not the type checker, fixes what stands where."""

    __slots__ = ("locator", "pieces")

    def __init__(self, locator: Locator, pieces: list[Piece]) -> None:
        self.locator = locator
        self.pieces = pieces

    def __getitem__(self, index: int) -> Any:
        return self.pieces[index].value

    @property
    def span(self) -> Span:
        return self.locator.span(self.pieces[0].start, self.pieces[-1].end)

    def between(self, first: int, last: int) -> Span:
        return self.locator.span(self.pieces[first].start, self.pieces[last].end)

    def built(self) -> tuple[Any, ...]:
        """Everything but the tokens."""
        return tuple([piece.value for piece in self.pieces if not piece.kind])

    def names(self) -> tuple[tree.Name, ...]:
        span = self.locator.span
        return tuple([tree.Name(span(p.start, p.end), p.value) for p in self.pieces if p.kind == "NAME"])

    def has(self, kind: str) -> bool:
        return any(piece.kind == kind for piece in self.pieces)

    def after(self, kind: str) -> Any:
        """What follows a keyword or mark; None if that is absent."""
        return next((self[i + 1] for i, piece in enumerate(self.pieces) if piece.kind == kind), None)
