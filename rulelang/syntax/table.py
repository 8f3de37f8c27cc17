"""The LALR table that Lark derives from grammar.lark.

Deriving it costs more than parsing any real spec, so it is kept in the user's cache as JSON. Lark's own cache
is a pickle written in place, which two processes starting at once could corrupt.
"""

import contextlib
import hashlib
import json
import os
import tempfile
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from platformdirs import user_cache_path

END = "$END"
GRAMMAR = Path(__file__).with_name("grammar.lark")

# What a reduction does when it has no builder.
KEEP = "$KEEP"
SPLICE = "$SPLICE"


class Table(NamedTuple):
    """A move is the state to shift to, or `~n` to apply reduction n. Keywords and marks go by their text."""

    moves: list[dict[str, int]]
    jumps: list[dict[str, int]]
    reductions: list[tuple[str, int, str]]  # rule, length, builder
    starts: dict[str, int]
    ends: dict[str, int]


@cache
def load_table() -> Table:
    return cached_table(user_cache_path("rulelang"))


def cached_table(folder: Path) -> Table:
    """The table kept in `folder`. A missing, damaged or unwritable cache costs only time."""
    digest = hashlib.sha256(GRAMMAR.read_bytes() + Path(__file__).read_bytes()).hexdigest()
    path = folder / f"grammar-{digest[:16]}.json"
    with contextlib.suppress(OSError, ValueError, TypeError):
        return Table(**json.loads(path.read_bytes()))
    table = derive_table()
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            draft = Path(scratch, path.name)
            draft.write_text(json.dumps(table._asdict()), encoding="utf-8")
            os.replace(draft, path)
    return table


def derive_table() -> Table:
    from lark import Lark
    from lark.common import ParserConf
    from lark.grammar import Rule
    from lark.parsers.lalr_analysis import IntParseTable, LALR_Analyzer

    starts = ["line", "expression"]
    grammar = Lark(GRAMMAR.read_text(encoding="utf-8"), parser=None, lexer="basic", start=starts)
    # Strict: a conflict is an error, never settled in silence.
    analyzer = LALR_Analyzer(ParserConf(grammar.rules, {}, starts), strict=True)
    analyzer.compute_lalr()  # type: ignore[no-untyped-call]
    derived = cast(IntParseTable, analyzer.parse_table)

    def builder(rule: Rule) -> str:
        if rule.alias:
            return str(rule.alias)
        if rule.origin.name.startswith("_"):
            return SPLICE
        return KEEP if rule.options.expand1 else str(rule.origin.name)

    texts = {terminal.name: terminal.pattern.value for terminal in grammar.terminals}
    numbers = {rule: number for number, rule in enumerate(grammar.rules)}
    reductions = [(str(rule.origin.name), len(rule.expansion), builder(rule)) for rule in grammar.rules]
    rules = {name for name, _, _ in reductions}
    table = Table([], [], reductions, derived.start_states, derived.end_states)
    for state in range(len(derived.states)):
        row = {
            str(symbol): ~numbers[target] if isinstance(target, Rule) else target
            for symbol, (_, target) in derived.states[state].items()
        }
        table.moves.append({texts.get(name, name): move for name, move in row.items() if name not in rules})
        table.jumps.append({name: move for name, move in row.items() if name in rules})
    return table
