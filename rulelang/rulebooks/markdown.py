"""A game's rules as Markdown, for a player or a model."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from rulelang.backends.text import render
from rulelang.compiler import analyse
from rulelang.errors import RuleError, Source, TooManyActions
from rulelang.linking import link
from rulelang.rulebooks import data, escaping
from rulelang.rulebooks.illustrations import Decision, illustrate
from rulelang.rulebooks.outline import Outline, event_key
from rulelang.syntax import parse


def write(source: Source, options: Mapping[str, object] | None = None) -> str:
    """Raises `SpecError`."""
    book = Outline(link(parse(source)), analyse(source, options))
    text = render(
        __package__,
        "rulebook.md.j2",
        book=book,
        program=book.program,
        played=illustrate(source, options, list(map(event_key, book.events))),
        data=data,
        event_key=event_key,
        listed=_listed,
        columns=_columns,
        prose=escaping.prose,
        code=escaping.code,
        block=escaping.block,
    )
    return re.sub(r"\n{3,}", "\n\n", re.sub(r" +$", "", text, flags=re.MULTILINE)).rstrip("\n") + "\n"


def _listed(decision: Decision) -> int | None:
    with suppress(RuleError, TooManyActions):
        return len(decision.state.legal(decision.player))
    return None


def _columns(value: Any) -> list[str]:
    """Of a list or an object whose items are all records with the same short fields; otherwise none."""
    rows = list(value.values()) if isinstance(value, dict) else value if isinstance(value, list) else []
    if not 2 <= len(rows) <= 40 or not all(
        isinstance(row, dict) and list(row) == list(rows[0]) for row in rows
    ):
        return []
    short = all(len(data.flat(cell)) <= 60 for row in rows for cell in row.values())
    return list(rows[0]) if short and len(rows[0]) > 2 else []
