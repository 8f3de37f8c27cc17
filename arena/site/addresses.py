"""Where each page lies within the site. An address stays the same when the pool is rated again."""

import re

from arena.ladder.games import RatedGame
from arena.storage.files import digest

STANDINGS, CROSS_TABLE = "index.html", "cross-table.html"
FOLDERS = BOTS, GAMES, CROSS_PAGES, ASSETS = "bots", "games", "cross-table", "assets"

_WHOLE_CROSS_TABLE, _CROSS_ROWS = 50, 25
"""A browser takes seconds to lay out 200 by 200 cells, so a larger table is split into pages of rows."""


def cross_pages(entries: int) -> dict[str, range]:
    """The rows on each page of the cross table."""
    size = entries if entries <= _WHOLE_CROSS_TABLE else _CROSS_ROWS
    return {
        f"{CROSS_PAGES}/from-{first + 1}.html" if first else CROSS_TABLE: range(entries)[first : first + size]
        for first in range(0, entries, size)
    }


def bot(name: str) -> str:
    """Any name gives a file name that every system takes. The hash parts names that differ only in case."""
    words = re.findall("[a-z0-9]+", name[:40].lower())
    return f"{BOTS}/{'-'.join([*words, digest(name)[:16]])}.html"


def game(played: RatedGame) -> str:
    return f"{GAMES}/{digest(played.key, played.seats)[:16]}.html"
