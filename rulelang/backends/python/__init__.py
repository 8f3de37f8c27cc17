"""The Python back end: the readable reference."""

from rulelang.backends.python.evaluator import PythonEvaluator
from rulelang.backends.python.module import print_referee

__all__ = ["PythonEvaluator", "print_referee"]
