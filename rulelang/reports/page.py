"""The complexity report as one page that needs no network and no script."""

import warnings
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any

import jinja2
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter

from rulelang.editor.highlight import RuleLexer
from rulelang.errors import Source
from rulelang.metrics import CATEGORIES, Measures, Part
from rulelang.metrics.play import PlayMeasures
from rulelang.reports import charts
from rulelang.reports.paper import published, rank_correlation, reference_marks


def report_page(games: Sequence[Measures], played: Mapping[str, PlayMeasures]) -> str:
    """`played` is by path."""
    ranked = sorted(games, key=lambda game: -game.counts.ast_nodes)
    contested = [(game, figures) for game in ranked if (figures := published(game)) and figures.best_rank]
    sizes = [game.counts.ast_nodes for game, _ in contested]
    ranks = [figures.best_rank or 0 for _, figures in contested]
    points = [(game.name, size, rank) for (game, _), size, rank in zip(contested, sizes, ranks, strict=True)]
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__), autoescape=True, undefined=jinja2.StrictUndefined
    )
    with warnings.catch_warnings():
        # The browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        return templates.get_template("report.html.j2").render(
            ranking=Markup(charts.ranking(ranked, reference_marks())),
            against_rank=Markup(charts.size_against_rank(points)) if points else "",
            contested=len(contested),
            paper_correlation=rank_correlation(sizes, [figures.ast_nodes for _, figures in contested]),
            rank_correlation=rank_correlation(sizes, ranks),
            games=[_section(game, played.get(game.path)) for game in ranked],
            categories=CATEGORIES,
            play_headings=PlayMeasures.HEADINGS if played else (),
            code_style=Markup(HtmlFormatter().get_style_defs(".code")),  # type: ignore[no-untyped-call]
        )


def _section(game: Measures, play: PlayMeasures | None) -> dict[str, Any]:
    written = [part for part in game.parts if part.span.source.number is not None]
    sources = sorted({part.span.source for part in written}, key=lambda source: source.number or 0)
    return {
        "measures": game,
        "paper": published(game),
        "play": play,
        "graph": Markup(charts.dependencies(game)),
        "largest": sorted(game.parts, key=lambda part: -part.counts.ast_nodes)[:8],
        "files": [(source, _pieces(source, written)) for source in sources],
    }


def _pieces(source: Source, parts: Sequence[Part]) -> list[dict[str, Any]]:
    """A file's text, cut where each of its parts begins."""
    lines = highlight(source.text, RuleLexer(stripnl=False), HtmlFormatter(nowrap=True)).split("\n")
    starts = {1: None, **{part.span.line: part for part in parts if part.span.source is source}}
    return [
        {"part": starts[start], "code": Markup("\n".join(lines[start - 1 : end - 1]).rstrip("\n"))}
        for start, end in pairwise([*sorted(starts), len(lines) + 1])
    ]
