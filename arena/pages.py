"""The arena's one door to the page design that it shares with `rulelang complexity`."""

from rulelang.pages import bundled, packed, templates

__all__ = ["bundled", "packed", "templates"]
