"""One game's measures and source, as the JSON that the report's script shows."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from pathlib import Path, PurePath
from typing import Any

from pygments.token import STANDARD_TYPES

from rulelang.editor.highlight import RuleLexer
from rulelang.errors import Source, inert
from rulelang.linking import link
from rulelang.metrics import Measures, Part, changes
from rulelang.metrics.counts import body_of, is_counted, nodes_by_line
from rulelang.metrics.names import Names
from rulelang.metrics.play import PlayMeasures
from rulelang.metrics.references import references
from rulelang.reports.use import Use
from rulelang.syntax import parse, read_source, tree

Json = dict[str, Any]


def game_json(
    game: Measures, base: tuple[str, Measures] | None, play: PlayMeasures | None, uses: Mapping[str, Use]
) -> Json:
    """`base` is the key and the measures of the game that it extends."""
    parts = {number: part for number, part in enumerate(game.parts) if is_counted(part.line)}
    spans = [span for part in parts.values() for span, _ in nodes_by_line([part.line])]
    sources = sorted(
        {span.source for span in spans}, key=lambda one: (one.number is None, one.number, one.path)
    )
    counted = {kind: use for kind, use in uses.items() if use.games}
    named = _named(game)
    return {
        "name": inert(game.name),
        "nodes": game.counts.ast_nodes,
        "measures": {**game.to_json(), "path": None, "name": None},
        "play": play and {"cells": play.cells(), "notes": list(play.notes())},
        "uses": {kind: {"games": use.games, "steps": use.steps} for kind, use in counted.items()},
        "base": base and {"key": base[0], "changes": [one._asdict() for one in changes(base[1], game)]},
        "parts": [
            {**_part_json(number, part, sources, counted), "names": named[part.label]}
            for number, part in parts.items()
        ],
        "files": [_file_json(source, list(parts.values()), counted) for source in sources],
    }


def _named(game: Measures) -> dict[str, list[str]]:
    """The constants, types and events that each part names, by their labels. `Part` has only its calls."""
    names, found = Names(link(parse(read_source(Path(game.path))))), defaultdict[str, set[str]](set)
    offered = {part.label for part in game.parts if part.kind not in ("rule", "state")}
    for declaration in names.declarations:
        found[declaration.label] |= {used.label for used in references(declaration, names).uses}
    return {part.label: sorted((found[part.label] & offered) - {part.label}) for part in game.parts}


def _fields(part: Part) -> list[str]:
    """Those that it declares, named as reads and writes name them."""
    own = [line.name.text for line in body_of(part.line) if isinstance(line, tree.Field)]
    if part.kind == "entity":
        return [part.name, *(f"{part.name}.{name}" for name in own)]
    return own if part.kind == "state" else []


def _part_json(number: int, part: Part, sources: list[Source], uses: Mapping[str, Use]) -> Json:
    return {
        "label": part.label,
        "nodes": part.counts.ast_nodes,
        "closed_nodes": part.counts.closed_nodes,
        "standard": part.span.source.number is None,
        "calls": [f"rule {name}" for name in part.calls],
        "reads": part.reads,
        "writes": part.writes,
        "fields": _fields(part),
        "stretches": _stretches(part.line, sources),
        "use": {
            kind: {"games": use.part_games[number], "steps": use.part_steps[number]}
            for kind, use in uses.items()
            if any(use.part_of[line] == number for line in use.statements)
        },
    }


def _stretches(declaration: tree.Line, sources: list[Source]) -> list[tuple[int, int, int]]:
    """Its file, first line and last line. A variant's block may stand in several files."""
    spans = [node.span for node in declaration.walk()]
    return [
        (number, min(span.line for span in own), max(span.end_line for span in own))
        for number, source in enumerate(sources)
        if (own := [span for span in spans if span.source is source])
    ]


def _file_json(source: Source, parts: list[Part], uses: Mapping[str, Use]) -> Json:
    """`nodes` and each kind of `reached` are by line. A standard library's lines are in neither."""
    counted = [] if source.number is None else list(nodes_by_line(part.line for part in parts))
    own = [(span, count) for span, count in counted if span.source is source]
    nodes = Counter[int]()
    for span, count in own:
        nodes[span.line] += count
    return {
        "name": inert(PurePath(source.path).name),
        "standard": source.number is None,
        "lines": _highlighted(source.text),
        "nodes": nodes,
        "reached": {
            kind: {
                span.line: use.line_games[span.spec_line]
                for span, _ in own
                if span.spec_line in use.statements
            }
            for kind, use in uses.items()
        },
    }


def _highlighted(text: str) -> list[list[tuple[str, str]]]:
    """Each line's tokens, with the first letter of Pygments' class for each."""
    lines: list[list[tuple[str, str]]] = [[]]
    for kind, token in RuleLexer(stripnl=False).get_tokens(text.removesuffix("\n")):
        first, *rest = ((STANDARD_TYPES[kind][:1], inert(piece)) for piece in token.split("\n"))
        lines[-1].append(first)
        lines += ([piece] for piece in rest)
    return [[token for token in line if token[1]] for line in lines[:-1]]
