"""Finds a spec, builds its referee or takes that from the cache, and gives a `Game`."""

from rulelang.loading.games import load, parse_options, unpickled

_unpickled = unpickled
"""A game that was pickled names this function."""

__all__ = ["load", "parse_options"]
