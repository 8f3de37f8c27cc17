"""Any game as a PettingZoo environment or an OpenSpiel game. Each module needs the extra of its name."""

from rulelang.adapters.numbering import Inexpressible, PartialAction

__all__ = ["Inexpressible", "PartialAction"]
