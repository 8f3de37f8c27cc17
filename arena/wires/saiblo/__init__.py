"""The protocols of the Saiblo contest platform, one for each game. docs/saiblo.md describes their use."""

import pkgutil
from importlib import import_module

from arena.errors import UsageError
from arena.matches.wire import Wire
from arena.wires.saiblo import games
from rulelang import Game

AI9_GAMES = {"dorado", "lota", "monecraft", "pacman"}
"""The shipped games whose contests ran on an older platform."""


def wire_for(game: Game) -> type[Wire]:
    known = [module.name for module in pkgutil.iter_modules(games.__path__)]
    if game.name in AI9_GAMES:
        raise UsageError(
            f"the protocol saiblo cannot play {game.name}: its contest ran on the older AI9 platform, "
            "whose programs are shared libraries and speak no protocol"
        )
    if game.name not in known:
        raise UsageError(
            f"the protocol saiblo cannot play {game.name}: each contest has its own messages, "
            f"and there are adapters only for {', '.join(known)}"
        )
    adapter: type[Wire] = import_module(f"{games.__name__}.{game.name}").Adapter
    return adapter
