"""The bot that an author starts from."""

from dataclasses import replace
from pathlib import Path

from arena.bots.programs import SHIPPED, Program, read_program
from arena.rules import Rules

_HERE = Path(__file__).parent


def python_starter(rules: Rules) -> Program:
    own = SHIPPED / rules.game.name / "starter.py"
    return replace(
        read_program(own if rules.has_shipped and own.exists() else _HERE / "starter.py"), trusted=True
    )
