"""A logical line as words: tokens with the spacing, line breaks and comments that go with them."""

from dataclasses import dataclass, field

from rulelang.reading import Locator
from rulelang.syntax.layout import CLOSERS
from rulelang.syntax.tokens import Piece

_OPERAND_ENDS = frozenset({"NAME", "NUMBER", "STRING", "True", "False", "None", *CLOSERS.values()})
_NUMBER_STARTS = ("NUMBER", "sign")


@dataclass(eq=False)
class Word:
    kind: str  # a token's kind, or the role of a mark that has two: "sign", "slice", "keyword=", "names,"
    text: str
    start: int
    end: int
    gap: int = 0  # spaces before it
    starts_row: bool = False
    above: list[str] = field(default_factory=list)  # comments and blank lines on rows of their own
    comment: str = ""  # with the spaces before it


@dataclass
class _Bracket:
    opener: str
    in_table: bool
    parameters: bool = False
    in_target: bool = False
    lambdas: int = 0  # those whose colon is still to come
    number_rows: list[Word] = field(default_factory=list)
    margin: int | None = None


def words_of(locator: Locator, pieces: list[Piece]) -> list[Word]:
    """`pieces` have been parsed, so that keywords are told from names.

    A table is a `[` or `{` that ends its row. Inside one, spaces that line up columns are kept.
    """
    text = locator.text
    words: list[Word] = []
    brackets = [_Bracket("", in_table=False)]
    above: list[str] = []
    position = pieces[0].start
    in_signature = any(piece.kind == "rule" for piece in pieces[:2])
    for piece in pieces:
        space, position = text[position : piece.start], piece.end
        bracket = brackets[-1]
        breaks = space.count("\n") if bracket.opener else 0
        if breaks > 1:
            above.append("")
        if piece.kind == "COMMENT":
            if breaks:
                above.append(piece.value.rstrip())
            else:
                words[-1].comment = " " * max(2, space.count(" ")) + piece.value.rstrip()
            continue
        word = Word(piece.kind, text[piece.start : piece.end], piece.start, piece.end, 0, breaks > 0, above)
        above = []
        if words:
            word.kind = _role(words[-1], word.kind, bracket)
            _space(words[-1], word, space.rpartition("\n")[2], bracket)
        words.append(word)
        if word.kind in CLOSERS:
            parameters = in_signature and word.kind == "("
            in_signature &= not parameters
            brackets.append(_Bracket(word.kind, bracket.in_table, parameters))
        elif word.kind in CLOSERS.values():
            closed = brackets.pop()
            for first in closed.number_rows:
                first.gap -= closed.margin or 0
    return words


def _role(previous: Word, kind: str, bracket: _Bracket) -> str:
    if kind == "lambda":
        bracket.lambdas += 1
    elif kind == ":" and bracket.lambdas:
        bracket.lambdas -= 1
    elif kind in ("for", "in"):
        bracket.in_target = kind == "for"
    elif kind == "," and (bracket.lambdas or bracket.in_target):
        return "names,"
    elif kind == ":" and bracket.opener == "[":
        return "slice"
    elif kind == "=" and bracket.opener and not bracket.parameters:
        return "keyword="
    elif kind in ("+", "-", "~") and previous.kind not in _OPERAND_ENDS:
        return "sign"
    return kind


def _space(previous: Word, word: Word, written: str, bracket: _Bracket) -> None:
    if word.starts_row:
        bracket.in_table |= previous.kind in ("[", "{")
        if bracket.in_table and word.kind not in CLOSERS.values():
            bracket.margin = min(len(written), len(written) if bracket.margin is None else bracket.margin)
            if word.kind in _NUMBER_STARTS:
                word.gap = len(written)
                bracket.number_rows.append(word)
        return
    word.gap = _gap(previous.kind, word.kind)
    in_column = previous.kind in (",", ":") or (previous.kind in CLOSERS and word.kind in _NUMBER_STARTS)
    if bracket.in_table and in_column and word.kind not in CLOSERS.values():
        word.gap = max(word.gap, written.count(" "))


def _gap(before: str, after: str) -> int:
    if before in (*CLOSERS, ".", "sign", "keyword="):
        return 0
    if after in (*CLOSERS.values(), ",", "names,", ":", "keyword="):
        return 0
    if after == ".":
        return int(before == "NUMBER")
    if "slice" in (before, after):
        return int(before == ",")
    return int(not (after in ("(", "[") and before in _OPERAND_ENDS))
