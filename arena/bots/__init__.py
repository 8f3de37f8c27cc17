"""What a bot is told, and the built-in bots."""

from collections.abc import Callable

from arena.bots import mcts, uniform
from arena.bots.decision import Bot
from arena.errors import UsageError, hint
from rulelang import Game

BUILT_IN: dict[str, Callable[[Game], Bot]] = {"random": uniform.bot, "mcts": mcts.bot}


def built_in(name: str, game: Game) -> Bot:
    """Raises `ValueError` if there is no such bot, or it cannot play this game."""
    if name not in BUILT_IN:
        raise UsageError(f"there is no bot {name!r}; {hint(name, BUILT_IN)}")
    return BUILT_IN[name](game)
