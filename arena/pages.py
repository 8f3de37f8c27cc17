"""The arena's one door to the page design that it shares with `rulelang complexity`."""

from rulelang.pages import bundled, environment, packed

__all__ = ["bundled", "environment", "packed"]
