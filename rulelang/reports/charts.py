"""The report's charts, as SVG. A spec's names stay text in them."""

import io
from collections.abc import Sequence
from typing import Any

import matplotlib
import networkx as nx
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import NullFormatter, ScalarFormatter

from rulelang.errors import inert
from rulelang.metrics import Measures
from rulelang.reports.paper import published

_OURS, _PAPER, _MARK = "#2b6cb0", "#dd6b20", "#718096"
_EDGES = {"call": "#4a5568", "read": "#90cdf4", "write": "#ed8936"}
_STYLE: Any = {"svg.fonttype": "none", "svg.hashsalt": "rulelang", "text.parse_math": False, "font.size": 9}


def _axes(width: float, height: float) -> tuple[Figure, Axes]:
    figure = Figure(figsize=(width, height), layout="constrained")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def _svg(figure: Figure) -> str:
    text = io.StringIO()
    figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
    return text.getvalue()[text.getvalue().index("<svg") :]


@matplotlib.rc_context(_STYLE)
def ranking(games: Sequence[Measures], marks: Sequence[Measures]) -> str:
    ranked = sorted(games, key=lambda game: game.counts.ast_nodes)
    figure, axes = _axes(8, 1.1 + 0.27 * len(ranked))
    bars = axes.barh(
        range(len(ranked)),
        [game.counts.ast_nodes for game in ranked],
        color=_OURS,
        label="the spec that runs",
    )
    axes.bar_label(bars, padding=2, size=8)
    axes.set_yticks(range(len(ranked)), [inert(game.name) for game in ranked])
    paper = [(figures.ast_nodes, row) for row, game in enumerate(ranked) if (figures := published(game))]
    if paper:
        sizes, rows = zip(*paper, strict=True)
        axes.scatter(sizes, rows, color=_PAPER, marker="D", s=22, zorder=3, label="the paper's pseudocode")
    for mark in marks:
        axes.axvline(mark.counts.ast_nodes, color=_MARK, linestyle=":", linewidth=1)
        axes.annotate(
            mark.name,
            (mark.counts.ast_nodes, 1),
            xycoords=("data", "axes fraction"),
            ha="center",
            va="bottom",
            color=_MARK,
        )
    axes.set(xlabel="AST nodes", xmargin=0.08, ymargin=0.02)
    figure.legend(loc="outside lower right", frameon=False, ncols=2)
    return _svg(figure)


@matplotlib.rc_context(_STYLE)
def size_against_rank(points: Sequence[tuple[str, int, int]]) -> str:
    """Each point is a name, its AST nodes and the best rank."""
    figure, axes = _axes(8, 3.8)
    for at, (name, size, rank) in enumerate(sorted(points, key=lambda point: (point[2], point[1]))):
        axes.scatter(size, rank, color=_OURS)
        axes.annotate(
            name, (size, rank), xytext=(0, (7, -14, 18)[at % 3]), textcoords="offset points", ha="center"
        )
    axes.set(
        xlabel="AST nodes of the spec",
        ylabel="best rank of any model",
        yscale="log",
        ylim=(22, 0.65),
        xmargin=0.08,
    )
    axes.set_yticks([1, 2, 5, 10, 20])
    axes.yaxis.set_major_formatter(ScalarFormatter())
    axes.yaxis.set_minor_formatter(NullFormatter())
    return _svg(figure)


@matplotlib.rc_context(_STYLE)
def dependencies(game: Measures) -> str:
    """Callers stand left of what they call, and the fields stand last."""
    graph = game.structure.graph
    fields = {node for node in graph if graph.nodes[node].get("kind") == "field"}
    calls = nx.condensation(nx.DiGraph(graph.subgraph(set(graph) - fields)))
    columns = [
        sorted(name for group in layer for name in calls.nodes[group]["members"])
        for layer in nx.topological_generations(calls)
    ]
    if fields:
        columns.append(sorted(fields))
    tallest = max(map(len, columns), default=1)
    places = {
        name: (x, (row + 0.5) / len(column))
        for x, column in enumerate(columns)
        for row, name in enumerate(column)
    }
    figure = Figure(figsize=(min(1.6 * len(columns) + 1, 40), min(0.24 * tallest + 0.9, 60)))
    axes = figure.add_axes(
        (0, 0, 1, 1), xlim=(-0.6, len(columns) - 0.3), ylim=(1 + 1.5 / tallest, -0.5 / tallest)
    )
    axes.set_axis_off()
    for kind, colour in reversed(_EDGES.items()):
        lines = [(places[a], places[b]) for a, b, key in graph.edges(keys=True) if key == kind]
        axes.add_collection(LineCollection(lines, colors=colour, linewidths=0.6, alpha=0.6))
    for name, (x, y) in places.items():
        fill = "#fefcbf" if name in fields else "#edf2f7" if graph.nodes[name].get("library") else "#bee3f8"
        label = inert(name.removeprefix("rule ").removeprefix("field "))
        axes.text(x, y, label, ha="center", va="center", size=8, bbox={"fc": fill, "ec": "none", "pad": 1.5})
    keys = [Line2D([], [], color=colour, label=kind) for kind, colour in _EDGES.items()]
    axes.legend(handles=keys, loc="lower left", ncols=3, frameon=False, borderpad=0)
    return _svg(figure)
