"""Draws the README's chart.

From the repository's root: python -m benchmarks.ranking > docs/ranking.svg
"""

import rulelang
from rulelang.metrics import measure
from rulelang.reports import charts
from rulelang.reports.paper import reference_marks
from rulelang.syntax import parse, read_source

if __name__ == "__main__":
    games = [measure(parse(read_source(path))) for path in rulelang.shipped().values()]
    print(charts.ranking(games, reference_marks()), end="")
