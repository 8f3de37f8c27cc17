"""Runs rules at compile time, by printing them as Python. So constants mean just what the rules do."""

import sys
from collections.abc import Mapping
from typing import Any

from rulelang import limits
from rulelang.backends.python import module as printer
from rulelang.backends.python.functions import method
from rulelang.backends.text import render
from rulelang.ir import nodes as ir
from rulelang.ir import types as t
from rulelang.ir.program import reachable
from rulelang.ir.types import BOOLEAN, REAL, TEXT, Type
from rulelang.lowering import lower_functions, meter
from rulelang.runtime import support
from rulelang.runtime.machine import Run
from rulelang.runtime.python_engine import FAULTS, rule_error, run_module


class PythonEvaluator:
    def __init__(self, fuel: int = limits.FUEL) -> None:
        self.fuel = fuel

    def evaluate(self, function: ir.Function) -> Any:
        """Of a function as the checker leaves it. It is lowered for this once."""
        functions = reachable([function])
        checked = [(one.body, one.fuel) for one in functions]
        try:
            meter([function])
            lower_functions([function])
            return self._run(function)
        finally:
            for one, (body, fuel) in zip(functions, checked, strict=True):
                one.body, one.fuel, one.may_fault = body, fuel, True

    def _run(self, function: ir.Function) -> Any:
        functions = reachable([function])
        symbols = printer.prepare(functions)
        methods = [method(symbols, one) for one in functions]
        parts = {
            "classes": printer.classes(symbols, {}),
            "constants": printer.constants(symbols, sys.maxsize),
        }
        module = run_module(
            printer.finish("", render(__package__, "evaluation.py.j2", methods=methods, **parts)), "constant"
        )
        state = module.State()
        state.run = Run(limits.FUEL, self.fuel)
        try:
            return _known(getattr(state, methods[0].name)(), function.returns)
        except FAULTS as error:
            raise rule_error(error, module, lambda spec_line: ("", spec_line)) from None
        finally:
            self.fuel = state.run.fuel


def _known(value: Any, type: Type) -> Any:
    match type:
        case _ if value is None or type in (BOOLEAN, REAL, TEXT):
            return value
        case t.Optional(inner):
            return _known(value, inner)
        case t.Tuple(items):
            return tuple(map(_known, value, items))
        case t.Map(key, held):
            assert isinstance(value, Mapping)
            return tuple((_known(k, key), _known(v, held)) for k, v in support.items(value))
        case t.List(item) | t.Set(item):
            return tuple(
                _known(part, item) for part in (value if isinstance(type, t.List) else support.ordered(value))
            )
    return int(value)
