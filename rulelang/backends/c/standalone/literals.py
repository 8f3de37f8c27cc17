"""Writes a spec's texts into C so that they stay text."""

import json
import re
import textwrap

from rulelang.backends.wrapping import WIDTH
from rulelang.errors import inert


def c_string(text: str | None) -> str:
    """A literal of the text in UTF-8. `?` could start a trigraph, and `*` would mislead the laying out."""
    if text is None:
        return "NULL"
    escapes = {'"': '\\"', "\\": "\\\\", "?": "\\?", "*": "\\052"}
    letters = map(chr, text.encode(errors="backslashreplace"))
    spelt = (escapes.get(one, one) if " " <= one <= "~" else f"\\{ord(one):03o}" for one in letters)
    return f'"{"".join(spelt)}"'


def json_string(text: str | None) -> str:
    """A literal of the text as JSON spells it, less the quotes."""
    return c_string(None if text is None else json.dumps(text)[1:-1])


def comment(text: str) -> str:
    """One line that neither ends a comment, starts one, nor holds a trigraph."""
    return re.sub(r"(?<=\*)(?=/)|(?<=/)(?=\*)|(?<=\?)(?=\?)", " ", inert(" ".join(text.split())))


def comment_block(text: str, indent: str) -> str:
    lines = textwrap.wrap(
        comment(text),
        WIDTH - len(" */"),
        initial_indent=f"{indent}/* ",
        subsequent_indent=f"{indent}   ",
        break_on_hyphens=False,
    )
    return "\n".join(lines or [f"{indent}/*"]) + " */"
