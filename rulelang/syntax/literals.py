"""The values of number and string tokens, as Python reads them."""

import math
import re
import unicodedata

from rulelang.reading import Locator
from rulelang.syntax.tokens import Piece

MAX_NUMBER_LENGTH = 200

_ESCAPE = re.compile(r"\\(?:[0-7]{1,3}|x\w{2}|u\w{4}|U\w{8}|N\{[^}]{1,100}\}|.)", re.DOTALL)
_SIMPLE_ESCAPES = {"\n": "", **dict(zip("\\'\"abfnrtv", "\\'\"\a\b\f\n\r\t\v", strict=True))}


def number(locator: Locator, token: Piece) -> int | float:
    text: str = token.value
    if len(text) <= MAX_NUMBER_LENGTH:
        try:
            value = float(text) if re.fullmatch(r"[0-9_]*[.eE].*", text) else int(text, 0)
        except ValueError:
            hint = "write it as in Python, with no leading zero; a name cannot start with a digit"
            raise locator.error(token.start, token.end, f"`{text}` is not a number", hint) from None
        if value != math.inf:
            return value
    raise locator.error(token.start, token.end, "this number is too large", "numbers have 64 bits")


def string(locator: Locator, token: Piece) -> str:
    text: str = token.value
    opening = text.index(text[-1])
    prefix = text[:opening].lower()
    if "f" in prefix:
        hint = "drop the `f`; an event's docstring can name its fields in {braces}"
        raise locator.error(token.start, token.end, "there are no f-strings", hint)
    if prefix not in ("", "r", "u"):
        title = f"a string cannot start with `{text[:opening]}`"
        raise locator.error(token.start, token.start + opening, title, "remove it, or put a space after it")
    quotes = 3 if text.startswith(text[-1] * 3, opening) else 1
    body = text[opening + quotes : -quotes]

    def unescape(match: re.Match[str]) -> str:
        try:
            character = _escaped(match[0][1:])
            character.encode()  # a lone surrogate could never be printed or saved
        except (KeyError, ValueError, OverflowError):
            start = token.start + opening + quotes + match.start()
            hint = "write `\\\\` for a backslash"
            raise locator.error(start, start + len(match[0]), "this escape is no character", hint) from None
        return character

    return body if prefix == "r" else _ESCAPE.sub(unescape, body)


def _escaped(escape: str) -> str:
    if escape[0] in "01234567":
        return chr(int(escape, 8))
    if escape[0] in "xuU":
        return chr(int.from_bytes(bytes.fromhex(escape[1:] or escape)))
    if escape[0] == "N":
        return unicodedata.lookup(escape[2:-1])
    return _SIMPLE_ESCAPES.get(escape, "\\" + escape)
