"""The standalone referee that the kits in C and C++ are built on."""

import json
import re
from dataclasses import dataclass

import rulelang
from arena.storage.rules import Rules


@dataclass(frozen=True)
class Referee:
    files: dict[str, str]
    """By their paths in the kit. They have a folder, since a game may be named like another of its files."""
    prefix: str
    """Of each name in the header."""
    options: str
    """As the protocol writes them."""


def c_referee(rules: Rules) -> Referee:
    files = rulelang.standalone_files(rules.sources, "c", json.loads(rules.options))
    found = re.search(r"^#define (\S+)_PLAYERS ", files[f"{rules.game.name}.h"], re.MULTILINE)
    assert found
    return Referee(
        {f"referee/{name}": text for name, text in files.items()},
        found[1],
        json.dumps(rules.game.options, separators=(",", ":")),
    )


def c_string(text: str) -> str:
    """Of printable ASCII. Two question marks could start a trigraph."""
    return json.dumps(text).replace("?", "\\?")
