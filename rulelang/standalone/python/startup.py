"""Turns the rules at the top of the file into a `Game`."""

import json
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any

from rulelang.runtime.game import Game
from rulelang.runtime.python_engine import PythonEngine, allow_depth

_GAMES: dict[tuple[str, str], Game] = {}
"""By fingerprint and options."""


def make_game(define_rules: Callable[[], dict[str, Any]], first_line: int, stack_depth: int) -> Game:
    """The rules' `SPEC_LINES` counts the first line of `define_rules` as `first_line`."""
    # The engine finds the line of a fault by the frames that have these globals.
    rules = ModuleType("referee")
    names, code = vars(rules), define_rules.__code__
    names.update(define_rules.__globals__)
    names.update(FunctionType(code, names)())
    names["SPEC_LINES"] = {
        line - first_line + code.co_firstlineno: origin for line, origin in rules.SPEC_LINES.items()
    }
    allow_depth(stack_depth)
    game = Game(PythonEngine(rules, rules.INTERFACE), "python")
    key = game.fingerprint, json.dumps(game.options)
    game._origin, _GAMES[key] = (_unpickled, key), game
    return game


def _unpickled(fingerprint: str, options: str) -> Game:
    if (fingerprint, options) not in _GAMES:
        raise ValueError(f"the rules or options of {__name__} have changed since this game was pickled")
    return _GAMES[fingerprint, options]
