"""Where each page lies within the site. An address stays the same when the pool is rated again."""

import re

from arena.ladder.games import RatedGame
from arena.storage.files import digest

STANDINGS, CROSS_TABLE = "index.html", "cross-table.html"
FOLDERS = BOTS, GAMES, ASSETS = "bots", "games", "assets"


def bot(name: str) -> str:
    """Any name gives a file name that every system takes. The hash parts names that differ only in case."""
    words = re.findall("[a-z0-9]+", name[:40].lower())
    return f"{BOTS}/{'-'.join([*words, digest(name)[:16]])}.html"


def game(played: RatedGame) -> str:
    return f"{GAMES}/{digest(played.key, played.seats)[:16]}.html"
