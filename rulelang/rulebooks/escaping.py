"""Puts a spec's text into Markdown, where it must stay text."""

import re

from rulelang.errors import inert

_CODE_SPAN = re.compile(r"((?<![`\\])`[^`\n|]+`(?!`))")
_SPECIAL = re.compile(r"[\\`*\[\]<>|&~]|(?<!\w)_|^[#=+-]|(?<=^\d)[.)](?= )", re.MULTILINE)


def prose(text: str, one_line: bool = False) -> str:
    """A spec's words stay words: only their code spans mean anything to Markdown."""
    text = (
        " ".join(text.split()) if one_line else "\n".join(line.strip() for line in text.strip().split("\n"))
    )
    pieces = _CODE_SPAN.split("\n".join(map(inert, text.split("\n"))))
    return "".join(piece if at % 2 else _SPECIAL.sub(r"\\\g<0>", piece) for at, piece in enumerate(pieces))


def _fence(text: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", text))])


def code(text: object, in_table: bool = False) -> str:
    joined = re.sub(r"(?<=[(\[{])\s*\n\s*|\s*\n\s*(?=[)\]}])", "", str(text))
    flat = inert(re.sub(r"\s*\n\s*", " ", joined))
    fence, flat = _fence(flat, 1), flat.replace("|", "\\|") if in_table else flat
    return f"{fence} {flat} {fence}" if "`" in flat else f"{fence}{flat}{fence}"


def block(text: str, language: str = "rule") -> str:
    lines = "\n".join(inert(line.replace("\t", "  ")) for line in text.split("\n"))
    return f"{_fence(text, 3)}{language}\n{lines}\n{_fence(text, 3)}"
