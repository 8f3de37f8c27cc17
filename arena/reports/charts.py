"""The reports' charts, as SVG. A user's names stay text in them."""

import io
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from arena.errors import inert
from arena.evolve.archive import Operator
from arena.evolve.tree import Version
from arena.ladder.ranks import spelt_bound
from arena.learn.ledger import Rated
from arena.learn.summary import Summary
from arena.stats.intervals import Estimate

_BLUE, _ORANGE, _GREEN, _GREY = "#2b6cb0", "#dd6b20", "#2f855a", "#718096"
_OPERATORS = {Operator.CLONAL: _GREY, Operator.REACTION_NORM: _BLUE, Operator.HYBRID: _ORANGE}


@contextmanager
def _styled() -> Iterator[None]:
    style: Any = {
        "svg.fonttype": "none",
        "svg.hashsalt": "arena",
        "text.parse_math": False,
        "font.size": 9,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "figure.constrained_layout.use": True,
    }
    with matplotlib.rc_context(style), warnings.catch_warnings():
        # The browser draws the text, with its own fonts.
        warnings.filterwarnings("ignore", "Glyph .* missing from")
        yield


def _svg(figure: Figure) -> Markup:
    with io.StringIO() as text:
        figure.savefig(text, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))
        return Markup("<svg" + text.getvalue().partition("<svg")[2])


@_styled()
def over_the_budget(rated: Sequence[Rated]) -> Markup:
    """Only results against the whole pool are points."""
    figure = Figure(figsize=(11, 3.2))
    elo, rank = figure.subplots(1, 2)
    spent, revisions = [one.budget.large_used for one in rated], [one.evaluation for one in rated]
    champions = [max(revisions[: at + 1], key=lambda one: one.merit) for at in range(len(revisions))]
    elo.vlines(
        spent, [one.elo_ci_low for one in revisions], [one.elo_ci_high for one in revisions], _BLUE, alpha=0.3
    )
    for axes, key, label in ((elo, "elo", "Elo, with its 95% interval"), (rank, "rank", "rank")):
        axes.plot(spent, [getattr(one, key) for one in revisions], "o", color=_BLUE, label="revision")
        axes.step(
            spent, [getattr(one, key) for one in champions], where="post", color=_ORANGE, label="champion"
        )
        axes.set(xlabel="large evaluations spent", ylabel=label)
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    for bound, marker in (("lower", "^"), ("upper", "v")):
        if points := [(at, one.elo) for at, one in zip(spent, revisions, strict=True) if one.bound == bound]:
            across, up = zip(*points, strict=True)
            elo.plot(across, up, marker, color=_BLUE, markersize=11, label=spelt_bound(bound))
    rank.yaxis.set_major_locator(MaxNLocator(integer=True))
    rank.invert_yaxis()
    elo.legend(frameon=False, loc="lower right")
    return _svg(figure)


@_styled()
def rank_against_size(runs: Sequence[Summary]) -> Markup:
    figure = Figure(figsize=(8, 3.6))
    axes = figure.subplots()
    for learner in dict.fromkeys(run.learner for run in runs):
        points = [
            (run.ast_nodes, run.champion.rank) for run in runs if run.learner == learner and run.champion
        ]
        axes.scatter(
            [size for size, _ in points], [rank for _, rank in points], alpha=0.6, label=inert(learner)
        )
    for game, size in {run.game: run.ast_nodes for run in runs}.items():
        axes.annotate(inert(game), (size, 1), xycoords=("data", "axes fraction"), rotation=45, color=_GREY)
    axes.set(xlabel="AST nodes of the rules", ylabel="rank reached")
    axes.yaxis.set_major_locator(MaxNLocator(integer=True))
    axes.invert_yaxis()
    axes.legend(frameon=False)
    return _svg(figure)


@_styled()
def tree(nodes: Sequence[Version], best: int) -> Markup:
    """Each leaf has a column of its own, and a parent stands over the middle of its children."""
    places: dict[int, tuple[float, int]] = {}
    leaves, waiting, order = 0, [(0, 0)], []
    while waiting:
        order.append(visited := waiting.pop())
        waiting += [(node.id, visited[1] + 1) for node in nodes if node.parent == visited[0]]
    for number, depth in reversed(order):
        below = [places[node.id][0] for node in nodes if node.parent == number]
        leaves += not below
        places[number] = sum(below) / len(below) if below else leaves, -depth
    figure = Figure(
        figsize=(min(max(0.55 * leaves + 2, 7), 40), min(0.8 * max(depth for _, depth in order) + 2, 40))
    )
    axes = figure.subplots()
    for node in nodes:
        if node.parent is None or node.operator is None:
            continue
        axes.plot(
            *zip(places[node.parent], places[node.id], strict=True),
            color=_OPERATORS[node.operator],
            linewidth=2,
            zorder=1,
        )
        if node.reference is not None:
            arrow = {
                "arrowstyle": "->",
                "linestyle": ":",
                "color": _GREEN,
                "connectionstyle": "arc3,rad=0.2",
                "shrinkA": 11,
                "shrinkB": 11,
            }
            axes.annotate("", places[node.id], places[node.reference], arrowprops=arrow, zorder=2)
    xs, ys = zip(*(places[node.id] for node in nodes), strict=True)
    rims = [3 if node.id == best else 0.5 for node in nodes]
    discs = axes.scatter(
        xs,
        ys,
        380,
        [node.utility for node in nodes],
        cmap="YlGn",
        vmin=0,
        vmax=1,
        edgecolors="black",
        linewidths=rims,
        zorder=3,
    )
    for node in nodes:
        colour = "white" if node.utility > 0.65 else "black"
        axes.text(
            *places[node.id],
            str(node.id),
            ha="center",
            va="center",
            color=colour,
            url=f"#node-{node.id}",
        )
    keys = [Line2D([], [], color=colour, label=name) for name, colour in _OPERATORS.items()]
    figure.legend(
        handles=[*keys, Line2D([], [], color=_GREEN, linestyle=":", label="from its reference")],
        loc="outside lower center",
        ncols=4,
        frameon=False,
    )
    figure.colorbar(discs, label="share of tasks passed", shrink=0.7)
    axes.margins(0.07, 0.12)
    axes.set_axis_off()
    return _svg(figure)


@_styled()
def sweep(found: Mapping[int, Mapping[str, Estimate]]) -> Markup:
    """By the distance at the start, and then by method."""
    figure = Figure(figsize=(11, 3.4))
    for axes, (distance, methods) in zip(
        figure.subplots(1, len(found), sharex=True, sharey=True), found.items(), strict=True
    ):
        means, errors = (
            [one.mean for one in methods.values()],
            [(one.high or one.mean) - one.mean for one in methods.values()],
        )
        bars = axes.barh(
            list(methods), means, xerr=errors, color=[_GREY, _GREY] + [_BLUE] * (len(methods) - 2)
        )
        axes.bar_label(bars, fmt="%.1f", padding=2)
        axes.set(
            title=f"d0 = {distance}", xlabel="final distance", xmargin=0.2, ylim=(len(methods) - 0.5, -0.5)
        )
    return _svg(figure)
