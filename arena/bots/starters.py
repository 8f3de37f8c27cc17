"""The bot that an author starts from."""

from dataclasses import replace
from pathlib import Path

from arena.bots.programs import SHIPPED, Program, read_program
from arena.storage.rules import Rules

_HERE = Path(__file__).parent


def general_starter() -> Program:
    """It plays any game."""
    return replace(read_program(_HERE / "starter.py"), trusted=True)


def search_rung() -> Program:
    """It plays any game, as well as its `ITERATIONS` allow."""
    return replace(read_program(_HERE / "rung.py"), trusted=True)


def python_starter(rules: Rules) -> Program:
    """The game's own, or that of a base whose bots can play this variant, or else the general one."""
    if (game := rules.shipped_game) and (own := SHIPPED / game / "starter.py").exists():
        return replace(read_program(own), trusted=True)
    return general_starter()
