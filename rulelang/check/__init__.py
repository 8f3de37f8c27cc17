"""Checks a syntax tree's names, types and effects, and lowers it to the IR."""

from rulelang.check.declarations import Evaluator
from rulelang.check.game import check

__all__ = ["Evaluator", "check"]
