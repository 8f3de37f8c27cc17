"""The bot `mcts`."""

from arena.bots.decision import Bot, Decision
from arena.errors import UsageError
from rulelang import Action, Game, search


def bot(game: Game) -> Bot:
    if not game.can_sample:
        raise UsageError(f"mcts cannot look ahead in {game.name}, which has secrets and no `sample` block")
    return act


def act(decision: Decision) -> Action:
    return search(decision.game, decision.view, decision.player, decision.random.getrandbits(64))
