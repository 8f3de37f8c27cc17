"""What `rulelang compile` writes for use where rulelang is not installed. Nothing here writes a file."""

from collections.abc import Callable, Mapping

from rulelang.compiler import standalone_c_referee
from rulelang.errors import Source
from rulelang.standalone import python, schema

Writer = Callable[[Source, Mapping[str, object]], dict[str, str]]
"""From a spec and its options to the text of each file, by the file's name, which starts with the game's."""

WRITERS: dict[str, Writer] = {"python": python.write, "c": standalone_c_referee, "schema": schema.write}
"""By the value of `--target`."""
