"""Splitting a logical line into tokens."""

import keyword
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulelang.reading.text import STRING, Locator

DECLARATION_WORDS = (
    *("game", "use", "players", "turn", "fuel", "constant", "option", "type", "value", "field", "hidden"),
    *("unlisted", "enum", "record", "entity", "event", "state", "setup", "action", "observation", "terminal"),
    *("sample", "display", "rule", "on", "example", "teams", "round", "extends", "override", "without"),
    *("notation", "name", "write", "search"),
)
SEARCH_WORDS = ("evaluate", "depth", "weigh", "iterations", "budget", "exploration")
STATEMENT_WORDS = (
    *("let", "update", "apply", "create", "delete", "emit", "reveal", "hide", "require", "ensure", "expect"),
    *("when", "otherwise", "choose", "play", "draw"),
)
INFIX_WORDS = ("by", "suggest", "weighted")
MODIFIER_WORDS = ("at", "most", "numbered", "visible", "illegal")
CONTEXTUAL = frozenset(DECLARATION_WORDS + SEARCH_WORDS + STATEMENT_WORDS + INFIX_WORDS + MODIFIER_WORDS)
RESERVED = frozenset(keyword.kwlist)
END = "$END"  # Lark's name for the end of the input

NOT_RESERVED = rf"(?!(?:{'|'.join(keyword.kwlist)})\b)"

_DIGITS = r"[0-9](?>(?:_?[0-9])*)"
_DECIMAL = rf"(?:{_DIGITS}(?:\.(?:{_DIGITS})?)?|\.{_DIGITS})(?:[eE][+-]?{_DIGITS})?"
_NUMBER = rf"0[xXoObB](?>(?:_?[0-9a-fA-F])+)|{_DECIMAL}"
_TOKEN = re.compile(
    rf"""(?>(?:[ \t\f\n]|\\\n)*)(?:
        (?P<STRING>[A-Za-z]{{0,2}}(?:{STRING}))
      | (?P<NAME>(?![0-9])(?>(?:\w++|[^\x00-\x7f])+))
      | (?P<NUMBER>(?:{_NUMBER})(?:(?!and|or|if|else|in|is|not|for)\w++)?)
      | (?P<COMMENT>\#[^\n]*+)
      | (?P<MARK>(?:\*\*|//|<<|>>|[-+*/%|&^<>=!])=|\*\*|//|<<|>>|->|&&|\|\||\.\.\.|.)
      | \Z
    )""",
    re.VERBOSE,
)
_GAME = re.compile(r"game[ \t]+([A-Za-z0-9_][A-Za-z0-9_.-]*+)[ \t]*+(?=#|\Z)")


@dataclass(slots=True)
class Piece:
    """A token, or what the parser has built from several. `start` and `end` are offsets in the source."""

    locator: Locator
    kind: str  # NAME, NUMBER, STRING, COMMENT, the text of a keyword or mark, or "" once built
    value: Any  # a token's text, or what was built
    start: int
    end: int
    depth: int = 0


def tokens(locator: Locator, start: int, end: int, *, comments: bool = False) -> Iterator[Piece]:
    """A character that belongs to no token comes out as a mark, which the grammar then refuses."""
    text = locator.text
    if game := _GAME.match(text, start, end):
        yield Piece(locator, "NAME", "game", start, start + len("game"))
        yield Piece(locator, "NAME", game[1], *game.span(1))
        start = game.end()
    for match in _TOKEN.finditer(text, start, end):
        kind = match.lastgroup
        if kind is None or (kind == "COMMENT" and not comments):
            continue
        word = match[kind]
        if kind == "NAME" and not word.isascii():
            if not word.isidentifier():
                yield _stray_character(locator, word, match.start(kind))
                continue
            word = unicodedata.normalize("NFKC", word)  # as Python does
        yield Piece(locator, word if kind == "MARK" or word in RESERVED else kind, word, *match.span(kind))


def _stray_character(locator: Locator, word: str, start: int) -> Piece:
    at = next(i for i, char in enumerate(word) if not (f"_{char}" if i else char).isidentifier())
    return Piece(locator, word[at], word[at], start + at, start + at + 1)
