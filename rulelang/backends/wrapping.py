"""Breaks a long line of Python or C at its commas, its operators and its brackets."""

import re
from dataclasses import dataclass
from itertools import pairwise

WIDTH = 110
_INDENT = "    "
_NARROWEST = 30
"""Code that is indented so far that less room is left is not broken."""
_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[][(){}]| |[^][(){} '"]+""")
_OPERATORS = (
    {"for"},
    {"if", "else", "?", ":"},
    {"or", "||"},
    {"and", "&&"},
    {"==", "!=", "<", "<=", ">", ">=", "in"},
    {"|", "^", "&", "+", "-"},
    {"*", "/", "//", "%"},
)


@dataclass
class _Group:
    opening: str
    items: list["str | _Group"]
    closing: str = ""
    text: str = ""

    def __str__(self) -> str:
        return self.text


_Items = list[str | _Group]


def wrap(line: str, width: int = WIDTH, *, free: bool = False) -> list[str]:
    """With `free`, a line may break outside any bracket, as in C."""
    if len(line) <= width:
        return [line]
    text = line.lstrip(" ")
    indent, items = line[: len(line) - len(text)], _parse(text)
    if free and len(parts := _split_at_operators(items)) > 1:
        return [
            one for at, part in enumerate(parts) for one in _lay_out(part, indent + _INDENT * bool(at), width)
        ]
    return _open_group(items, indent, width)


def wrap_python(head: str, expression: str, tail: str, width: int) -> list[str]:
    """The expression gets brackets, if it needs them to be broken."""
    line = head + expression + tail
    if len(line) <= width:
        return [line]
    items = _parse(expression)
    is_call = len(_split_at_operators(items)) == 1 and any(
        isinstance(one, _Group) and one.items for one in items
    )
    return wrap(line if is_call else f"{head}({expression}){tail}", width)


def _parse(text: str) -> _Items:
    stack = [_Group("", [])]
    for token in _TOKEN.findall(text):
        if token in "([{":
            stack.append(_Group(token, []))
        elif token in ")]}" and len(stack) > 1:
            group = stack.pop()
            group.closing, group.text = token, group.opening + _text(group.items) + token
            stack[-1].items.append(group)
        else:
            stack[-1].items.append(token)
    # A bracket that the line leaves open is plain text.
    return [item for group in stack for item in (*filter(None, [group.opening]), *group.items)]


def _text(items: _Items) -> str:
    return "".join(map(str, items))


def _lay_out(items: _Items, indent: str, width: int) -> list[str]:
    """Of items that may be broken anywhere between them."""
    text = _text(items).strip(" ")
    if len(indent + text) <= width or width - len(indent) < _NARROWEST:
        return [indent + text]
    if len(parts := _split_after_commas(items)) > 1:
        return _fill(parts, indent, width)
    if len(parts := _split_at_operators(items)) > 1 or len(parts := _split_texts(items)) > 1:
        return [line for part in parts for line in _lay_out(part, indent, width)]
    return _open_group(items, indent, width)


def _fill(parts: list[_Items], indent: str, width: int) -> list[str]:
    """Short parts share a line."""
    lines: list[str] = []
    may_join = False
    for part in parts:
        own = _lay_out(part, indent, width)
        is_short = len(own) == 1 and len(own[0]) - len(indent) <= width // 3
        if may_join and is_short and len(joined := f"{lines[-1]} {own[0].lstrip(' ')}") <= width:
            lines[-1] = joined
        else:
            lines += own
        may_join = is_short
    return lines


def _open_group(items: _Items, indent: str, width: int) -> list[str]:
    """Gives the longest pair of brackets lines of its own."""
    text = _text(items).strip(" ")
    groups = [(len(one.text), at) for at, one in enumerate(items) if isinstance(one, _Group) and one.items]
    if len(indent + text) <= width or not groups or width - len(indent) < _NARROWEST:
        return [indent + text]
    at = max(groups)[1]
    group = items[at]
    assert isinstance(group, _Group)
    return [
        *_open_group([*items[:at], group.opening], indent, width),
        *_lay_out(group.items, indent + _INDENT, width),
        *_open_group([group.closing, *items[at + 1 :]], indent, width),
    ]


def _split(items: _Items, starts: list[int]) -> list[_Items]:
    edges = [0, *(at for at in starts if 0 < at < len(items)), len(items)]
    return [items[start:end] for start, end in pairwise(edges)]


def _split_after_commas(items: _Items) -> list[_Items]:
    return _split(
        items, [at + 1 for at, one in enumerate(items) if isinstance(one, str) and one.endswith(",")]
    )


def _split_at_operators(items: _Items) -> list[_Items]:
    """Before each of the loosest ones."""
    spaced = [
        at
        for at in range(2, len(items) - 1)
        if items[at - 1] == items[at + 1] == " " and isinstance(items[at], str)
    ]
    for operators in _OPERATORS:
        if starts := [at for at in spaced if items[at] in operators]:
            return _split(items, starts)
    return [items]


def _split_texts(items: _Items) -> list[_Items]:
    """Between adjacent literals."""
    quoted = [isinstance(one, str) and one[0] in "'\"" for one in items]
    return _split(items, [at for at in range(2, len(items)) if quoted[at] and quoted[at - 2]])
