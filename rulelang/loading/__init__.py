"""Finds a spec, builds its referee or takes that from the cache, and gives a `Game`."""

from rulelang.loading.games import load, parse_options
from rulelang.loading.released import unpickled_from_release

_unpickled = unpickled_from_release
"""A game that release 2b102ca pickled names this function."""

__all__ = ["load", "parse_options"]
