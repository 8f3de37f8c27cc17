"""Saying what is wrong with a line that the grammar refuses."""

import difflib
import unicodedata
from collections.abc import Callable

from rulelang.errors import SpecError
from rulelang.reading import Locator
from rulelang.syntax.tokens import (
    CONTEXTUAL,
    DECLARATION_WORDS,
    END,
    RESERVED,
    SEARCH_WORDS,
    STATEMENT_WORDS,
    Piece,
    tokens,
)

_LINE_WORDS = (
    *(*DECLARATION_WORDS, *SEARCH_WORDS, *STATEMENT_WORDS),
    *("for", "while", "return", "break", "continue", "pass"),
)
_PYTHON_STATEMENTS = {
    "if": "write `when`",
    "elif": "write `otherwise when`",
    "else": "write `otherwise`",
    "def": "write `rule`",
    "class": "write `record` for a value, or `entity` for a thing with identity",
    "import": "write `use`",
    "from": "write `use NAME` to load a library",
    "del": "write `delete` for an entity, or `apply items.pop(key)`",
    "assert": "write `require`, or `expect` in an example",
    "raise": "write `require CONDITION` to refuse an action",
    "global": "state needs no declaration here: `update` it",
}
_STRAY_MARKS = {
    **dict.fromkeys("“”„＂", 'use straight quotes: "'),  # noqa: RUF001
    **dict.fromkeys("‘’`", "use straight quotes: '"),  # noqa: RUF001
    "&&": "write `and`",
    "||": "write `or`",
    "!": "write `not`",
    ";": "put each statement on a line of its own",
    "?": "write `a if condition else b`, or `Optional[T]` for a type",
    "\\": "a backslash continues a line only as its last character",
    "...": "write `pass` for an empty block",
}
_FORMS = {
    "game": "game NAME",
    "use": 'use NAME` or `use "FILE.rule"',
    "extends": 'extends NAME` or `extends "FILE.rule"',
    "without": "without NAME, NAME",
    "constant": "constant NAME = VALUE",
    "option": "option NAME = VALUE",
    "type": "type NAME = TYPE",
    "value": "value NAME",
    "field": "field NAME: TYPE = DEFAULT from DOMAIN, visible when CONDITION",
    "entity": "entity NAME, at most COUNT:",
    "rule": "rule NAME(PARAMETER: TYPE) -> TYPE:",
    "example": 'example "TITLE":',
    "name": "name VARIABLE: TYPE as PART, PART",
    "write": "write ACTION as PART, PART",
    "weigh": "weigh ACTION as WEIGHT",
    "let": "let NAME = VALUE",
    "update": "update TARGET = VALUE",
    "require": 'require CONDITION, "MESSAGE"',
    "ensure": 'ensure CONDITION, "MESSAGE"',
    "expect": 'expect CONDITION, "MESSAGE"',
    "when": "when CONDITION:",
    "otherwise": "otherwise when CONDITION:",
    "for": "for NAME in VALUES:",
    "choose": "choose NAME from VALUES weighted WEIGHTS",
    "play": "play ACTION(...) by SEAT",
}
_EXPECTED_MARKS = (
    ":",
    "=",
    "in",
    "from",
    "else",
    "as",
    "when",
    "most",
    "at",
    "numbered",
    "visible",
    "(",
    ",",
    *")]}",
)


def explain(
    locator: Locator, seen: list[Piece], token: Piece, end: int, accepts: Callable[[str], bool]
) -> SpecError:
    """`seen` holds the tokens before the refused one; `accepts` says what could have stood in its place."""
    if token.kind == END:
        at = seen[-1].end if seen else token.start
        if accepts(":"):
            return locator.error(at, at, "expected `:` at the end of this line", "a colon opens the block")
        return locator.error(at, at, f"the line ends where {_expected(accepts)} should be", _form(seen))
    if stray := _stray(token):
        title, hint = stray
    elif accepts("let") and not accepts("NUMBER"):
        title, hint = _bad_start(locator, token, end, inline=bool(seen))
    else:
        title, hint = _bad_token(seen, token, accepts)
    return locator.error(token.start, token.end, title, hint)


