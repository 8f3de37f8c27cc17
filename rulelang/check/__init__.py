"""Checks a syntax tree's names, types and effects, and lowers it to the IR."""

from rulelang.check.declarations import Evaluator
from rulelang.check.game import check, inspect
from rulelang.check.inspection import Inspection, NameInfo

__all__ = ["Evaluator", "Inspection", "NameInfo", "check", "inspect"]
