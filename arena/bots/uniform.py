"""The bot `random`."""

from arena.bots.decision import Bot, Decision
from rulelang import Game


def bot(game: Game) -> Bot:
    return Decision.random_action