def _stray(token: Piece) -> tuple[str, str] | None:
    mark = token.kind
    if mark in _STRAY_MARKS:
        return f"unexpected `{mark}`", _STRAY_MARKS[mark]
    if mark.isascii() and mark.isprintable():
        return None
    plain = unicodedata.normalize("NFKC", mark)
    hint = "remove it"
    if plain != mark and plain.isascii():
        hint = "use an ordinary space" if plain == " " else f"write `{plain}`"
    return f"unexpected character U+{ord(mark):04X} {unicodedata.name(mark, '')}".rstrip(), hint


def _bad_start(locator: Locator, token: Piece, end: int, *, inline: bool) -> tuple[str, str]:
    word = token.value
    title = f"a line cannot start with {_shown(token)}"
    if word in _PYTHON_STATEMENTS:
        return title, _PYTHON_STATEMENTS[word]
    if inline and word in _LINE_WORDS:
        return "a one-line block cannot open another block", "move this to an indented line of its own"
    if token.kind != "NAME":
        return title, "to continue the line above, put the whole expression in parentheses"
    following = next(tokens(locator, token.end, end), token).kind
    if following == ":" and not difflib.get_close_matches(word, _LINE_WORDS, 1, 0.8):
        return title, "declare it with `field`, or with `let` for a local"
    rest = locator.text[token.end : end].partition("#")[0].rstrip()
    if following in ("(", ".", "[") and rest.endswith(")") and " = " not in rest:
        return title, "write `apply` before a call"
    if following in (".", "[", ",") or following.endswith("="):
        return title, "write `let` before a new name, or `update` to change a value"
    if close := difflib.get_close_matches(word.lower(), _LINE_WORDS, 1):
        return title, f"did you mean `{close[0]}`?"
    return title, "every line starts with a keyword, such as `let`, `update`, `apply` or `when`"


def _bad_token(seen: list[Piece], token: Piece, accepts: Callable[[str], bool]) -> tuple[str, str]:
    kind = token.kind
    title = f"expected {_expected(accepts)}, found {_shown(token)}"
    if kind in RESERVED and accepts("NAME"):
        return title, f"`{kind}` is reserved, as in Python, and cannot be a name"
    if kind.endswith("=") and len(seen) == 1 and seen[0].kind not in ("let", "update"):
        return title, f"to change `{seen[0].value}`, write `update` before it"
    if kind == ":" and len(seen) == 1 and seen[0].kind in CONTEXTUAL and accepts("NAME"):
        return title, f"to declare `{seen[0].value}`, write `field` before it, or `let` for a local"
    if kind == "=" and accepts("==") and not accepts("="):
        return title, "write `==` to compare"
    if kind in ("*", "**") and accepts("NAME"):
        return title, f"there is no unpacking with `{kind}`: write the items out"
    if kind == "if" and seen and seen[-1].kind == "otherwise":
        return title, "write `otherwise when`"
    if kind == "for" and accepts(","):
        return title, "put the whole comprehension in brackets of its own"
    if kind == "NAME":
        words = [word for word in sorted(CONTEXTUAL | RESERVED) if accepts(word)]
        if close := difflib.get_close_matches(token.value, words, 1, 0.7):
            return title, f"did you mean `{close[0]}`?"
    if any(map(accepts, ")]}")):
        return title, "is a comma, an operator or a closing bracket missing?"
    return title, _form(seen)


def _expected(accepts: Callable[[str], bool]) -> str:
    for kind, description in (("NUMBER", "an expression"), ("NAME", "a name"), ("STRING", "a string")):
        if accepts(kind) and not accepts(END):
            return description
    options = [
        f"`{mark}`" for mark in _EXPECTED_MARKS if accepts(mark) and not (mark in "(in" and accepts("+"))
    ]
    if accepts(END):
        options.append("the end of the line")
    return " or ".join(options) or "a keyword"


def _form(seen: list[Piece]) -> str:
    form = next((_FORMS[piece.kind] for piece in seen[:2] if piece.kind in _FORMS), None)
    return f"the form is `{form}`" if form else "expressions are written as in Python"


def _shown(token: Piece) -> str:
    return "a string" if token.kind == "STRING" else f"`{token.value[:40]}`"
