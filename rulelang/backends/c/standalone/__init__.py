"""A C referee that needs nothing of rulelang: the native referee, with JSON and a public header around it."""

from rulelang.backends.c.standalone.files import print_files

__all__ = ["print_files"]
