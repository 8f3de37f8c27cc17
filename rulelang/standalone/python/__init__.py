"""A Python referee and the runtime that it needs, as one module that imports only the standard library."""

from rulelang.standalone.python.module import write

__all__ = ["write"]
