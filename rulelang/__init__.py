"""A language for game rules that is measured, compiled to referees, and played."""

from rulelang.catalog import shipped
from rulelang.errors import (
    BackendUnavailable,
    Diagnostic,
    IllegalAction,
    RuleError,
    SpecError,
    TooManyActions,
)
from rulelang.loading import load
from rulelang.runtime.actions import Action, Event
from rulelang.runtime.chance import Draw, Pick
from rulelang.runtime.game import Game
from rulelang.runtime.state import Playouts, State

__all__ = [
    "Action",
    "BackendUnavailable",
    "Diagnostic",
    "Draw",
    "Event",
    "Game",
    "IllegalAction",
    "Pick",
    "Playouts",
    "RuleError",
    "SpecError",
    "State",
    "TooManyActions",
    "load",
    "shipped",
]
