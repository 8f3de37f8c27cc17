"""Reading a spec and the files that it names, and pointing into their text."""

from rulelang.reading.files import read_source, source_from_text
from rulelang.reading.text import MAX_BYTES, MAX_ERRORS, MAX_NESTING, Locator

__all__ = ["MAX_BYTES", "MAX_ERRORS", "MAX_NESTING", "Locator", "read_source", "source_from_text"]
