"""Bots and matches, on any game that `rulelang` loads."""

from arena.bots.decision import Decision
from arena.matches.forfeits import Forfeit
from arena.matches.runner import Match, play

__all__ = ["Decision", "Forfeit", "Match", "play"]
