"""Draws the README's chart.

From the repository's root: python -m benchmarks.ranking > docs/ranking.svg
"""

import sys

import matplotlib
from matplotlib.figure import Figure

import rulelang
from rulelang.metrics.measures import ast_nodes
from rulelang.reports.paper import published
from rulelang.syntax import parse, read_source

_OURS, _PAPER, _MARK = "#2b6cb0", "#dd6b20", "#718096"


def main() -> None:
    matplotlib.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "rulelang", "font.size": 9})
    paths = rulelang.shipped()
    sizes = {name: ast_nodes(parse(read_source(path))) for name, path in paths.items()}
    ranked = sorted(sizes, key=sizes.__getitem__)
    figure = Figure(figsize=(8, 1.1 + 0.27 * len(ranked)), layout="constrained")
    axes = figure.subplots()
    axes.spines[["top", "right"]].set_visible(False)
    bars = axes.barh(ranked, [sizes[name] for name in ranked], color=_OURS, label="the spec that runs")
    axes.bar_label(bars, padding=2, size=8)
    paper = {name: figures for name in ranked if (figures := published(name, paths[name]))}
    counts = [figures.ast_nodes for figures in paper.values()]
    axes.scatter(
        counts, list(paper), color=_PAPER, marker="D", s=22, zorder=3, label="the paper's pseudocode"
    )
    for name in (name for name, figures in paper.items() if figures.pool is None):
        axes.axvline(sizes[name], color=_MARK, linestyle=":", linewidth=1)
        place = (sizes[name], 1)
        axes.annotate(name, place, xycoords=("data", "axes fraction"), ha="center", va="bottom", color=_MARK)
    axes.set(xlabel="AST nodes", xmargin=0.08, ymargin=0.02)
    figure.legend(loc="outside lower right", frameon=False, ncols=2)
    figure.savefig(sys.stdout, format="svg", metadata=dict.fromkeys(("Creator", "Date", "Format", "Type")))


if __name__ == "__main__":
    main()
