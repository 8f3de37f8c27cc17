"""What a bot is told, and the built-in bots."""

import difflib
from collections.abc import Callable

from arena.bots import mcts, uniform
from arena.bots.decision import Bot
from rulelang import Game

BUILT_IN: dict[str, Callable[[Game], Bot]] = {"random": uniform.bot, "mcts": mcts.bot}


def built_in(name: str, game: Game) -> Bot:
    """Raises `ValueError` if there is no such bot, or it cannot play this game."""
    if name not in BUILT_IN:
        close = difflib.get_close_matches(name, BUILT_IN, n=1)
        hint = f"did you mean {close[0]}?" if close else f"the built-in bots are {', '.join(BUILT_IN)}"
        raise ValueError(f"there is no bot {name!r}; {hint}")
    return BUILT_IN[name](game)
