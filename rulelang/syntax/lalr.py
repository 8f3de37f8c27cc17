"""Parsing one logical line with Lark's LALR parser.

Tokens are fed one at a time, because whether a word is a keyword depends on what the parser can take next.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from lark import Lark, Token, UnexpectedToken
from platformdirs import user_cache_path

from rulelang.reading import MAX_NESTING, Locator
from rulelang.syntax.grammar_cache import load_grammar
from rulelang.syntax.hints import explain
from rulelang.syntax.tokens import CONTEXTUAL, END, INFIX_WORDS, NOT_RESERVED, Piece, tokens
from rulelang.syntax.transformer import TreeBuilder

GRAMMAR = Path(__file__).with_name("grammar.lark")
OPTIONS = {"parser": "lalr", "lexer": "basic", "start": ["line", "expression"], "keep_all_tokens": True}

# Where both a name and one of these keywords could stand, what follows decides.
_KEYWORD_BEFORE = {
    "create": re.compile(rf"[\s\\]++{NOT_RESERVED}(?!(?:{'|'.join(INFIX_WORDS)})\b)\w++\s*+\("),
    "illegal": re.compile(rf"""[\s\\]++{NOT_RESERVED}[\w"']"""),
}
_FOREIGN = re.compile(r"""\.\.\.|[0-9.][0-9._eE+-]*[jJ]|(?i:b|br|rb)["'].*""")
# A chain that nests to the right reduces nothing until it ends. No level of nesting needs this many pieces.
_MAX_STACK = 30 * MAX_NESTING


@cache
def _lark() -> Lark:
    return load_grammar(GRAMMAR, OPTIONS, TreeBuilder(), user_cache_path("rulelang"))


@cache
def terminal_names() -> dict[str, str]:
    """Lark's name for each kind of token that the grammar has, such as `COLON` for `:`."""
    declared = {kind: kind for kind in ("NAME", "NUMBER", "STRING", "FOREIGN", END)}
    return declared | {terminal.pattern.value: terminal.name for terminal in _lark().terminals}


def parse_text(locator: Locator, goal: str, start: int, end: int, *, foreign_literals: bool = False) -> Any:
    """Parses `text[start:end]` as the grammar's `line` or `expression`. Raises `SpecError`.

    With `foreign_literals`, the literals that Python has and we lack are `FreeText`, not errors.
    """
    pieces = tokens(locator, start, end)
    return parse_tokens(locator, goal, map(_mark_foreign, pieces) if foreign_literals else pieces, end)


def parse_tokens(locator: Locator, goal: str, pieces: Iterable[Piece], end: int) -> Any:
    """Each name that turns out to be a keyword has its `kind` changed to its text. Raises `SpecError`."""
    parser = _lark().parse_interactive(start=goal)
    names = terminal_names()
    seen: list[Piece] = []
    for piece in chain(pieces, [Piece(locator, END, "", end, end)]):
        if piece.kind == "NAME" and piece.value in CONTEXTUAL:
            choices = parser.choices()  # type: ignore[no-untyped-call]
            if names[piece.value] in choices and ("NAME" not in choices or _keyword_by_lookahead(piece, end)):
                piece.kind = piece.value
        try:
            result = parser.feed_token(_lark_token(piece))
        except UnexpectedToken:
            raise explain(locator, seen, piece, end, _accepted_after(goal, seen).__contains__) from None
        seen.append(piece)
        if len(parser.parser_state.value_stack) > _MAX_STACK:
            raise locator.too_deep(piece.start, piece.end, "this expression is")
    return result.value


def _keyword_by_lookahead(word: Piece, end: int) -> bool:
    following = _KEYWORD_BEFORE.get(word.value)
    return bool(following and following.match(word.locator.text, word.end, end))


def _mark_foreign(token: Piece) -> Piece:
    if _FOREIGN.fullmatch(token.value):
        token.kind = "FOREIGN"
    return token


def _lark_token(piece: Piece) -> Token:
    token = Token(terminal_names().get(piece.kind, "UNKNOWN"), piece.value)
    token.value = piece
    return token


def _accepted_after(goal: str, seen: list[Piece]) -> set[str]:
    """The kinds of token that could follow those seen.

    It parses them again, because an LALR parser may reduce on a wrong token before it refuses it.
    """
    parser = _lark().parse_interactive(start=goal)
    for piece in seen:
        parser.feed_token(_lark_token(piece))
    accepted = parser.accepts()  # type: ignore[no-untyped-call]
    return {kind for kind, name in terminal_names().items() if name in accepted}
