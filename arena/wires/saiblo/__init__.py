"""The protocols of the Saiblo contest platform, one for each game. docs/saiblo.md describes their use."""

import pkgutil
from functools import cache
from importlib import import_module

import rulelang
from arena.errors import UsageError
from arena.matches.wire import Wire
from arena.wires.saiblo import games
from rulelang import Game

_AI9_GAMES = {"dorado", "lota", "monecraft", "pacman"}


def wire_for(game: Game) -> type[Wire]:
    known = [module.name for module in pkgutil.iter_modules(games.__path__)]
    if game.name in _AI9_GAMES:
        raise UsageError(
            f"the protocol saiblo cannot play {game.name}: its contest ran on the older AI9 platform, "
            "whose programs are shared libraries and speak no protocol"
        )
    if game.name not in known:
        raise UsageError(
            f"the protocol saiblo cannot play {game.name}: each contest has its own messages, "
            f"and there are adapters only for {', '.join(known)}"
        )
    _expect_contest_rules(game)
    adapter: type[Wire] = import_module(f"{games.__name__}.{game.name}").Adapter
    return adapter


def _expect_contest_rules(game: Game) -> None:
    """A contest program has the rules built in, and no message can tell it of others."""
    shipped = _shipped(game.name, game.backend)
    if game.fingerprint != shipped.fingerprint:
        raise UsageError(
            f"the protocol saiblo plays only the shipped {game.name}, whose rules its programs have "
            "built in; this spec has that name, but another text"
        )
    for name, default in shipped.options.items():
        if game.options[name] != default:
            raise UsageError(
                f"the protocol saiblo cannot tell a program of the option {name}={game.options[name]}; "
                f"leave it at the contest's {default}"
            )


@cache
def _shipped(name: str, backend: str) -> Game:
    return rulelang.load(rulelang.shipped()[name], backend)
