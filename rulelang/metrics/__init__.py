"""How large a game's rules are. A file need not check: the counts come from the syntax tree."""

from rulelang.metrics.counts import CATEGORIES, Counts, count
from rulelang.metrics.diff import Change, changes
from rulelang.metrics.measures import Measures, Part, library_parts, measure
from rulelang.metrics.structure import Structure

__all__ = [
    "CATEGORIES",
    "Change",
    "Counts",
    "Measures",
    "Part",
    "Structure",
    "changes",
    "count",
    "library_parts",
    "measure",
]
