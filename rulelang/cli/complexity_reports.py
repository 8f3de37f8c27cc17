"""Laying out measures for `rulelang complexity`."""

import textwrap
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Any

from rulelang.cli.output import Cell, Sheet, print_sheet
from rulelang.errors import inert
from rulelang.metrics import CATEGORIES, Change, Counts, Measures, Part, changes
from rulelang.metrics.play import PlayMeasures

_SIZES = ("ast_nodes", "closed_nodes", "rule_atoms")
_SIZE_HEADINGS = ("AST nodes", "closed", "atoms")
_SHAPE = ("branches", "nesting", "coupling", "depth")
_LISTS = ("undefined", "dead_rules", "cycles")


@dataclass
class Report:
    """One result, in each of the forms that can be asked for."""

    json: dict[str, Any]
    csv: Sheet
    tables: list[Sheet]
    notes: list[str] = field(default_factory=list)

    def print(self) -> None:
        for table in self.tables:
            print_sheet(table)
        for note in self.notes:
            print(textwrap.fill(inert(note), 100, subsequent_indent="  ", break_long_words=False))


def survey(games: list[Measures], played: dict[str, PlayMeasures], *, by_rule: bool) -> Report:
    ranked = sorted(games, key=lambda game: game.counts.ast_nodes)
    sizes = [[game.name, *_sizes(game.counts), *_shape(game)] for game in ranked]
    atoms: list[list[Cell]] = [[game.name, *game.counts.atoms.values()] for game in ranked]
    tables = [
        Sheet("Size and structure", ("game", *_SIZE_HEADINGS, *_SHAPE), sizes),
        Sheet("Atoms by category", ("game", *CATEGORIES), atoms),
        *([_play_table(ranked, played)] if played else []),
        *(map(_parts_table, games) if by_rule else ()),
    ]
    notes = [
        f"{game.name}: {heading.replace('_', ' ')} ({len(items)}): {', '.join(items)}"
        for game in ranked
        for heading, items in zip(_LISTS, _lists(game), strict=True)
        if items
    ]
    notes += [_own_share(game) for game in ranked if game.other_files]
    notes += [
        f"{game.name}: {note}" for game in ranked if game.path in played for note in played[game.path].notes()
    ]
    rows = [
        game.to_json(by_rule=by_rule) | ({"play": played[game.path].to_json()} if game.path in played else {})
        for game in games
    ]
    return Report({"games": rows}, _parts_csv(games) if by_rule else _games_csv(games, played), tables, notes)


def _own_share(game: Measures) -> str:
    return f"{game.name}: its own file has {game.own_nodes} of the {game.counts.ast_nodes} AST nodes"


def _play_table(games: list[Measures], played: dict[str, PlayMeasures]) -> Sheet:
    rows: list[list[Cell]] = [
        [game.name, *played[game.path].cells()] for game in games if game.path in played
    ]
    return Sheet("Uniform random play, with 95% intervals", ("game", *PlayMeasures.HEADINGS), rows)


def comparison(old: Measures, new: Measures) -> Report:
    changed = changes(old, new)
    total = {size: getattr(new.counts, size) - getattr(old.counts, size) for size in _SIZES}
    json = {
        "old": old.to_json(),
        "new": new.to_json(),
        "change": total,
        "rules": [change._asdict() for change in changed],
    }
    rows: list[list[Cell]] = [
        [change.label, change.status, change.ast_nodes, change.closed_nodes, change.rule_atoms]
        for change in changed
    ]
    rows.append(["total", "", *total.values()])
    sides: list[list[Cell]] = [[game.path, *_sizes(game.counts)] for game in (old, new)]
    tables = [
        Sheet("Old and new", ("spec", *_SIZE_HEADINGS), sides),
        Sheet("Change", ("declaration", "", *_SIZE_HEADINGS), rows, signed=True),
    ]
    return Report(json, Sheet("", Change._fields, rows), tables, [_own_share(new)] if new.other_files else [])


def _games_csv(games: list[Measures], played: dict[str, PlayMeasures]) -> Sheet:
    rows: list[list[Cell]] = [
        [
            game.name,
            *_sizes(game.counts),
            *game.counts.atoms.values(),
            *_shape(game),
            *map(" ".join, _lists(game)),
            *(played[game.path].columns().values() if game.path in played else ()),
        ]
        for game in games
    ]
    play_columns = next((measures.columns() for measures in played.values()), {})
    return Sheet("", ("name", *_SIZES, *CATEGORIES, *_SHAPE, *_LISTS, *play_columns), rows)


def _parts_csv(games: list[Measures]) -> Sheet:
    rows = [[game.name, *_part_row(part)] for game in games for part in game.parts]
    return Sheet("", ("name", "label", "line", *_SIZES, "branches", "nesting"), rows)


def _parts_table(game: Measures) -> Sheet:
    parts = sorted(game.parts, key=lambda part: (-part.counts.ast_nodes, -part.counts.closed_nodes))
    columns = ("declaration", "line", *_SIZE_HEADINGS, "branches", "nesting")
    return Sheet(f"{game.name}, by rule", columns, list(map(_part_row, parts)))


def _part_row(part: Part) -> list[Cell]:
    source = part.span.source
    line = f"{PurePath(source.path).name}:{part.span.line}" if source.number else part.span.line
    return [part.label, line, *_sizes(part.counts), part.counts.branches, part.counts.nesting]


def _sizes(counts: Counts) -> list[Cell]:
    return [counts.ast_nodes, counts.closed_nodes, counts.rule_atoms]


def _shape(game: Measures) -> list[Cell]:
    return [
        game.counts.branches,
        game.counts.nesting,
        round(game.structure.coupling, 2),
        game.structure.depth,
    ]


def _lists(game: Measures) -> list[tuple[str, ...]]:
    return [game.undefined, game.structure.dead_rules, tuple(map("/".join, game.structure.cycles))]
