"""How large a game's rules are. Measures come from the syntax tree, so a file need not check."""

from rulelang.metrics.counts import CATEGORIES, Counts, count
from rulelang.metrics.diff import Change, changes
from rulelang.metrics.measures import Measures, Part, measure
from rulelang.metrics.structure import Structure

__all__ = ["CATEGORIES", "Change", "Counts", "Measures", "Part", "Structure", "changes", "count", "measure"]
