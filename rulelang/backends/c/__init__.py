"""The C back end: one self-contained file with a flat state."""

from rulelang.backends.c.module import print_referee, stored_alike

__all__ = ["print_referee", "stored_alike"]
