"""Looks for mistakes in a spec by playing it."""

from rulelang.playtest.findings import Finding
from rulelang.playtest.run import play_test

__all__ = ["Finding", "play_test"]
