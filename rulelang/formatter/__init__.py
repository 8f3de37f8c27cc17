"""The formatter behind `rulelang fmt`."""

from rulelang.formatter.source import format_source

__all__ = ["format_source"]
