"""Checks a syntax tree's names, types and effects, and lowers it to the IR."""

from rulelang.check.bindings import Bindings
from rulelang.check.declarations import Evaluator
from rulelang.check.game import check, inspect, resolve
from rulelang.check.inspection import Inspection, NameInfo

__all__ = ["Bindings", "Evaluator", "Inspection", "NameInfo", "check", "inspect", "resolve"]
