"""The protocols that `bot.toml` can name.

Each is a module of this package, with a function `wire_for(game)`. That gives a subclass of `Wire`, or
raises `UsageError` if the protocol cannot play the game.
"""

import pkgutil
from importlib import import_module

from arena.errors import ArenaError, hint
from arena.matches.wire import Wire
from rulelang import Game


def find_wire(protocol: str, game: Game) -> type[Wire]:
    known = [module.name for module in pkgutil.iter_modules(__path__)]
    if protocol not in known:
        raise ArenaError(f"there is no protocol {protocol!r}; {hint(protocol, known)}")
    wire: type[Wire] = import_module(f"{__name__}.{protocol}").wire_for(game)
    return wire
